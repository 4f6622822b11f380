// Holds one whole version of the site, and answers every request from it.

/**
 * Each file's address and hash, and the names by which the pages know the assets. The build fills
 * this in.
 * @type {{version: string, files: Record<string, string>, assets: Record<string, string>}}
 */
const RELEASE = { version: "", files: {}, assets: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
// Sibling sites share the origin, and one of them may be another copy of this site.
const PREFIX = `yukon-solitaire ${ROOT.pathname} `;
const CACHE = PREFIX + RELEASE.version;
const STALL_MILLISECONDS = 30_000;
// Chromium makes any more requests wait, and their wait would be timed as a stall.
const AT_ONCE = 3;
/** A browser refuses these under any other type, and a host may have sent another. @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css", wasm: "application/wasm" };

/** A file is stored under its hash, so that a later version finds what it can keep. */
const keyOf = (/** @type {string} */ path) =>
  new URL(`${path}?${encodeURIComponent(RELEASE.files[path])}`, ROOT).href;

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * Fetch a file, and refuse any bytes but this version's.
 * @param {string} path
 */
async function download(path) {
  // Assets are named by their contents, so the copy that the page has just loaded will do.
  const first = path.startsWith("assets/") ? "default" : "no-cache";
  return fetchWhole(path, first).catch(() => fetchWhole(path, "reload"));
}

/** @param {string} path @param {RequestCache} cache */
async function fetchWhole(path, cache) {
  // Not fetch's own `integrity`, which cannot tell a slow download from a stalled one.
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MILLISECONDS);
  const response = await fetch(new URL(path, ROOT), { cache, signal: stalled.signal });
  const watch = new TransformStream({
    transform(chunk, stream) {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), STALL_MILLISECONDS);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(watch)).arrayBuffer();
  clearTimeout(timer);
  return checked(path, bytes, response.headers.get("Content-Type") ?? "");
}

/** @param {string} path @param {BufferSource} bytes @param {string} type */
async function checked(path, bytes, type) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== RELEASE.files[path]) {
    throw new Error(`${path} is not the file of this version`);
  }
  const headers = {
    "Content-Type": TYPES[path.split(".").at(-1) ?? ""] ?? type,
    "X-Checked": "yes",
  };
  return new Response(bytes, { headers });
}

/**
 * Make this version's page from the last version's, which mostly differs only in the assets that it
 * names. That saves downloading every page with each release. It throws if more has changed.
 * @param {string} path
 */
async function renamed(path) {
  const earlier = await caches.match(new URL(path, ROOT), { ignoreSearch: true });
  let page = (await earlier?.text()) ?? "";
  const { assets } = JSON.parse(/id="site">(.*?)<\/script>/.exec(page)?.[1] ?? "");
  for (const [role, name] of Object.entries(RELEASE.assets))
    page = page.replaceAll(assets[role], name);
  return checked(path, new TextEncoder().encode(page), "text/html");
}

/** Find a stored file. A browser's cache can fail, and the network may still work. @param {string} path @param {string} cacheName */
async function kept(path, cacheName = CACHE) {
  try {
    return await caches.match(keyOf(path), { cacheName });
  } catch {
    return undefined;
  }
}

/** Each file is stored as it arrives, so an install that is cut short loses nothing. */
async function fill() {
  const [names, cache] = await Promise.all([ourCaches(), caches.open(CACHE)]);
  const store = async (/** @type {string} */ path) => {
    if (await kept(path)) return;
    let response;
    for (const name of names) response ??= await kept(path, name);
    if (/(^|\/)$/.test(path)) response ??= await renamed(path).catch(() => undefined);
    await cache.put(keyOf(path), response ?? (await download(path)));
  };
  const waiting = Object.keys(RELEASE.files);
  /** @type {unknown[]} */
  const failures = [];
  const takeTurns = async () => {
    for (let path = waiting.shift(); path !== undefined; path = waiting.shift())
      await store(path).catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  if (failures.length) throw failures[0];
}

/** @type {Promise<void> | null} */
let refilling = null;

/** Someone else has emptied our cache. */
function refill() {
  refilling ??= fill()
    .catch(() => worker.registration.update().then(() => {}))
    .catch(() => {})
    .finally(() => {
      refilling = null;
    });
  return refilling;
}

/** @param {FetchEvent} event @param {string} path */
async function answer(event, path) {
  const stored = await kept(path);
  const type = TYPES[path.split(".").at(-1) ?? ""];
  // A response that is passed on as it is lets the browser keep its compiled code.
  if (stored && (!type || stored.headers.get("Content-Type") === type)) return stored;
  if (stored) return new Response(stored.body, { headers: { "Content-Type": type } });
  event.waitUntil(refill());
  // If the server has moved on, its page names its own assets, so versions still do not mix.
  return fetch(event.request);
}

/** @param {Request} request */
async function orNotFound(request) {
  try {
    return await fetch(request);
  } catch (error) {
    const page = await kept("404.html");
    if (!page) throw error;
    return new Response(page.body, { status: 404, headers: page.headers });
  }
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));

worker.addEventListener("activate", (event) => {
  const tidy = async () => {
    const old = (await ourCaches()).filter((name) => name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
    await worker.clients.claim();
  };
  event.waitUntil(tidy());
});

// Only when the player accepts the update: it switches every open tab.
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  if (request.method !== "GET" || !address.href.startsWith(ROOT.href)) return;
  const path = address.pathname.slice(ROOT.pathname.length).replace(/(^|\/)index\.html$/, "$1");
  if (Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(answer(event, path));
  } else if (Object.hasOwn(RELEASE.files, `${path}/`)) {
    event.respondWith(Response.redirect(new URL(`${path}/${address.search}`, ROOT)));
  } else if (request.mode === "navigate") {
    event.respondWith(orNotFound(request));
  }
});
