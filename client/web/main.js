/** Chooses the screen that the address asks for. */

import { showFront, showHostForm, showPairsForm } from "./entrance/front.js";
import { openInvitation, openStage } from "./entrance/invitation.js";
import { showNotice } from "./entrance/notice.js";
import { ON_STAGE, ROOT, ROUTE, roomCode } from "./lib/address.js";
import { paintDeck } from "./lib/preferences.js";
import { Refusal } from "./net/connection.js";
import { prepareSocket } from "./net/socket.js";
import { loadPart } from "./ui/parts.js";

const root = /** @type {HTMLElement} */ (document.getElementById("root"));
const [page, code = ""] = ROUTE;
// This undoes percent-encoding, and unlike `decodeURIComponent` it never throws.
const room = roomCode(new URLSearchParams(`code=${code}`).get("code") ?? "");

// The server's base is relative, so it would drift when a new room's address replaces this one.
document.querySelector("base")?.setAttribute("href", ROOT.href);
paintDeck();
if (room) prepareSocket();
open().catch((error) => {
  if (!(error instanceof Refusal)) throw error;
  showNotice(error, room);
});

async function open() {
  const query = new URLSearchParams(location.search);
  if (page === "learn" || page === "practice")
    (await loadPart("learn", import("./learn/learn.js"))).mount(root, page);
  else if (ON_STAGE) openStage(room);
  else if (room) openInvitation(room);
  else if (query.has("host")) showHostForm();
  else if (query.has("pairs")) showPairsForm(query.get("method"));
  else showFront();
}
