// Asynchronous work that must not overlap.

export class Queue {
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** Run once all earlier work has ended, well or badly. @template Value @param {() => Promise<Value>} work */
  add(work) {
    const done = this.#last.then(work);
    this.#last = Promise.allSettled([done]);
    return done;
  }
}
