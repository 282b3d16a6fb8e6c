// What several screens are made of.

/** @import { Command, Portrait, Row, Sheet } from "./messages" */
/** @import { Send } from "./main.js" */
/** @import { Menu } from "./menu.js" */
import { copy, find, make, write } from "./dom.js";

/** @param {string} label @param {string} classes @param {() => void} act */
export function button(label, classes, act) {
  const element = make("button", classes, label);
  element.type = "button";
  element.dir = "auto";
  element.onclick = act;
  return element;
}

/** @param {HTMLElement} element @param {boolean} on */
export function asSwitch(element, on) {
  element.setAttribute("role", "switch");
  element.setAttribute("aria-checked", String(on));
  return element;
}

/** @param {Command} command @param {Send} send */
export function commandButton({ id, label, place, on }, send) {
  const classes = place === "main" && on === null ? "main" : "";
  const element = button(label, classes, () => send({ type: "Chosen", id }));
  return on === null ? element : asSwitch(element, on);
}

/** @param {readonly Command[]} commands */
export const inSight = (commands) => commands.filter(({ place }) => place !== "menu");

/** @param {Row} row */
export function rowItem({ label, value, detail, strong }) {
  const words = make("span", "words", make("bdi", "", label), make("small", "", detail));
  return make("li", strong ? "strong" : "", words, make("b", "", value));
}

/** @param {Sheet} sheet */
export function sheetPage({ title, rows, note }) {
  const items = make("ul", "rows", ...rows.map(rowItem));
  return scrolling(title, make("div", "sheet", items, make("p", "note", note)));
}

/** A keyboard can scroll only what it can reach. @param {string} name @param {HTMLElement} page */
export function scrolling(name, page) {
  page.tabIndex = 0;
  page.setAttribute("role", "group");
  page.setAttribute("aria-label", name);
  return page;
}

/** @param {HTMLElement} disc @param {string} name @param {Portrait | null} portrait */
export function portray(disc, name, portrait) {
  write(disc, portrait ? "" : ([...name][0] ?? "").toUpperCase());
  disc.classList.toggle("animal", portrait !== null);
  disc.style.setProperty("--animal", String(portrait?.animal ?? 0));
  disc.style.setProperty("--seat", String(portrait?.seat ?? 0));
  return disc;
}

export class Header {
  element = copy("header");

  /** @param {Menu} menu */
  constructor(menu) {
    find(".menu", this.element).onclick = () => menu.open();
  }

  /** @param {{name: string, portrait: Portrait | null}} screen */
  show({ name, portrait }, summary = "") {
    portray(find(".portrait", this.element), name, portrait);
    write(find(".name", this.element), name);
    write(find(".summary", this.element), summary);
  }
}
