/** Choosing a programme: the one that two answers recommend, another, one's own, or plain rounds. */

import { has, t, worded } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h, put } from "../../lib/dom.js";
import { Drafts, eraseDrafts } from "../../lib/drafts.js";
import { hasCode } from "../../lib/own-code.js";
import { PERFORMERS } from "../../show/cast.js";
import { live } from "../../show/live.js";
import { actLine } from "../../show/title.js";
import { form, problemIn } from "../../ui/controls.js";
import { confirmed, openSheet } from "../../ui/sheet.js";
import { actList } from "./act-list.js";
import { duration, loadRepertoire, programmeOf } from "./repertoire.js";

/** @import {Visit} from "../../net/visit.js" */
/** @import {PartsRepertoire as Repertoire} from "../../lib/protocol.js" */

const KNOWN = ["new", "knowing"];

/**
 * Opens the picker, on the programme that is running if there is one.
 * @param {Visit} visit
 */
export async function openProgrammes(visit) {
  const repertoire = await loadRepertoire(visit);
  const running = visit.state.show?.acts ?? [];
  const drafts = new Drafts("programme", `${visit.state.room} ${running}`);
  /** @type {{who: string, known: string}} */
  const answers = drafts.get("answers") ?? { who: "pair", known: KNOWN[0] };
  /** @type {string} */
  let chosen = drafts.get("chosen") ?? (running.length ? programmeOf(repertoire, running) : recommended());
  /** @type {string[]} */
  const own = drafts.get("own") ?? [...running];
  /** @type {Record<string, readonly string[]>} */
  const offered = { ...repertoire.programmes, own, plain: [] };
  const names = Object.keys(offered).filter((name) => has(`programme.kinds.${name}.label`));
  const use = h("button", { class: "primary" }, t("programme.use"));
  const cards = names.map((name) => card(name));
  const first = h("div", { class: "recommended" });
  const rest = h("div", { class: "stack tight" });
  const more = h("details", { open: chosen !== recommended() }, h("summary", {}, t("programme.more")), rest);

  /** A pair in their own code cannot play what teaches it, so they get the first that they can. */
  function recommended() {
    const { programmes } = repertoire;
    const best = repertoire.recommended[answers.who][answers.known];
    return [best, ...Object.keys(programmes)].find((name) => !clashIn(repertoire, programmes[name])) ?? best;
  }

  /**
   * @param {keyof typeof answers} name
   * @param {string[]} values
   */
  function question(name, values) {
    const answer = (/** @type {string} */ value) => {
      const onchange = () => {
        answers[name] = value;
        chosen = recommended();
        arrange();
      };
      const radio = h("input", { type: "radio", name, checked: value === answers[name], onchange });
      return h("label", { class: "answer" }, radio, h("span", {}, t(`programme.${name}.${value}`)));
    };
    const legend = h("legend", {}, t(`programme.${name}.question`));
    return h("fieldset", {}, legend, h("div", { class: "answers-inline" }, values.map(answer)));
  }

  function arrange() {
    const best = cards[names.indexOf(recommended())];
    put(first, h("p", { class: "caption" }, t("programme.recommended")), best.element);
    put(
      rest,
      cards.filter((each) => each !== best).map(({ element }) => element),
    );
    drawAll();
  }

  /** @param {string} name */
  function card(name) {
    const radio = h("input", { type: "radio", name: "programme", checked: name === chosen });
    radio.addEventListener("change", () => {
      chosen = name;
      drawAll();
    });
    const tags = h("span", { class: "tags" });
    const needs = h("p", { class: "note" });
    const editor = name === "own" && actList(repertoire, own, drawAll);
    const words = h(
      "span",
      {},
      h("strong", {}, t(`programme.kinds.${name}.label`)),
      " ",
      tags,
      h("small", {}, t(`programme.kinds.${name}.about`)),
    );
    const bill = name in repertoire.programmes && h("p", { class: "bill" }, billing(offered[name]));
    const element = h("div", {}, h("label", { class: "choice" }, radio, words), editor, bill, needs);
    const draw = () => {
      radio.checked = name === chosen;
      element.className = name === chosen ? "programme chosen" : "programme";
      if (editor) editor.hidden = name !== chosen;
      if (bill) bill.hidden = name !== chosen;
      put(tags, facts(repertoire, offered[name]));
      const clash = clashIn(repertoire, offered[name]);
      put(needs, clash ? worded(clash, clash.text) : lessons(visit, repertoire, offered[name]));
    };
    return { element, draw };
  }

  function drawAll() {
    drafts.set("chosen", chosen);
    drafts.set("own", own);
    drafts.set("answers", answers);
    for (const { draw } of cards) draw();
    use.disabled = !!clashIn(repertoire, offered[chosen]);
  }

  /** @param {Element} trouble */
  async function choose(trouble) {
    const programme = offered[chosen];
    if (chosen === "own" && !programme.length) return problemIn(trouble, t("programme.noActs"));
    if (programme.length || visit.state.show) {
      if (wouldLoseProgress(visit) && !(await confirmed("programme.changeQuestion"))) return;
      await visit.send({ type: "configure", programme });
    }
    if (answers.who === "host" && programme.length) await seatBots(visit);
    eraseDrafts("programme");
    sheet.close();
  }

  arrange();
  const picker = form(
    choose,
    question("who", Object.keys(repertoire.recommended)),
    question("known", KNOWN),
    h("fieldset", { "aria-label": t("programme.title") }, first, more),
  );
  picker.append(h("div", { class: "dock" }, use));
  const sheet = openSheet(t("programme.title"), [picker]);
  sheet.classList.add("programmes");
  /** @type {HTMLElement | null} */ (sheet.querySelector(".programme :checked"))?.focus({
    preventScroll: true,
  });
  live(visit, sheet, () => visit.offered("configure", "programme") || sheet.close());
}

