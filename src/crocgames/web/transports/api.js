// Every request that the client makes, whichever transport carries it. Python has their types.

import { isRefusal, Refused } from "../base/refusals.js";
import { presentTable } from "../base/site.js";
import { transportOf } from "./transport.js";

/** @type {TableApi} */
export const api = {
  games: () => ask("games"),
  unfinished: (inBackground = true) => ask("tables", { inBackground }),
  damaged: () => ask("damaged-tables", { inBackground: true }),
  missed: (id) => ask("missed", { inBackground: true }, transportOf(id)),
  create: (body) => ask("tables", { body }),
  findTable: (code) => ask(`codes/${code}`),
  forecast: (body, stop) => askNearest("forecast", { body, stop, inBackground: true }),
  replay: (body, round = 0, start = 0) => askNearest("replay", { body, query: { round, start } }),
  review: (body, round, stop) => askNearest("review", { body, query: { round }, stop }),
  costliestMove: (body, round, seat, stop) =>
    askNearest("costliest-move", { body, query: { round, seat }, stop }),
  openHomeNetwork: (address = "") => ask("home-network", { body: {}, query: { address } }),

  look: (id, onlooker = false, inBackground = false) =>
    askTable(id, "", { query: { onlooker }, inBackground }),
  act: (id, action, body) => askTable(id, `/${action}`, { body }),
  hint: (id) => askTable(id, "/hint"),
  record: (id) => askTable(id, "/record"),
  finished: (id) => askTable(id, "/finished", { inBackground: true }),
  collect: (id, body) => askTable(id, "/collect", { body }),
  catchUp: (id, body) => askTable(id, "/catch-up", { body }),
  react: (id, body) => askTable(id, "/react", { body }),
  invitation: (id) => askTable(id, "/invitation"),
  handOver: (id, body) => askTable(id, "/handover", { body }),
  offeredSeat: (id, body) => askTable(id, "/offer", { body }),
};

/**
 * @param {string} id
 * @param {string} ending of the path
 * @param {Asking} [asking]
 */
function askTable(id, ending, asking) {
  return ask(`tables/${id}${ending}`, asking, transportOf(id));
}

/**
 * For what any table service can work out. A party's guest asks her host, and so needs no Python.
 * @param {string} path
 * @param {Asking} asking
 */
function askNearest(path, asking) {
  return ask(path, asking, transportOf(presentTable()));
}

/**
 * One that its channel lost is made again, which its key makes safe. If it is lost twice, it may
 * be the cause.
 * @param {string} path
 * @param {Asking} [asking]
 */
async function ask(path, asking = {}, transport = transportOf()) {
  for (let tries = 0; tries < 2; tries++) {
    try {
      return await transport.request(path, asking);
    } catch (error) {
      if (!isRefusal(error, "interrupted")) throw error;
    }
  }
  throw new Refused({ code: "not_now" });
}
