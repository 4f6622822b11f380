// A sentence as data, as Python sends it. The worker has no catalogue, and so sends these too.

/** @import {Message} from "#protocol" */

/** @param {string} id @param {Message["args"]} [args] @returns {Message} */
export const message = (id, args = {}) => ({ id, args });
