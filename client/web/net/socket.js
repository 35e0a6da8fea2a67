/** Opens sockets, and keeps one ready while a name is typed, so that entering costs one round trip. */

import { address } from "../lib/address.js";
import { admissionBy } from "../lib/links.js";
import { Refusal } from "./refusal.js";

/** @import {Link} from "../lib/links.js" */

/** The server closes a socket that says nothing for 15 s. */
const PING_MS = 10_000;
/** A form that nobody touches stops holding a socket. */
const MOST_PINGS = 12;
const PEEK_MS = 6_000;
export const PEEK_ID = 0;

/** @type {WebSocket | null} */
let spare = null;
let pinger = 0;
let pingsLeft = 0;

for (const event of ["offline", "pagehide"]) addEventListener(event, () => release()?.close());

/** Has a socket ready for the next two minutes. One that is lost is replaced at the next call. */
export function prepareSocket() {
  pingsLeft = MOST_PINGS;
  if (spare) return spare;
  const socket = connect();
  let answered = socket.readyState === WebSocket.OPEN;
  socket.onopen = socket.onmessage = () => {
    answered = true;
  };
  socket.onclose = release;
  pinger = setInterval(() => {
    if (!answered || !pingsLeft--) return release()?.close();
    answered = false;
    socket.send(JSON.stringify({ type: "ping" }));
  }, PING_MS);
  spare = socket;
  return socket;
}

/**
 * Why joining by a link would be refused. Null if it would not be, or if the server does not say in time.
 * @param {Link} link
 * @returns {Promise<Refusal | null>}
 */
export function peek(link) {
  const socket = prepareSocket();
  const ask = () => socket.send(JSON.stringify({ type: "peek", id: PEEK_ID, ...admissionBy(link) }));
  if (socket.readyState === WebSocket.OPEN) ask();
  else socket.addEventListener("open", ask);
  return new Promise((resolve) => {
    const deadline = setTimeout(() => {
      if (socket === spare) release()?.close();
      resolve(null);
    }, PEEK_MS);
    socket.addEventListener("close", () => resolve(null));
    socket.addEventListener("message", function hear({ data }) {
      const reply = JSON.parse(data);
      if (reply.id !== PEEK_ID) return;
      clearTimeout(deadline);
      socket.removeEventListener("message", hear);
      resolve(reply.type === "error" ? new Refusal(reply.code, reply) : null);
    });
  });
}

/** The socket that was prepared, which may be open already, or else a new one. */
export function takeSocket() {
  const socket = release();
  return socket && socket.readyState <= WebSocket.OPEN ? socket : connect();
}

/** The first is the one that `early.js` opened, unless it has been lost. */
function connect() {
  const early = /** @type {WebSocket | undefined} */ (Reflect.get(window, "earlySocket"));
  Reflect.deleteProperty(window, "earlySocket");
  return early && early.readyState <= WebSocket.OPEN
    ? early
    : new WebSocket(address("ws").replace(/^http/, "ws"));
}

function release() {
  const socket = spare;
  spare = null;
  clearInterval(pinger);
  return socket && Object.assign(socket, { onopen: null, onmessage: null, onclose: null });
}
