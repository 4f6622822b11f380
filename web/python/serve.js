// Passes each of the page's messages to `game.page.bridge`, and its answer back.

import { message } from "../base/message.js";

// Nothing that an import makes is garbage, so the collector waits, and never looks at it again.
const START = `
import gc
gc.disable()
from game.page.bridge import Bridge
gc.freeze()
gc.enable()
Bridge().call
`;

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Pick<Worker, "addEventListener"> & {postMessage: (data: unknown) => void}} page
 */
export function serve(pyodide, page) {
  const call = pyodide.runPython(START);
  page.addEventListener("message", ({ data }) => {
    try {
      page.postMessage({ text: call(data.text) });
    } catch (error) {
      page.postMessage({ failed: pythonError(error) });
    }
  });
  page.postMessage({ ready: true });
}

/** Pyodide can throw things that are no Error. @param {unknown} error */
export function pythonError(error) {
  const { message: text = String(error) } = /** @type {{message?: string}} */ (error ?? {});
  return message("python-error", { detail: text.trim().split("\n").at(-1) ?? "" });
}
