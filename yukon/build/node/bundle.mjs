// Bundles the page's modules and styles: three requests start sooner than forty.

import { rm } from "node:fs/promises";
import { join } from "node:path";
import { load, request } from "./request.mjs";

/** @type {typeof import("esbuild")} */
const esbuild = load("esbuild");

/** @type {import("esbuild").BuildOptions} */
const options = {
  outdir: request.out,
  nodePaths: [request.modules],
  loader: { ".woff2": "file", ".svg": "file" },
  assetNames: "[name]-[hash]",
  plugins: [
    {
      name: "written by the build",
      setup(build) {
        build.onResolve({ filter: /^#protocol$/ }, ({ path }) => ({ path, namespace: "python" }));
        build.onLoad({ filter: /./, namespace: "python" }, () => ({ contents: request.protocol }));
      },
    },
  ],
  define: { DOWNLOADS: JSON.stringify(request.downloads) },
  tsconfigRaw: {}, // An installed copy has no tsconfig.json, and must build the same site.
  charset: "utf8",
  bundle: true,
  minify: true,
  target: ["chrome112", "firefox114", "safari16.4"],
};

// `later.js` imports `main.js`, so all of that goes into the one chunk that they share, `app.js`.
await esbuild.build({
  ...options,
  format: "esm",
  splitting: true,
  chunkNames: "app",
  entryPoints: ["main", "later"].map((name) => join(request.web, `${name}.js`)),
});
await rm(join(request.out, "main.js"));
await esbuild.build({
  ...options,
  format: "esm",
  entryPoints: {
    worker: join(request.web, "python", "worker.js"),
    style: join(request.web, "styles", "index.css"),
    noscript: join(request.web, "styles", "noscript.css"),
  },
});
// These stand inside pages, and run before anything is drawn.
await esbuild.build({
  ...options,
  format: "iife",
  entryPoints: ["forward", "not_found", "offline"].map((name) =>
    join(request.web, "inline", `${name}.js`),
  ),
});
