/** Opens sockets, and keeps one ready while a name is typed, so that entering costs one round trip. */

import { address } from "../lib/address.js";

/** The server closes a socket that says nothing for 15 s. */
const PING_MS = 10_000;
/** A form that nobody touches stops holding a socket. */
const MOST_PINGS = 12;

/** @type {WebSocket | null} */
let spare = null;
let pinger = 0;
let pingsLeft = 0;

addEventListener("offline", () => release()?.close());

/** Has a socket ready for the next two minutes. One that is lost is replaced at the next call. */
export function prepareSocket() {
  pingsLeft = MOST_PINGS;
  if (spare) return;
  const socket = connect();
  let answered = false;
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
}

/** The socket that was prepared, which may be open already, or else a new one. */
export function takeSocket() {
  const socket = release();
  return socket && socket.readyState <= WebSocket.OPEN ? socket : connect();
}

function connect() {
  return new WebSocket(address("ws").replace(/^http/, "ws"));
}

function release() {
  const socket = spare;
  spare = null;
  clearInterval(pinger);
  return socket && Object.assign(socket, { onopen: null, onmessage: null, onclose: null });
}
