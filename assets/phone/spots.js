// A tap only ever does what its button said when the finger set out.
// So a spot is dead for a moment after it was tapped, and after its button has gone from it.

import { make } from "./dom.js";

const DEAD_MS = 700;
const STRAY = 24; // pixels: how far from the first tap a second one may land
const OFF_TURN_KEYS = ".keys button, .reactions button";
const REPEATABLE = `${OFF_TURN_KEYS}, [role=switch], .state, .face, .step, .choice`;

/** What the finger came down on. @type {Element | null} */
let landed = null;
/** @type {{button: Element, box: DOMRect, covers: Element[]} | undefined} */
let lastTap;
let answerDue = 0;

addEventListener("pointerdown", noteLanding, { capture: true });
addEventListener("click", judgeClick, { capture: true });

/** @param {Event} event */
function noteLanding({ target }) {
  landed = /** @type {Element} */ (target);
}

/** @param {MouseEvent} event */
function judgeClick(event) {
  const button = /** @type {Element} */ (event.target).closest("button");
  const finger = event.detail > 0 && landed; // a keyboard has no spot
  landed = null;
  if (!button || !finger) return;
  if (button !== finger.closest("button")) {
    event.stopPropagation();
    event.preventDefault();
  } else if (!button.matches(REPEATABLE)) {
    const box = button.getBoundingClientRect();
    const near = new DOMRect(event.clientX - STRAY, event.clientY - STRAY, 2 * STRAY, 2 * STRAY);
    lastTap = { button, box, covers: [deaden(box), deaden(near)] };
  }
}

/** What changes next is this player's own doing, and takes none of their fingers by surprise. */
export function expectAnswer() {
  answerDue = performance.now() + DEAD_MS;
}

/** A button whose press was refused still means what it did, and may be tapped again at once. */
export function allowRetry() {
  answerDue = 0;
  if (!lastTap || hasLeft(lastTap.button, lastTap.box)) return;
  for (const cover of lastTap.covers) cover.remove();
}

/**
 * Changes the page. A finger may be on its way to any button that the change moves or removes.
 * @param {() => void} change
 */
export function guarded(change) {
  const watched = performance.now() < answerDue ? OFF_TURN_KEYS : "button";
  const before = [...document.querySelectorAll(watched)]
    .map((button) => ({ button, box: button.getBoundingClientRect() }))
    .filter(({ button, box }) => button.contains(topmost(box)));
  change();
  for (const { button, box } of before) if (hasLeft(button, box)) deaden(box);
}

/** @param {DOMRect} box */
function topmost({ x, y, width, height }) {
  const stack = document.elementsFromPoint(x + width / 2, y + height / 2);
  return stack.find((element) => element.className !== "dead") ?? null;
}

/** One that is hidden or removed has no box. @param {Element} button @param {DOMRect} box */
function hasLeft(button, box) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const moves = [left - box.left, right - box.right, top - box.top, bottom - box.bottom];
  return moves.some((pixels) => Math.abs(pixels) > 4);
}

/** @param {DOMRect} box */
export function deaden({ x, y, width, height }) {
  const cover = make("div", "dead");
  cover.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  cover.onclick = () => {}; // or a browser would lend the tap to the nearest button
  document.body.append(cover);
  setTimeout(() => cover.remove(), DEAD_MS);
  return cover;
}
