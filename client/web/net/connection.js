/** One member's socket. It reconnects for as long as there is a seat to come back to, and it has not moved. */

import { findOutage } from "./outage.js";
import { Refusal } from "./refusal.js";
import { PEEK_ID, takeSocket } from "./socket.js";

/** @import {Command, Create, Join, Message, Ok, Resume, Welcome} from "../lib/protocol.js" */

/** @import {Outage} from "./outage.js" */

/** @typedef {Create | Join | Resume} Entry */
/** @typedef {Exclude<Message, {type: "ok" | "error"}>} News A message that is not a reply. */
/** @typedef {{command: Command, resolve: (reply: Ok) => void, reject: (refusal: Refusal) => void}} Request */

/**
 * @typedef {object} Listener
 * @property {(message: News) => void} message
 * @property {(frame: string, message: Message) => void} frame Every frame, exactly as it came.
 * @property {(outage: Outage) => void} offline The socket was lost, and another is being tried.
 * @property {(refusal: Refusal) => void} ended There is no seat, and no more will be tried.
 */

const HEARTBEAT_MS = 15_000;
const PATIENCE_MS = 10_000;
const WAKING_PATIENCE_MS = 2_000;
/** After a restart the server holds these for some 7 s, while the guests come back. A ping waits behind them. */
const HELD = ["start", "next"];
const HELD_PATIENCE_MS = PATIENCE_MS + 7_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8_000;

