// Lines of text that arrive once and in order, in pieces that may be lost, doubled or overtaken.
//
// Each side counts characters. A piece says where it begins, and how much its sender has received.

/** @typedef {import("./packets.js").Piece} Piece */

export class Stream {
  /** How much the other side has confirmed. */
  acked = 0;
  received = 0;
  #unacked = "";
  #unfinishedLine = "";

  get written() {
    return this.acked + this.#unacked.length;
  }

  /** The length of the line that is still arriving. */
  get arriving() {
    return this.#unfinishedLine.length;
  }

  /** @param {string} line with no line break in it */
  write(line) {
    this.#unacked += `${line}\n`;
  }

  /**
   * @param {number} most characters
   * @param {number} [sent] how much is known to be on its way. Without it, all is sent again.
   * @returns {Piece}
   */
  piece(most, sent = 0) {
    const from = Math.max(sent, this.acked);
    const start = from - this.acked;
    const data = this.#unacked.slice(start, start + most);
    return { from, data, ack: this.received, more: from + data.length < this.written };
  }

  /**
   * @param {Piece} piece
   * @returns {string[]} the lines that it completes
   */
  take({ from, data, ack }) {
    if (this.acked < ack && ack <= this.written) {
      this.#unacked = this.#unacked.slice(ack - this.acked);
      this.acked = ack;
    }
    if (from > this.received) return [];
    const news = data.slice(this.received - from);
    this.received += news.length;
    const lines = news.split("\n");
    lines[0] = this.#unfinishedLine + lines[0];
    this.#unfinishedLine = lines.pop() ?? "";
    return lines;
  }
}
