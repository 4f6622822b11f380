// What every use of the browser's storage needs.

/** Every key in localStorage starts with this, since other sites may share the origin. */
export const PREFIX = "yukon-solitaire:";

/**
 * A browser throws if its storage is full, or if the player has blocked it.
 * @template Value
 * @param {() => Value} access
 * @param {Value} otherwise
 */
export function unlessRefused(access, otherwise) {
  try {
    return access();
  } catch {
    return otherwise;
  }
}
