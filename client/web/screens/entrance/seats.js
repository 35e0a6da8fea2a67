/** Whose seat is whose. A tab keeps its own, so three tabs can be three people, and the browser keeps them all. */

import { eraseSeatDrafts } from "../../lib/drafts.js";
import { recall, store } from "../../lib/storage.js";

/**
 * @typedef {object} SavedSeat
 * @property {string} room Empty for one that is still being opened.
 * @property {string} name Empty for a stage.
 * @property {string} token Empty until the server has answered.
 * @property {string} [key] The secret that it was entered with. A seat that an older page saved has none.
 * @property {string} [member] Whose drafts are kept with it.
 * @property {string} [secret] The room's, if this is its host's seat.
 * @property {boolean} [alone]
 * @property {boolean} [forFriends]
 * @property {import("../../net/connection.js").Entry} [entry] What was sent and not yet answered, to be sent again.
 * @property {string} [from] The address that `entry` was sent from.
 */

const MOST_KEPT = 12;
const ROLL_CALL_MS = 250;

/** The seat that this page is using, which it owns up to when another tab calls the roll. */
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

/**
 * @param {SavedSeat} seat
 * @param {SavedSeat} [was] What it was saved as, before the server's latest word.
 */
export function holdSeat(seat, was = seat) {
  inUse = idOf(seat);
  store("sessionStorage", tabKey(seat.room, !seat.name), seat);
  if (seat.name && seat.room) saveSeats([seat, ...others(seat, was)].slice(0, MOST_KEPT));
}

/**
 * This tab lets go of a seat, which is still offered to a later one.
 * @param {SavedSeat} seat
 */
export function releaseSeat(seat) {
  inUse = "";
  store("sessionStorage", tabKey(seat.room, !seat.name), null);
}

/**
 * For a seat that has moved. Its drafts go too, unless that was to another tab of this browser.
 * @param {SavedSeat} seat
 */
export async function giveUpSeat(seat) {
  releaseSeat(seat);
  const vacant = await vacantSeats(seat.room);
  if (tabs && !inUse && vacant.some(({ member }) => member === seat.member)) eraseSeatDrafts(seat.member);
}

/** @param {SavedSeat} seat One whose token has ended. */
export function forgetSeat(seat) {
  releaseSeat(seat);
  saveSeats(others(seat));
}

/**
 * The seats that no open tab is using, latest first.
 * @param {string} [room] By default, those of every room.
 */
export async function vacantSeats(room) {
  const seats = savedSeats(room);
  if (!seats.length) return seats;
  const taken = new Set();
  const rollCall = new AbortController();
  tabs?.addEventListener("message", ({ data }) => taken.add(data.token), { signal: rollCall.signal });
  tabs?.postMessage("who");
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  rollCall.abort();
  return seats.filter((seat) => !taken.has(idOf(seat)));
}

/**
 * This browser's seats, latest first.
 * @param {string} [room] By default, those of every room.
 */
export function savedSeats(room) {
  const seats = recall("localStorage", "seats");
  return Array.isArray(seats) ? seats.filter(isSeat).filter((seat) => !room || seat.room === room) : [];
}

/**
 * A seat's drafts last no longer than it does.
 * @param {SavedSeat[]} seats
 */
function saveSeats(seats) {
  for (const { member } of savedSeats())
    if (!seats.some((seat) => seat.member === member)) eraseSeatDrafts(member);
  store("localStorage", "seats", seats);
}

/** @param {SavedSeat[]} seats */
function others(...seats) {
  const [{ member }] = seats;
  return savedSeats().filter(
    (each) => !seats.map(idOf).includes(idOf(each)) && !(member && each.member === member),
  );
}

/** @param {SavedSeat} seat */
function idOf({ token, key = "" }) {
  return token || key;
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
