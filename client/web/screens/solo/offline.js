/** Lets the page be reloaded with no network. `worker.js` answers from the cache that is filled here. */

import { address } from "../../lib/address.js";

/** Call it once the page is drawn, when it has fetched all that it needs. */
export async function keepForOffline() {
  window.addEventListener("beforeunload", confirmIfOffline);
  try {
    await keep();
    window.removeEventListener("beforeunload", confirmIfOffline);
  } catch {
    // Browsers allow no service worker over plain HTTP, or where storage is blocked.
  }
}

/** @param {Event} event */
function confirmIfOffline(event) {
  if (!navigator.onLine) event.preventDefault();
}

async function keep() {
  // Only this page is in the worker's scope, so no room's request ever passes through it.
  const page = location.origin + location.pathname;
  const { serviceWorker } = navigator;
  const { scope } = await serviceWorker.register(address("solo-worker.js"), { scope: page });
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  const needed = new Set([page, ...fetched.filter((url) => url.startsWith(address("web/")))]);
  const cache = await caches.open(scope);
  await cache.addAll([...needed]);
  for (const request of await cache.keys()) if (!needed.has(request.url)) await cache.delete(request);
  await serviceWorker.ready;
}
