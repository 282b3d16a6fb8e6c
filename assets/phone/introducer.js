// Explains each unfamiliar card once on this phone. It takes the place of the name, so nothing moves.

/** @import { CardNote } from "./messages" */
import { cardBack, cardFace } from "./cards.js";
import { make } from "./dom.js";
import { recall, remember } from "./memory.js";
import { speak } from "./words.js";

const READING_MS = 8000;

const met = () => recall("met").split(" ");

export class Introducer {
  element = make("div", "introduction");
  /** The first is showing. @type {CardNote[]} */
  waiting = [];
  /** @type {number | undefined} */
  timer;

  constructor() {
    this.element.setAttribute("aria-hidden", "true"); // it is spoken
    this.element.onclick = () => this.finish();
  }

  /** @param {readonly CardNote[]} introductions */
  notice(introductions) {
    const known = [...met(), ...this.waiting.map(({ face }) => face)];
    const wasIdle = !this.waiting.length;
    this.waiting.push(...introductions.filter(({ face }) => !known.includes(face)));
    if (wasIdle) this.showFirst();
  }

  showFirst() {
    const [first] = this.waiting;
    this.element.parentElement?.classList.toggle("introducing", Boolean(first));
    if (!first) return this.element.replaceChildren();
    const arrow = make("span", first.arrow > 0 ? "arrow" : "arrow leftwards");
    const text = make("p", "", first.text);
    text.dir = "auto";
    this.element.replaceChildren(fan(first.left), arrow, fan(first.right), text);
    speak(first.text);
    this.wait();
  }

  /** What could not be seen is not counted as met. */
  wait() {
    this.timer = setTimeout(() => {
      if (this.element.offsetParent && !document.hidden) this.finish();
      else if (this.element.isConnected) this.wait();
    }, READING_MS);
  }

  finish() {
    clearTimeout(this.timer);
    remember("met", [...met(), this.waiting.shift()?.face].join(" ").trim());
    this.showFirst();
  }
}

/** @param {readonly string[]} codes */
function fan(codes) {
  const cards = codes.map((code) => make("span", "", code ? cardFace(code) : cardBack()));
  return make("span", "fan", ...cards);
}
