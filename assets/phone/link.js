// The socket to the game. It comes back by itself until the game says farewell.

/** @import { FromPhone, ToPhone, Trip } from "./messages" */
/** @typedef {{sent: number, settle: (arrived: boolean) => void}} Delivery */
import { recall, remember } from "./memory.js";

const TICK_MS = 100; // a ping so often also keeps the radio awake
const IDLE_PING_MS = 500;
const SILENCE_MS = 2000; // iOS kills a socket without a word
const NAP_MS = 1000; // a longer gap between two ticks means that the page has slept
const LONGEST_RETRY_MS = 2000;
const { OPEN } = WebSocket;
const ID = /^[\w.:-]{1,64}$/;

export class Link {
  /** Races need a fresh reading of the clocks. */
  racing = false;
  secret = "";
  /** @type {WebSocket | null} */
  socket = null;
  welcomed = false;
  /** Since when an answer is owed. @type {number | null} */
  asked = null;
  /** @type {number | null} */
  lost = null;
  /** When to ping next; or, with no socket, to dial. */
  due = 0;
  /** @type {Trip | null} */
  trip = null;
  ticked = 0;
  /** Since the last ping. The game offers no stand-in for somebody who is busy with the page. */
  touched = false;
  /** What has been sent since the last ping that came back. @type {Delivery[]} */
  unconfirmed = [];

  /**
   * @param {(message: ToPhone) => void} hear
   * @param {(lostMs: number) => void} report is told all the time; 0 when all is well
   */
  constructor(hear, report) {
    this.hear = hear;
    setInterval(() => {
      const now = performance.now();
      this.tick(now);
      report(this.lost === null ? 0 : now - this.lost);
    }, TICK_MS);
    document.addEventListener("visibilitychange", () => this.wake());
    addEventListener("online", () => this.wake());
    const notice = () => {
      this.touched = true;
    };
    for (const gesture of ["pointerdown", "touchmove", "wheel", "keydown", "click"])
      addEventListener(gesture, notice, { capture: true, passive: true });
  }

  /** The old socket gets its chance first: some iPhones will not open a second. */
  wake() {
    if (!this.secret || document.hidden) return;
    this.lost = this.due = performance.now();
    if (!this.socket) return;
    this.asked = this.lost;
    this.ping();
  }

  /** @param {string} secret or the short code */
  open(secret) {
    this.secret = secret;
    this.lost = performance.now();
    this.dial();
  }

  /**
   * Nothing is kept for later: a press that is late would answer another card.
   * @param {FromPhone} message
   */
  send(message) {
    if (this.welcomed && this.socket?.readyState === OPEN)
      this.socket.send(JSON.stringify(message));
  }

  /**
   * Sends it, and tells whether it arrived: a socket may be dead and not know it.
   * @param {FromPhone} message @returns {Promise<boolean>}
   */
  async deliver(message) {
    if (!this.welcomed) return false;
    this.send(message);
    this.due = 0;
    return new Promise((settle) => this.unconfirmed.push({ sent: performance.now(), settle }));
  }

  /** Settles what was sent before a time. @param {boolean} arrived */
  confirm(arrived, before = Infinity) {
    const count = this.unconfirmed.filter(({ sent }) => sent < before).length;
    for (const { settle } of this.unconfirmed.splice(0, count)) settle(arrived);
  }

  dial() {
    this.hangUp();
    const socket = new WebSocket(`ws://${location.host}/table`);
    this.socket = socket;
    this.asked = performance.now() + SILENCE_MS; // opening takes several trips
    socket.onopen = () => socket.send(JSON.stringify(this.greeting()));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
  }

  /** @returns {FromPhone} */
  greeting() {
    const token = ID.test(recall("token")) ? recall("token") : "";
    const languages = [recall("language"), ...navigator.languages]
      .filter((tag) => ID.test(tag))
      .slice(0, 8);
    return { type: "Hello", secret: this.secret, token, languages };
  }

  hangUp() {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.asked = this.trip = null;
    this.welcomed = false;
    this.confirm(false);
  }

  retry() {
    const now = performance.now();
    this.hangUp();
    this.lost ??= now;
    this.due = now + Math.min((now - this.lost) / 2, LONGEST_RETRY_MS);
  }

  /** @param {number} now */
  tick(now) {
    // The time for which the page slept is no silence of the game's.
    if (now - this.ticked > NAP_MS) this.asked &&= now;
    this.ticked = now;
    if (!this.socket) {
      // A tab in the background must not take the seat from the one in front.
      if (this.secret && now >= this.due && !document.hidden) this.dial();
    } else if (this.asked !== null && now - this.asked > SILENCE_MS) {
      this.retry();
    } else if (this.welcomed && (this.racing || now >= this.due)) {
      this.ping();
    }
  }

  ping() {
    const sent = performance.now();
    this.send({ type: "Ping", sent, last: this.trip, touched: this.touched });
    this.trip = null;
    this.touched = false;
    this.asked ??= sent;
    this.due = sent + IDLE_PING_MS;
  }

  /** @param {ToPhone} message */
  receive(message) {
    this.asked = null;
    if (message.type === "Pong") {
      this.trip = { sent: message.sent, turned: message.turned, back: performance.now() };
      this.lost = null;
      this.confirm(true, message.sent);
    } else if (message.type === "Welcome") {
      this.welcomed = true;
      this.lost = null;
      this.secret = message.secret;
      remember("secret", message.secret);
      history.replaceState("welcomed", "", `#${message.secret}`);
      this.ping();
      this.hear(message);
    } else if (message.type === "Token") {
      remember("token", message.token);
    } else {
      if (message.type === "Farewell") {
        this.confirm(true);
        this.hangUp();
        this.secret = "";
        this.lost = null;
      }
      this.hear(message);
    }
  }
}
