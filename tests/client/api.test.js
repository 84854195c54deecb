// Which transport a request takes, and when it is made again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { client } from "./support/page.js";

const { Refused } = await client("base/refusals.js");
const { api } = await client("transports/api.js");
const { Connection } = await client("transports/connection.js");
const { can, useTransport } = await client("transports/transport.js");

/** It refuses with each of the codes in turn, and then answers with its name. */
function transport(name, ...codes) {
  const asked = [];
  const request = async (path, asking) => {
    asked.push([path, asking]);
    if (codes.length) throw new Refused({ code: codes.shift() });
    return name;
  };
  const line = (id) => void asked.push([`line to ${id}`]) || { close() {} };
  return { asked, request, lines: [line], can: { seatGuests: name === "peer" } };
}

test("a table with a transport of its own is reached by that, and all else by the device's", async () => {
  const [own, peer] = [transport("own"), transport("peer")];
  useTransport(own, (table) => (table === "far" ? peer : undefined));
  const answers = [api.look("far"), api.act("far", "moves", {}), api.look("near"), api.create({})];
  assert.deepEqual(await Promise.all(answers), ["peer", "peer", "own", "own"]);
  assert.deepEqual(
    [can("far"), can("near"), can()].map((it) => it.seatGuests),
    [true, false, false],
  );
  for (const id of ["far", "near"]) new Connection(id, false, {}).close();
  const paths = ({ asked }) => asked.map(([path]) => path);
  assert.deepEqual(paths(peer), ["tables/far", "tables/far/moves", "line to far"]);
  assert.deepEqual(paths(own), ["tables/near", "tables", "line to near"]);
});

test("a request that its channel lost is made again, with the same key", async () => {
  const own = transport("own", "interrupted");
  useTransport(own);
  assert.equal(await api.create({ key: "k" }), "own");
  assert.deepEqual(own.asked, Array(2).fill(["tables", { body: { key: "k" } }]));
});

test("one that is lost twice is given up", async () => {
  useTransport(transport("own", "interrupted", "interrupted"));
  await assert.rejects(api.games(), { code: "not_now" });
});

test("any other refusal is passed on at once", async () => {
  useTransport(transport("own", "offline"));
  await assert.rejects(api.games(), { code: "offline" });
});
