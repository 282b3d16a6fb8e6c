// Sounds and buzzes. Each signal has its own, so that it can be told without looking.

/** @import { Signal } from "./messages" */
import { recall, remember } from "./memory.js";

/** @typedef {Signal["name"] | "tick"} Name */
/** @type {Record<Name, {hertz: number[], stepMs: number, buzz: number[]}>} */
const SIGNALS = {
  turn: { hertz: [523, 784], stepMs: 110, buzz: [120] },
  twin: { hertz: [1319, 1319, 1760], stepMs: 55, buzz: [40, 40, 40, 40, 40] },
  refused: { hertz: [247, 196], stepMs: 90, buzz: [30, 50, 30] },
  "look-away": { hertz: [659, 494, 392], stepMs: 130, buzz: [300] },
  chime: { hertz: [1047], stepMs: 250, buzz: [60] },
  tick: { hertz: [880], stepMs: 35, buzz: [25] },
  "round-won": { hertz: [659, 784, 1047], stepMs: 90, buzz: [80, 60, 160] },
  "round-lost": { hertz: [440, 330], stepMs: 160, buzz: [200] },
  lost: { hertz: [440, 392, 349, 294], stepMs: 220, buzz: [400] },
  won: { hertz: [523, 659, 784, 1047], stepMs: 120, buzz: [80, 60, 80, 60, 240] },
};

/** @type {AudioContext | undefined} */
let audio;
let touched = false;

// A browser allows neither sound nor vibration before the first tap, and iOS forgets after sleep.
for (const gesture of ["pointerup", "click"]) {
  addEventListener(gesture, () => {
    touched = true;
    if ("AudioContext" in window) audio ??= new AudioContext();
    audio?.resume().catch(() => {});
  });
}

/** @param {"sound" | "buzz"} sense */
export const isOn = (sense) => recall(sense) !== "off";

/** @param {"sound" | "buzz"} sense */
export function toggle(sense) {
  remember(sense, isOn(sense) ? "off" : "on");
  return isOn(sense);
}

/** @param {number[]} pattern */
export function vibrate(pattern) {
  if (touched && isOn("buzz")) navigator.vibrate?.(pattern);
}

/** @param {{name: Name, sound: boolean, buzz: boolean}} signal */
export function signal({ name, sound, buzz }) {
  const { hertz, stepMs, buzz: pattern } = SIGNALS[name];
  if (buzz) vibrate(pattern);
  // A stopped context would save the notes up, and play them all at the next tap.
  if (!sound || !isOn("sound") || audio?.state !== "running") return;
  for (const [step, pitch] of hertz.entries()) note(audio, pitch, step * stepMs, 2 * stepMs);
}

/** @param {AudioContext} context @param {number} hertz @param {number} inMs @param {number} ms */
function note(context, hertz, inMs, ms) {
  const start = context.currentTime + inMs / 1000;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const level = new GainNode(context, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(0.3, start + 0.008);
  level.gain.exponentialRampToValueAtTime(0.001, start + ms / 1000);
  tone.connect(level).connect(context.destination);
  tone.start(start);
  tone.stop(start + ms / 1000);
}
