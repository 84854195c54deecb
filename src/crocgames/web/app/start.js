// What the app starts with, which a server's page has no need of.

import { presentTable } from "../base/site.js";
import { isGuestAt } from "../transports/party/known-parties.js";
import { partyTransport, resumeHosting } from "../transports/party/transport.js";
import { useTransport } from "../transports/transport.js";
import { start } from "../transports/worker/python.js";
import { workerTransport } from "../transports/worker/transport.js";
import "./about.js";
import { watchPython } from "./notices.js";
import { watchParties } from "./party-notices.js";
import { keepOnDevice } from "./release.js";
import { showWaits } from "./waiting.js";

export default function startApp() {
  // A party's guest needs no Python, which is most of the download.
  const startUnlessGuest = () => isGuestAt(presentTable() ?? "") || start();
  useTransport(workerTransport, partyTransport);
  startUnlessGuest();
  showWaits();
  watchPython();
  watchParties();
  keepOnDevice(startUnlessGuest);
  resumeHosting();
}
