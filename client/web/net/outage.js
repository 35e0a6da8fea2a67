/** Finds out why sockets do not open. A browser tells a page nothing of a refused handshake. */

import { address } from "../lib/address.js";
import { timeoutSignal } from "../lib/timeout.js";

/** @typedef {"unreachable" | "blocked" | "full"} Outage Each is also the key of its words, under `entrance`. */

const PATIENCE_MS = 5_000;

/**
 * Asks for the socket's address over plain HTTP. The server applies its limits to that as it does to a socket,
 * and otherwise answers 426. A gateway with no server behind it answers 502 or above.
 * @returns {Promise<Outage>}
 */
export async function findOutage() {
  try {
    const { status } = await fetch(address("ws"), { cache: "no-store", signal: timeoutSignal(PATIENCE_MS) });
    if (status === 429 || status === 503) return "full";
    return status < 500 && status !== 404 ? "blocked" : "unreachable";
  } catch {
    return "unreachable";
  }
}
