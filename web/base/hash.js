// A quick checksum, to show up damage to what is cached.

/** @param {string} text */
export function hashOf(text) {
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}
