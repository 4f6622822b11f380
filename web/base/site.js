// Where this copy of the site lives, and what the build put in it.

/**
 * @type {{
 *   root: string, names: Record<string, string>, worksOffline: boolean,
 *   assets: {app: string, worker: string, courts: string, rules: string}
 * }}
 */
const built = JSON.parse(document.getElementById("site")?.textContent ?? "");
const root = new URL(built.root, location.href);

export const site = {
  ...built,
  address: (/** @type {string} */ path) => new URL(path, root).href,
};

/** @param {string} address @returns {string | null} a variant's slug, "" for home, null for elsewhere */
export function variantAt(address) {
  const page = address.split(/[?#]/)[0].replace(/index\.html$/, "");
  const slugs = ["", ...Object.keys(site.names)];
  return slugs.find((slug) => page === site.address(slug && `${slug}/`)) ?? null;
}
