/** @param {number} milliseconds @returns {Promise<undefined>} */
export const delay = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
