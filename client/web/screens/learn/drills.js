/** The drills: a question, its marking, and the learner's standing. The server marks; this page keeps the record. */

import { workingStep } from "../../cards/pictures.js";
import { t, wordedField } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { Drafts, eraseDrafts } from "../../lib/drafts.js";
import { getParameter, setParameter } from "../../lib/navigation.js";
import { ask, attempts } from "../../teaching/api.js";
import { actions } from "../../ui/controls.js";
import { answering, heading, onFelt, turnTo } from "./answering.js";
import { partAddress } from "./frame.js";
import { pairsWay, soundCheckWay } from "./perform.js";
import { openProgress } from "./progress.js";
import { standingParts } from "./standing.js";
import { stopwatch } from "./stopwatch.js";

/** @import {Answer} from "./answering.js" */
/** @import {Faces, Marking, Method, Replies} from "../../teaching/replies.js" */
/** @typedef {Omit<Replies["question"], "standing">} Dealt */

/** @param {Method} method */
export function drills(method) {
  const { problem, attempt } = attempts();
  const trouble = h("p", { class: "problem", role: "status" });
  const progress = openProgress((text) => put(trouble, text));
  const table = h("section", { class: "stack drill" });
  const standing = h("div", { class: "stack" });
  const performing = partAddress("perform", method.name);
  const tabs = method.drills.map((drill) =>
    h(
      "button",
      { type: "button", value: drill.name, onclick: () => attempt(() => deal(drill.name)) },
      wordedField(drill, "title"),
    ),
  );

  /** @param {string} drill */
  function about(drill) {
    return { method: method.name, drill, record: JSON.stringify(progress.record(method.name, drill)) };
  }

  /** @param {string} drill */
  async function deal(drill) {
    const { standing: latest, ...fresh } = await ask("question", about(drill));
    // A question stays until it is answered, and so does the time spent on it.
    const drafts = new Drafts("drill", `${method.name} ${drill}`);
    /** @type {Dealt} */
    const dealt = drafts.get("dealt") ?? fresh;
    drafts.set("dealt", dealt);
    const elapsed = stopwatch(drafts);
    /** @param {Answer} answer */
    const onAnswer = (answer) => {
      const seconds = elapsed().toFixed(1);
      attempt(() => mark(drill, dealt, answer, seconds));
    };
    setParameter("drill", drill);
    for (const tab of tabs) tab.setAttribute("aria-pressed", `${tab.value === drill}`);
    put(
      table,
      heading(wordedField(dealt.question, "text")),
      answering(method, dealt.question, drafts, onAnswer),
    );
    put(standing, standingParts(latest, performing));
  }

  /**
   * @param {string} drill
   * @param {Dealt} dealt
   * @param {Answer} answer
   * @param {string} seconds
   */
  async function mark(drill, { hand, row, question }, { answer, typed }, seconds) {
    const marked = await ask("mark", { ...about(drill), hand, row, answer, seconds });
    eraseDrafts("drill");
    progress.save(method.name, drill, marked.record);
    const next = () => attempt(() => deal(drill).then(() => turnTo(table, typed)));
    put(table, markingParts(marked.marking, question.cards, seconds, next));
    put(standing, standingParts(marked.standing, performing));
    table.scrollIntoView();
    table.querySelector("button")?.focus({ preventScroll: true });
  }

  const first = method.drills.find(({ name }) => name === getParameter("drill")) ?? method.drills[0];
  attempt(() => deal(first.name));
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "drill-tabs", role: "group", "aria-label": t("practice.drills") }, tabs),
    trouble,
    table,
    problem,
    h("section", { class: "stack aside" }, h("h2", {}, t("practice.progress")), standing),
    pairsWay(method),
    soundCheckWay(method),
  );
}

/**
 * @param {Marking} marking
 * @param {Faces} cards
 * @param {string} seconds
 * @param {() => void} next
 */
function markingParts(marking, cards, seconds, next) {
  const { right, working } = marking;
  const verdict = h(
    "h2",
    { id: "verdict", class: right ? "right" : "miss" },
    right ? t("practice.right", { seconds: Number(seconds) }) : t("practice.miss"),
  );
  const onward = h(
    "button",
    { type: "button", class: "primary", "aria-describedby": "verdict marking", onclick: next },
    t("practice.next"),
  );
  return [
    verdict,
    onFelt(cards),
    !right && h("div", { class: "given" }, workingStep(marking.given)),
    h(
      "p",
      { id: "marking", class: "marking" },
      wordedField(marking, "text"),
      !right && h("small", {}, t("practice.again")),
    ),
    actions(onward),
    h(
      "details",
      { open: !right },
      h("summary", {}, t("practice.working")),
      h("div", { class: "stack" }, working.map(workingStep)),
    ),
  ];
}
