// The page draws the screen that it is sent, and sends back what was tapped.

/** @import { Farewell, Screen, ToPhone } from "./messages" */
import { keepAwake } from "./awake.js";
import { Between } from "./between.js";
import { countDown } from "./clock.js";
import { find, write } from "./dom.js";
import { Gate, Joining } from "./entry.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { Menu } from "./menu.js";
import { Results } from "./results.js";
import { signal } from "./signals.js";
import { allowRetry, guarded } from "./spots.js";
import { Table } from "./table.js";
import { Presses } from "./touch.js";
import { label, narrate, relabel, toast, word } from "./words.js";

const UNNOTICED_MS = 700; // most lost sockets are back sooner
const WORRYING_MS = 8000;
const HOPELESS_MS = 60000; // then the phone may sleep

const link = new Link(hear, report);
const presses = new Presses(link);
const menu = new Menu(presses);
/** @type {Gate | Joining | Between | Results | Table | undefined} */
let view;
/** Whether the player has just typed the secret, and should hear if it is wrong. */
let isTyped = false;

/**
 * The view of that kind, which is put up unless it is up already.
 * @template {Gate | Joining | Between | Results | Table} View
 * @param {new (presses: Presses, menu: Menu) => View} Kind
 */
function putUp(Kind) {
  if (view instanceof Kind) return view;
  const next = new Kind(presses, menu);
  view = next;
  link.racing = next instanceof Table;
  if (next instanceof Gate || next instanceof Joining) menu.close();
  else menu.giveWay();
  find("#toast").replaceChildren();
  find("main").replaceChildren(next.element);
  label();
  return next;
}

/** @param {ToPhone} message */
function hear(message) {
  switch (message.type) {
    case "Welcome":
      return countDown(null); // it may have run out while the phone was away
    case "Joining":
    case "Waiting":
    case "Results":
    case "Table":
      keepAwake(message.type !== "Joining");
      return guarded(() => show(message));
    case "Narration":
      narrate(message.text);
      return view instanceof Table && view.strip.tell(message.text);
    case "Notice":
      allowRetry();
      return toast(message.text, message.is_refusal ? "alarm" : "plain");
    case "Signal":
      return signal(message);
    case "TimeLeft":
      return countDown(message);
    case "Labels":
      return relabel(message);
    case "Farewell":
      keepAwake(false);
      return guarded(() => part(message));
  }
}

/** @param {Screen} screen */
function show(screen) {
  const commands = screen.type === "Joining" ? [] : screen.commands;
  presses.anywhere = commands.find((each) => each.anywhere)?.offer ?? "";
  if (screen.type === "Joining") putUp(Joining).show(screen);
  else if (screen.type === "Table") putUp(Table).show(screen);
  else if (screen.type === "Results") putUp(Results).show(screen);
  else putUp(Between).show(screen);
}

/** @param {Farewell} farewell */
function part({ reason }) {
  const gate = putUp(Gate);
  if (reason === "replaced") return gate.offer(word(reason), "playHere", begin);
  const note = reason === "unknown" ? whyUnknown() : word(reason);
  if (reason !== "wait") remember("secret", "");
  history.replaceState(null, "", "/");
  gate.askForCode(note, enter);
}

/** A secret that has worked before is that of a table which closed while the phone slept. */
function whyUnknown() {
  if (history.state === "welcomed" || location.hash === `#${recall("secret")}`)
    return word("closed");
  return isTyped || location.hash ? word("unknown") : "";
}

/** @param {number} lostMs */
function report(lostMs) {
  const brief = view instanceof Gate ? "" : word("reconnecting");
  const text = lostMs > WORRYING_MS ? word("stillTrying") : lostMs > UNNOTICED_MS ? brief : "";
  write(find("#offline"), text);
  document.body.classList.toggle("offline", text !== "");
  if (lostMs > HOPELESS_MS) keepAwake(false);
}

/** @param {string} secret */
function enter(secret, typed = true) {
  isTyped = typed;
  putUp(Gate).wait(word("connecting"));
  link.open(secret.slice(0, 64));
}

function begin() {
  const secret = location.hash.slice(1) || recall("secret");
  if (secret) enter(secret, false);
  else putUp(Gate).askForCode("", enter);
}

// A new scan may land in this tab, and differs only in its fragment.
addEventListener("hashchange", begin);
begin();
