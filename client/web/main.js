/** Chooses the screen that the address asks for. */

import { LANGUAGE } from "./i18n/catalogue.js";
import { t } from "./i18n/words.js";
import { ON_STAGE, PATH, ROOT } from "./lib/address.js";
import { pathOf, readLink } from "./lib/links.js";
import { followHistory, moveTo } from "./lib/navigation.js";
import { paintDeck } from "./lib/preferences.js";
import { Refusal } from "./net/refusal.js";
import { peek } from "./net/socket.js";
import { openInvitation, openStage } from "./screens/entrance/invitation.js";
import { takePassword, withSecret } from "./screens/entrance/keys.js";
import { showNotice } from "./screens/entrance/notice.js";
import { tabSeat } from "./screens/entrance/seats.js";
import { loadPart } from "./ui/parts.js";
import { guardTaps } from "./ui/taps.js";

const root = /** @type {HTMLElement} */ (document.getElementById("root"));
const page = /^[a-z]*/i.exec(PATH)?.[0].toLowerCase();
const written = page === "r" && readLink(PATH.slice(2) + location.search + location.hash);
const link = written ? withSecret(written) : null;

// The server's base is relative, so it would drift when a new room's address replaces this one.
document.querySelector("base")?.setAttribute("href", ROOT.href);
paintDeck();
guardTaps();
takePassword();
if (link) moveTo(pathOf(link), "replace");
if (!page || page === "r") followHistory();
// The door is tried while the words are on their way.
const door = link && !ON_STAGE && !link.seat && !tabSeat(link.room, false) ? peek(link) : undefined;
loadPart("main").then(
  () => open().catch(explain),
  () => document.getElementById("wordless")?.removeAttribute("hidden"),
);

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  return showNotice(error, link?.room ?? "");
}

async function open() {
  Object.assign(document.documentElement, { lang: LANGUAGE, dir: t("direction") });
  if (page === "learn" || page === "practice")
    (await loadPart("learn", import("./screens/learn/learn.js"))).mount(root, page);
  else if (page === "solo") (await loadPart("solo", import("./screens/solo/solo.js"))).mount();
  else if (page === "perform") (await loadPart("perform", import("./screens/perform/perform.js"))).mount();
  else if (page === "why" || page === "worksheet")
    (await loadPart("why", import("./screens/why/why.js"))).mount(page);
  else if (link) await (ON_STAGE ? openStage(link.room) : openInvitation(link, door));
  else await (await loadPart("front", import("./screens/entrance/front.js"))).mount();
}
