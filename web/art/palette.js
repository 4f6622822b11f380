// The colours of the cards, and of what is drawn on the felt.

/**
 * @typedef {object} Palette
 * @property {string} paper
 * @property {string} shade the paper at the foot of a card
 * @property {string} edge
 * @property {Record<string, string>} inks by suit
 * @property {string} banded suits whose index is reversed out of a band, to differ without colour
 * @property {{field: string[], lines: string, pattern: string}} back its field shades from top to bottom
 * @property {string} onFelt
 * @property {Record<"last" | "chosen" | "target" | "wrong" | "advice" | "dim", string>} marks
 * @property {boolean} classic the faces have an index in two corners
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
  navy: { field: ["#2c4f98", "#182d5c"], lines: "#a9c0ee", pattern: "lattice" },
  crimson: { field: ["#b62b3a", "#761622"], lines: "#f3b4b8", pattern: "scales" },
  gold: { field: ["#b07c17", "#6f4a08"], lines: "#fbe19a", pattern: "peaks" },
  aurora: { field: ["#241a5e", "#14707c", "#2fb58a"], lines: "#d9fff0", pattern: "mountains" },
  sunset: { field: ["#4a1d6b", "#c2405e", "#f5a14b"], lines: "#ffeccf", pattern: "mountains" },
};

/**
 * @param {string} [deck]
 * @param {string} [back]
 * @param {string} [face]
 * @returns {Palette}
 */
export function paletteFor(deck = "two", back = "navy", face = "modern") {
  return {
    paper: "#fffdf7",
    shade: "#ece5d2",
    edge: "#8c8a80",
    ...DECKS[deck],
    back: BACKS[back],
    onFelt: "#ffffff",
    marks: {
      last: "#8f7be8",
      chosen: "#3ec1f3",
      target: "#4be37a",
      advice: "#ffc933",
      wrong: "#ff5a4d",
      dim: "#000",
    },
    classic: face === "classic",
  };
}

/**
 * For forced colours, which the browser cannot apply to a canvas.
 * @param {string} face
 * @param {(name: string) => string} system the value of a system colour
 * @returns {Palette}
 */
export function forcedPalette(face, system) {
  const [paper, ink] = [system("Canvas"), system("CanvasText")];
  const [link, highlight] = [system("LinkText"), system("Highlight")];
  return {
    paper,
    shade: paper,
    edge: ink,
    inks: { H: ink, D: ink, S: ink, C: ink },
    banded: "HD",
    back: { field: [paper, paper], lines: ink, pattern: "lattice" },
    onFelt: ink,
    marks: {
      last: link,
      chosen: link,
      target: highlight,
      advice: highlight,
      wrong: link,
      dim: "#000",
    },
    classic: face === "classic",
  };
}
