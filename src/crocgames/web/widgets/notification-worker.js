// The service worker that "Your turn" is shown through. It serves nothing and controls no page.

self.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(returnTo(event.notification.data));
});

/** @param {string} table its address. A tab may report the address that it first loaded instead. */
async function returnTo(table) {
  const { clients } = /** @type {any} */ (self);
  /** @type {{url: string, focus(): Promise<unknown>}[]} the one that had focus last comes first */
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url === table) ?? tabs.find(({ url }) => !url.endsWith("/tv"));
  return tab ? tab.focus() : clients.openWindow(table);
}
