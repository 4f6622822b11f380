// Cancels work that has been overtaken, so that its late reply is never acted on.

export class Canceller {
  #controller = new AbortController();

  /** The signal of the work that is going on now. */
  get signal() {
    return this.#controller.signal;
  }

  /**
   * Cancel that work, and give the signal for the next.
   * @param {AbortSignal} [within] the next work also ends with this
   */
  cancel(within) {
    this.#controller.abort();
    const next = new AbortController();
    this.#controller = next;
    within?.addEventListener("abort", () => next.abort(), { signal: next.signal });
    return next.signal;
  }
}
