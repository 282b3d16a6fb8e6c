// From fingers to presses. A press counts from the moment when the finger came down.

/** @import { Press } from "./messages" */
/** @import { Send } from "./main.js" */
import { vibrate } from "./signals.js";

const DOUBLE_TAP_MS = 300;
const MASH_MS = 100; // two thumbs any faster would pass the game's limit on messages
const ECHO_MS = 500; // within this of a finger, a click is only that finger's

/** @type {number | undefined} */
let restTimer;

/** For a moment no finger reaches a card or a move, so a double tap does one thing. */
export function rest(ms = DOUBLE_TAP_MS) {
  document.body.classList.add("resting");
  clearTimeout(restTimer);
  restTimer = setTimeout(() => document.body.classList.remove("resting"), ms);
}

// Nor does a held key repeat.
addEventListener("keydown", (event) => {
  if (event.repeat && event.target instanceof HTMLButtonElement && event.key === "Enter") {
    event.preventDefault();
  }
});

export class Presses {
  /** The number of the card that is on top. */
  answers = 0;
  /** @type {{target: Node, answers: number, stamp: number} | null} */
  aim = null;

  /** @param {HTMLElement} area @param {Send} send */
  constructor(area, send) {
    this.send = send;
    area.oncontextmenu = (event) => event.preventDefault();
    area.onpointerdown = (event) => {
      const target = /** @type {Node} */ (event.target);
      this.aim = { target, answers: this.answers, stamp: event.timeStamp };
    };
    area.onpointercancel = () => {
      this.aim = null;
    };
  }

  /**
   * Acts on the click, which a browser withholds from a finger that scrolls.
   * @param {HTMLElement} button @param {Press["what"]} what
   */
  onTap(button, what) {
    button.onclick = (event) => {
      const unaimed = { target: button, answers: this.answers, stamp: event.timeStamp };
      const { target, answers, stamp } = (event.detail > 0 && this.aim) || unaimed;
      this.aim = null;
      if (!button.contains(target)) return; // it has come under the finger since
      this.send({ type: "Press", what, answers, stamp });
      flash(button);
      rest();
    };
  }

  /**
   * Acts as the finger lands; or on the click of a keyboard or a screen reader.
   * @param {HTMLElement} button @param {Press["what"]} what
   */
  onTouch(button, what) {
    let [pressed, fingered] = [-Infinity, -Infinity];
    const press = (/** @type {Event} */ { timeStamp: stamp }) => {
      if (stamp - pressed < MASH_MS) return;
      pressed = stamp;
      this.send({ type: "Press", what, answers: this.answers, stamp });
      flash(button);
      vibrate([15]);
    };
    button.onpointerdown = (event) => {
      fingered = event.timeStamp;
      if (event.button === 0) press(event);
    };
    button.onpointerup = (event) => {
      fingered = event.timeStamp;
    };
    button.onclick = (event) => event.timeStamp - fingered > ECHO_MS && press(event);
  }
}

/** @param {HTMLElement} button */
function flash(button) {
  button.classList.add("pressed");
  setTimeout(() => button.classList.remove("pressed"), 180);
}
