// Sheets to read, commands that are seldom needed, and this phone's own switches.

/** @import { Command, Sheet } from "./messages" */
/** @import { Send } from "./main.js" */
import { find, list, make, write } from "./dom.js";
import { asSwitch, button, commandButton, sheetPage } from "./parts.js";
import { isOn, toggle } from "./signals.js";
import { story, word } from "./words.js";

export class Menu {
  dialog = /** @type {HTMLDialogElement} */ (find("#menu"));
  /** @type {readonly Sheet[]} */
  sheets = [];
  /** @type {readonly Command[]} */
  commands = [];
  /** The place of the sheet that is being read. @type {number | null} */
  reading = null;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    find(".close", this.dialog).onclick = () => this.close();
    find(".back", this.dialog).onclick = () => this.turnTo(null);
  }

  /** @param {{sheets: readonly Sheet[], commands: readonly Command[]}} screen */
  offer({ sheets, commands }) {
    this.sheets = sheets;
    this.commands = commands.filter(({ place }) => place === "menu");
    if (this.dialog.open) this.draw();
  }

  open() {
    this.dialog.showModal();
    this.turnTo(null);
  }

  close() {
    this.dialog.close();
  }

  /** @param {number | null} place */
  turnTo(place) {
    this.reading = place;
    this.draw();
    find(place === null ? ".close" : ".sheet", this.dialog).focus();
  }

  draw() {
    const rows = story.map((label) => ({ label, value: "", detail: "", strong: false }));
    const lately = rows.length ? [{ title: word("lately"), rows, note: "" }] : [];
    const sheets = [...this.sheets, ...lately];
    const sheet = this.reading === null ? undefined : sheets[this.reading];
    const pages = find(".pages", this.dialog);
    write(find("h2", this.dialog), sheet?.title ?? word("menu"));
    find(".back", this.dialog).hidden = !sheet;
    const titles = sheets.map(({ title }) => title);
    if (sheet) list(pages, [sheet], sheetPage);
    else list(pages, [[titles, this.commands]], () => this.contents(titles));
  }

  /** @param {string[]} titles */
  contents(titles) {
    const sheets = titles.map((title, place) => button(title, "leads", () => this.turnTo(place)));
    const commands = this.commands.map((command) => {
      const element = commandButton(command, this.send);
      if (command.on === null) element.addEventListener("click", () => this.close());
      return element;
    });
    const switches = [ownSwitch("sound"), ...("vibrate" in navigator ? [ownSwitch("buzz")] : [])];
    return make("div", "contents", ...sheets, ...commands, ...switches);
  }
}

/** @param {"sound" | "buzz"} sense */
function ownSwitch(sense) {
  const element = button(word(sense), "", () => asSwitch(element, toggle(sense)));
  return asSwitch(element, isOn(sense));
}
