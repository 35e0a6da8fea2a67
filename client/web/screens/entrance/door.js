/** The way from an entry to a room's screen, and out to a notice when the seat is gone. */

import { t } from "../../i18n/words.js";
import { ON_STAGE, ROOT } from "../../lib/address.js";
import { eraseDrafts } from "../../lib/drafts.js";
import { formAsked, moveTo } from "../../lib/navigation.js";
import { Refusal } from "../../net/refusal.js";
import { Visit } from "../../net/visit.js";
import { problemIn } from "../../ui/controls.js";
import { loadPart } from "../../ui/parts.js";
import { showRoom } from "../room/room.js";
import { showNotice, showWaiting } from "./notice.js";
import { promptsFor } from "./prompts.js";
import { forgetSeat, giveUpSeat, holdSeat, savedSeats } from "./seats.js";

/** @import {Entry} from "../../net/connection.js" */
/** @import {SavedSeat} from "./seats.js" */

const TOKEN_ENDED = ["bad_token", "left", "kicked", "closed"];
const SPREAD_MS = 4_000;

/** This page's secret, for whatever it enters: however often that is sent, it takes one seat. */
const KEY = [...crypto.getRandomValues(new Uint8Array(16))]
  .map((byte) => byte.toString(16).padStart(2, "0"))
  .join("");

/**
 * Enters a room and shows it. Rejects with the `Refusal` if turned away.
 * @param {Entry} entry
 * @param {string} name Empty for a stage.
 * @param {Element} waiting Where to say so if the server cannot be reached.
 * @param {object} [options]
 * @param {SavedSeat} [options.saved] The seat that the entry goes back to.
 * @param {(visit: Visit) => Promise<void>} [options.prepare] Runs before anything is drawn.
 */
export async function enter(entry, name, waiting, { saved, prepare } = {}) {
  const stage = ON_STAGE && (await loadPart("stage", import("../stage/stage.js")));
  const keyed = { ...entry, key: entry.key ?? KEY };
  const unanswered = holdPlace(keyed, name);
  const visit = await knock(keyed, waiting).catch((error) => {
    if (unanswered) forgetSeat(unanswered);
    throw error;
  });
  const alone = entry.type === "create" ? entry.alone : saved?.alone;
  visit.alone = !!alone;
  visit.forFriends = !!saved?.forFriends;
  /** @returns {SavedSeat} */
  const seatNow = () => {
    const { room, token, member } = visit.welcome;
    return {
      room,
      name,
      token,
      member,
      secret: visit.state.secret ?? undefined,
      key: keyed.key,
      alone,
      forFriends: visit.forFriends || undefined,
    };
  };
  await prepare?.(visit);
  let seat = seatNow();
  if (unanswered) forgetSeat(unanswered);
  holdSeat(seat, saved);
  // Any welcome may bring a new token, and after a granted claim it is another member's.
  visit.watch(() => {
    const was = seat;
    seat = seatNow();
    if (seat.token !== was.token || seat.secret !== was.secret) holdSeat(seat, was);
  });
  eraseDrafts("code");
  moveToRoom(seat.room);
  visit.onEnd = (refusal) => {
    if (refusal.code === "kicked") refusal.details = { by: visit.state.host?.name };
    leave(seat, refusal);
  };
  if (stage) stage.showStage(visit);
  else showRoom(visit, name, promptsFor(visit));
  return visit;
}

/**
 * Moves a seat to this tab, because a person asked to, or says why it is gone.
 * @param {SavedSeat} seat
 */
export function takeSeat(seat) {
  const entry = seat.entry ?? { type: "resume", token: seat.token, key: KEY };
  holdSeat({ ...seat, entry });
  moveToRoom(seat.room);
  return enterUnasked(entry, seat);
}

/**
 * Goes back to this tab's seat after a reload, unless it has been moved since.
 * @param {SavedSeat} seat
 */
export function comeBack(seat) {
  const { entry, token, key } = seat;
  return enterUnasked(entry ?? { type: "resume", token, key, reconnect: !!key }, seat);
}

/**
 * In the host's own browser a stage has their secret, and so gets into a locked room.
 * @param {string} room
 */
export function enterAsStage(room) {
  const secret = savedSeats(room).find((seat) => seat.secret)?.secret;
  return enterUnasked({ type: "join", room, role: "stage", secret }, { room, name: "", token: "" });
}

/**
 * The room takes the place of the form that led to it, so that Back leads to the front page.
 * @param {string} room
 */
function moveToRoom(room) {
  const fromFront = location.pathname === ROOT.pathname && !formAsked();
  moveTo(`r/${room}${ON_STAGE ? "/stage" : ""}`, fromFront ? "push" : "replace");
}

/**
 * Saves a `create` or a `join` before it is sent, so that a reload sends it again. A password is never saved.
 * @param {Entry} entry
 * @param {string} name
 */
function holdPlace(entry, name) {
  if (entry.type === "resume") return null;
  const [room, saved] = entry.type === "join" ? [entry.room, entry] : ["", { ...entry, password: undefined }];
  const seat = { room, name, token: "", key: entry.key ?? "", entry: saved, from: location.href };
  holdSeat(seat);
  return seat;
}

/**
 * A guest whom the limit on wrong codes holds up has done nothing wrong, so the page waits and tries again.
 * @param {Entry} entry
 * @param {Element} waiting
 */
async function knock(entry, waiting) {
  for (;;) {
    try {
      return await Visit.enter(entry, (outage) => problemIn(waiting, t(`entrance.${outage}`)));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "rate_limited" && entry.type === "join")) throw error;
      problemIn(waiting, t("entrance.crowded"));
      const delay = error.details.retry_after * 1000 + Math.random() * SPREAD_MS;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}

/**
 * @param {Entry} entry
 * @param {SavedSeat} seat
 */
async function enterUnasked(entry, seat) {
  try {
    return await enter(entry, seat.name, showWaiting(), { saved: seat });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    leave(seat, error);
  }
}

/**
 * @param {SavedSeat} seat
 * @param {Refusal} refusal
 */
function leave(seat, refusal) {
  if (TOKEN_ENDED.includes(refusal.code)) forgetSeat(seat);
  else if (refusal.code === "replaced") giveUpSeat(seat);
  showNotice(refusal, seat.room, () => takeSeat(seat));
}
