// Buttons, switches, steppers and name boxes. Each is kept as it changes, and so keeps the focus.

/** @import { Command } from "./messages" */
/** @import { Presses } from "./touch.js" */
import { find, list, make, mark, write } from "./dom.js";
import { asSwitch, button, strip } from "./parts.js";
import { word } from "./words.js";

/** @param {readonly Command[]} commands */
export const inSight = (commands) => commands.filter(({ place }) => place !== "menu");

/** @param {Command} command @param {Presses} presses @param {() => void} [onArrival] */
export function commandButton({ offer, label, place }, presses, onArrival) {
  const element = button(label, place === "main" ? "main" : "");
  element.dataset.offer = offer;
  presses.onTap(element, onArrival);
  return element;
}

/**
 * @param {Element} parent @param {readonly Command[]} commands @param {Presses} presses
 * @param {() => void} [afterButton] when the press of a plain button has arrived
 */
export function showCommands(parent, commands, presses, afterButton) {
  const draw = (/** @type {Command} */ command) => {
    const heading = command.heading ? [make("h3", "", command.heading)] : [];
    return make("div", "command", ...heading, control(command, presses, afterButton));
  };
  list(parent, commands, draw, ({ kind, label, place, offer }) =>
    kind === "button" ? [offer, label, place] : [kind, label],
  );
  commands.forEach((command, place) => {
    fill(/** @type {HTMLElement} */ (parent.children[place]), command);
  });
}

/** @param {Command} command @param {Presses} presses @param {() => void} [afterButton] */
function control(command, presses, afterButton) {
  const { kind, label } = command;
  if (kind === "button") return commandButton(command, presses, afterButton);
  if (kind === "stepper") return stepper(label, presses);
  if (kind === "name") return nameBox(label, presses);
  const element = button("", `pictured ${kind}`);
  element.append(make("span", "words", label, " ", make("small", "about")), make("div", "picture"));
  presses.onTap(element);
  return element;
}

/** @param {string} label @param {Presses} presses */
function stepper(label, presses) {
  const [back, on] = /** @type {const} */ (["previous", "next"]).map((way) => {
    const arrow = button("", `step ${way}`);
    arrow.setAttribute("aria-label", word(way).replace("{label}", label));
    arrow.dataset.step = way === "next" ? "1" : "-1";
    presses.onTap(arrow);
    return arrow;
  });
  const words = make("p", "words", make("small", "", label), make("output"));
  return make("div", "stepper", back ?? "", words, on ?? "", make("small", "about"));
}

/** @param {string} label @param {Presses} presses */
function nameBox(label, presses) {
  const [input, save] = [make("input"), make("button", "", word("save"))];
  Object.assign(input, { maxLength: 48, dir: "auto", autocapitalize: "words", spellcheck: false });
  const form = make("form", "name-box", make("label", "", make("span", "", label), input), save);
  form.onsubmit = (event) => {
    event.preventDefault();
    presses.send({ ...presses.message(save, event.timeStamp), typed: typedIn(input) });
  };
  return form;
}

/** Half of an emoji is not valid JSON to the game. @param {HTMLInputElement} input */
export const typedIn = (input) => input.value.replace(/\p{Surrogate}/gu, "").trim();

/** @param {HTMLElement} element @param {Command} command */
function fill(element, { offer, kind, on, value, note, cards }) {
  const pressed = find("button", element);
  for (const each of element.querySelectorAll("button")) each.dataset.offer = offer;
  for (const each of element.querySelectorAll("output")) write(each, value);
  for (const each of element.querySelectorAll("input")) each.defaultValue = value;
  for (const each of element.querySelectorAll(".about")) write(each, note);
  for (const each of element.querySelectorAll(".picture")) list(each, cards ? [cards] : [], strip);
  if (kind === "switch") asSwitch(pressed, on);
  if (kind === "choice") mark(pressed, "aria-pressed", String(on));
}
