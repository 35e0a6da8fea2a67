/** Chooses the screen that the address asks for. */

import { showFront, showHostForm, showPairsForm } from "./entrance/front.js";
import { openInvitation, openStage } from "./entrance/invitation.js";
import { showNotice } from "./entrance/notice.js";
import { LANGUAGE } from "./i18n/catalogue.js";
import { t } from "./i18n/words.js";
import { ON_STAGE, ROOT, ROUTE, roomCode } from "./lib/address.js";
import { paintDeck } from "./lib/preferences.js";
import { Refusal } from "./net/refusal.js";
import { prepareSocket } from "./net/socket.js";
import { loadPart } from "./ui/parts.js";
import { guardTaps } from "./ui/taps.js";

const root = /** @type {HTMLElement} */ (document.getElementById("root"));
const [page, code = ""] = ROUTE;
// This undoes percent-encoding, and unlike `decodeURIComponent` it never throws.
const room = roomCode(new URLSearchParams(`code=${code}`).get("code") ?? "");

// The server's base is relative, so it would drift when a new room's address replaces this one.
document.querySelector("base")?.setAttribute("href", ROOT.href);
paintDeck();
guardTaps();
if (room) prepareSocket();
loadPart("main").then(
  () => open().catch(explain),
  () => document.getElementById("wordless")?.removeAttribute("hidden"),
);

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  return showNotice(error, room);
}

async function open() {
  Object.assign(document.documentElement, { lang: LANGUAGE, dir: t("direction") });
  const query = new URLSearchParams(location.search);
  if (page === "learn" || page === "practice")
    (await loadPart("learn", import("./learn/learn.js"))).mount(root, page);
  else if (page === "solo") (await loadPart("phone", import("./phone/phone.js"))).mount();
  else if (page === "perform") (await loadPart("perform", import("./perform/perform.js"))).mount();
  else if (page === "why" || page === "worksheet")
    (await loadPart("why", import("./why/why.js"))).mount(page);
  else if (ON_STAGE) openStage(room);
  else if (room) openInvitation(room);
  else if (query.has("host")) showHostForm();
  else if (query.has("pairs")) showPairsForm(query.get("method"));
  else showFront();
}
