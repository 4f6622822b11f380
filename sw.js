// Holds one whole version of the site in the player's language, and answers every request from it.

/** @typedef {Record<string, string>} Hashes of files, by their paths */

/**
 * The build fills this in. A language is known here by its folder, which is empty for English.
 * `assets` has the names by which its pages know the assets.
 * @type {{
 *   version: string, shared: Hashes,
 *   languages: Record<string, {files: Hashes, assets: Record<string, string>}>
 * }}
 */
const RELEASE = { version: "", shared: {}, languages: {} };
const LANGUAGES = Object.keys(RELEASE.languages);
const filesOf = (/** @type {string} */ language) => RELEASE.languages[language].files;
/** @type {Hashes} */
const FILES = Object.assign({}, RELEASE.shared, ...LANGUAGES.map(filesOf));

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

class WrongFile extends Error {}

/** A file is stored under its hash, so that a later version finds what it can keep. */
const keyOf = (/** @type {string} */ path) =>
  new URL(`${path}?${encodeURIComponent(FILES[path])}`, ROOT).href;

const pathOf = (/** @type {string} */ address) =>
  new URL(address).pathname.slice(ROOT.pathname.length).replace(/(^|\/)index\.html$/, "$1");

const languageOf = (/** @type {string} */ path) =>
  LANGUAGES.find((language) => Object.hasOwn(filesOf(language), path));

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
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== FILES[path]) {
    throw new WrongFile(`${path} is not the file of this version`);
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
  const now = RELEASE.languages[languageOf(path) ?? ""].assets;
  const earlier = await caches.match(new URL(path, ROOT), { ignoreSearch: true });
  let page = (await earlier?.text()) ?? "";
  const { assets } = JSON.parse(/id="site">(.*?)<\/script>/.exec(page)?.[1] ?? "");
  for (const [role, name] of Object.entries(now)) page = page.replaceAll(assets[role], name);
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

/**
 * Find the language that a cache holds, or else that any version's holds. Its home page is the sign.
 * @param {string} [cacheName]
 */
async function keptLanguage(cacheName) {
  const holds = (/** @type {string} */ language) =>
    caches.match(new URL(language, ROOT), { cacheName, ignoreSearch: true }).catch(() => undefined);
  const homes = await Promise.all(LANGUAGES.map(holds));
  return LANGUAGES.find((_, index) => homes[index]);
}

async function languageOnScreen() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(ROOT.href));
  return ours.map(({ url }) => languageOf(pathOf(url))).find((each) => each !== undefined);
}

/** Each file is stored as it arrives, so an install that is cut short loses nothing. @param {string[]} waiting */
async function storeAll(waiting) {
  const [names, cache] = await Promise.all([ourCaches(), caches.open(CACHE)]);
  const store = async (/** @type {string} */ path) => {
    if (await kept(path)) return;
    let response;
    for (const name of names) response ??= await kept(path, name);
    if (/(^|\/)$/.test(path)) response ??= await renamed(path).catch(() => undefined);
    await cache.put(keyOf(path), response ?? (await download(path)));
  };
  /** @type {unknown[]} */
  const failures = [];
  const takeTurns = async () => {
    for (let path = waiting.shift(); path !== undefined; path = waiting.shift())
      await store(path).catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  if (failures.length) throw failures[0];
}

/** Hold a language, and then let go of any other. @param {string} language */
async function keep(language) {
  // The home page comes last and goes first, so that it is there only while all the rest is.
  await storeAll(Object.keys(filesOf(language)).filter((path) => path !== language));
  await storeAll([language]);
  const cache = await caches.open(CACHE);
  for (const other of LANGUAGES) if (other !== language) await cache.delete(keyOf(other));
  for (const key of await cache.keys())
    if ((languageOf(pathOf(key.url)) ?? language) !== language) await cache.delete(key);
}

/** @type {Promise<unknown>} */
let changing = Promise.resolve();

/** Run one change of language after another, or each would remove the other's files. @param {() => Promise<void>} change */
function inTurn(change) {
  const made = changing.then(change);
  changing = made.catch(() => {});
  return made;
}

/** If there is no sign of the player's language, their next page will ask for it. */
async function fill() {
  const keepOwn = async () => {
    const language = (await keptLanguage()) ?? (await languageOnScreen());
    if (language !== undefined) await keep(language);
  };
  await storeAll(Object.keys(RELEASE.shared)).finally(() => inTurn(keepOwn));
}

/** Answer a page that has asked for a language to be held. @param {string} language */
async function changeTo(language) {
  try {
    await inTurn(() => keep(language));
    return new Response();
  } catch (error) {
    const hasStalled = error instanceof DOMException && error.name === "AbortError";
    if (error instanceof TypeError || hasStalled) return Response.error();
    // A cache that is full or broken is no reason to refuse: the language can be played online.
    if (!(error instanceof WrongFile)) return new Response();
    // Most likely the server has moved on to a later version, which the page will now offer.
    worker.registration.update().catch(() => {});
    return new Response(null, { status: 409 });
  }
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
  const [asked, own] = [languageOf(path), await keptLanguage(CACHE)];
  if (asked !== undefined && own !== undefined && asked !== own)
    return inAnotherLanguage(event.request, asked, own);
  event.waitUntil(refill());
  // If the server has moved on, its page names its own assets, so versions still do not mix.
  return fetch(event.request);
}

/** @param {Request} request @param {string} asked @param {string} own the language that is held */
async function inAnotherLanguage(request, asked, own) {
  if (request.mode !== "navigate") return fetch(request);
  const instead = new URL(ROOT.href + own + request.url.slice(ROOT.href.length + asked.length));
  // An address that names no language is in the player's own.
  if (!asked) return Response.redirect(instead);
  instead.search += instead.search ? "&offline" : "offline";
  return fetch(request).catch(() => Response.redirect(instead));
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
  const path = pathOf(request.url);
  if (request.headers.has("Keep-Language") && LANGUAGES.includes(path)) {
    event.respondWith(changeTo(path));
  } else if (Object.hasOwn(FILES, path)) {
    event.respondWith(answer(event, path));
  } else if (Object.hasOwn(FILES, `${path}/`)) {
    event.respondWith(Response.redirect(new URL(`${path}/${address.search}`, ROOT)));
  } else if (request.mode === "navigate") {
    event.respondWith(orNotFound(request));
  }
});
