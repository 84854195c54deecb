// The page as `crocgames serve` gives it: tables are on the server, and screens have real paths.

import { Connection } from "../connection.js";
import { api } from "./requests.js";

/** @type {Transport} */
export const transport = {
  api,
  guests: api,
  connect: (id, asOnlooker, listener) => new Connection(id, asOnlooker, listener),
  addressOf: (path) => new URL(path, document.baseURI).href,
  presentPath: () => location.pathname.slice(new URL(document.baseURI).pathname.length),
};
