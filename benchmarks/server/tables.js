// A table of four sockets at each server. `move` resolves, once all four have seen the move, to
// the time at which the mover saw it.

const { once } = require("node:events");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const SEATS = [0, 1, 2, 3];

/**
 * @typedef {{prepare(): Promise<void>, move(): Promise<number>}} Table
 */

/**
 * @param {string} url
 * @param {object} body
 * @param {string} [cookie]
 */
async function post(url, body, cookie = "") {
  const headers = { "content-type": "application/json", cookie };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return {
    answer: await response.json(),
    cookie: response.headers.get("set-cookie")?.split(";")[0],
  };
}

/** Counts the four sockets in. */
class Arrivals {
  /** @param {number} mover */
  await(mover) {
    this.mover = mover;
    this.missing = SEATS.length;
    return new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  /** @param {number} seat */
  note(seat) {
    if (seat === this.mover) this.answered = performance.now();
    if (--this.missing === 0) this.resolve(this.answered);
  }
}

/**
 * Real games of Halloween Crocs, with a rematch after each.
 * @param {string} url
 * @param {object} [options]
 * @returns {Promise<Table>}
 */
async function crocgames(url, options = {}) {
  const seats = [{ kind: "here", name: "p0" }, ...SEATS.slice(1).map(() => ({ kind: "open" }))];
  const { answer, cookie } = await post(`${url}/api/tables`, {
    game: "halloween-crocs",
    options,
    seats,
  });
  const table = `${url}/api/tables/${answer.id}`;
  const cookies = [cookie];
  for (const seat of SEATS.slice(1))
    cookies.push((await post(`${table}/join`, { name: `p${seat}` })).cookie);
  const arrivals = new Arrivals();
  const latest = [];
  const sockets = [];
  for (const seat of SEATS) {
    const socket = new WebSocket(`${table.replace("http", "ws")}/live`, {
      headers: { cookie: cookies[seat] },
    });
    socket.on("message", (frame) => {
      const snapshot = JSON.parse(frame);
      if (snapshot.code) throw new Error(snapshot.message);
      const isNews = snapshot.version > latest[seat]?.version;
      latest[seat] = snapshot;
      if (isNews) arrivals.note(seat);
    });
    await once(socket, "message");
    sockets.push(socket);
  }
  return {
    async prepare() {
      if (latest[0].status !== "over") return;
      await Promise.all([
        arrivals.await(0),
        post(`${table}/next`, { version: latest[0].version }, cookie),
      ]);
    },
    move() {
      const { actor, version } = latest[0];
      const { moves } = latest[actor];
      const move = moves[Math.floor(Math.random() * moves.length)];
      // With a key, as the browser sends it.
      sockets[actor].send(JSON.stringify({ version, move, key: String(Math.random()) }));
      return arrivals.await(actor);
    },
  };
}

/**
 * @param {string} url
 * @returns {Promise<Table>}
 */
async function boardgameIo(url) {
  const { matchID } = (await post(`${url}/games/cards/create`, { numPlayers: SEATS.length }))
    .answer;
  const arrivals = new Arrivals();
  const players = [];
  let latest = { _stateID: 0, ctx: { currentPlayer: "0" } };
  for (const seat of SEATS) {
    const playerID = String(seat);
    const joined = await post(`${url}/games/cards/${matchID}/join`, {
      playerID,
      playerName: `p${seat}`,
    });
    const credentials = joined.answer.playerCredentials;
    const socket = io(`${url}/cards`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    socket.emit("sync", matchID, playerID, credentials, SEATS.length);
    await new Promise((resolve) => socket.once("matchData", resolve));
    socket.on("update", (_, state) => {
      latest = state;
      arrivals.note(seat);
    });
    players.push({ socket, playerID, credentials });
  }
  return {
    async prepare() {},
    move() {
      const seat = Number(latest.ctx.currentPlayer);
      const { socket, playerID, credentials } = players[seat];
      const payload = { type: "play", args: [latest._stateID], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, latest._stateID, matchID, playerID);
      return arrivals.await(seat);
    },
  };
}

module.exports = { crocgames, boardgameIo };
