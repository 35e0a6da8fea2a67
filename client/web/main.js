/** Chooses the screen that the address asks for. */

import { loadScreen } from "./entrance/door.js";
import { showFront, showHostForm, showPairsForm } from "./entrance/front.js";
import { openInvitation, openStage } from "./entrance/invitation.js";
import { ON_STAGE, ROOT, ROUTE, roomCode } from "./lib/address.js";
import { paintDeck } from "./lib/preferences.js";

const root = /** @type {HTMLElement} */ (document.getElementById("root"));
const [page, code = ""] = ROUTE;

// The server's base is relative, so it would drift when a new room's address replaces this one.
document.querySelector("base")?.setAttribute("href", ROOT.href);
paintDeck();

if (page === "learn") import("./learn/learn.js").then(({ mount }) => mount(root));
else if (page === "practice") import("./learn/practice.js").then(({ mount }) => mount(root));
else openTheatre();

function openTheatre() {
  const query = new URLSearchParams(location.search);
  // This undoes percent-encoding, and unlike `decodeURIComponent` it never throws.
  const room = roomCode(new URLSearchParams(`code=${code}`).get("code") ?? "");
  if (ON_STAGE) openStage(room);
  else if (room) openInvitation(room);
  else if (query.has("host")) showHostForm();
  else if (query.has("pairs")) showPairsForm(query.get("method"));
  else showFront();
  // A failure is reported when someone tries to enter.
  loadScreen().catch(() => {});
}
