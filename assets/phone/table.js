// The screen of a round.

/** @import { Command, Face, MoveButton, SeatRow, Shown, Table as TableScreen } from "./messages" */
/** @import { Presses } from "./touch.js" */
/** @import { Menu } from "./menu.js" */
import { cardBack, cardFace, shape } from "./cards.js";
import { ring } from "./clock.js";
import { commandButton, inSight } from "./commands.js";
import { animate, copy, find, list, make, mark, shrink, write } from "./dom.js";
import { Hand } from "./hand.js";
import { Header } from "./header.js";
import { Introducer } from "./introducer.js";
import { NewsStrip } from "./news.js";
import { medal, nameTag, portray, scrolling } from "./parts.js";
import { showReactions } from "./reactions.js";
import { onHold } from "./touch.js";
import { speak, toast, word } from "./words.js";

const [LONG_BANNER, QUESTION] = [28, 75]; // letters

export class Table {
  element = copy("table");
  /** @type {TableScreen | undefined} */
  screen;
  strip = new NewsStrip(this.part(".line"));
  introducer = new Introducer();

  /** @param {Presses} presses @param {Menu} menu */
  constructor(presses, menu) {
    this.presses = presses;
    this.menu = menu;
    this.header = new Header(presses, menu);
    this.element.prepend(this.header.element);
    this.part(".bar").prepend(ring);
    this.part(".sort").after(this.introducer.element);
    this.element.oncontextmenu = (event) => event.preventDefault();
    this.hand = new Hand(this.part(".hand"), this.part(".sort"), presses, (face) =>
      this.strip.explain(face),
    );
    this.presses.onTouch(this.part(".jump"));
    this.presses.onTouch(this.part(".uno"));
    onHold(this.part(".state"), () => this.screen?.top && this.strip.explain(this.screen.top));
    this.part(".state").onclick = () => toast(this.screen?.state ?? "");
    this.part(".shown .close").onclick = () => {
      this.reveal(null);
      this.hand.box.focus();
    };
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.element);
  }

  /** @param {TableScreen} screen */
  show(screen) {
    const before = this.screen;
    const focused = document.activeElement;
    this.screen = screen;
    this.element.classList.toggle("on-turn", screen.on_turn);
    this.element.classList.toggle("choosing", screen.choices.length > 0);
    this.element.classList.toggle("has-news", screen.news.length > 0);
    this.element.classList.toggle("questioned", screen.banner.length > QUESTION);
    this.header.show(screen);
    this.menu.offer(screen, screen.banner || (screen.on_turn ? screen.turn : ""));
    this.showStatus(screen);
    this.showSeats(screen);
    this.showButtons(screen);
    this.element.dataset.peril = screen.peril;
    const isOut = screen.place || screen.peril === "knocked-out";
    list(this.part(".out"), isOut ? [screen.place] : [], medal);
    if (JSON.stringify(screen.shown) !== JSON.stringify(before?.shown)) this.reveal(screen.shown);
    const sought = this.hand.show(screen.hand, screen.on_turn && Boolean(before?.on_turn));
    this.strip.show(screen.news);
    this.hand.settle(sought);
    this.introducer.notice(screen.introductions);
    if (screen.on_turn && !before?.on_turn) {
      this.menu.giveWay();
      speak(screen.turn, screen.needs, screen.choices.length ? "" : screen.prompt);
    }
    if (screen.choices.length && !before?.choices.length) {
      this.menu.giveWay();
      speak(screen.prompt);
      this.part(".choice-box").focus();
    } else if (!focused?.isConnected) {
      this.hand.box.focus(); // or a screen reader would start again from the top
    }
  }

  /** @param {TableScreen} screen */
  showStatus(screen) {
    const { card, top, colour, turn, needs, owed, prompt, banner, state } = screen;
    const pile = this.part(".top");
    pile.setAttribute("aria-label", top ? `${word("topCard")}: ${top.name}` : word("faceDown"));
    mark(pile, "aria-description", top?.about ?? null);
    list(pile, [[card, top?.code]], () => {
      const picture = top ? cardFace(top.code) : cardBack();
      animate(picture, [{ transform: "scale(1.3) rotate(10deg)" }, {}], 200);
      return picture;
    });
    list(this.part(".colour"), colour ? [colour] : [], (each) => shape(each));
    write(this.part(".turn"), turn);
    write(this.part(".needs .text"), needs);
    write(this.part(".owed"), owed ? `+${owed}` : "");
    write(this.part(".prompt"), banner || screen.choices.length ? "" : prompt);
    write(this.part(".banner"), banner);
    this.part(".banner").classList.toggle("long", banner.length > LONG_BANNER);
    this.part(".status").classList.toggle("bannered", banner !== "");
    this.part(".state").hidden = !state;
    const status = this.part(".status");
    const usual = Number.parseFloat(getComputedStyle(status).minHeight) || Infinity;
    shrink(status, [1, 0.92, 0.85], () => status.offsetHeight <= usual + 1); // or the hand would move
  }

  /** The others, from the one on this seat's left. @param {TableScreen} screen */
  showSeats({ seats, direction }) {
    const own = seats.findIndex(({ is_you }) => is_you);
    const others = [...seats.slice(own + 1), ...seats.slice(0, Math.max(0, own))];
    this.part(".seats").dataset.direction = String(direction);
    this.part(".seats").classList.toggle("crowded", others.length > 4);
    list(this.part(".seats"), others, seatChip);
  }

  /** @param {TableScreen} screen */
  showButtons(screen) {
    write(this.part("#choice"), screen.choices.length ? screen.prompt : "");
    this.part(".choices").classList.toggle("crowded", screen.choices.length > 4);
    list(this.part(".choices"), screen.choices, (choice) => this.moveButton(choice));
    /** @type {(MoveButton | Command)[]} */
    const offered = [...screen.moves, ...inSight(screen.commands)];
    list(this.part(".moves"), offered, (each) =>
      "lit" in each ? this.moveButton(each) : commandButton(each, this.presses),
    );
    this.part(".reactions").hidden = !screen.reactions.length || offered.length > 0;
    showReactions(this.part(".reactions div"), screen, this.presses);
    for (const name of /** @type {const} */ (["jump", "uno"])) {
      const key = this.part(`.${name}`);
      key.hidden = screen[name].state === "absent";
      key.dataset.state = screen[name].state;
      key.dataset.offer = screen[name].offer;
      mark(key, "aria-describedby", screen[name].state === "benched" ? "benched" : null);
    }
    this.part(".keys").hidden = screen.jump.state === "absent" && screen.uno.state === "absent";
  }

  /** @param {MoveButton} button */
  moveButton({ offer, label, detail, lit, colour }) {
    const title = make("span", "", detail ? nameTag(label) : label);
    const element = make("button", lit ? "main" : "", title);
    if (colour) {
      element.dataset.colour = colour;
      element.prepend(shape(colour, "currentColor"));
    }
    if (detail) {
      const small = make("small", "", detail);
      small.id = `detail-${offer}`;
      small.setAttribute("aria-hidden", "true"); // it describes the button, and is not its name
      element.setAttribute("aria-describedby", small.id);
      element.append(small);
    }
    element.dataset.offer = offer;
    this.presses.onTap(element);
    return element;
  }

  /** @param {Shown | null} shown */
  reveal(shown) {
    const cards = this.part(".shown .cards");
    this.part(".shown").hidden = !shown;
    this.element.classList.toggle("showing", shown !== null);
    write(this.part(".shown h2"), shown?.title ?? "");
    list(cards, shown?.cards ?? [], shownCard);
    if (!shown) return;
    scrolling(shown.title, cards);
    speak(shown.title, shown.cards.map(({ name }) => name).join(", "));
  }
}

/** @param {Face} face */
function shownCard({ code, name }) {
  const card = make("span", "", cardFace(code));
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", name);
  return card;
}

/** @param {SeatRow} seat */
function seatChip({ name, count, summary, on_turn, has_shouted, away, place, peril, portrait }) {
  const isOut = place || peril === "knocked-out";
  const number = isOut ? medal(place) : make("b", "", String(count ?? ""));
  const face = portray(make("span", "portrait"), name, portrait);
  const shout = make("i", "shout", has_shouted ? word("uno") : "");
  const chip = make("li", "", face, nameTag(name), number, shout, make("span", "unseen", summary));
  for (const picture of [face, shout]) picture.setAttribute("aria-hidden", "true");
  mark(number, "aria-hidden", summary ? "true" : null);
  mark(chip, "aria-current", on_turn ? "true" : null);
  chip.classList.toggle("away", away);
  chip.classList.toggle("danger", peril === "danger");
  chip.classList.toggle("last", count === 1);
  return chip;
}
