// The page's fixed labels, and what it tells a screen reader.

/** @import { Label, Labels } from "./messages" */
import { find, make, write } from "./dom.js";

const KEPT_LINES = 30;

/** @type {Labels} */
let labels = JSON.parse(find("#labels").textContent ?? "");
/** @type {number | undefined} */
let toastTimer;

/** The narrator's last lines, the newest first. @type {string[]} */
export const story = [];

/** @param {Label} key */
export const word = (key) => labels.words[key] ?? key;

/** Fills in whatever has `data-text`, and names whatever has `data-name`. */
export function label(changed = labels) {
  labels = changed;
  document.documentElement.lang = labels.language;
  for (const element of document.querySelectorAll("[data-text], [data-name]")) {
    const { text, name } = /** @type {HTMLElement} */ (element).dataset;
    if (text) write(element, word(/** @type {Label} */ (text)));
    if (name) element.setAttribute("aria-label", word(/** @type {Label} */ (name)));
  }
}

/** @param {string[]} lines */
export function speak(...lines) {
  const region = find("#spoken");
  region.append(...lines.filter(Boolean).map((line) => make("p", "", line)));
  while (region.children.length > KEPT_LINES) region.firstElementChild?.remove();
}

/** @param {string} line */
export function narrate(line) {
  story.unshift(line);
  story.splice(KEPT_LINES);
  speak(line);
}

/** Shown and spoken, also when it is the same as the last. @param {string} text */
export function toast(text, tone = "plain") {
  const place = find("#toast");
  place.replaceChildren(make("span", tone, text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => place.replaceChildren(), 2000 + 45 * text.length);
}
