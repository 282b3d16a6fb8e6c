// The lobby.

/** @import { Game, SeatRow, Waiting } from "./messages" */
/** @import { Presses } from "./touch.js" */
/** @import { Menu } from "./menu.js" */
import { inSight, showCommands } from "./commands.js";
import { copy, find, list, make, write } from "./dom.js";
import { Header } from "./header.js";
import { button, nameTag, portray, scrolling, strip } from "./parts.js";
import { speak, word } from "./words.js";

export class Between {
  element = copy("between");

  /** @param {Presses} presses @param {Menu} menu */
  constructor(presses, menu) {
    this.presses = presses;
    this.menu = menu;
    this.header = new Header(presses, menu);
    this.element.prepend(this.header.element);
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.element);
  }

  /** @param {Waiting} screen */
  show(screen) {
    const [title, note] = [this.part(".headline h2"), this.part(".headline .note")];
    const changed = [title, note].map((part, place) => {
      const text = place ? screen.text : screen.title;
      return part.textContent === text ? "" : text;
    });
    speak(...changed);
    this.header.show(screen);
    this.menu.offer(screen, "");
    write(title, screen.title);
    write(note, screen.text);
    title.hidden = !screen.title;
    this.part(".headline").hidden = !screen.title && !screen.text;
    this.showLobby(screen);
    const buttons = inSight(screen.commands).filter(({ kind }) => kind === "button");
    buttons.sort((one, other) => Number(one.place === "main") - Number(other.place === "main"));
    showCommands(this.part(".commands"), buttons, this.presses);
  }

  /** @param {Waiting} screen */
  showLobby({ seats, adders, game, commands, sheets }) {
    list(this.part(".pages"), seats.length ? ["lobby"] : [], () => copy("lobby"));
    if (!seats.length) return;
    scrolling(word("players"), this.part(".lobby"));
    list(this.part(".rows"), seats, (seat) => this.seatItem(seat));
    showCommands(this.part(".adders"), adders, this.presses);
    const invite = sheets.filter(({ key }) => key === "invite").map(({ title }) => title);
    list(this.part(".invite"), invite, (label) =>
      button(label, "", () => this.menu.open("invite")),
    );
    list(this.part(".game"), game ? [game] : [], (each) => this.gameButton(each));
    const steppers = inSight(commands).filter(({ kind }) => kind === "stepper");
    showCommands(this.part(".offered"), steppers, this.presses);
  }

  /** @param {SeatRow} seat */
  seatItem({ name, summary, is_you, away, portrait, sheet }) {
    const disc = portray(make("span", "portrait"), name, portrait);
    disc.setAttribute("aria-hidden", "true");
    const row = sheet ? button("", "seat", () => this.menu.open(sheet)) : make("div", "seat");
    row.append(disc, nameTag(name), " ", make("small", "", summary));
    const item = make("li", is_you ? "strong" : "", row);
    item.classList.toggle("away", away);
    return item;
  }

  /** @param {Game} game */
  gameButton({ title, about, cards, sheet }) {
    const element = button("", "leads", () => this.menu.open(sheet));
    element.append(strip(cards), make("span", "words", title, " ", make("small", "", about)));
    return element;
  }
}
