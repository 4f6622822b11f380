// A sentence as data, for the worker, which has no catalogue.

/** @import {Message} from "#protocol" */

/** @param {string} id @param {Message["args"]} [args] @returns {Message} */
export const message = (id, args = {}) => ({ id, args });
