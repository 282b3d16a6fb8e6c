// The page draws the screen that it is sent, and sends back what was tapped.

/** @import { Farewell, FromPhone, ToPhone } from "./messages" */
/** @typedef {(message: FromPhone) => void} Send */
import { Between } from "./between.js";
import { find, write } from "./dom.js";
import { Gate, Joining } from "./entry.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { Menu } from "./menu.js";
import { signal } from "./signals.js";
import { Table } from "./table.js";
import { label, narrate, toast, word } from "./words.js";

const UNNOTICED_MS = 700; // most lost sockets are back sooner
const WORRYING_MS = 8000;

const link = new Link(hear, report);
/** @type {Send} */
const send = (message) => link.send(message);
const menu = new Menu(send);
/** @type {Gate | Joining | Between | Table | undefined} */
let view;
/** Whether the player has just scanned or typed it, and should hear if it is wrong. */
let secretIsFresh = false;

/**
 * The view of that kind, which is put up unless it is up already.
 * @template {Gate | Joining | Between | Table} View
 * @param {new (send: Send, menu: Menu) => View} Kind
 */
function putUp(Kind) {
  if (view instanceof Kind) return view;
  const next = new Kind(send, menu);
  view = next;
  link.racing = next instanceof Table;
  menu.close();
  find("#toast").replaceChildren();
  find("main").replaceChildren(next.element);
  label();
  return next;
}

/** @param {ToPhone} message */
function hear(message) {
  switch (message.type) {
    case "Joining":
      return putUp(Joining).show(message);
    case "Waiting":
    case "Results":
      return putUp(Between).show(message);
    case "Table":
      return putUp(Table).show(message);
    case "Narration":
      narrate(message.text);
      return view instanceof Table && view.tell(message.text);
    case "Notice":
      return toast(message.text, "alarm");
    case "Signal":
      return signal(message);
    case "Labels":
      return label(message);
    case "Farewell":
      return part(message);
  }
}

/** @param {Farewell} farewell */
function part({ reason }) {
  const gate = putUp(Gate);
  if (reason === "replaced" || reason === "removed") {
    return gate.offer(word(reason), reason === "replaced" ? "playHere" : "tryAgain", begin);
  }
  if (reason !== "wait") remember("secret", "");
  history.replaceState(null, "", "/");
  gate.askForCode(reason === "unknown" && !secretIsFresh ? "" : word(reason), enter);
}

/** @param {number} lostMs */
function report(lostMs) {
  const brief = view instanceof Gate ? "" : word("reconnecting");
  const text = lostMs > WORRYING_MS ? word("stillTrying") : lostMs > UNNOTICED_MS ? brief : "";
  write(find("#offline"), text);
}

/** @param {string} secret */
function enter(secret, isFresh = true) {
  secretIsFresh = isFresh;
  putUp(Gate).wait(word("connecting"));
  link.open(secret.slice(0, 64));
}

function begin() {
  const scanned = location.hash.slice(1);
  if (scanned || recall("secret")) enter(scanned || recall("secret"), Boolean(scanned));
  else putUp(Gate).askForCode("", enter);
}

// A new scan may land in this tab, and differs only in its fragment.
addEventListener("hashchange", begin);
begin();
