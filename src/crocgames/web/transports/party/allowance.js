/** A token bucket: so many at once, and then so many a second. */
export class Allowance {
  #left;
  #countedAt = performance.now();

  /**
   * @param {number} most
   * @param {number} perSecond
   */
  constructor(most, perSecond) {
    this.most = this.#left = most;
    this.perSecond = perSecond;
  }

  get left() {
    const now = performance.now();
    this.#left = Math.min(
      this.most,
      this.#left + ((now - this.#countedAt) / 1000) * this.perSecond,
    );
    this.#countedAt = now;
    return this.#left;
  }

  /** Says whether there was enough. */
  spend(amount = 1) {
    if (this.left < amount) return false;
    this.#left -= amount;
    return true;
  }
}
