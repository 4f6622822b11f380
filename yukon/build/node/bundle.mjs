// Bundles the page's modules and styles: three requests start sooner than forty.

import { join } from "node:path";
import { load, request } from "./request.mjs";

/** @type {typeof import("esbuild")} */
const esbuild = load("esbuild");

await esbuild.build({
  entryPoints: {
    app: join(request.web, "main.js"),
    worker: join(request.web, "python", "worker.js"),
    style: join(request.web, "styles", "index.css"),
    noscript: join(request.web, "styles", "noscript.css"),
  },
  outdir: request.out,
  nodePaths: [request.modules],
  loader: { ".woff2": "file", ".svg": "file" },
  assetNames: "[name]-[hash]",
  plugins: [
    {
      name: "written by the build",
      setup(build) {
        build.onLoad({ filter: /dialogs\.html$/ }, () => ({
          contents: request.dialogs,
          loader: "text",
        }));
        build.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "python" }));
        build.onLoad({ filter: /./, namespace: "python" }, ({ path }) => ({
          contents: request.written[path],
        }));
      },
    },
  ],
  define: { DOWNLOADS: JSON.stringify(request.downloads) },
  charset: "utf8",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["chrome112", "firefox114", "safari16.4"],
});