/**
 * For a host with no partner, bots take the seats that are empty.
 * @param {Visit} visit
 */
async function seatBots(visit) {
  for (const role of PERFORMERS)
    if (!visit.state.seats[role] && visit.offered("bot", role))
      await visit.send({ type: "bot", role, on: true });
}

/**
 * Whether there is a show under way, or scores that a new one would put back to 0.
 * @param {Visit} visit
 */
function wouldLoseProgress({ state: { show, board } }) {
  return !!board?.length || (!!show && show.scene !== "doors" && show.scene !== "curtain");
}

/**
 * Why this room cannot play one of these acts, if it cannot.
 * @param {Repertoire} repertoire
 * @param {readonly string[]} acts
 */
function clashIn(repertoire, acts) {
  return acts.map((act) => repertoire.acts[act].unplayable).find(Boolean);
}

/** @param {readonly string[]} acts */
function billing(acts) {
  return acts.map((act) => actLine(act, "name")).join(" · ");
}

/**
 * @param {Repertoire} repertoire
 * @param {readonly string[]} acts
 */
function facts(repertoire, acts) {
  if (!acts.length) return null;
  const secret = acts.some((act) => repertoire.acts[act].tells)
    ? h("span", { class: "tells" }, t("programme.tells"))
    : h("span", {}, t("programme.keeps"));
  return [h("span", {}, duration(repertoire, acts)), " ", secret];
}

/**
 * What the performers must know, each as a link to its lesson. Nothing, until a person has one of the seats.
 * @param {Visit} visit
 * @param {Repertoire} repertoire
 * @param {readonly string[]} acts
 */
function lessons({ state }, repertoire, acts) {
  const learners = PERFORMERS.filter((role) => state.seats[role]?.bot === false);
  if (!acts.length || !learners.length || !hasCode(state.method)) return null;
  // In a round scene `method` is the act's, and the lesson opens on the one last studied instead.
  const usual = state.show?.scene === "round" ? null : state.method;
  const links = [...new Set(acts.map((act) => (repertoire.acts[act].method ? act : "")))].map((act) => {
    const method = act ? repertoire.acts[act].method : usual;
    const href = address(method ? `learn?${new URLSearchParams({ method })}` : "learn");
    return h("a", { href, target: "_blank" }, act ? actLine(act, "name") : t("programme.basicTrick"));
  });
  return [t("programme.mustKnow"), " ", links.flatMap((link, place) => (place ? [" · ", link] : [link]))];
}
