// What the app starts with, which a server's page has no need of.

import { useTransport } from "../transports/transport.js";
import { start } from "../transports/worker/python.js";
import { workerTransport } from "../transports/worker/transport.js";
import "./about.js";
import { watchPython } from "./notices.js";
import { keepOnDevice } from "./release.js";

export default function startApp() {
  useTransport(workerTransport);
  start();
  watchPython();
  keepOnDevice();
}
