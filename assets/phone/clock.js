// The ring of this phone's own time. The game says how much is left, and the page counts it down.

/** @import { TimeLeft } from "./messages" */
import { make, write } from "./dom.js";
import { signal } from "./signals.js";
import { speak } from "./words.js";

const STEP_MS = 100;

const number = make("b");
export const ring = make("span", "clock", number);
ring.hidden = true;
ring.setAttribute("role", "timer");

/** @type {number | undefined} */
let timer;
let wasUrgent = false;

/** @param {TimeLeft | null} time */
export function countDown(time) {
  clearInterval(timer);
  ring.hidden = !time?.whole;
  wasUrgent &&= !ring.hidden;
  if (!time?.whole) return;
  const { left, whole, is_running, warns_from, name, warning } = time;
  ring.setAttribute("aria-label", name);
  const ends = performance.now() + left;
  const step = () => {
    const ms = Math.max(0, Math.min(whole, is_running ? ends - performance.now() : left));
    const seconds = String(Math.ceil(ms / 1000));
    const isUrgent = ms <= warns_from;
    if (isUrgent && !wasUrgent) speak(warning);
    if (isUrgent && is_running && ms > 0 && seconds !== number.textContent)
      signal({ name: "tick", sound: true, buzz: true });
    wasUrgent = isUrgent;
    write(number, seconds);
    ring.classList.toggle("urgent", isUrgent);
    ring.style.setProperty("--left", `${ms / whole}turn`);
    ring.style.setProperty("--seconds", `${(1000 * Number(seconds)) / whole}turn`);
  };
  step();
  if (is_running) timer = setInterval(step, STEP_MS);
}
