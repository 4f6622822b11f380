// The worker. It downloads Pyodide and our wheel, checks them, and starts them.

import { NETWORK, tolerate } from "../base/failures.js";
import { message } from "../base/message.js";
import { pythonError, serve } from "./serve.js";

/** @import {Message} from "#protocol" */

/** @typedef {{touchPoints: number, fresh: boolean, lock: string}} Start */

const files = DOWNLOADS.map((file) => ({
  ...file,
  url: new URL(`../${file.path}`, location.href).href,
}));

const realFetch = fetch.bind(self);

/** A file did not arrive whole. */
class BadDownload extends Error {
  /** @param {Message} why */
  constructor(why) {
    super(why.id);
    this.why = why;
  }
}

/**
 * Read a copy of a download as it arrives. Pyodide reports no progress, and on a cut or corrupt
 * file it waits for ever.
 * @param {(typeof files)[number]} file
 * @param {Response} response
 * @param {(bytes: number) => void} arrived
 */
async function inspect(file, response, arrived) {
  const name = file.path.split("/").at(-1) ?? "";
  if (!response.ok || !response.body)
    throw new BadDownload(message("start-file-missing", { file: name, status: response.status }));
  const count = new TransformStream({
    transform(chunk, stream) {
      arrived(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const bytes = await new Response(response.body.pipeThrough(count))
    .arrayBuffer()
    .catch(tolerate(...NETWORK));
  if (bytes?.byteLength !== file.size)
    throw new BadDownload(message("start-file-cut", { file: name }));
  if (!crypto.subtle) return; // plain http
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (`sha256-${btoa(String.fromCharCode(...digest))}` !== file.integrity)
    throw new BadDownload(message("start-file-damaged", { file: name }));
}

/** An older host has no type for WebAssembly, and the browser insists on one. @param {Response} response */
function withType(response) {
  const type = "application/wasm";
  const isWrong = response.url.endsWith(".wasm") && response.headers.get("Content-Type") !== type;
  return isWrong && response.ok
    ? new Response(response.body, { headers: { "Content-Type": type } })
    : response;
}

/** @param {Start} start */
async function boot({ touchPoints, fresh, lock }) {
  // The page waits for this lock, and so learns if we die without a word.
  navigator.locks
    ?.request(lock, () => new Promise(() => postMessage({ locked: true })))
    .catch(tolerate(DOMException)); // There are no locks where storage is blocked.
  // Pyodide's guard against a crash on iPads reads this, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });

  const urlOf = (/** @type {string} */ ending) =>
    files.find(({ url }) => url.endsWith(ending))?.url ?? "";
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let loaded = 0;
  const arrived = (/** @type {number} */ bytes) => {
    loaded += bytes;
    postMessage({ progress: Math.min(0.99, loaded / total) });
  };
  /** @type {Map<string, Promise<Response>>} */
  const responses = new Map();
  const inspections = files.map(async (file) => {
    const pending = realFetch(file.url, { cache: fresh ? "reload" : "default" }).then(withType);
    responses.set(file.url, pending);
    const response = await pending.catch(tolerate(...NETWORK));
    if (!response) throw new BadDownload(message("start-no-network"));
    // sw.js marks the files whose hashes it has checked, which spares each start the work.
    if (response.headers.has("X-Checked") && !fresh) arrived(file.size);
    else await inspect(file, response.clone(), arrived);
  });
  const inspected = Promise.all(inspections).then(() => postMessage({ downloaded: true }));
  // Pyodide takes its WebAssembly only by fetching it, so this is how it gets the checked files.
  self.fetch = (input, options) => responses.get(String(input)) ?? realFetch(input, options);
  if (fresh) await inspected;

  /** Import a script once it has been checked, which leaves it in the browser's cache. @param {string} ending */
  const script = async (ending) => {
    await inspections[files.findIndex(({ url }) => url.endsWith(ending))];
    return import(urlOf(ending));
  };
  const load = async () => {
    /** @type {[typeof import("pyodide"), {default: any}]} */
    const [{ loadPyodide }, engine] = await Promise.all([script("/pyodide.js"), script(".asm.js")]);
    return loadPyodide({
      indexURL: new URL("./", urlOf(".wasm")).href,
      createPyodideModule: engine.default,
      stdLibURL: urlOf("stdlib.zip"),
      lockFileURL: urlOf("lock.json"),
      packages: ["game", urlOf("/tables-1-py2.py3-none-any.whl")],
      stdout: () => {},
    });
  };
  const [pyodide] = await Promise.all([load(), inspected]);
  responses.clear();
  return pyodide;
}

addEventListener(
  "message",
  async ({ data }) => {
    try {
      serve(await boot(data), self);
    } catch (error) {
      postMessage({ failed: error instanceof BadDownload ? error.why : pythonError(error) });
    }
  },
  { once: true },
);
