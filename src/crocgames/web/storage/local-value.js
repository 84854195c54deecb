import { ROOT } from "../base/site.js";

const RETRY_MS = 3000;

/**
 * The name under which this copy stores something. Storage belongs to an origin, on which several
 * copies of the games may lie. Releases up to 0.2.0 used the plain names. Those are still read, and
 * left for any other copy that has yet to carry them over.
 * @param {string} name
 */
export function ownName(name, path = ROOT.pathname) {
  return `${path} ${name}`;
}

/**
 * A value that this device keeps. If the browser refuses to, it is held until there is room.
 * @template T
 * @param {string} key
 * @param {T} initial
 */
export function localValue(key, initial) {
  /** @type {T | undefined} */
  let unsaved;
  let timer = 0;

  function save() {
    clearTimeout(timer);
    if (unsaved === undefined) return true;
    try {
      localStorage.setItem(ownName(key), JSON.stringify(unsaved));
      unsaved = undefined;
    } catch {
      timer = setTimeout(save, RETRY_MS);
      addEventListener("pagehide", save);
    }
    return unsaved === undefined;
  }

  return {
    /** Read each time, since another tab may have changed it. @returns {T} */
    read() {
      if (unsaved !== undefined) return unsaved;
      try {
        const text = localStorage.getItem(ownName(key)) ?? localStorage.getItem(key);
        const value = JSON.parse(text ?? "null");
        return isLike(value, initial) ? value : initial;
      } catch {
        return initial;
      }
    },
    /** @param {T} value @returns {boolean} whether it will outlast a reload */
    write(value) {
      unsaved = value;
      return save();
    },
    /** Makes a shared value this copy's own, so that it stays if another copy deletes that. */
    carryOver() {
      const value = this.read();
      if (value !== initial) this.write(value);
    },
    deleteShared: () => localStorage.removeItem(key),
  };
}

/**
 * A text that this tab keeps through a reload, if the browser allows it.
 * @param {string} key
 */
export function tabValue(key) {
  /** @type {string | undefined} */
  let written;
  return {
    read() {
      try {
        return written ?? sessionStorage.getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    /** @param {string} text */
    write(text) {
      written = text;
      try {
        // Removed first, or a text that is too large would leave the one before in its place.
        sessionStorage.removeItem(key);
        sessionStorage.setItem(key, text);
      } catch {
        // It is then known only until the next reload.
      }
    },
  };
}

/**
 * Whether both are lists, both objects, both texts, and so on.
 * @param {unknown} value
 * @param {unknown} other
 */
export function isLike(value, other) {
  const kind = (/** @type {unknown} */ each) => Object.prototype.toString.call(each);
  return kind(value) === kind(other);
}
