// Reading a key on any keyboard layout.

/**
 * Name a key in lower case. A layout with no Latin letters, or whose digits need Shift, falls back
 * on the key's place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key = "", code = "" }) {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (key === "?" || key === "\u061f") return "?"; // The second is the Arabic question mark.
  if (digit) return digit;
  return (letter && /[^ -~]/.test(key) ? letter : key).toLowerCase();
}
