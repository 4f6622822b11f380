// What the build puts into the bundles.

/** The files that the worker needs in order to start Python, from the site's root. */
declare const DOWNLOADS: { path: string; size: number; integrity: string }[];
