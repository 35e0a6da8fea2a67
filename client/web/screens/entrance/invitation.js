/** What an invitation link opens: a seat that is already this person's, or one question. */

import { has, phrase, t, wordsOf } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";
import { admissionBy, pathOf, roleIn } from "../../lib/links.js";
import { moveTo } from "../../lib/navigation.js";
import { Refusal } from "../../net/refusal.js";
import { peek, prepareSocket } from "../../net/socket.js";
import { button, field, form, problemIn, reporting } from "../../ui/controls.js";
import { comeBack, enter, enterAsStage, takeSeat } from "./door.js";
import { homeLink, showFoyer, storageWarning } from "./foyer.js";
import { joinAsFriend } from "./friends.js";
import { showNotice, showWaiting } from "./notice.js";
import { forgetSeat, savedSeats, tabSeat, vacantSeats } from "./seats.js";

/** @import {Link} from "../../lib/links.js" */
/** @import {Visit} from "../../net/visit.js" */
/** @import {SavedSeat} from "./seats.js" */

const ABOUT_THE_SEAT = ["seat_taken", "wrong_phase"];
/** What the programs that draw a link's preview call themselves. Some of them run the page. */
const PREVIEWER = /bot\b|crawler|spider|preview|externalhit|embed|whatsapp\//i;

/**
 * @param {Link} link
 * @param {Promise<Refusal | null>} [door] The link's `peek`, if that is under way.
 */
export async function openInvitation(link, door) {
  if (link.seat) return offerMove(link, link.seat);
  const own = tabSeat(link.room, false);
  if (own) return takePart(link, await comeBack(own));
  const answer = door ?? peek(link);
  // A newcomer is asked for their name at once, and is told meanwhile if the door is shut.
  if (!savedSeats(link.room).length) return askName(link, [], answer);
  showWaiting();
  const [refusal, vacant] = await Promise.all([answer, vacantSeats(link.room)]);
  // Those that another tab is using come after those that none is.
  const inUse = savedSeats(link.room).filter(({ key, token }) =>
    vacant.every((seat) => seat.key !== key || seat.token !== token),
  );
  const seats = [...vacant, ...inUse];
  if (refusal?.code === "no_such_room" && seats.length) {
    seats.forEach(forgetSeat);
    return showNotice(new Refusal("closed"), link.room);
  }
  if (!refusal || !shutsOut(refusal)) askName(link, seats, answer);
  else if (!seats.length) await showNotice(refusal, link.room);
  else showFoyer(t("entrance.welcomeBack"), seatButtons(link, seats), homeLink());
}

/**
 * A stage joins once a person can see it. A preview is drawn out of sight, or by a program that says what it is.
 * @param {string} room
 */
export function openStage(room) {
  const seat = tabSeat(room, true);
  if (seat) return comeBack(seat);
  const previewer = PREVIEWER.test(navigator.userAgent);
  if (!previewer && !document.hidden) return enterAsStage(room);
  const show = button(t("entrance.showStage"), () => enterAsStage(room), "primary");
  showFoyer(t("entrance.product"), h("p", { class: "tagline" }, t("entrance.invitedTo", { room })), show);
  if (!previewer)
    document.addEventListener("visibilitychange", () => show.isConnected && show.click(), { once: true });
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
  vacantSeats().then(([seat]) =>
    put(offers, seat && button(seatLabel("entrance.continueIn", seat), () => takeSeat(seat))),
  );
  return offers;
}

/**
 * @param {Link} link
 * @param {SavedSeat[]} seats
 */
function seatButtons(link, seats) {
  return seats.map((seat, place) =>
    button(seatLabel("entrance.continueAs", seat), () => continueAs(link, seat), place ? "" : "primary"),
  );
}

/**
 * @param {string} words
 * @param {SavedSeat} seat
 */
function seatLabel(words, { name, room }) {
  return h("span", {}, phrase(words, { name, room }));
}

/**
 * @param {Link} link
 * @param {SavedSeat} seat
 */
