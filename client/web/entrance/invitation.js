/** What an invitation link opens: a seat that is already this person's, or one question. */

import { has, phrase, t, wordsOf } from "../i18n/words.js";
import { h, put } from "../lib/dom.js";
import { Drafts } from "../lib/drafts.js";
import { pathOf, roleIn } from "../lib/links.js";
import { moveTo } from "../lib/navigation.js";
import { Refusal } from "../net/refusal.js";
import { peek, prepareSocket } from "../net/socket.js";
import { button, field, form, problemIn } from "../ui/controls.js";
import { comeBack, enter, enterAsStage, takeSeat } from "./door.js";
import { homeLink, showFoyer, storageWarning } from "./foyer.js";
import { showNotice, showWaiting } from "./notice.js";
import { forgetSeat, tabSeat, vacantSeats } from "./seats.js";

/** @import {Link} from "../lib/links.js" */
/** @import {SavedSeat} from "./seats.js" */

const ABOUT_THE_SEAT = ["seat_taken", "wrong_phase"];

/**
 * @param {Link} link
 * @param {Promise<Refusal | null>} [door] The link's `peek`, if that is under way.
 */
export async function openInvitation(link, door) {
  if (link.seat) return offerMove(link, link.seat);
  const own = tabSeat(link.room, false);
  if (own) return comeBack(own);
  showWaiting();
  const [refusal, seats] = await Promise.all([door ?? peek(link), vacantSeats(link.room)]);
  if (refusal?.code === "no_such_room") seats.splice(0).forEach(forgetSeat);
  const offers = seats.map((seat, place) => seatButton("entrance.continueAs", seat, place ? "" : "primary"));
  if (!refusal || !shutsOut(refusal)) askName(link, offers, refusal);
  else if (!offers.length) await showNotice(refusal, link.room);
  else showFoyer(t("entrance.welcomeBack"), offers, homeLink());
}

/** @param {string} room */
export function openStage(room) {
  const seat = tabSeat(room, true);
  return seat ? comeBack(seat) : enterAsStage(room);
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

/** A button for the latest seat, in any room, whose tab was closed. */
export function latestSeat() {
  const offers = h("div", { class: "stack offers" });
  vacantSeats().then(([seat]) => put(offers, seat && seatButton("entrance.continueIn", seat)));
  return offers;
}

/**
 * @param {string} words
 * @param {SavedSeat} seat
 * @param {string} [look]
 */
function seatButton(words, seat, look) {
  const { name, room } = seat;
  return button(h("span", {}, phrase(words, { name, room })), () => takeSeat(seat), look);
}

/**
 * A "move my seat" link waits for a tap, since a chat app's preview may open it too.
 * @param {Link} link
 * @param {NonNullable<Link["seat"]>} seat
 */
function offerMove(link, { token, name }) {
  prepareSocket();
  const move = () => {
    moveTo(pathOf({ ...link, seat: null }), "replace");
    return takeSeat({ room: link.room, token, name: name || t("entrance.visitor") });
  };
  showFoyer(
    t("entrance.moving.title"),
    h("p", {}, phrase("entrance.moving.about", { room: link.room })),
    button(t("entrance.moving.yes"), move, "primary"),
    storageWarning(),
    homeLink(),
  );
}

/**
 * Whether a refusal is of a performer's seat, and leaves the audience open.
 * @param {Refusal} refusal
 */
function isAboutTheSeat({ code, details }) {
  return ABOUT_THE_SEAT.includes(code) || !!details.role;
}

/** @param {Refusal} refusal */
function shutsOut(refusal) {
  return has(`notice.${refusal.code}.title`) && !isAboutTheSeat(refusal);
}

/**
 * @param {Link} link
 * @param {Element[]} offers The way back to this browser's seats in the room, which comes first.
 * @param {Refusal | null} foreseen
 */
async function askName(link, offers, foreseen) {
  const { room } = link;
  const name = nameBox();
  name.autofocus = !offers.length;
  const look = offers.length ? "" : "primary";
  const submit = h("button", { class: look }, t(`entrance.joinAs.${roleIn(link)}`));
  const watch = h("button", { class: look, type: "button", hidden: true }, t("entrance.watchInstead"));
  /** @type {ReturnType<typeof roleIn>} */
  let role = roleIn(link);

  /** @param {Refusal} refusal */
  function offerAudience(refusal) {
    watch.hidden = false;
    submit.className = "quiet";
    return refusal.code === "wrong_phase" ? new Refusal(refusal.code, wordsOf("entrance.midRound")) : refusal;
  }

  /** @param {Element} trouble */
  async function join(trouble) {
    try {
      await enter({ type: "join", room, name: name.value, role }, name.value.trim(), trouble);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (shutsOut(error)) return showNotice(error, room);
      throw isAboutTheSeat(error) ? offerAudience(error) : error;
    }
  }

  const question = form(join, field(t("entrance.name"), name), submit);
  watch.addEventListener("click", () => {
    role = "audience";
    submit.click();
    role = roleIn(link);
  });
  showFoyer(
    t(offers.length ? "entrance.welcomeBack" : "entrance.invited"),
    h("p", { class: "tagline" }, t("entrance.invitedTo", { room })),
    offers,
    offers.length > 0 && h("p", { class: "note" }, t("entrance.someoneElse")),
    question,
    watch,
    storageWarning(),
  );
  // Someone who comes back by a partner's link is likely the very one who has the seat.
  const trouble = question.querySelector(".problem");
  if (trouble && foreseen && isAboutTheSeat(foreseen) && !offers.length)
    problemIn(trouble, await offerAudience(foreseen).say());
}
