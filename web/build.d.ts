// What the build puts into the bundles.

/** An imported template is rendered, and bundled as text. */
declare module "*.html" {
  const markup: string;
  export default markup;
}

/** The sentences that are said in play, in Fluent's syntax. */
declare module "#words" {
  export const CATALOGUE: string;
  export const LOCALE: string;
}

/** The files that the worker needs in order to start Python, from the site's root. */
declare const DOWNLOADS: { path: string; size: number; integrity: string }[];
