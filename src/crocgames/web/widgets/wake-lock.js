// Keeps the screen on while a game goes on, in browsers that can. A sleeping phone counts as away.

/** After this long with no change and no touch, the table has been left lying. */
const IDLE_MS = 10 * 60_000;
/** A hidden page loses its lock, and Safari grants the first only during a tap or a key press. */
const OCCASIONS = ["visibilitychange", "pointerup", "keydown"];

export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #timer = 0;

  /** Call it at each change. */
  renew = () => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.release(), IDLE_MS);
    for (const type of OCCASIONS) document.addEventListener(type, this.renew, true);
    if (document.hidden) this.#lock = undefined;
    else this.#lock ??= this.#request();
  };

  release() {
    clearTimeout(this.#timer);
    for (const type of OCCASIONS) document.removeEventListener(type, this.renew, true);
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }

  #request() {
    const forget = () => {
      if (this.#lock === request) this.#lock = undefined;
      return undefined;
    };
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    const request = navigator.wakeLock
      ?.request("screen")
      .then((lock) => Object.assign(lock, { onrelease: forget }), forget);
    return request;
  }
}
