// What `yukon build` asks of a Node script, and the npm packages that it has fetched.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export const request = JSON.parse(readFileSync(0, "utf8"));

/** The packages lie in the build's cache, where a plain import would not look. */
export const load = createRequire(join(request.modules, "..", "package.json"));

// Node would print the offending line as well, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error?.message ?? error);
  process.exit(1);
});
