// From fingers to presses. A press counts from the moment when the finger came down.

/** @import { Join, Press, Speak } from "./messages" */
/** @import { Link } from "./link.js" */
import { find } from "./dom.js";
import { vibrate } from "./signals.js";
import { deaden, expectAnswer } from "./spots.js";
import { toast, word } from "./words.js";

const MASH_MS = 100; // two thumbs any faster would pass the game's limit on messages
const ECHO_MS = 500; // within this of a finger, a click is only that finger's
const HOLD_MS = 500;

// A held key does not repeat.
addEventListener("keydown", (event) => {
  if (event.repeat && event.target instanceof HTMLButtonElement && event.key === "Enter") {
    event.preventDefault();
  }
});

/**
 * A long press, a right click or the menu key. Call it before anything else listens for the click,
 * which it withholds.
 * @param {HTMLElement} button @param {() => void} act
 */
export function onHold(button, act) {
  let [landed, wasHeld, timer] = [Infinity, false, 0];
  button.addEventListener("pointerdown", ({ timeStamp }) => {
    [landed, wasHeld, timer] = [timeStamp, false, setTimeout(act, HOLD_MS)];
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
    button.addEventListener(end, ({ timeStamp }) => {
      clearTimeout(timer);
      wasHeld ||= timeStamp - landed >= HOLD_MS;
      landed = Infinity;
    });
  }
  button.addEventListener("contextmenu", () => {
    clearTimeout(timer);
    wasHeld = true;
    act();
  });
  button.addEventListener("click", (event) => {
    if (wasHeld && event.detail > 0) event.stopImmediatePropagation();
  });
}

/** All that a player sends goes through here. */
export class Presses {
  /** The offer for which a tap on any part of the screen stands, if there is one. */
  anywhere = "";

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    find("main").addEventListener("click", (event) => this.tapAnywhere(event), { capture: true });
  }

  /** Other offers keep their own taps, and the menu still opens. @param {MouseEvent} event */
  tapAnywhere({ target, timeStamp: stamp }) {
    const button = /** @type {Element} */ (target).closest("button");
    if (!this.anywhere || button?.dataset.offer) return;
    this.send({ type: "Press", offer: this.anywhere, stamp });
    if (!button?.matches(".menu")) deaden(find("main").getBoundingClientRect());
  }

  /**
   * A button's `data-offer` is the id of what it stands for just now.
   * @param {HTMLElement} button @param {number} stamp @returns {Press}
   */
  message(button, stamp) {
    const { offer = "", step } = button.dataset;
    return { type: "Press", offer, stamp, ...(step === "-1" && { step: -1 }) };
  }

  /** Whether it arrived. If not, the player is told. @param {Press | Join | Speak} message */
  async send(message) {
    const arrived = await this.link.deliver(message);
    if (!arrived) toast(word("notSent"), "alarm");
    return arrived;
  }

  /**
   * Acts on the click, which a browser withholds from a finger that scrolls.
   * @param {HTMLElement} button @param {() => void} [onArrival]
   */
  onTap(button, onArrival) {
    /** @type {Press | null} */
    let aimed = null;
    button.onpointerdown = (event) => {
      aimed = this.message(button, event.timeStamp);
    };
    button.onpointercancel = () => {
      aimed = null;
    };
    button.onclick = async (event) => {
      const message = (event.detail > 0 && aimed) || this.message(button, event.timeStamp);
      aimed = null;
      expectAnswer();
      this.flash(button);
      if (await this.send(message)) onArrival?.();
    };
  }

  /**
   * Acts as the finger lands; or on the click of a keyboard or a screen reader.
   * @param {HTMLElement} button
   */
  onTouch(button) {
    let [pressed, fingered] = [-Infinity, -Infinity];
    const press = (/** @type {Event} */ { timeStamp: stamp }) => {
      if (stamp - pressed < MASH_MS) return;
      pressed = stamp;
      this.send(this.message(button, stamp));
      if (this.flash(button)) vibrate([15]);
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

  /** Only a press that is on its way lights up. @param {HTMLElement} button */
  flash(button) {
    setTimeout(() => button.classList.remove("pressed"), 180);
    return button.classList.toggle("pressed", this.link.welcomed);
  }
}
