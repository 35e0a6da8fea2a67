/** Whose seat is whose. A tab keeps its own, so three tabs can be three people, and the browser keeps them all. */

import { recall, store } from "../lib/storage.js";

/** @typedef {{room: string, name: string, token: string, solo?: boolean}} SavedSeat A stage's has no name. */

const MOST_KEPT = 12;
const ROLL_CALL_MS = 250;

/** The token that this page is using, which it owns up to when another tab calls the roll. */
let inUse = "";
/** Safari before 15.4 has no channel between tabs, so there every saved seat counts as vacant. */
const tabs = window.BroadcastChannel && new window.BroadcastChannel("fifthcard/1/seats");
tabs?.addEventListener(
  "message",
  ({ data }) => data === "who" && inUse && tabs.postMessage({ token: inUse }),
);

/**
 * The seat that this tab had in a room before it was reloaded.
 * @param {string} room
 * @param {boolean} stage
 */
export function tabSeat(room, stage) {
  const seat = recall("sessionStorage", tabKey(room, stage));
  return isSeat(seat) ? seat : null;
}

/** @param {SavedSeat} seat */
export function holdSeat(seat) {
  inUse = seat.token;
  store("sessionStorage", tabKey(seat.room, !seat.name), seat);
  if (seat.name) store("localStorage", "seats", [seat, ...others(seat)].slice(0, MOST_KEPT));
}

/**
 * This tab lets go of a seat, which is still offered to a later one.
 * @param {SavedSeat} seat
 */
export function releaseSeat(seat) {
  inUse = "";
  store("sessionStorage", tabKey(seat.room, !seat.name), null);
}

/** @param {SavedSeat} seat One whose token has ended. */
export function forgetSeat(seat) {
  releaseSeat(seat);
  store("localStorage", "seats", others(seat));
}

/** The seats that no open tab is using, latest first. */
export async function vacantSeats() {
  const taken = new Set();
  const rollCall = new AbortController();
  tabs?.addEventListener("message", ({ data }) => taken.add(data.token), { signal: rollCall.signal });
  tabs?.postMessage("who");
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  rollCall.abort();
  return savedSeats().filter(({ token }) => !taken.has(token));
}

function savedSeats() {
  const seats = recall("localStorage", "seats");
  return Array.isArray(seats) ? seats.filter(isSeat) : [];
}

/** @param {SavedSeat} seat */
function others(seat) {
  return savedSeats().filter(({ token }) => token !== seat.token);
}

/**
 * @param {any} value
 * @returns {value is SavedSeat}
 */
function isSeat(value) {
  return [value?.room, value?.name, value?.token].every((field) => typeof field === "string");
}

/**
 * @param {string} room
 * @param {boolean} stage
 */
function tabKey(room, stage) {
  return `${stage ? "stage" : "seat"}/${room}`;
}
