// `yukon serve` sends this as sw.js. A worker from an earlier run would otherwise go on answering at
// its address after it has stopped, in place of whatever is served there next.

const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => {
  const retire = async () => {
    const ours = `yukon-solitaire ${new URL(retiring.registration.scope).pathname} `;
    for (const name of await caches.keys()) if (name.startsWith(ours)) await caches.delete(name);
    await retiring.registration.unregister();
  };
  event.waitUntil(retire());
});
