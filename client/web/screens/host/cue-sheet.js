/** The crew's cue sheet: where we are, what to say, what comes next, and one button. */

import { phrase, t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { preferences } from "../../lib/preferences.js";
import { said } from "../../show/cue.js";
import { cueButton, followClicker } from "../../show/cue-button.js";
import { live, liveParts, liveText } from "../../show/live.js";
import { moveOf, otherMoves } from "../../show/moves.js";
import { button } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { apprenticeLine } from "./apprentice.js";
import { restoreTitle, scriptLine } from "./own-act.js";
import { pairList } from "./pairs.js";
import { printScript } from "./printed.js";
import { openProgrammes } from "./programme.js";
import { actWords, loadRepertoire, showOf } from "./repertoire.js";
import { runningOrder } from "./running-order.js";
import { downloadScores } from "./scores.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Visit} from "../../net/visit.js" */
/** @import {PartsRepertoire as Repertoire} from "../../lib/protocol.js" */
/** @import {Move} from "../../show/moves.js" */

export { openProgrammes };

/**
 * The cue sheet while a programme runs, and otherwise the way to choose one.
 * @param {Visit} visit
 * @param {Element} holder
 */
export function mount(visit, holder) {
  restoreTitle(visit);
  liveParts(visit, holder, () => {
    const { show, you } = visit.state;
    const offer = visit.offered("configure", "programme") && you.host && !visit.forFriends;
    return [show ? ["sheet", () => cueSheet(visit)] : offer && ["offer", () => programmeOffer(visit)]];
  });
}

/** @param {Visit} visit */
function programmeOffer(visit) {
  const choose = button(t("programme.title"), () => openProgrammes(visit));
  return h("div", { class: "actions verdict" }, choose);
}

/**
 * Printing cannot wait for the server, so the script is fetched ahead, and again when the acts or the reader's
 * part change.
 * @param {Visit} visit
 * @param {Element} owner
 */
function followRepertoire(visit, owner) {
  /** @type {Repertoire | undefined} */
  let known;
  let asked = "";
  live(visit, owner, async () => {
    const wanted = `${showOf(visit).played_as} ${visit.state.you.role}`;
    if (wanted === asked || !visit.online) return;
    asked = wanted;
    try {
      known = await loadRepertoire(visit);
      visit.changed();
    } catch {
      asked = "";
    }
  });
  return () => known;
}

/** @param {Visit} visit */
function cueSheet(visit) {
  const go = cueButton(visit, () => nextMove(visit));
  const repertoire = followRepertoire(visit, go);
  followClicker(visit, go);
  const openOrder = () => {
    const order = runningOrder(visit, repertoire, () => sheet.close());
    /** @type {import("../../ui/dialog.js").Dialog} */
    const sheet = openSheet(t("cueSheet.runningOrder"), [order], element);
    sheet.addEventListener("close", () => go.focus({ preventScroll: true }));
  };
  /** @type {HTMLElement} */
  const element = h(
    "section",
    { class: "cue-sheet", "aria-label": t("cueSheet.title") },
    h(
      "div",
      { class: "where" },
      liveText(visit, h("h2"), () => where(visit)),
      button(t("cueSheet.runningOrder"), openOrder, "quiet"),
    ),
    script(visit),
    apprenticeLine(visit),
    liveParts(visit, h("div", { class: "actions offers verdict" }), () => offers(visit)),
    h(
      "div",
      { class: "go" },
      go,
      liveText(visit, h("p", { class: "note" }), () => ahead(visit)),
      liveText(
        visit,
        h("p", { class: "note keyboard" }),
        () => showOf(visit).scene === "doors" && t("cueSheet.spaceBar"),
      ),
    ),
    liveParts(visit, h("div", { class: "pairs" }), () => [!!visit.duets && ["pairs", () => pairList(visit)]]),
    runningOrder(visit, repertoire, () => go.focus({ preventScroll: true })),
  );
  printScript(visit, repertoire, element);
  return live(visit, element, () => {
    element.classList.toggle("aside", busyElsewhere(visit));
    element.classList.toggle("brief", answering(visit));
    element.classList.toggle("short-handed", visit.state.missing.length > 0);
  });
}

/** @param {Visit} visit */
function script(visit) {
  // A performer's own patter has its place beside the show.
  const line = () =>
    preferences.patter && !!visit.cue.say?.startsWith("page.script.") && scriptLine(visit, visit.cue.say);
  return h(
    "div",
    { class: "script verdict", "aria-live": "polite" },
    liveText(visit, h("q"), line),
    liveText(visit, h("p", { class: "note" }), () => said(visit, visit.cue.direction)),
  );
}

/**
 * Whether this person has cards to pick, which on a phone need the whole screen.
 * @param {Visit} visit
 */
function busyElsewhere(visit) {
  return ["choose", "give", "show", "call"].includes(visit.ownTurn ?? "");
}

/**
 * Whether this person plays along just now, and so on a phone has room for the button and no more.
 * @param {Visit} visit
 */
function answering(visit) {
  const { duet, state, guess } = visit;
  return (!!duet && duet.phase !== "done") || (!!state.show?.puzzle && visit.can("guess") && !guess);
}

/** @param {Visit} visit */
function where(visit) {
  const { acts, act, scene, playing } = showOf(visit);
  if (scene === "doors" || scene === "curtain") return t(`cueSheet.${scene}`);
  return t("cueSheet.where", { place: act + 1, acts: acts.length, act: actWords(playing) });
}

/**
 * @param {Visit} visit
 * @returns {Move}
 */
function nextMove(visit) {
  if (showOf(visit).scene === "curtain" && visit.offered("configure", "programme"))
    return { label: t("cueSheet.another"), make: () => openProgrammes(visit) };
  return visit.cue.button ? moveOf(visit, visit.cue.button) : { label: "" };
}

/**
 * The line under the button: who is still thinking, or else what comes next.
 * @param {Visit} visit
 */
function ahead(visit) {
  const { phase, givers } = visit.state;
  const owing = (givers ?? []).filter(({ owes }) => owes).map(({ name }) => name);
  if (phase === "choosing" && owing.length) return phrase("cueSheet.owing", { names: owing });
  if (phase === "guessing" && visit.guessed?.of) return t("cueSheet.guessed", visit.guessed);
  if (visit.duets) return t("cueSheet.pairsDone", visit.duets);
  if (visit.quizzed) return t("cueSheet.answers", { tries: visit.quizzed.count, right: visit.quizzed.right });
  return said(visit, visit.cue.ahead);
}

/**
 * What is worth a button of its own just now.
 * @param {Visit} visit
 * @returns {(Keyed | false)[]}
 */
function offers(visit) {
  const download = () => button(t("backstage.scores.label"), () => downloadScores(visit, "current"));
  if (showOf(visit).scene === "curtain") return [visit.offered("scores", "current") && ["scores", download]];
  return visit.betweenRounds ? otherMoves(visit, "") : [];
}
