// Compiles our wheel and the part of the standard library that it needs, in the pinned runtime.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { load, request } from "./request.mjs";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/** @type {typeof import("pyodide")} */
const { loadPyodide } = load("pyodide");
const runtime = join(request.modules, "pyodide");
const { info } = JSON.parse(readFileSync(join(runtime, "pyodide-lock.json"), "utf8"));

// With a lock file of no packages and a local base, Pyodide never turns to its CDN.
const stock = (env = {}) =>
  loadPyodide({
    lockFileContents: { info, packages: {} },
    packageBaseUrl: `${runtime}/`,
    env: { PYTHONHASHSEED: "0", ...env },
  });

/** @param {Pyodide} pyodide @param {string} script */
function define(pyodide, script) {
  pyodide.runPython(readFileSync(new URL(`../in_pyodide/${script}`, import.meta.url), "utf8"));
}

/** @param {Pyodide} pyodide @param {string} file @param {string} folder */
function copyIn(pyodide, file, folder) {
  pyodide.FS.mkdirTree(folder);
  pyodide.FS.writeFile(`${folder}/${basename(file)}`, readFileSync(file));
}

/** @param {Pyodide} pyodide @returns {string} the library files that were needed */
function rehearse(pyodide) {
  define(pyodide, "rehearse.py");
  return pyodide.runPython("rehearse(); library_files()");
}

const tools = readdirSync(request.tools).map((name) => join(request.tools, name));
const micropip = tools.filter((tool) => basename(tool).startsWith("micropip"));

async function withMicropip(env = {}) {
  const pyodide = await stock(env);
  await pyodide.loadPackage(micropip);
  pyodide.FS.mkdirTree("/out");
  define(pyodide, "compile.py");
  return pyodide;
}

const scout = await stock();
await scout.loadPackage([request.wheel, request.tables]);
const needed = rehearse(scout);

// Docstrings and the columns for tracebacks would be a third of the download.
const compiler = await withMicropip({ PYTHONOPTIMIZE: "2", PYTHONNODEBUGRANGES: "1" });
for (const tool of tools) if (!micropip.includes(tool)) copyIn(compiler, tool, "/scratch/tools");
copyIn(compiler, request.wheel, "/scratch/archives");
copyIn(compiler, join(runtime, "python_stdlib.zip"), "/scratch/archives");
await compiler.globals.get("compile_all")(needed);
for (const name of compiler.FS.readdir("/out")) {
  if (name[0] !== ".") writeFileSync(join(request.out, name), compiler.FS.readFile(`/out/${name}`));
}

const resolver = await withMicropip();
for (const name of readdirSync(request.out)) copyIn(resolver, join(request.out, name), "/out");
writeFileSync(join(request.out, "pyodide-lock.json"), await resolver.globals.get("resolve")());

rehearse(
  await loadPyodide({
    lockFileURL: join(request.out, "pyodide-lock.json"),
    stdLibURL: join(request.out, "python_stdlib.zip"),
    packageBaseUrl: `${request.out}/`,
    packageCacheDir: request.out,
    packages: ["game", request.tables],
  }),
);
