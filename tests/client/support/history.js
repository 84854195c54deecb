// A tab's address and history, which the DOM library has only together with loading pages.

import { setGlobals } from "./page.js";

/** @returns a function that opens an address as if it had been typed in */
export function openTab(address) {
  const location = new URL(address);
  const entries = [{ state: null, href: address }];
  let at = 0;
  const history = {
    get state() {
      return entries[at].state;
    },
    get length() {
      return entries.length;
    },
    replaceState(state, _, href = location.href) {
      entries[at] = { state, href };
      location.href = href;
    },
    pushState(state, _, href) {
      entries.length = ++at;
      history.replaceState(state, "", href);
    },
    go(steps) {
      at += steps;
      location.href = entries[at].href;
      queueMicrotask(() => dispatchEvent(new Event("popstate")));
    },
  };
  setGlobals({ location, history, scrollTo() {} });
  return (href) => {
    history.pushState(null, "", href);
    history.go(0);
  };
}
