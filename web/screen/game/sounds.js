// Quiet sounds, made on the spot.

import { settings } from "../../storage/settings.js";

/** Each note: its pitch in hertz, when it starts and how long it rings. @type {Record<string, number[][]>} */
const TUNES = {
  move: [[196, 0, 0.07]],
  home: [
    [660, 0, 0.12],
    [990, 0.05, 0.2],
  ],
  deal: [0, 1, 2, 3, 4].map((index) => [170 + 14 * index, index * 0.04, 0.05]),
  win: [523, 659, 784, 1047, 1319].map((pitch, index) => [pitch, index * 0.11, 0.6]),
};

/** @type {AudioContext | null} */
let audio = null;
let rest = 0;

/** A sound comes after Python's reply, but iOS lets audio start only inside the gesture itself. */
export function unlockSoundInGestures() {
  for (const gesture of ["pointerup", "touchend", "click", "keydown"])
    addEventListener(gesture, wake, { capture: true, passive: true });
}

function wake() {
  if (!settings.get("sounds")) return null;
  audio ??= new AudioContext();
  audio.resume();
  // A running context keeps the processor awake.
  clearTimeout(rest);
  rest = window.setTimeout(() => audio?.suspend(), 6000);
  return audio;
}

/** @param {"move" | "home" | "deal" | "win"} tune */
export function sound(tune) {
  const audio = wake();
  if (!audio) return;
  for (const [frequency, delay, length] of TUNES[tune]) {
    const start = audio.currentTime + delay;
    const note = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.09, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + length);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + length);
  }
}
