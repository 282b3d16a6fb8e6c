// The screens before a seat: the way in, and the name.

/** @import { Joining as JoiningScreen, Label, Likeness } from "./messages" */
/** @import { Presses } from "./touch.js" */
import { keepAwake } from "./awake.js";
import { shape } from "./cards.js";
import { typedIn } from "./commands.js";
import { copy, find, list, make, write } from "./dom.js";
import { recall, remember } from "./memory.js";
import { button, portray } from "./parts.js";
import { languagePicker, word } from "./words.js";

class Form {
  /** @type {(typed: string) => void} */
  submit = () => {};

  /** @param {string} template */
  constructor(template) {
    this.element = copy(template);
    this.input = /** @type {HTMLInputElement} */ (find("input", this.element));
    this.note = find(".note", this.element);
    const shapes = make("span", "shapes", shape("r"), shape("y"), shape("g"), shape("b"));
    find(".logo", this.element).append(shapes);
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.submit(typedIn(this.input));
    };
  }
}

/** All that the page says while the game has not let it in. */
export class Gate extends Form {
  constructor() {
    super("gate");
  }

  /** @param {string} note @param {Label | null} button */
  show(note, button, asksForCode = false) {
    const submit = find(".main", this.element);
    write(this.note, note);
    find("label", this.element).hidden = this.input.disabled = !asksForCode;
    submit.hidden = !button;
    if (button) write(submit, word(button));
  }

  /** @param {string} note */
  wait(note) {
    this.show(note, null);
  }

  /** @param {string} note @param {Label} button @param {() => void} then */
  offer(note, button, then) {
    this.show(note, button);
    this.submit = then;
  }

  /** @param {string} note @param {(code: string) => void} then */
  askForCode(note, then) {
    this.show(note, "go", true);
    this.submit = (/** @type {string} */ code) => code && then(code);
  }
}

export class Joining extends Form {
  /** @param {Presses} presses */
  constructor(presses) {
    super("joining");
    find(".fields", this.element).append(languagePicker(presses));
    this.faces = find(".faces", this.element);
    this.submit = (/** @type {string} */ name) => {
      remember("name", name);
      const animal = recall("animal");
      keepAwake(true); // now, because only a tap may start it
      presses.send({ type: "Join", name, animal: /^\d$/.test(animal) ? Number(animal) : null });
    };
  }

  /** @param {JoiningScreen} screen */
  show(screen) {
    this.input.defaultValue = recall("name"); // never replaces what was typed
    write(this.note, screen.note);
    find("fieldset", this.element).hidden = !screen.faces.length;
    list(this.faces, screen.faces, (face) => this.faceButton(face));
    this.markFace();
  }

  /** @param {Likeness} face */
  faceButton({ label, portrait }) {
    const element = button("", "face", () => {
      remember("animal", String(portrait.animal));
      this.markFace();
    });
    element.setAttribute("aria-label", label);
    element.value = String(portrait.animal);
    element.append(portray(make("span", "portrait"), label, portrait));
    return element;
  }

  markFace() {
    for (const face of this.faces.querySelectorAll("button")) {
      face.setAttribute("aria-pressed", String(face.value === recall("animal")));
    }
  }
}