/** @type {Record<number, string>} */
const FINAL_CLOSES = { 1000: "left", 4001: "replaced", 4002: "kicked", 4003: "closed" };
const WORTH_RETRYING = ["unavailable", "rate_limited"];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, Request>} */
  #requests = new Map();
  /**
   * The commands that the server takes twice as once, which are sent again after a lost reply.
   * @type {readonly string[]}
   */
  #repeatable = [];
  #lastId = 0;
  #failures = 0;
  #seated = false;
  /** Whether the latest socket has brought any frame. */
  #heard = false;
  /** @type {Outage} */
  #outage = "unreachable";
  /** @type {Outage} What the last probe found. */
  #suspected = "unreachable";
  #retry = 0;
  #deadline = 0;
  #heartbeat = setInterval(() => this.#probe(PATIENCE_MS), HEARTBEAT_MS);
  #lifetime = new AbortController();
  /** @type {Entry} */
  #entry;
  #listener;

  /**
   * @param {Entry} entry
   * @param {Listener} listener
   */
  constructor(entry, listener) {
    this.#entry = entry;
    this.#listener = listener;
    const { signal } = this.#lifetime;
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    // A lost network closes no socket, and the server may be on this very device, so either is only a reason to ask.
    for (const event of ["online", "offline"]) addEventListener(event, () => this.#wake(), { signal });
    // A page in the back/forward cache would keep its socket, and its person would seem to be there.
    addEventListener("pagehide", () => this.#suspend(), { signal });
    addEventListener("pageshow", ({ persisted }) => persisted && this.#open(), { signal });
    this.#open();
  }

  /**
   * The reply to a command, or a `Refusal`. While offline, a repeatable move waits and any other is refused.
   * @param {Command} command
   * @returns {Promise<Ok>}
   */
  request(command) {
    return new Promise((resolve, reject) => {
      if (!this.#seated && !this.#repeatable.includes(command.type)) return reject(new Refusal("offline"));
      this.#requests.set(++this.#lastId, { command, resolve, reject });
      if (this.#seated) this.#send({ ...command, id: this.#lastId });
    });
  }

  #open() {
    this.#discardSocket();
    const socket = takeSocket();
    socket.onopen = () => this.#send(this.#entry);
    socket.onmessage = (event) => this.#receive(event.data);
    socket.onclose = ({ code }) =>
      code in FINAL_CLOSES ? this.#end(new Refusal(FINAL_CLOSES[code])) : this.#lose();
    this.#socket = socket;
    this.#heard = false;
    this.#expectFrame(PATIENCE_MS);
    if (socket.readyState === WebSocket.OPEN) this.#send(this.#entry);
  }

  /** @param {Command} command */
  #send(command) {
    this.#socket?.send(JSON.stringify(command));
    if (!this.#deadline || HELD.includes(command.type)) this.#expectFrame(PATIENCE_MS);
  }

  /** @param {string} frame */
  #receive(frame) {
    /** @type {Message} */
    const message = JSON.parse(frame);
    if ("id" in message && message.id === PEEK_ID) return; // The name was typed before the door had answered.
    this.#heard = true;
    this.#outage = this.#suspected = "unreachable";
    this.#listener.frame(frame, message);
    if (message.type === "welcome") this.#sit(message);
    else if (message.type === "error" && !this.#seated) this.#turnedAway(new Refusal(message.code, message));
    else if (message.type === "ok" || message.type === "error") this.#settle(message);
    else this.#listener.message(message);
    if (this.#seated) this.#expectFrame(this.#requests.size && PATIENCE_MS);
  }

  /** @param {Welcome} welcome */
  #sit(welcome) {
    this.#entry = { type: "resume", token: welcome.token, key: this.#entry.key, reconnect: true };
    this.#repeatable = welcome.repeatable ?? [];
    if (!this.#seated) for (const [id, { command }] of this.#requests) this.#send({ ...command, id });
    this.#seated = true;
    this.#failures = 0;
    this.#listener.message(welcome);
  }

  /** @param {Extract<Message, {type: "ok" | "error"}>} reply */
  #settle(reply) {
    const request = this.#requests.get(reply.id ?? 0);
    this.#requests.delete(reply.id ?? 0);
    if (reply.type === "ok") request?.resolve(reply);
    else request?.reject(new Refusal(reply.code, reply));
  }

  /** @param {Refusal} refusal */
  #turnedAway(refusal) {
    if (refusal.details.moved) this.#end(new Refusal("replaced"));
    else if (this.#entry.type === "resume" && WORTH_RETRYING.includes(refusal.code)) this.#lose();
    else this.#end(refusal);
  }

  #lose() {
    this.#discardSocket();
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    // The jitter keeps a whole house from coming back in the same instant after a restart.
    this.#retry = setTimeout(() => this.#open(), (longest * (1 + Math.random())) / 2);
    this.#listener.offline(this.#outage);
    if (!this.#heard && this.#failures > 1) this.#diagnose();
  }

  /** A server that came back just after a socket failed would pass for a blocked one, so that takes two probes. */
  async #diagnose() {
    const found = await findOutage();
    if (this.#heard || this.#lifetime.signal.aborted) return;
    this.#outage = found === "blocked" && this.#suspected !== found ? "unreachable" : found;
    this.#suspected = found;
    this.#listener.offline(this.#outage);
  }

  #suspend() {
    this.#discardSocket();
    this.#listener.offline(this.#outage);
  }

  /** @param {Refusal} refusal */
  #end(refusal) {
    this.#requests.clear();
    this.#lifetime.abort();
    clearInterval(this.#heartbeat);
    this.#discardSocket();
    this.#listener.ended(refusal);
  }

  /** A phone that has slept holds a socket that looks open and is dead, so even an open one must prove itself. */
  #wake() {
    this.#failures = 0;
    if (this.#seated) this.#probe(WAKING_PATIENCE_MS);
    else if (!this.#socket || this.#entry.type === "resume") this.#open();
  }

  /** @param {number} patience */
  #probe(patience) {
    if (!this.#seated) return;
    this.#expectFrame(patience);
    this.#send({ type: "ping" });
  }

  /** @param {number} patience How long the socket may stay silent before it is given up. With 0, for ever. */
  #expectFrame(patience) {
    clearTimeout(this.#deadline);
    const held =
      this.#socket && [...this.#requests.values()].some(({ command }) => HELD.includes(command.type));
    this.#deadline = patience && setTimeout(() => this.#lose(), held ? HELD_PATIENCE_MS : patience);
  }

  #discardSocket() {
    clearTimeout(this.#retry);
    this.#expectFrame(0);
    this.#seated = false;
    // Deaf first: when its successor resumes, the server closes this socket as replaced.
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    for (const [id, { command, reject }] of this.#requests) {
      if (this.#repeatable.includes(command.type)) continue;
      this.#requests.delete(id);
      reject(new Refusal("offline"));
    }
  }
}
