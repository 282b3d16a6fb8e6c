// Sheets to read or to change things on, commands that are seldom needed, and the phone's own switches.

/** @import { Command, Results, Sheet, Table, Waiting } from "./messages" */
/** @import { Presses } from "./touch.js" */
import { showCommands } from "./commands.js";
import { copy, find, list, make, write } from "./dom.js";
import { asSwitch, button, namesOn, portray, rowItem, scrolling } from "./parts.js";
import { isOn, toggle } from "./signals.js";
import { guarded } from "./spots.js";
import { languagePicker, story, word } from "./words.js";

const QUIET_MODULES = 4; // light ones round a QR code
const BLANK = { rows: [], note: "", commands: [], under: "", portrait: null, code: [] };

export class Menu {
  /** Not a `<dialog>`, which iPhones have had only since 2022. */
  dialog = find("#menu");
  /** @type {string[]} */
  names = [];
  /** @type {readonly Sheet[]} */
  sheets = [];
  /** @type {readonly Command[]} */
  commands = [];
  /** The keys of the sheets that lead to the one in sight. The menu's own is empty. @type {string[]} */
  path = [];
  /** @type {Element | null} */
  opener = null;

  /** @param {Presses} presses */
  constructor(presses) {
    this.presses = presses;
    addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    find(".close", this.dialog).onclick = find(".call", this.dialog).onclick = () => this.close();
    find(".back", this.dialog).onclick = () => this.turnTo(this.path.slice(0, -1));
  }

  /** @param {Waiting | Table | Results} screen @param {string} call what wants the reader just now */
  offer(screen, call) {
    this.names = namesOn(screen);
    this.sheets = screen.sheets;
    this.commands = screen.commands.filter(({ place }) => place === "menu");
    write(find(".call", this.dialog), screen.request?.question ?? call);
    const path = this.path.filter((key) => this.pages().some((sheet) => sheet.key === key));
    if (path.length < this.path.length) this.turnTo(path);
    else if (path.length) this.draw();
  }

  /** @param {string} key */
  open(key = "") {
    this.opener = document.activeElement;
    this.turnTo([key]);
  }

  /** Something wants the screen. A sheet that is being read stays all the same. */
  giveWay() {
    if (this.path[this.path.length - 1] === "") this.close();
  }

  close() {
    if (this.path.length) this.turnTo([]);
  }

  /** @param {string[]} path */
  turnTo(path) {
    this.path = path;
    this.dialog.hidden = !path.length;
    find("main").inert = path.length > 0;
    const opener = this.opener?.isConnected && this.opener !== document.body && this.opener;
    if (path.length) this.draw();
    const next = path.length
      ? find(".sheet", this.dialog)
      : opener || document.querySelector("main .menu");
    if (next instanceof HTMLElement) next.focus();
  }

  /** @returns {Sheet[]} */
  pages() {
    const rows = story.map((label) => ({ label, value: "", detail: "", strong: false, cards: "" }));
    const lately = rows.length ? [{ ...BLANK, key: "lately", title: word("lately"), rows }] : [];
    const own = { ...BLANK, key: "", title: word("menu"), commands: this.commands, under: null };
    return [own, ...this.sheets, ...lately];
  }

  draw() {
    const [pages, key] = [this.pages(), this.path[this.path.length - 1]];
    const sheet = /** @type {Sheet} */ (pages.find((each) => each.key === key));
    const part = (/** @type {string} */ selector) => find(selector, this.dialog);
    const title = part("h2");
    write(title, sheet.title);
    title.translate = !this.names.includes(sheet.title);
    write(part(".back"), word(this.path.length > 1 ? "back" : "done"));
    part(".back").hidden = key === "";
    list(part(".pages"), [key], () => copy("sheet"));
    scrolling(sheet.title, part(".sheet")).dataset.key = key;
    list(part(".figure"), sheet.code.length ? [sheet.code] : [], qrCode);
    list(part(".wearer"), sheet.portrait ? [sheet.portrait] : [], (portrait) =>
      portray(make("span", "portrait"), "", portrait),
    );
    write(part(".note"), sheet.note);
    list(part(".rows"), sheet.rows, (row) => rowItem(row, this.names.includes(row.label)));
    const close = key ? undefined : () => guarded(() => this.close());
    showCommands(part(".offered"), sheet.commands, this.presses, close);
    const below = pages
      .filter(({ under }) => under === key)
      .map(({ key, title }) => ({ key, title }));
    list(part(".links"), below, (link) =>
      button(link.title, "leads", () => this.turnTo([...this.path, link.key])),
    );
    list(part(".own"), key ? [] : [word("sound")], () => this.ownSettings());
  }

  ownSettings() {
    const switches = [ownSwitch("sound"), ...("vibrate" in navigator ? [ownSwitch("buzz")] : [])];
    return make("div", "links", ...switches, languagePicker(this.presses));
  }
}

/** @param {"sound" | "buzz"} sense */
function ownSwitch(sense) {
  const element = button(word(sense), "", () => asSwitch(element, toggle(sense)));
  return asSwitch(element, isOn(sense));
}

/** On a canvas, which a forced dark mode does not repaint. @param {readonly string[]} rows */
function qrCode(rows) {
  const canvas = make("canvas", "qr");
  canvas.width = canvas.height = rows.length + 2 * QUIET_MODULES;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", word("qr"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.fillStyle = "#000";
  for (const [y, row] of rows.entries())
    for (const [x, module] of [...row].entries())
      if (module === "1") context.fillRect(QUIET_MODULES + x, QUIET_MODULES + y, 1, 1);
  return canvas;
}
