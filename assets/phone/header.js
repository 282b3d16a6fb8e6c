// The top of every screen with a name on it, and under it any phone that asks for a seat.

/** @import { Results, Table, Waiting } from "./messages" */
/** @import { Presses } from "./touch.js" */
/** @import { Menu } from "./menu.js" */
import { showCommands } from "./commands.js";
import { copy, find, write } from "./dom.js";
import { portray } from "./parts.js";
import { speak } from "./words.js";

export class Header {
  element = copy("header");

  /** @param {Presses} presses @param {Menu} menu */
  constructor(presses, menu) {
    this.presses = presses;
    find(".menu", this.element).onclick = () => menu.open();
  }

  /** @param {Waiting | Table | Results} screen */
  show({ name, portrait, summary, request }) {
    const part = (/** @type {string} */ selector) => find(selector, this.element);
    portray(part(".portrait"), name, portrait);
    write(part(".name"), name);
    write(part(".summary"), summary);
    const isNew = request && part(".request small").textContent !== request.number;
    if (isNew) speak(request.question, request.number);
    part(".request").hidden = !request;
    this.element.classList.toggle("asking", request !== null);
    write(part(".request b"), request?.question ?? "");
    write(part(".request small"), request?.number ?? "");
    showCommands(part(".answers"), request?.commands ?? [], this.presses);
  }
}
