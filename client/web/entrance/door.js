/** The way from an entry to a room's screen, and out to a notice when the seat is gone. */

import { t } from "../i18n/words.js";
import { moveTo, ON_STAGE, roomAddress } from "../lib/address.js";
import { Refusal } from "../net/refusal.js";
import { Visit } from "../net/visit.js";
import { showRoom } from "../room/room.js";
import { problemIn } from "../ui/controls.js";
import { loadPart } from "../ui/parts.js";
import { showNotice, showWaiting } from "./notice.js";
import { promptsFor } from "./prompts.js";
import { forgetSeat, holdSeat, releaseSeat } from "./seats.js";

/** @import {Entry} from "../net/connection.js" */
/** @import {SavedSeat} from "./seats.js" */

const TOKEN_ENDED = ["bad_token", "left", "kicked", "closed"];

/**
 * Enters a room and shows it. Rejects with the `Refusal` if turned away.
 * @param {Entry} entry
 * @param {string} name Empty for a stage.
 * @param {Element} waiting Where to say so if the server cannot be reached.
 * @param {{solo?: boolean, prepare?: (visit: Visit) => Promise<void>}} [options] `prepare` runs before anything is drawn.
 */
export async function enter(entry, name, waiting, { solo = false, prepare } = {}) {
  const stage = ON_STAGE && (await loadPart("stage", import("../stage/stage.js")));
  const visit = await Visit.enter(entry, () => problemIn(waiting, t("entrance.unreachable")));
  const seat = { room: visit.welcome.room, name, token: visit.welcome.token, solo };
  visit.solo = solo;
  await prepare?.(visit);
  holdSeat(seat);
  moveTo(roomAddress(seat.room) + (ON_STAGE ? "/stage" : ""), entry.type === "create" ? "push" : "replace");
  visit.onEnd = (refusal) => leave(seat, refusal);
  if (stage) stage.showStage(visit);
  else showRoom(visit, name, promptsFor(visit));
  return visit;
}

/**
 * Goes back to a saved seat, or says why it is gone.
 * @param {SavedSeat} seat
 */
export function resume(seat) {
  return enterUnasked({ type: "resume", token: seat.token }, seat);
}

/** @param {string} room */
export function enterAsStage(room) {
  return enterUnasked({ type: "join", room, role: "stage" }, { room, name: "", token: "" });
}

/**
 * @param {Entry} entry
 * @param {SavedSeat} seat
 */
async function enterUnasked(entry, seat) {
  try {
    await enter(entry, seat.name, showWaiting(), { solo: seat.solo });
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
  if (refusal.code === "replaced") releaseSeat(seat);
  else if (TOKEN_ENDED.includes(refusal.code)) forgetSeat(seat);
  showNotice(refusal, seat.room, () => resume(seat));
}
