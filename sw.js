// Keeps one whole version of the site, in each language that the page asks for, and answers from it.

/** @typedef {Record<string, string>} Hashes of files, by their paths */

/**
 * The build fills this in. `assets` has the names by which a language's pages know the assets.
 * @type {{
 *   version: string, shared: Hashes,
 *   languages: Record<string, {files: Hashes, assets: Record<string, string>}>
 * }}
 */
const RELEASE = { version: "", shared: {}, languages: {} };
const LANGUAGES = Object.keys(RELEASE.languages);
const pathsOf = (/** @type {string} */ code) => Object.keys(RELEASE.languages[code].files);
/** @type {Hashes} */
const FILES = Object.assign(
  {},
  RELEASE.shared,
  ...Object.values(RELEASE.languages).map(({ files }) => files),
);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = new URL("./", worker.location.href);
// Sibling sites share the origin, and one of them may be another copy of this site.
const PREFIX = `yukon-solitaire ${ROOT.pathname} `;
const CACHE = PREFIX + RELEASE.version;
// Milliseconds for fetching the shared files, all of a language's, and a page that the player awaits.
const [SHARED_LIMIT, LANGUAGE_LIMIT, PAGE_LIMIT] = [300_000, 120_000, 4000];
const AT_ONCE = 3; // Chromium makes any more requests wait.
/** A browser refuses these under any other type, and a host may have sent another. @type {Record<string, string>} */
const TYPES = { js: "text/javascript", css: "text/css", wasm: "application/wasm" };

/** The network has failed, or the server has sent a file of another version. */
class NotFetched extends Error {}

/** A file is stored under its hash, so that a later version finds what it can keep. */
const keyOf = (/** @type {string} */ path) =>
  new URL(`${path}?${encodeURIComponent(FILES[path])}`, ROOT).href;

const pathOf = (/** @type {string} */ address) =>
  new URL(address).pathname.slice(ROOT.pathname.length).replace(/(^|\/)index\.html$/, "$1");

const languageOf = (/** @type {string} */ path) =>
  LANGUAGES.find((code) => Object.hasOwn(RELEASE.languages[code].files, path));

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** A browser's cache can fail while the network still works. @param {string | URL} key @param {MultiCacheQueryOptions} options */
const match = (key, options) => caches.match(key, options).catch(() => undefined);

const kept = (/** @type {string} */ path, cacheName = CACHE) => match(keyOf(path), { cacheName });

/** Find a file as any version has it. @param {string} path */
const keptBefore = (path) => match(new URL(path, ROOT), { ignoreSearch: true });

/** Mark a file as having passed its hash, so that the page need not check it again. @param {string} path @param {BodyInit} body @param {string} type */
function checked(path, body, type) {
  const headers = {
    "Content-Type": TYPES[path.split(".").at(-1) ?? ""] ?? type,
    "X-Checked": "yes",
  };
  return new Response(body, { headers });
}

/** Fetch a file, and refuse any bytes but this version's. @param {string} path @param {AbortSignal} signal */
async function download(path, signal) {
  const from = (/** @type {RequestCache} */ cache) =>
    fetch(new URL(path, ROOT), { cache, signal, integrity: FILES[path] });
  try {
    // Assets are named by their contents, so the copy that the page has just loaded will do.
    const found = await from(path.startsWith("assets/") ? "default" : "no-cache").catch(() =>
      from("reload"),
    );
    return checked(path, await found.arrayBuffer(), found.headers.get("Content-Type") ?? "");
  } catch (cause) {
    throw new NotFetched(path, { cause });
  }
}

/**
 * Make this version's page from the last version's, if it differs only in the assets that it names.
 * That saves downloading every page with each release.
 * @param {string} path
 */
async function renamed(path) {
  let page = (await (await keptBefore(path))?.text()) ?? "";
  const [, named] = /"assets": (\{.*?\})/.exec(page) ?? [];
  if (!named) return undefined;
  const [before, { assets }] = [
    JSON.parse(named),
    RELEASE.languages[languageOf(path) ?? LANGUAGES[0]],
  ];
  for (const [role, name] of Object.entries(assets)) page = page.replaceAll(before[role], name);
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(page));
  const isSame = FILES[path] === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
  return isSame ? checked(path, page, "text/html") : undefined;
}

