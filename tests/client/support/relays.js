// Relays in memory, behind a global WebSocket. tests/browser/party/ uses real ones.

import { setGlobals } from "./page.js";

const URLS = ["ws://one.test", "ws://two.test"];
const meta = document.createElement("meta");
meta.name = "crocgames-party";
meta.content = JSON.stringify({ relays: URLS, iceServers: [] });
document.head.append(meta);

class Relay {
  sockets = new Set();
  /** Every event that it was sent. */
  events = [];
  /** Gives a reason to refuse an event. */
  refuses = () => undefined;
  loses = () => false;

  take(socket, [type, ...details]) {
    if (type === "REQ") {
      socket.topics = details[1]["#p"];
      return socket.deliver(["EOSE", details[0]]);
    }
    const [event] = details;
    this.events.push(event);
    const refusal = this.refuses(event);
    socket.deliver(["OK", event.id, !refusal, refusal ?? ""]);
    if (!refusal && !this.loses(event)) this.pass(event);
  }

  pass(event) {
    for (const socket of this.sockets) {
      if (event.tags.some(([, topic]) => socket.topics.includes(topic)))
        socket.deliver(["EVENT", "party", event]);
    }
  }
}

export function startRelays() {
  const relays = URLS.map(() => new Relay());
  class WebSocket {
    static OPEN = 1;
    readyState = 0;
    topics = [];

    constructor(url) {
      this.relay = relays[URLS.indexOf(url)];
      this.relay.sockets.add(this);
      setTimeout(() => Object.assign(this, { readyState: 1 }).onopen?.(), 5);
    }

    send(text) {
      setTimeout(() => this.relay.take(this, JSON.parse(text)), 5);
    }

    deliver(message) {
      setTimeout(() => this.onmessage?.({ data: JSON.stringify(message) }), 5);
    }

    close() {
      this.relay.sockets.delete(this);
    }
  }
  setGlobals({ WebSocket });
  return relays;
}
