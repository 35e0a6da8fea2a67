/** What an invitation link opens: a seat that is already this person's, or one question. */

import { has, phrase, t, wordsOf } from "../i18n/words.js";
import { h, put } from "../lib/dom.js";
import { Drafts } from "../lib/drafts.js";
import { Refusal } from "../net/refusal.js";
import { prepareSocket } from "../net/socket.js";
import { button, field, form } from "../ui/controls.js";
import { enter, enterAsStage, resume } from "./door.js";
import { showFoyer } from "./foyer.js";
import { showNotice } from "./notice.js";
import { tabSeat, vacantSeats } from "./seats.js";

/** @param {string} room */
export function openInvitation(room) {
  const seat = movedSeat(room) ?? tabSeat(room, false);
  const role = new URLSearchParams(location.search).get("role");
  window.onhashchange = () => location.reload();
  if (seat) resume(seat);
  else askName(room, role === "magician" || role === "assistant" ? role : "audience");
}

/** @param {string} room */
export function openStage(room) {
  const seat = tabSeat(room, true);
  return seat ? resume(seat) : enterAsStage(room);
}

/** The socket opens while the name is typed. */
export function nameBox() {
  prepareSocket();
  // The bound only keeps a pasted essay inside a frame. The server judges the name.
  const box = h("input", {
    autofocus: true,
    autocomplete: "nickname",
    dir: "auto",
    enterkeyhint: "go",
    maxlength: 500,
    oninput: prepareSocket,
  });
  return new Drafts("name", location.pathname).typed("name", box);
}

/**
 * Buttons for the seats of tabs that were closed: all those of one room, or the latest of any.
 * @param {string} [room]
 */
export function seatsOnOffer(room) {
  const offers = h("div", { class: "stack offers" });
  vacantSeats().then((seats) => {
    const offered = room ? seats.filter((seat) => seat.room === room) : seats.slice(0, 1);
    const words = room ? "entrance.continueAs" : "entrance.continueIn";
    put(
      offers,
      offered.map((seat) => button(h("span", {}, phrase(words, seat)), () => resume(seat))),
    );
  });
  return offers;
}

/**
 * The seat in a "move my seat" link. Its token is taken out of the address bar and the history at once.
 * @param {string} room
 */
function movedSeat(room) {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("seat");
  if (!token) return null;
  history.replaceState(null, "", location.pathname);
  return { room, token, name: fragment.get("name") || t("entrance.visitor") };
}

/**
 * @param {string} room
 * @param {"magician" | "assistant" | "audience"} invitedAs
 */
function askName(room, invitedAs) {
  const name = nameBox();
  const watch = h("button", { class: "quiet", type: "button", hidden: true }, t("entrance.watchInstead"));
  let role = invitedAs;

  /** @param {Element} trouble */
  async function join(trouble) {
    try {
      await enter({ type: "join", room, name: name.value, role }, name.value.trim(), trouble);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const aboutTheSeat = role !== "audience" && error.code !== "no_such_room";
      if (has(`notice.${error.code}.title`) && !aboutTheSeat) return showNotice(error, room);
      watch.hidden = !aboutTheSeat || error.code === "bad_name";
      throw error.code === "wrong_phase" ? new Refusal(error.code, wordsOf("entrance.midRound")) : error;
    }
  }

  const question = form(
    join,
    field(t("entrance.name"), name),
    h("button", { class: "primary" }, t(`entrance.joinAs.${role}`)),
  );
  watch.addEventListener("click", () => {
    role = "audience";
    question.querySelector("button")?.click();
  });
  showFoyer(
    t("entrance.invited"),
    h("p", { class: "tagline" }, t("entrance.invitedTo", { room })),
    question,
    watch,
    seatsOnOffer(room),
  );
}
