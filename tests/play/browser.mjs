// A browser with no screen: tabs, history, storage and a clock, around the page's real modules and
// the built site's real Pyodide. It reads one command a line, and answers once every tab is idle.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import vm from "node:vm";
import { build } from "esbuild";
import * as indexed from "fake-indexeddb";
import { loadPyodide } from "pyodide";
import { serve } from "../../web/python/serve.js";

const [site, protocol, words] = process.argv.slice(2);
const ROOT = "https://cards.test/solitaire/";

const assets = readdirSync(join(site, "assets"));
const folder = (start) =>
  join(
    site,
    "assets",
    assets.find((name) => name.startsWith(start)),
  );
const pyodide = await loadPyodide({
  lockFileURL: join(folder("rules-"), "pyodide-lock.json"),
  stdLibURL: join(folder("library-"), "python_stdlib.zip"),
  packageBaseUrl: `${folder("rules-")}/`,
  packageCacheDir: folder("rules-"),
  packages: ["game", join(folder("tables-"), "tables-1-py2.py3-none-any.whl")],
  stdout: () => {},
});
const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("page.js", import.meta.url))],
  alias: { "#protocol": protocol },
  // A script in a context of its own cannot fetch a module, so the built words are bundled with it.
  plugins: [
    {
      name: "words",
      setup: ({ onResolve }) => onResolve({ filter: /\/catalogue\.js$/ }, () => ({ path: words })),
    },
  ],
  // In a context of its own, each use of a global is slow, and the page's checksum makes thousands.
  banner: { js: "const { Math } = globalThis;" },
  bundle: true,
  write: false,
});
const page = new vm.Script(outputFiles[0].text);
const facts = /id="site">(.*?)<\/script>/.exec(readFileSync(join(site, "index.html"), "utf8"))[1];

let [now, seed, busy] = [0, 0, 0];
/** Deliver something later, as a browser does. Until then, no tab counts as idle. */
function later(deliver) {
  busy++;
  setImmediate(() => {
    busy--;
    deliver();
  });
}

class Profile {
  stored = new Map();
  indexedDB = new indexed.IDBFactory();
  full = false;

  change(writer, key, text) {
    if (this.stored.get(key) === text) return;
    if (text === undefined) this.stored.delete(key);
    else if (this.full) throw new Error("QuotaExceededError");
    else this.stored.set(key, text);
    for (const tab of tabs.values()) {
      if (tab !== writer && tab.profile === this && !tab.asleep)
        later(() => tab.events.dispatchEvent(Object.assign(new Event("storage"), { key })));
    }
  }

  localStorage(tab) {
    const methods = {
      getItem: (key) => this.stored.get(key) ?? null,
      setItem: (key, text) => this.change(tab, key, text),
      removeItem: (key) => this.change(tab, key, undefined),
    };
    return new Proxy(methods, {
      ownKeys: () => [...this.stored.keys()],
      getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    });
  }
}

/** The worker's own `serve` answers. All workers share one Pyodide, since starting it takes a second. */
class Worker extends EventTarget {
  #inside = null;
  #isAlive = true;

  postMessage(data) {
    later(() => {
      if (!this.#isAlive) return;
      if (this.#inside) return this.#inside.dispatchEvent(new MessageEvent("message", { data }));
      const postMessage = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
      this.#inside = Object.assign(new EventTarget(), { postMessage });
      serve(pyodide, this.#inside);
    });
  }

  terminate() {
    [this.#isAlive, this.#inside] = [false, null];
  }
}

class Tab {
  entries = [];
  index = -1;
  asleep = false;
  events = new EventTarget();

  constructor(profile) {
    this.profile = profile;
  }

  push(path) {
    this.entries.splice(++this.index, Number.POSITIVE_INFINITY, { url: ROOT + path, state: null });
  }

  /** Load the current entry of the history afresh. With `python` false, Python does not start. */
  async load(python = true) {
    this.close();
    const entry = () => this.entries[this.index];
    const events = new EventTarget();
    const document = Object.assign(new EventTarget(), {
      hidden: false,
      getElementById: () => ({ textContent: JSON.stringify({ ...JSON.parse(facts), root: ROOT }) }),
    });
    const tab = this;
    const globals = {
      ...{ URL, URLSearchParams, AbortController, AbortSignal, DOMException },
      ...{ setTimeout, clearTimeout, document, navigator: { languages: ["en-GB"] } },
      ...indexed,
      indexedDB: this.profile.indexedDB,
      localStorage: this.profile.localStorage(this),
      addEventListener: events.addEventListener.bind(events),
      get location() {
        return new URL(entry().url);
      },
      history: {
        get state() {
          return entry().state;
        },
        replaceState: (state, _, url) => Object.assign(entry(), { state, url: url ?? entry().url }),
      },
      Worker: class extends Worker {
        constructor() {
          super();
          tab.worker = this;
        }
      },
      Date: class extends Date {
        constructor() {
          super(now);
        }
        static now = () => now;
      },
      performance: { now: () => now },
      crypto: { getRandomValues: (bytes) => bytes.map(() => (seed = (seed * 48271) % 2147483647)) },
      fetch: async (url) => new Response(readFileSync(join(site, url.slice(ROOT.length)))),
    };
    this.events = events;
    this.window = vm.createContext(Object.assign(globals, { window: globals }));
    page.runInContext(this.window);
    await this.window.arrive();
    if (python) this.window.python.process.start();
  }

  setHidden(hidden) {
    this.window.document.hidden = hidden;
    this.window.document.dispatchEvent(new Event("visibilitychange"));
  }

  close() {
    this.events.dispatchEvent(new Event("pagehide"));
    this.worker?.terminate();
  }
}

const [profiles, tabs] = [new Map(), new Map()];

const browser = {
  heapBytes: () => pyodide._module.HEAPU8.length,
  start(time) {
    for (const tab of tabs.values()) tab.close();
    tabs.clear();
    profiles.clear();
    [now, seed, process.env.TZ] = [time, 1, "UTC"];
  },
  open(name, profile) {
    if (!profiles.has(profile)) profiles.set(profile, new Profile());
    tabs.set(name, new Tab(profiles.get(profile)));
  },
  setTime(time, zone) {
    [now, process.env.TZ] = [time, zone];
  },
};

async function untilIdle() {
  const running = [...tabs.values()].map(({ window }) => window);
  for (let quiet = 0; quiet < 2; quiet = busy ? 0 : quiet + 1) {
    for (const { python, session } of running.filter((each) => each?.python.process.running)) {
      await session.settled();
      await python.log.storePending();
    }
    await new Promise(setImmediate);
  }
}

const AsyncFunction = (async () => {}).constructor;
for await (const line of createInterface({ input: process.stdin })) {
  const { tab: name, code, values } = JSON.parse(line);
  const tab = tabs.get(name);
  const answer = {};
  try {
    const run = new AsyncFunction("browser", "tab", "page", "values", `return ${code}`);
    answer.value = await run(browser, tab, tab?.window, values);
  } catch (error) {
    answer[error.constructor.name.endsWith("Refusal") ? "refusal" : "error"] = error.message;
  }
  await untilIdle();
  const told = tab?.window?.told.splice(0) ?? [];
  console.log(JSON.stringify({ ...answer, told }, tab?.window?.inWords));
}
process.exit();
