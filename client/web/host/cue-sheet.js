/** The crew's cue sheet: where we are, what to say, what comes next, and one button. */

import { phrase, t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { preferences } from "../lib/preferences.js";
import { blanks, isDealt } from "../room/cue.js";
import { live, liveParts, liveText } from "../room/live.js";
import { beforeReading, intervalOf } from "../room/moment.js";
import { openProgrammes } from "../room/panels/programme.js";
import { actWords, loadRepertoire } from "../room/panels/repertoire.js";
import { downloadScores } from "../room/panels/scores.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/sheet.js";
import { cueButton, cuedCommand, followClicker, showOf } from "./move.js";
import { printScript } from "./printed.js";
import { runningOrder } from "./running-order.js";
import { currentBeat, directionKey, lineKey, playedAt, spoken } from "./script.js";

/** @import {Keyed} from "../lib/dom.js" */
/** @import {Visit} from "../net/visit.js" */
/** @import {Repertoire} from "../room/panels/repertoire.js" */
/** @import {Move} from "./move.js" */

export { openProgrammes };

/**
 * The cue sheet while a programme runs, and otherwise the way to choose one.
 * @param {Visit} visit
 * @param {Element} holder
 */
export async function mount(visit, holder) {
  const repertoire = await loadRepertoire();
  liveParts(visit, holder, () => {
    const { show, you } = visit.state;
    const offer = visit.offered("configure", "programme") && you.host;
    return [
      show ? ["sheet", () => cueSheet(visit, repertoire)] : offer && ["offer", () => programmeOffer(visit)],
    ];
  });
}

/** @param {Visit} visit */
function programmeOffer(visit) {
  const choose = button(t("programme.title"), () => openProgrammes(visit));
  return h("div", { class: "actions verdict" }, choose);
}

/**
 * @param {Visit} visit
 * @param {Repertoire} repertoire
 */
function cueSheet(visit, repertoire) {
  const go = cueButton(visit, () => nextMove(visit));
  followClicker(visit, go);
  const openOrder = () => {
    const order = runningOrder(visit, repertoire, () => sheet.close());
    /** @type {import("../ui/dialog.js").Dialog} */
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
    runningOrder(visit, repertoire, () => go.focus({ preventScroll: true })),
  );
  printScript(visit, repertoire, element);
  return live(visit, element, () => {
    element.classList.toggle("aside", busyElsewhere(visit));
    element.classList.toggle("short-handed", visit.missing.length > 0);
  });
}

/** @param {Visit} visit */
function script(visit) {
  const line = () => speaks(visit) && spoken(visit, lineKey(visit, currentBeat(visit)));
  return h(
    "div",
    { class: "script verdict", "aria-live": "polite" },
    liveText(visit, h("q"), line),
    liveText(visit, h("p", { class: "note" }), () => spoken(visit, directionKey(visit, currentBeat(visit)))),
  );
}

/**
 * The script is the host's. The performers have patter of their own, and take it over if the host drops out.
 * @param {Visit} visit
 */
function speaks({ state: { you, host } }) {
  return preferences.patter && (you.host || !host?.online);
}

/**
 * Whether this person has cards to pick, which on a phone need the whole screen.
 * @param {Visit} visit
 */
function busyElsewhere(visit) {
  return ["choose", "give", "show", "call"].includes(visit.ownTurn ?? "");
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
  const { scene, next, cue } = showOf(visit);
  if (scene === "curtain")
    return visit.offered("configure", "programme")
      ? { label: t("cueSheet.another"), make: () => openProgrammes(visit) }
      : { label: t("cue.curtain.headline") };
  if (visit.missing.length) return { label: t(`cueSheet.missing.${visit.missing[0]}`) };
  const command = cuedCommand(visit);
  if (!command) return { label: awaited(visit) };
  const make = () => visit.send(command);
  if (cue === "reveal") return { label: t("move.reveal"), make };
  if (cue === "start")
    return { label: intervalOf(visit.state) ? t("cueSheet.to.round") : t("cueSheet.replay"), make };
  if (cue === "proceed") return { label: hurry(visit), make, hasty: !allGuessed(visit) };
  return { label: scene === "doors" ? t("move.start") : t(`cueSheet.to.${next?.scene}`), make };
}

/** @param {Visit} visit */
function hurry({ state }) {
  if (state.phase === "choosing") return t("cueSheet.dealRest");
  if (beforeReading(state)) return t("move.closeGuessing");
  return state.settings.house_calls ? t("cueSheet.houseCalls") : t("cueSheet.callNow");
}

/** @param {Visit} visit */
function allGuessed({ state, guessed }) {
  return state.phase === "guessing" && (!guessed || guessed.count >= guessed.of);
}

/** @param {Visit} visit */
function awaited(visit) {
  const { turn, settings } = visit.state;
  if (turn?.yours) return t("cueSheet.yourTurn");
  if (turn?.command === "choose" && isDealt(visit.state)) return t("cueSheet.dealing");
  if (!visit.awaited) return t("cueSheet.waiting");
  const names = blanks(visit);
  const aloud = settings.hands_off && turn?.command === "call";
  return phrase(aloud ? "cueSheet.waitingForCall" : "cueSheet.waitingFor", names);
}

/**
 * The line under the button: who is still thinking, or else what comes next.
 * @param {Visit} visit
 */
function ahead(visit) {
  const { phase, givers } = visit.state;
  const { acts, act, scene, next } = showOf(visit);
  const owing = (givers ?? []).filter(({ owes }) => owes).map(({ name }) => name);
  if (phase === "choosing" && owing.length) return phrase("cueSheet.owing", { names: owing });
  if (phase === "guessing" && visit.guessed?.of) return t("cueSheet.guessed", visit.guessed);
  if (scene === "curtain") return null;
  // At the title of an act with one round, the button has said all there is to say of it.
  const inThisAct =
    next && !["title", "curtain"].includes(next.scene) && (next.scene !== "round" || next.part);
  if (inThisAct) return t(`cueSheet.ahead.${next.scene}`, { part: next.part + 1 });
  const coming = scene === "doors" ? 0 : act + 1;
  if (coming === acts.length) return t("cueSheet.lastAct");
  const words = { act: actWords(playedAt(visit, coming)) };
  return coming ? t("cueSheet.nextAct", words) : t("cueSheet.firstAct", words);
}

/**
 * What is worth a button of its own just now.
 * @param {Visit} visit
 * @returns {(Keyed | false)[]}
 */
function offers(visit) {
  const { scene } = showOf(visit);
  /** @type {(label: string, action: () => unknown) => Keyed} */
  const offer = (label, action) => [label, () => button(label, action)];
  if (scene === "curtain")
    return [
      visit.offered("scores", "current") &&
        offer(t("backstage.scores.label"), () => downloadScores(visit, "current")),
    ];
  const missed = currentBeat(visit).moment === "miss" && visit.can("start");
  return [
    missed && offer(t("cueSheet.replay"), () => visit.send({ type: "start" })),
    ...visit.missing
      .slice(0, 1)
      .flatMap((role) => [
        visit.offered("bot", role) &&
          offer(t(`move.addBot.${role}`), () => visit.send({ type: "bot", role, on: true })),
        !visit.performing &&
          visit.offered("sit", role) &&
          role !== "volunteer" &&
          offer(t(`move.sit.${role}`), () => visit.send({ type: "sit", role })),
      ]),
  ];
}
