// Runs before a page's own scripts, and notes when things happen. Times are in milliseconds.

const stopwatch = {
  cards: 0, // since the navigation began: the first frame of the table
  python: 0, // and the first answer from Python
  /** From each release of the pointer to the end of the first frame that shows its reply. @type {number[]} */
  replies: [],
  /** And to the end of the very next frame. @type {number[]} */
  responses: [],
  /** The time that each frame's drawing took. @type {number[]} */
  frames: [],
  /** From each release to the change in the count of moves. @type {number[]} */
  answers: [],
  messages: 0, // to the worker
  searching: false,
  /** For each release, whether a search was running. @type {boolean[]} */
  interrupted: [],
  rasterize: false, // make each frame wait for its pixels, which the browser would fill in later
};
Object.assign(window, { stopwatch });

let [released, answered] = [0, false];
/** @type {CanvasRenderingContext2D | null} */
let drawnOn = null;

addEventListener("pointerup", ({ timeStamp }) => {
  [released, answered] = [timeStamp, false];
  stopwatch.interrupted.push(stopwatch.searching);
});

window.Worker = class extends Worker {
  /** @param {ConstructorParameters<typeof Worker>} details */
  constructor(...details) {
    super(...details);
    this.addEventListener("message", ({ data }) => {
      stopwatch.messages++;
      stopwatch.searching = data.text?.startsWith('{"status":"working"') ?? false;
      answered ||= data.text?.startsWith('{"status":"done","value":{"view"') ?? false;
    });
  }
};

const { clearRect } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.clearRect = function (...area) {
  drawnOn = this;
  if (!stopwatch.cards) {
    queueMicrotask(() => {
      stopwatch.cards ||= performance.now();
    });
  }
  clearRect.apply(this, area);
};

const nextFrame = requestAnimationFrame;
window.requestAnimationFrame = (draw) =>
  nextFrame((time) => {
    const started = performance.now();
    drawnOn = null;
    draw(time);
    const pen = /** @type {CanvasRenderingContext2D | null} */ (drawnOn);
    if (!pen) return;
    if (stopwatch.rasterize) pen.getImageData(0, 0, 1, 1);
    stopwatch.frames.push(performance.now() - started);
    if (released && stopwatch.responses.length === stopwatch.replies.length)
      stopwatch.responses.push(performance.now() - released);
    if (released && answered) stopwatch.replies.push(performance.now() - released);
    if (answered) released = 0;
  });

new MutationObserver(() => {
  if (document.body.dataset.state === "playing") stopwatch.python ||= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });

let [lastRelease, lastCount] = [0, "0 moves"];
addEventListener(
  "pointerup",
  ({ timeStamp }) => {
    lastRelease = timeStamp;
  },
  true,
);
new MutationObserver(() => {
  const count = document.querySelector("#moves")?.textContent || lastCount;
  if (lastRelease && count !== lastCount) stopwatch.answers.push(performance.now() - lastRelease);
  lastCount = count;
}).observe(document, { subtree: true, childList: true });
