// Storage belongs to an origin, on which several copies of the games may lie under different paths.
//
// Release 0.2.0 and earlier stored under the plain names. Those are still read, but never changed:
// another copy may have yet to carry them over.

/** The app's base is the folder of its release. */
const ROOT = new URL(
  document.querySelector("meta[name=crocgames-app]") ? ".." : ".",
  document.baseURI,
).pathname;

/**
 * The name under which this copy stores something.
 * @param {string} name
 */
export function ownName(name) {
  return `${ROOT} ${name}`;
}
