/** Opening a room, from a form or as a show for one. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { formAsked } from "../../lib/navigation.js";
import { Refusal } from "../../net/refusal.js";
import { prepareSocket } from "../../net/socket.js";
import { goToFirstRound } from "../../show/moves.js";
import { field, form, reporting } from "../../ui/controls.js";
import { enter } from "./door.js";
import { homeLink, showFoyer } from "./foyer.js";
import { openToFriends } from "./friends.js";
import { keepPassword, savedPassword } from "./keys.js";
import { showWaiting } from "./notice.js";
import { loadCueSheet, loadDemo } from "./prompts.js";
import { releaseSeat, tabSeat } from "./seats.js";

/** @import {Create} from "../../lib/protocol.js" */

/**
 * Makes a room and shows it. If the server wants a host password that this browser lacks, a show for one goes on
 * in a room that nobody else can join, and any other asks for it.
 * @param {Create} entry
 * @param {Element} waiting
 * @returns {Promise<void>}
 */
export async function openRoom(entry, waiting) {
  const demo = entry.programme === "demo" || entry.programme === "puzzle";
  const friends = formAsked() === "friends";
  // It comes while the socket opens. Should it fail to, the room says so.
  if (demo) loadDemo().catch(() => {});
  try {
    const visit = await enter({ password: savedPassword(), ...entry }, entry.name.trim(), waiting, {
      prepare: demo ? goToFirstRound : friends ? openToFriends : undefined,
    });
    // With a bot to deal, it is a room to practise in.
    if (!entry.bots && !friends) reporting(async () => (await loadCueSheet()).openProgrammes(visit));
  } catch (error) {
    if (!(error instanceof Refusal && error.details.password) || entry.password !== undefined) throw error;
    // A server that makes its own password has a new one each time it starts.
    keepPassword(null);
    if (!demo) return askPassword(entry);
    if (entry.alone) throw error;
    await openRoom({ ...entry, alone: true }, waiting);
  }
}

/** Carries on opening the room that this page had asked for when it was reloaded. False if there is none. */
export async function carryOnOpening() {
  const seat = tabSeat("", false);
  if (seat) releaseSeat(seat);
  if (seat?.entry?.type !== "create" || seat.from !== location.href) return false;
  await openRoom(seat.entry, showWaiting());
  return true;
}

/** @param {Create} entry */
function askPassword(entry) {
  prepareSocket();
  const password = h("input", {
    type: "password",
    autofocus: true,
    autocomplete: "current-password",
    enterkeyhint: "go",
    maxlength: 500,
  });
  showFoyer(
    t("entrance.password.title"),
    h("p", {}, t("entrance.password.about")),
    form(
      (trouble) => openRoom({ ...entry, password: password.value }, trouble),
      field(t("entrance.password.label"), password),
      h("button", { class: "primary" }, t("entrance.open")),
    ),
    homeLink(),
  );
}
