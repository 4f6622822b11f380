// Handling a failure that is expected, and letting any other show.

/**
 * Make the handler for a `catch`. It gives undefined for an error of these kinds.
 * @param {Function[]} kinds
 * @returns {(error: unknown) => undefined}
 */
export const tolerate =
  (...kinds) =>
  (error) => {
    if (!kinds.some((kind) => error instanceof kind)) throw error;
  };

/** A fetch fails with the first if there is no network, and with the second if it times out. */
export const NETWORK = [TypeError, DOMException];

/** @param {string | null | undefined} text @returns {any} undefined if the text is not JSON */
export function parseJson(text) {
  try {
    return JSON.parse(text ?? "");
  } catch (error) {
    return tolerate(SyntaxError)(error);
  }
}

/** @param {string} address @param {RequestInit} [options] @returns {Promise<string | undefined>} undefined if it cannot be had */
export function fetchText(address, options) {
  const text = fetch(address, options).then((found) => (found.ok ? found.text() : undefined));
  return text.catch(tolerate(...NETWORK));
}
