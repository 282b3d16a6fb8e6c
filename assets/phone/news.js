// The strip above the hand. It has one height whatever it says, so no card moves when news comes.

/** @import { Face, NewsLine } from "./messages" */
import { cardFace } from "./cards.js";
import { animate, find, list, make, shrink, write } from "./dom.js";
import { portray, scrolling } from "./parts.js";
import { speak, word } from "./words.js";

const SCALES = [1, 0.88, 0.8, 0.73]; // of the type. What still does not fit is scrolled to

export class NewsStrip {
  /** @type {number | undefined} */
  timer;
  shown = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.told = find(".told", element);
    this.news = scrolling(word("lately"), find(".news", element));
    this.explanation = find(".explanation", element);
    addEventListener("pointerdown", () => this.explanation.replaceChildren(), { capture: true });
    new ResizeObserver(() => this.fit()).observe(element);
  }

  /** @param {readonly NewsLine[]} lines the newest first */
  show(lines) {
    const before = this.shown;
    this.shown = JSON.stringify(lines);
    if (this.shown === before) return;
    this.news.hidden = !lines.length;
    this.news.setAttribute("aria-label", word("lately"));
    this.news.dataset.tone = lines.find(({ tone }) => tone !== "plain")?.tone ?? "plain";
    this.news.classList.toggle("several", lines.length > 1);
    list(this.news, lines, newsLine);
    this.news.scrollTop = 0;
    this.fit();
    animate(this.news, [{ opacity: 0, transform: "scale(0.9)" }, {}], 250);
    speak(
      ...lines.map(({ text }) => text).filter((text) => !before.includes(JSON.stringify(text))),
    );
  }

  /** @param {string} line the narrator's last, which shows while there is no news */
  tell(line) {
    write(this.told, line);
  }

  /** Until the next touch, or until it has been read. @param {Face} face */
  explain({ code, about }) {
    const text = make("p", "", about);
    text.dir = "auto";
    this.explanation.replaceChildren(make("span", "", cardFace(code)), text);
    speak(about);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.explanation.replaceChildren(), 4000 + 60 * about.length);
  }

  fit() {
    const { news } = this;
    news.classList.remove("run-on");
    const fits = shrink(news, SCALES, () => news.scrollHeight <= news.clientHeight + 1);
    news.classList.toggle("run-on", !fits);
  }
}

/** @param {NewsLine} line */
function newsLine({ text, portrait }) {
  const face = portrait ? [portray(make("span", "portrait"), "", portrait)] : [];
  const line = make("p", "", ...face, make("span", "", text));
  line.dir = "auto";
  return line;
}