async function continueAs(link, seat) {
  await takePart(link, await takeSeat(seat));
}

/**
 * A guest who has a seat already, and opens a performer's link, takes the part that it is for.
 * @param {Link} link
 * @param {Visit} [visit]
 */
async function takePart(link, visit) {
  const role = roleIn(link);
  if (visit && link.query.role === "friend") await joinAsFriend(visit);
  if (visit && !visit.inCrew && role !== "audience" && visit.offered("sit", role))
    await reporting(() => visit.send({ type: "sit", role }));
}

/**
 * @param {Visit} visit
 * @param {ReturnType<typeof roleIn>} role
 */
function claimPart(visit, role) {
  const { magician, assistant } = visit.state.seats;
  const holders = role === "magician" ? [magician, assistant] : [assistant, magician];
  const holder = holders.find((seat) => visit.absent.some(({ member }) => member === seat?.member));
  if (!holder) throw new Refusal("not_allowed", wordsOf("entrance.nobodyAbsent"));
  return visit.send({ type: "claim", member: holder.member });
}

/**
 * A name without what a keyboard may change in it.
 * @param {string} name
 */
function plainly(name) {
  return name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();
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
 * @param {SavedSeat[]} seats This browser's in the room, which are offered first.
 * @param {Promise<Refusal | null>} answer The door's.
 */
async function askName(link, seats, answer) {
  const offers = seatButtons(link, seats);
  const { room } = link;
  const name = nameBox();
  name.autofocus = !offers.length;
  const look = offers.length ? "" : "primary";
  const submit = h("button", { class: look }, t(`entrance.joinAs.${roleIn(link)}`));
  const watch = h("button", { class: look, type: "button", hidden: true }, t("entrance.watchInstead"));
  const reclaim = h("button", { type: "button", hidden: true }, t("entrance.myPart"));
  /** @type {Element} The button that the form is being sent for. */
  let pressed = submit;

  /** @param {Refusal} refusal */
  function offerAudience(refusal) {
    watch.hidden = reclaim.hidden = false;
    reclaim.closest(".foyer")?.classList.add("long");
    submit.className = "quiet";
    return refusal.code === "wrong_phase" ? new Refusal(refusal.code, wordsOf("entrance.midRound")) : refusal;
  }

  /** @param {Element} trouble */
  async function join(trouble) {
    const own = seats.find((seat) => plainly(seat.name) === plainly(name.value));
    if (own) return continueAs(link, own);
    const reclaiming = pressed === reclaim;
    const role = pressed === submit ? roleIn(link) : "audience";
    try {
      const visit = await enter(
        { type: "join", ...admissionBy(link), name: name.value, role },
        name.value.trim(),
        trouble,
        { prepare: link.query.role === "friend" ? joinAsFriend : undefined },
      );
      if (reclaiming) await reporting(() => claimPart(visit, roleIn(link)));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (shutsOut(error)) return showNotice(error, room);
      throw isAboutTheSeat(error) ? offerAudience(error) : error;
    }
  }

  const question = form(join, field(t("entrance.name"), name), submit);
  for (const other of [watch, reclaim])
    other.addEventListener("click", () => {
      pressed = other;
      submit.click();
      pressed = submit;
    });
  showFoyer(
    t(offers.length ? "entrance.welcomeBack" : "entrance.invited"),
    h("p", { class: "tagline" }, t("entrance.invitedTo", { room })),
    offers,
    offers.length > 0 && h("p", { class: "note" }, t("entrance.someoneElse")),
    question,
    watch,
    reclaim,
    storageWarning(),
  );
  const foreseen = await answer;
  if (foreseen && question.isConnected && shutsOut(foreseen)) return showNotice(foreseen, room);
  // Someone who comes back by a partner's link is likely the very one who has the seat.
  const trouble = question.querySelector(".problem");
  if (trouble && foreseen && isAboutTheSeat(foreseen) && !offers.length)
    problemIn(trouble, await offerAudience(foreseen).say());
}
