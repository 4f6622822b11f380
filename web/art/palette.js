// The colours of the cards, and of what is drawn on the felt.

/**
 * @typedef {object} Palette
 * @property {string} paper
 * @property {string} edge
 * @property {Record<string, string>} inks by suit
 * @property {string} banded suits whose index is reversed out of a band, to differ without colour
 * @property {{field: string, lines: string, pattern: string}} back
 * @property {string} onFelt
 * @property {string} light targets and advice
 * @property {string} second what can land on a card
 */

const [RED, BLACK] = ["#c4161c", "#16181d"];

/** @type {Record<string, Pick<Palette, "inks" | "banded">>} */
const DECKS = {
  two: { inks: { H: RED, D: RED, S: BLACK, C: BLACK }, banded: "" },
  // Still a warm pair and a dark pair, for the games that build in alternate colours.
  four: { inks: { H: RED, D: "#c75b00", S: BLACK, C: "#17479e" }, banded: "" },
  grey: { inks: { H: "#a81219", D: "#a81219", S: BLACK, C: BLACK }, banded: "HD" },
};

/** @type {Record<string, Palette["back"]>} */
const BACKS = {
  navy: { field: "#23407c", lines: "#8aa6de", pattern: "lattice" },
  crimson: { field: "#9c2230", lines: "#e7979c", pattern: "scales" },
  gold: { field: "#96660f", lines: "#f3d27a", pattern: "peaks" },
};

/**
 * @param {string} [deck]
 * @param {string} [back]
 * @returns {Palette}
 */
export function paletteFor(deck = "two", back = "navy") {
  return {
    paper: "#fffdf7",
    edge: "#8c8a80",
    ...DECKS[deck],
    back: BACKS[back],
    onFelt: "#ffffff",
    light: "#ffc933",
    second: "#3ec1f3",
  };
}

/**
 * For forced colours, which the browser cannot apply to a canvas.
 * @param {(name: string) => string} system the value of a system colour
 * @returns {Palette}
 */
export function forcedPalette(system) {
  const [paper, ink] = [system("Canvas"), system("CanvasText")];
  return {
    paper,
    edge: ink,
    inks: { H: ink, D: ink, S: ink, C: ink },
    banded: "HD",
    back: { field: paper, lines: ink, pattern: "lattice" },
    onFelt: ink,
    light: system("Highlight"),
    second: system("LinkText"),
  };
}