/** Each file is stored as it arrives, so an install that is cut short loses nothing. @param {string[]} waiting @param {AbortSignal} signal */
async function storeAll(waiting, signal, onFile = () => {}) {
  const [names, cache] = await Promise.all([ourCaches(), caches.open(CACHE)]);
  const store = async (/** @type {string} */ path) => {
    if (await kept(path)) return;
    let response;
    for (const name of names) response ??= await kept(path, name);
    if (/(^|\/)$/.test(path)) response ??= await renamed(path);
    await cache.put(keyOf(path), response ?? (await download(path, signal)));
  };
  /** @type {unknown[]} */
  const failures = [];
  const takeTurns = async () => {
    for (let path = waiting.shift(); path !== undefined; path = waiting.shift())
      await store(path).then(onFile, (error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
  if (failures.length) throw failures[0];
}

/** A language's last page is stored after all the rest, and so shows that it is whole. @param {string} code */
const lastPageOf = (code) => pathsOf(code).slice(-1)[0];

/** @param {string} code */
async function keep(code, onFile = () => {}) {
  if (await kept(lastPageOf(code))) return;
  const signal = AbortSignal.timeout(LANGUAGE_LIMIT);
  await storeAll(pathsOf(code).slice(0, -1), signal, onFile);
  await storeAll([lastPageOf(code)], signal);
}

/** List the languages that any version has kept. On a first visit, list those on the screen. */
async function languagesToKeep() {
  const found = await Promise.all(LANGUAGES.map((code) => keptBefore(lastPageOf(code))));
  if (found.some(Boolean)) return LANGUAGES.filter((_, index) => found[index]);
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(ROOT.href));
  return new Set(ours.map(({ url }) => languageOf(pathOf(url)) ?? LANGUAGES[0]));
}

async function fill() {
  await storeAll(Object.keys(RELEASE.shared), AbortSignal.timeout(SHARED_LIMIT));
  for (const code of await languagesToKeep()) await keep(code);
}

/** @type {Promise<unknown> | null} */
let refilling = null;

/** Someone else has emptied our cache. If the server has moved on, its version must be installed. */
function refill() {
  refilling ??= fill()
    .catch(() => worker.registration.update())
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
  if (path in RELEASE.shared) event.waitUntil(refill());
  const { request } = event;
  const offline = request.mode === "navigate" && (await kept("offline.html"));
  // If the server has moved on, its page names its own assets, so versions still do not mix.
  if (!offline) return fetch(request);
  // A page at the root would most likely only forward the player, which the offline page does at once.
  // If they do want that page, it reloads.
  const isReload = ["no-cache", "reload"].includes(request.cache);
  if (languageOf(path) === LANGUAGES[0] && !isReload) return offline;
  const late = new Promise((resolve) => setTimeout(resolve, PAGE_LIMIT, offline));
  return Promise.race([fetch(request).catch(() => offline), late]);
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

/** A worker cannot be updated through a redirect, which is what a host sends once a site has moved. */
function hasMoved() {
  return fetch(worker.location.href, { redirect: "manual", cache: "no-cache" }).then(
    ({ type }) => type === "opaqueredirect",
    () => false, // There is no network.
  );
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

worker.addEventListener("message", (event) => {
  // This reloads every open tab. The page sends it when the player accepts an update or needs one.
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "has moved?")
    event.waitUntil(hasMoved().then((moved) => event.ports[0].postMessage(moved)));
  if (!LANGUAGES.includes(event.data?.keep)) return;
  // A cache that is full or broken is no reason to refuse, since the language can be played online.
  const tell = (/** @type {boolean | "progress"} */ news) => event.ports[0].postMessage(news);
  const isReachable = keep(event.data.keep, () => tell("progress")).then(
    () => true,
    (error) => !(error instanceof NotFetched),
  );
  event.waitUntil(isReachable.then(tell));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = new URL(request.url);
  if (request.method !== "GET" || !address.href.startsWith(ROOT.href)) return;
  if (address.search === "?moved") return; // Only the host knows the new address.
  const path = pathOf(request.url);
  if (Object.hasOwn(FILES, path)) {
    event.respondWith(answer(event, path));
  } else if (Object.hasOwn(FILES, `${path}/`)) {
    event.respondWith(Response.redirect(new URL(`${path}/${address.search}`, ROOT)));
  } else if (request.mode === "navigate") {
    event.respondWith(orNotFound(request));
  }
});
