// What several screens are made of.

/** @import { Portrait, Results, SheetRow, Table, Waiting } from "./messages" */
import { cardBack, cardFace } from "./cards.js";
import { list, make } from "./dom.js";

const FACE_PIXELS = Math.round(72 * devicePixelRatio);
const [COLUMNS, ROWS] = [10, 7];
const faces = new Image();
/** Drawn once, as that is slow. @type {Promise<HTMLCanvasElement>} */
const facesDrawn = new Promise((resolve) => {
  faces.onload = () => {
    const sheet = make("canvas");
    [sheet.width, sheet.height] = [COLUMNS * FACE_PIXELS, ROWS * FACE_PIXELS];
    sheet.getContext("2d")?.drawImage(faces, 0, 0, sheet.width, sheet.height);
    resolve(sheet);
  };
});
faces.src = "faces.svgz";

/** @param {string} label @param {string} classes @param {(() => void) | null} act */
export function button(label, classes, act = null) {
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

/** Cards that show a rule. `>` and `x` say what may follow what. @param {string} cards */
export function strip(cards) {
  const parts = cards.split(" ").map((part) => {
    if (part === ">" || part === "x") return make("i", part === ">" ? "fits" : "barred");
    if (/^\d$/.test(part)) return medal(Number(part));
    return make("span", "", part === "?" ? cardBack() : cardFace(part));
  });
  const element = make("div", "strip", ...parts);
  element.setAttribute("aria-hidden", "true");
  return element;
}

/** @param {number | null} place in which a seat has gone out; without one it was knocked out */
export function medal(place) {
  const disc = make("b", "medal", String(place ?? ""));
  disc.dataset.place = String(place ?? "none");
  return disc;
}

/** A browser that translates the page leaves it as it is. @param {string} name */
export function nameTag(name) {
  const element = make("bdi", "", name);
  element.setAttribute("translate", "no");
  return element;
}

/** @param {Waiting | Table | Results} screen */
export const namesOn = (screen) =>
  (screen.type === "Results" ? screen.rows : screen.seats).map(({ name }) => name);

/** @param {SheetRow} row @param {boolean} isName */
export function rowItem({ label, value, detail, strong, cards }, isName) {
  const title = isName ? nameTag(label) : make("bdi", "", label);
  const words = make("span", "words", title, make("small", "", detail));
  if (cards) words.append(strip(cards));
  return make("li", strong ? "strong" : "", words, make("b", "", value));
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
  const initial = ([...name][0] ?? "").toUpperCase();
  list(disc, [portrait ?? initial], () => (portrait ? likeness(portrait) : nameTag(initial)));
  disc.classList.toggle("animal", portrait !== null);
  return disc;
}

/** @param {Portrait} portrait */
function likeness({ animal, seat }) {
  return drawnFaces([
    [seat, 1],
    [animal, 0],
  ]);
}

/**
 * Cells of faces.svgz, one over the other, on a canvas: a forced dark mode does not repaint that.
 * @param {[column: number, row: number][]} cells
 */
export function drawnFaces(cells) {
  const canvas = make("canvas");
  canvas.width = canvas.height = FACE_PIXELS;
  facesDrawn.then((sheet) => {
    const context = canvas.getContext("2d");
    context?.scale(FACE_PIXELS, FACE_PIXELS);
    for (const [column, row] of cells) context?.drawImage(sheet, -column, -row, COLUMNS, ROWS);
  });
  return canvas;
}
