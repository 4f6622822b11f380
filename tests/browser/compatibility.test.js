// Holds the page to the oldest browsers that the README names. Run by test_pages.py.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");

const [, chrome, firefox, safari] = /Chrome (\d+), Firefox (\d+) or Safari ([\d.]+\d)/.exec(
  read("README.md"),
);
const OLDEST = { chrome, firefox, safari };

function works({ __compat }) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [__compat?.support[browser] ?? []]
      .flat()
      .some(({ version_added: added, flags, version_removed: removed }) => {
        const since = Number.parseFloat(String(added).replace("≤", ""));
        return since <= Number(oldest) && !flags && (!removed || Number(removed) > Number(oldest));
      }),
  );
}

/** The names that some entry lacks in an oldest browser, and that no entry has in all of them. */
function tooNew(entries) {
  const fine = new Set(entries.filter(([, entry]) => works(entry)).map(([name]) => name));
  return new Set(entries.map(([name]) => name).filter((name) => !fine.has(name)));
}

function sources(ending) {
  const paths = readdirSync(new URL("web", root), { recursive: true }).map((path) => `web/${path}`);
  const code = [...paths, "sw.js"].filter((path) => path.endsWith(ending)).map(read);
  return code.join("\n").replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*$/gm, "");
}

const used = (text, pattern) => new Set([...text.matchAll(pattern)].map(([, name]) => name));
const among = (names, banned) => [...names].filter((name) => banned.has(name));

const owners = [...Object.entries(data.api), ...Object.entries(data.javascript.builtins)];
const reachable = owners.filter(([, owner]) => works(owner));
const NEW_MEMBERS = tooNew(
  [[null, Object.fromEntries(reachable)], ...reachable].flatMap(([, owner]) =>
    Object.entries(owner).map(([name, entry]) => [name.replace(/_static$/, ""), entry]),
  ),
);
const NEW_SELECTORS = tooNew(Object.entries(data.css.selectors));

test("the check knows what once broke Firefox 115", () => {
  assert.deepEqual(among(["ariaBusy", "role", "findLast"], NEW_MEMBERS), ["ariaBusy", "role"]);
  assert.deepEqual(among(["has", "is"], NEW_SELECTORS), ["has"]);
});

test("the script uses no property that an oldest browser lacks", () => {
  // These are looked for before they are used.
  const optional = ["share", "canShare", "readText"];
  // And these are names of our own, which some newer part of the web happens to share.
  const ours = [
    "address",
    "connection",
    "difference",
    "highlights",
    "pose",
    "turn",
    "variant",
    "zip",
  ];
  const members = used(sources(".js"), /(?<!\.)\.([a-zA-Z]+)\b/g);
  assert.deepEqual(among(members, NEW_MEMBERS).sort(), [...optional, ...ours].sort());
});

test("no selector, property or function of the styles is too new", () => {
  const [styles, script] = [sources(".css"), sources(".js")];
  assert.deepEqual(
    among(used(styles + script, /(?<![:\s]):([a-z-]+)|\s:([a-z-]+)\(/g), NEW_SELECTORS),
    [],
  );
  assert.deepEqual(among(used(styles, /:([a-z-]+)\(/g), NEW_SELECTORS), []);
  const properties = used(styles, /^\s+([a-z][a-z-]+):\s/gm);
  assert.deepEqual(among(properties, tooNew(Object.entries(data.css.properties))), []);
  const types = [...Object.entries(data.css.types), ...Object.entries(data.css.types.color)];
  assert.deepEqual(among(used(styles, /[\s(]([a-z-]+)\(/g), tooNew(types)), []);
});
