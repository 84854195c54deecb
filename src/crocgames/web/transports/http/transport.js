// The way to the tables of the server that served this page.

import { useTransport } from "../transport.js";
import { pollingLine } from "./polling.js";
import { addressOf, request } from "./requests.js";

export default function useServer() {
  const can = { seatGuests: true, playWhileHidden: true, answerAtOnce: true };
  useTransport({ can, request, lines: [socketLine, pollingLine] });
}

/** @type {OpenLine} */
function socketLine(id, query, { frame, closed }) {
  const root = document.baseURI.replace(/^http/, "ws");
  /** @type {WebSocket} */
  let socket;
  try {
    socket = new WebSocket(new URL(addressOf(`tables/${id}/live`, query), root));
  } catch {
    return; // Some browsers and filters forbid it outright.
  }
  socket.onmessage = ({ data }) => frame(JSON.parse(data));
  socket.onclose = () => closed();
  return {
    needsPings: true,
    send: (text) => socket.readyState === WebSocket.OPEN && socket.send(text),
    close() {
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
