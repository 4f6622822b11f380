// Where this copy of the site lives, and what the build put in it.

/** @typedef {{path: string, size: number, integrity: string}} Download */

/**
 * @type {{
 *   root: string, names: Record<string, string>,
 *   assets: {app: string, worker: string, courts: string, python: Download[]}
 * }}
 */
const built = JSON.parse(document.getElementById("site")?.textContent ?? "");
const root = new URL(built.root, location.href);

export const site = {
  ...built,
  address: (/** @type {string} */ path) => new URL(path, root).href,

  /** The link to a game's deal or daily. @param {{game: string, deal: string, daily: string | null}} play */
  linkTo({ game, deal, daily }) {
    return this.address(`${game}/?${daily ? `daily=${daily}` : `deal=${deal}`}`);
  },
};
