/**
 * The service worker of `solo`, built as `solo-worker.js`. The network always comes first, so it never hides an
 * upgrade. It stores nothing: `offline.js` fills the cache.
 */

/** @typedef {Event & {request: Request, respondWith(response: Promise<Response>): void}} FetchEvent */

self.addEventListener("install", () => /** @type {any} */ (self).skipWaiting());

self.addEventListener("fetch", (event) => {
  const fetching = /** @type {FetchEvent} */ (event);
  fetching.respondWith(fetch(fetching.request).catch(() => cached(fetching.request)));
});

/** @param {Request} request */
async function cached(request) {
  const cacheName = /** @type {any} */ (self).registration.scope;
  return (
    (await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true })) ?? Response.error()
  );
}
