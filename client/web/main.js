/** Chooses the screen that the address asks for. */

import { ROOT, roomCode } from "./address.js";
import { loadTheatre } from "./entrance/door.js";
import { showFront, showHostForm, showPairsForm } from "./entrance/front.js";
import { openInvitation, openStage } from "./entrance/invitation.js";
import { paintDeck } from "./preferences.js";

const root = /** @type {HTMLElement} */ (document.getElementById("root"));
const [page, code = "", screen] = location.pathname.slice(ROOT.pathname.length).split("/");

// The server's base is relative, so it would drift when a new room's address replaces this one.
document.querySelector("base")?.setAttribute("href", ROOT.href);
paintDeck();

if (page === "learn") import("./learn/learn.js").then(({ mount }) => mount(root));
else if (page === "practice") import("./learn/practice.js").then(({ mount }) => mount(root));
else openTheatre();

function openTheatre() {
  const query = new URLSearchParams(location.search);
  const room = roomCode(new URLSearchParams(`code=${code}`).get("code") ?? "");
  if (room && screen === "stage") openStage(room);
  else if (room) openInvitation(room);
  else if (query.has("host")) showHostForm();
  else if (query.has("pairs")) showPairsForm(query.get("method"));
  else showFront();
  loadTheatre();
}
