// Whether this page is the app or a server's, and where its screens are.

export const isApp = Boolean(document.querySelector("meta[name=crocgames-app]"));

/** For the app: the address of a server at which guests can come to a table. */
export const knownServer = contentOf("crocgames-server");
/** For a server's page: the address at which other devices reach it, if it has one. */
export const guestsRoot = () => contentOf("crocgames-guests");

/** For the app: the relays and the STUN or TURN servers of its parties. Without a relay it has none. */
export const partyHosts = /** @type {{relays: string[], iceServers: RTCIceServer[]}} */ (
  JSON.parse(contentOf("crocgames-party") ?? '{"relays": [], "iceServers": []}')
);

/** For the app: the name of its release. */
export const RELEASE = document.baseURI.split("/").slice(-2)[0];

/** The app's base is the folder of its release. */
export const ROOT = new URL(isApp ? ".." : ".", document.baseURI);

/**
 * A static host knows no screens, so in the app they follow a #.
 * @param {string} path a screen's, relative to the root
 */
export function addressOf(path) {
  if (!isApp) return new URL(path, ROOT).href;
  return `${location.href.split("#")[0]}${path && `#/${path}`}`;
}

/** In the app, without what a chat app has put after a link. A server takes that off itself. */
export function presentPath() {
  if (!isApp) return location.pathname.slice(ROOT.pathname.length);
  return /^#?\/*([\w-]+(?:\/[\w-]+)*)?/.exec(location.hash)?.[1] ?? "";
}

/** The id of the table that the present screen is about, if any. */
export function presentTable() {
  return /^t\/([\w-]+)/.exec(presentPath())?.[1];
}

/** @param {string} name */
export function contentOf(name) {
  return document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
}
