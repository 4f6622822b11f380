// Lets a lower layer tell the ones above that something has happened, without importing them.

/** @template [Value=void] */
export class Signal {
  /** @type {((value: Value) => unknown)[]} */
  #watchers = [];

  /** @param {(value: Value) => unknown} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
  }

  /** @param {Value} value */
  send(value) {
    for (const watcher of this.#watchers) watcher(value);
  }
}
