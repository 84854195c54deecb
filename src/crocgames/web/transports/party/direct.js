// A WebRTC data channel between a guest and the host. The guest offers it.
//
// Offer and answer travel in a session, which is authenticated. They name the certificates, so the
// channel's own encryption then admits only these two devices.

import { partyHosts } from "../../base/site.js";
import { withTimeLimit } from "../../base/time-limit.js";
import { parsed } from "./packets.js";

/** A STUN server that is out of reach would hold the addresses up for much longer. */
const GATHERING_MS = 1500;
const MOST_BUFFERED = 2 ** 18;
const LONGEST_PACKET = 2 ** 17;

export class Direct {
  #connection = new RTCPeerConnection({ iceServers: partyHosts.iceServers });
  #channel = this.#connection.createDataChannel("party", { negotiated: true, id: 0 });

  /** @param {{opened(): void, heard(packet: unknown): void, lost(): void}} events */
  constructor({ opened, heard, lost }) {
    this.#channel.onopen = opened;
    this.#channel.onclose = lost;
    this.#channel.onmessage = ({ data }) => heard(parsed(data, LONGEST_PACKET));
    this.#connection.onconnectionstatechange = () =>
      this.#connection.connectionState === "failed" && lost();
  }

  get hasRoom() {
    return this.#channel.readyState === "open" && this.#channel.bufferedAmount < MOST_BUFFERED;
  }

  /**
   * This side's offer or, given the other's, its answer. It has every address in it, since each
   * one sent by itself would cost a relay's event.
   * @param {string} [offer]
   */
  async describe(offer) {
    const connection = this.#connection;
    if (offer) await connection.setRemoteDescription({ type: "offer", sdp: offer });
    const gathered = new Promise((resolve) => {
      connection.onicecandidate = ({ candidate }) => candidate || resolve(undefined);
    });
    await connection.setLocalDescription();
    await withTimeLimit(gathered, GATHERING_MS).catch(() => {});
    return connection.localDescription?.sdp ?? "";
  }

  /** @param {string} answer */
  accept(answer) {
    return this.#connection.setRemoteDescription({ type: "answer", sdp: answer });
  }

  /** @param {object} packet */
  send(packet) {
    this.#channel.send(JSON.stringify(packet));
  }

  close() {
    Object.assign(this.#channel, { onopen: null, onclose: null, onmessage: null });
    this.#connection.onconnectionstatechange = null;
    this.#connection.close();
  }
}
