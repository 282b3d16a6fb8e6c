// The hand. A card that arrives goes to the end, and no other card moves or changes its size.
// The hand is sorted when a card has left it, or when the player asks.

/** @import { Face } from "./messages" */
/** @import { Presses } from "./touch.js" */
import { cardFace } from "./cards.js";
import { animate, arrange, find, make, mark, take, write } from "./dom.js";
import { onHold } from "./touch.js";
import { word } from "./words.js";

const [NARROWEST, WIDEST] = [44, 116]; // a card, in pixels. Any narrower would be hard to hit
const [GAP, MARGIN, TALL] = [6, 6, 1.5];

const fits = (/** @type {HTMLElement} */ card) => card.dataset.mark === "fits";

export class Hand {
  /** In the order in which the game sent them. @type {HTMLElement[]} */
  sorted = [];
  /** The card that has just been drawn, while its turn lasts. @type {HTMLElement | undefined} */
  drawn;
  /** @type {HTMLElement | undefined} */
  tapped;
  /** The height for which the cards were last sized. */
  fitted = 0;
  /** @type {readonly Face[]} */
  faces = [];
  made = 0;

  /**
   * @param {HTMLElement} box @param {HTMLElement} sortButton @param {Presses} presses
   * @param {(face: Face) => void} explain a card that is held down
   */
  constructor(box, sortButton, presses, explain) {
    this.explain = explain;
    this.box = box;
    this.grid = find(".cards", box);
    this.sortButton = sortButton;
    this.presses = presses;
    sortButton.onclick = () => {
      this.sort();
      box.focus();
    };
    box.onscroll = () => this.hintAtMore();
    new ResizeObserver(() => this.fit()).observe(box);
  }

  /**
   * Returns the card that has to be in sight, if there is one.
   * @param {readonly Face[]} faces @param {boolean} isMidTurn so what arrives was drawn
   */
  show(faces, isMidTurn) {
    const isFirst = !this.sorted.length;
    // Of two that are alike, the one that was tapped is the one to go.
    const left = [...this.sorted].sort((a, b) => +(a === this.tapped) - +(b === this.tapped));
    this.faces = faces;
    this.sorted = faces.map((face) => {
      const card = take(left, ({ dataset }) => dataset.code === face.code) ?? this.newCard(face);
      card.dataset.mark = face.mark;
      card.dataset.offer = face.offer;
      card.setAttribute("aria-label", face.name);
      mark(card, "data-new", face.is_new ? word("new") : null);
      const about = find("span", card);
      write(about, face.about);
      const notes = [face.is_new && "new", ["fits", "twin"].includes(face.mark) && face.mark];
      mark(card, "aria-describedby", [...notes.filter(Boolean), about.id].join(" "));
      return card;
    });
    const arrived = this.sorted.filter((card) => !card.isConnected);
    if (left.some((card) => card === document.activeElement)) this.box.focus();
    if (left.length || isFirst) this.sort();
    else if (arrived.length) {
      this.grid.append(...arrived);
      this.sortButton.hidden = false;
    }
    if (left.length || !isMidTurn) this.drawn = undefined;
    else if (arrived.length) this.drawn = arrived.find(fits) ?? arrived[arrived.length - 1];
    for (const card of arrived) {
      animate(card.firstElementChild, [{ opacity: 0, transform: "translateY(-40%)" }, {}], 300);
    }
    return arrived.find((card) => (isFirst ? fits(card) : card === this.drawn));
  }

  /** Once all else on the screen has taken its room. @param {HTMLElement} [sought] */
  settle(sought) {
    if (this.box.clientHeight !== this.fitted) this.fit();
    sought?.scrollIntoView({ block: "nearest" });
    this.hintAtMore();
  }

  /** @param {Face} face */
  newCard({ code }) {
    const about = Object.assign(make("span"), { id: `about-${this.made++}`, hidden: true });
    const card = make("button", "held", cardFace(code), about);
    card.type = "button";
    card.dataset.code = code;
    onHold(card, () => {
      const face = this.faces[this.sorted.indexOf(card)];
      if (face) this.explain(face);
    });
    this.presses.onTap(card);
    card.addEventListener("click", () => {
      this.tapped = card;
    });
    return card;
  }

  sort() {
    const staying = this.sorted.filter((card) => card.isConnected);
    const before = new Map(staying.map((card) => [card, card.getBoundingClientRect()]));
    arrange(this.grid, this.sorted);
    this.fit();
    this.sortButton.hidden = true;
    for (const [card, was] of before) {
      const now = card.getBoundingClientRect();
      const transform = `translate(${was.x - now.x}px, ${was.y - now.y}px)`;
      if (was.x !== now.x || was.y !== now.y) {
        animate(card.firstElementChild, [{ transform }, {}], 220);
      }
    }
  }

  /** The largest cards that leave room for two more, or a short hand's debt. Else it scrolls. */
  fit() {
    const [across, down] = [this.box.clientWidth - 8, this.box.clientHeight - 2 * MARGIN];
    const count = this.sorted.length;
    this.fitted = this.box.clientHeight;
    const places = Math.max(count + 2, Math.min(count + 5, 8));
    const widthFor = (/** @type {number} */ columns) => (across + GAP) / columns - GAP;
    let columns = Math.max(1, Math.floor((across + GAP) / (NARROWEST + GAP)));
    let width = 0;
    for (let tried = columns; tried > 0; tried--) {
      const height = (down + GAP) / Math.ceil(places / tried) - GAP;
      const fitting = Math.min(WIDEST, widthFor(tried), height / TALL);
      const evensRows = fitting === width && count > tried;
      if (fitting >= NARROWEST && (fitting > width || evensRows))
        [columns, width] = [tried, fitting];
    }
    width = Math.floor(width || widthFor(columns));
    const spare = down + GAP - Math.ceil(places / columns) * (width * TALL + GAP);
    const indent = Math.max(0, Math.floor((columns - count) / 2));
    this.grid.style.setProperty("--first-column", String(1 + indent));
    this.grid.style.gridTemplateColumns = `repeat(${columns}, ${width}px)`;
    this.grid.style.gridAutoRows = `${width * TALL}px`;
    this.grid.style.gap = `${GAP}px`;
    this.grid.style.padding = `${MARGIN + Math.max(0, Math.floor(spare / 3))}px 0 ${MARGIN}px`;
    this.hintAtMore();
  }

  hintAtMore() {
    const below = this.grid.offsetHeight - this.box.clientHeight - this.box.scrollTop;
    for (const hint of [this.box, this.sortButton])
      hint.classList.toggle("more", below > 3 * MARGIN);
  }
}
