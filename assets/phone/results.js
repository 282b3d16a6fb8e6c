// A round's end, the drum roll after the last one, and the finale.

/** @import { Prize, ResultRow, Results as Told, Sitter } from "./messages" */
/** @import { Presses } from "./touch.js" */
/** @import { Menu } from "./menu.js" */
import { cardFace, shape } from "./cards.js";
import { inSight, showCommands } from "./commands.js";
import { animate, copy, find, list, make, write } from "./dom.js";
import { Header } from "./header.js";
import { medal, nameTag, portray, scrolling } from "./parts.js";
import { speak } from "./words.js";

const MOODS = ["happy", "beaten", "calm"]; // the rows of the picture
const [WIDE, TALL] = [100, 140].map((side) => Math.round(side * devicePixelRatio));
const COUNT_MS = 2400;
const MOST_IN_THE_AIR = 40;
const figures = new Image();
const figuresLoaded = new Promise((resolve) => figures.addEventListener("load", resolve));

export class Results {
  element = copy("results");
  title = "";
  award = "";

  /** @param {Presses} presses @param {Menu} menu */
  constructor(presses, menu) {
    this.presses = presses;
    this.menu = menu;
    this.header = new Header(presses, menu);
    this.element.prepend(this.header.element);
    if (!figures.src) figures.src = "figures.svgz";
  }

  /** @param {string} selector */
  part(selector) {
    return find(selector, this.element);
  }

  /** @param {Told} screen */
  show(screen) {
    const { title, caption, award, text, rows } = screen;
    const [isNew, reason] = [title !== this.title, award?.reason ?? ""];
    if (isNew) speak(title, caption);
    if (award && reason !== this.award) speak(award.heading, award.title, reason);
    if (text !== this.part(".awaited").textContent) speak(text);
    [this.title, this.award] = [title, reason];
    this.header.show(screen);
    this.menu.offer(screen, screen.is_final ? title : "");
    this.element.dataset.outcome = screen.outcome;
    write(this.part(".verdict h2"), title);
    write(this.part(".caption"), caption);
    write(this.part(".awaited"), text);
    scrolling(title, this.part(".ending"));
    list(this.part(".sitters"), screen.sitters.length ? screen.sitters : [null], sitter);
    list(this.part(".prize"), award ? [award] : [], prize);
    list(this.part(".lanes"), rows, lane, (row) => ({ ...row, detail: "" }));
    this.element.querySelectorAll(".lanes small").forEach((detail, place) => {
      write(detail, rows[place]?.detail ?? "");
    });
    const buttons = inSight(screen.commands);
    buttons.sort((one, other) => Number(one.place === "main") - Number(other.place === "main"));
    showCommands(this.part(".commands"), buttons, this.presses);
    if (!isNew) return;
    this.part(".ending").scrollTop = 0;
    if (!screen.is_final) this.count(rows);
    if (screen.outcome === "won") this.part(".verdict").append(confetti());
  }

  /** The cards fly, and then the rows take their new order. @param {readonly ResultRow[]} rows */
  count(rows) {
    const lanes = /** @type {HTMLElement[]} */ ([...this.part(".lanes").children]);
    const tops = new Map();
    let top = lanes[0]?.offsetTop ?? 0;
    for (const [place] of [...rows.entries()].sort(([, a], [, b]) => a.was - b.was)) {
      tops.set(place, top - (lanes[place]?.offsetTop ?? 0));
      top += (lanes[place]?.offsetHeight ?? 0) + 4;
    }
    const share = Math.ceil(rows.flatMap(({ cards }) => cards).length / MOST_IN_THE_AIR);
    lanes.forEach((element, place) => {
      const pays = rows[place]?.pays ?? null;
      const total = pays === null ? null : lanes[pays]?.querySelector(".total");
      element.querySelectorAll(".held span").forEach((card, number, { length }) => {
        const lift = tops.get(pays) - tops.get(place);
        if (total && number % share === 0) fly(card, total, lift, number / length);
      });
    });
    lanes.forEach((element, place) => {
      const old = { top: `${tops.get(place)}px` }; // a transform would cover the cards in flight
      const frames = [old, { ...old, offset: 0.97 }, { top: "0" }];
      animate(element, frames, COUNT_MS);
    });
  }
}

/** @param {Element} card @param {Element} total @param {number} lift @param {number} late */
function fly(card, total, lift, late) {
  const [from, to] = [card.getBoundingClientRect(), total.getBoundingClientRect()];
  const flier = make("i", "flier", card.firstChild?.cloneNode(true) ?? "");
  flier.style.setProperty("--to", `${to.x - from.x}px ${to.y - from.y + lift}px`);
  flier.style.animationDelay = `${500 + 500 * late}ms`;
  card.append(flier);
}

/** On a canvas, which a forced dark mode does not repaint. @param {Sitter | null} who */
function sitter(who) {
  if (!who) return make("b", "unknown", "?");
  const canvas = make("canvas", who.mood);
  [canvas.width, canvas.height] = [WIDE ?? 0, TALL ?? 0];
  figuresLoaded.then(() => {
    const context = canvas.getContext("2d");
    context?.scale(canvas.width, canvas.height);
    context?.drawImage(figures, -who.animal, -MOODS.indexOf(who.mood), 10, MOODS.length);
  });
  return canvas;
}

/** @param {Prize} award */
const prize = ({ heading, title, reason }) =>
  make("p", "", make("small", "", heading), " ", make("b", "", title), " ", reason);

/** @param {ResultRow} row */
function lane({ name, portrait, total, before, gain, cards, place, is_you }) {
  const disc = portray(make("span", "portrait"), name, portrait);
  disc.setAttribute("aria-hidden", "true");
  const sum = make("b", "total", total);
  if (gain) sum.dataset.before = before;
  const words = make("span", "words", nameTag(name), " ", make("small"));
  const parts = [place ? medal(place) : "", disc, words, " ", make("b", "gain", gain), " ", sum];
  const element = make("li", is_you ? "strong" : "", ...parts);
  if (!cards.length) return element;
  const held = make("div", "held", ...cards.map(({ code }) => make("span", "", cardFace(code))));
  held.setAttribute("role", "img");
  held.setAttribute("aria-label", cards.map((card) => card.name).join(", "));
  element.append(held);
  return element;
}

function confetti() {
  const pieces = Array.from({ length: 24 }, (_, number) => {
    const piece = make("i", "", shape(/** @type {"r"} */ ("rygb"[number % 4])));
    piece.style.left = `${(number * 37) % 96}%`;
    piece.style.animationDelay = `${(number * 53) % 900}ms`;
    return piece;
  });
  const shower = make("div", "confetti", ...pieces);
  shower.setAttribute("aria-hidden", "true");
  return shower;
}
