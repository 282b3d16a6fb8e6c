// The page's fixed labels, and what it tells a screen reader.

/** @import { Label, Labels } from "./messages" */
/** @import { Presses } from "./touch.js" */
import { find, make, write } from "./dom.js";
import { recall, remember } from "./memory.js";

const KEPT_LINES = 30;

/** @type {Labels} */
let labels = JSON.parse(find("#labels").textContent ?? "");
// Until the game has been reached, a picked language has the words that it was last sent.
if (recall("labels")) labels = { ...labels, ...JSON.parse(recall("labels")) };
/** @type {number | undefined} */
let toastTimer;

/** The narrator's last lines, the newest first. @type {string[]} */
export const story = [];

/** @param {Label} key */
export const word = (key) => labels.words[key] ?? key;

/** Fills in whatever has `data-text`, and names whatever has `data-name`. */
export function label() {
  document.documentElement.lang = labels.language;
  for (const element of document.querySelectorAll("[data-text], [data-name]")) {
    const { text, name } = /** @type {HTMLElement} */ (element).dataset;
    if (text) write(element, word(/** @type {Label} */ (text)));
    if (name) element.setAttribute("aria-label", word(/** @type {Label} */ (name)));
  }
}

/** @param {Labels} changed */
export function relabel(changed) {
  labels = changed;
  if (recall("language")) remember("labels", JSON.stringify(changed));
  for (const picker of document.querySelectorAll("select")) picker.value = changed.language;
  label();
}

/** Each language goes by its own name. @param {Presses} presses */
export function languagePicker(presses) {
  const picker = make("select");
  for (const [code, name] of Object.entries(labels.languages))
    picker.append(Object.assign(new Option(name, code), { lang: code, translate: false }));
  picker.value = labels.language;
  picker.dataset.name = "language";
  picker.setAttribute("aria-label", word("language"));
  picker.onchange = () => {
    remember("language", picker.value);
    presses.send({ type: "Speak", language: picker.value });
  };
  return picker;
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
