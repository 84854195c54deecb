// The requests that bring other devices to a table. Only a server has them.

import { Refused } from "../../base/refusals.js";
import { transport } from "../../transport.js";

export function guests() {
  if (!transport.guests) throw new Refused({ code: "not_now" });
  return transport.guests;
}
