/** The lesson: one hand, worked by the reader a task at a time. */

import { deckPicker } from "../../cards/picker.js";
import { workingStep } from "../../cards/pictures.js";
import { t, wordedField } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h, put } from "../../lib/dom.js";
import { Drafts, eraseDrafts } from "../../lib/drafts.js";
import { ask, attempts } from "../../teaching/api.js";
import { actions, button } from "../../ui/controls.js";
import { answering, heading, onFelt, rowLaying, turnTo, typing } from "./answering.js";
import { choosing, tracing } from "./boards.js";
import { partAddress } from "./frame.js";
import { performInFirst, performingLine } from "./performing.js";

/** @import {Child} from "../../lib/dom.js" */
/** @import {Method, Replies} from "../../teaching/replies.js" */

/** @param {Method} method */
export function lesson(method) {
  const { problem, attempt } = attempts();
  const page = h("section", { class: "stack lesson" });
  const drafts = new Drafts("lesson", method.name);
  /** @type {Replies["lesson"]} */
  let taught;

  /**
   * @param {string} [hand] Without one, the server deals.
   * @param {number} [row]
   */
  async function load(hand, row) {
    taught = await ask("lesson", { method: method.name, hand, row });
    drafts.set("hand", taught.hand);
    drafts.set("row", taught.row);
  }

  /**
   * @param {string} [hand]
   * @param {number} [row]
   */
  function begin(hand, row, step = 0) {
    return attempt(async () => {
      await load(hand, row);
      go(step);
    });
  }

  /** @param {number} step */
  function go(step) {
    const first = !page.hasChildNodes();
    if (!first) eraseDrafts("task");
    drafts.set("step", step);
    if (step >= taught.tasks.length) performInFirst(method.name);
    put(page, step < taught.tasks.length ? taskPage(step) : ending(method));
    if (!first) turnTo(page);
  }

  /** @param {number} step */
  function taskPage(step) {
    const task = taught.tasks[step];
    const begun = new Drafts("task", `${method.name} ${taught.hand} ${step}`);
    const hint = h("p", { class: "hint", role: "status" });
    const back = step > 0 && button(t("lesson.back"), () => go(step - 1), "quiet");
    const reading = task.kind === "read";
    const giveUp = button(
      t(reading ? "lesson.check" : "lesson.show"),
      () => solve(false),
      reading ? "primary" : "",
    );
    const work = h(
      "div",
      { class: "stack" },
      h("p", { class: "lesson-question" }, wordedField(task, "question")),
    );

    /** @param {boolean} unaided */
    function solve(unaided) {
      begun.set("solved", { unaided });
      const steps = h(
        "div",
        { class: "stack solved", tabindex: -1 },
        unaided && h("h3", {}, t("lesson.right")),
      );
      steps.append(...taught.tasks[step].working.map(workingStep));
      const next = button(t("lesson.next"), () => go(step + 1), "primary");
      put(work, steps, actions(back, next));
      steps.focus({ preventScroll: true });
      work.scrollIntoView({ block: "nearest" });
    }

    /** @param {Child} text */
    function onHint(text) {
      put(hint, text);
      if (text) hint.scrollIntoView({ block: "nearest" });
    }

    work.append(board(step, begun, solve, onHint), hint, actions(back, giveUp));
    if (begun.get("solved")) solve(begun.get("solved").unaided);
    const place = h("p", { class: "note" }, t("lesson.step", { step: step + 1, steps: taught.tasks.length }));
    return [h("div", {}, place, heading(wordedField(task, "title"))), ...task.rules.map(workingStep), work];
  }

  /**
   * @param {number} step
   * @param {Drafts} begun The reader's work on this task.
   * @param {(unaided: boolean) => void} solve
   * @param {(hint: Child) => void} onHint
   */
  function board(step, begun, solve, onHint) {
    const task = taught.tasks[step];
    const cards = task.board.figures.flatMap((figure) => figure.cards);
    /** @param {number} row Any valid row is right, so the lesson goes on with the reader's. */
    async function follow(row) {
      await load(taught.hand, row);
      solve(true);
    }
    const onTap = (/** @type {boolean} */ wrong) => onHint(wrong && wordedField(task, "hint"));
    if (task.kind === "choose")
      return choosing(task, begun, { onRight: (answer) => attempt(() => follow(task.rows[answer])), onTap });
    if (task.kind === "trace") return tracing(task, begun, { onRight: () => solve(true), onTap });
    if (task.kind === "read") return onFelt(cards);
    if (task.kind === "name") {
      const query = { method: method.name, drill: "magician", hand: task.hand, row: task.rows[0] };
      const controls = answering(method, { cards, wants: "card", choices: [] }, begun, ({ answer }) =>
        attempt(async () => {
          const { marking } = await ask("mark", { ...query, answer });
          return marking.right ? solve(true) : onTap(true);
        }),
      );
      return h("div", { class: "stack" }, controls);
    }
    if (task.kind === "number") {
      const field = typing(
        begun,
        ({ answer }) => (numberIn(answer) === task.number ? solve(true) : onTap(true)),
        "number",
      );
      return h("div", { class: "stack" }, onFelt(cards), field);
    }
    return rowLaying(method, cards, task.hidden, begun, ({ answer }) =>
      attempt(async () => {
        const query = { method: method.name, drill: "assistant", hand: taught.hand, row: taught.row };
        const { marking, row } = await ask("mark", { ...query, answer });
        return marking.right ? follow(row) : onHint(wordedField(marking, "text"));
      }),
    );
  }

  begin(drafts.get("hand"), drafts.get("row"), drafts.get("step"));
  return h("div", { class: "stack" }, page, problem, handChooser(method, drafts, begin));
}

/**
 * Some keyboards type their own script's digits. In each of those here, a code point ends in its digit.
 * @param {string} text
 */
function numberIn(text) {
  return Number(
    text.replace(/[\u0660-\u0669\u06f0-\u06f9\uff10-\uff19]/g, (digit) => `${digit.charCodeAt(0) % 16}`) ||
      NaN,
  );
}

/** @param {Method} method */
function ending(method) {
  const practise = h(
    "a",
    { class: "button primary", href: partAddress("drills", method.name) },
    t("lesson.practise"),
  );
  return [
    heading(t("lesson.end")),
    h("p", {}, t("lesson.endText")),
    performingLine(method.name),
    actions(practise, h("a", { class: "button", href: address("why") }, t("lesson.why"))),
  ];
}

/**
 * @param {Method} method
 * @param {Drafts} drafts Where a half-picked hand is kept.
 * @param {(hand?: string) => void} onHand
 */
function handChooser(method, drafts, onHand) {
  const count = method.hand_size;
  const deck = h("div", { class: "stack" });
  const own = button(t("lesson.own"), () => offer(!deck.hasChildNodes()));

  /** @param {string} [hand] */
  function use(hand) {
    offer(false);
    onHand(hand);
  }

  /** @param {boolean} open */
  function offer(open) {
    own.setAttribute("aria-expanded", `${open}`);
    drafts.set("own", open ? (drafts.get("own") ?? []) : undefined);
    if (!open) return put(deck);
    /** @param {string[]} picked */
    const onChange = (picked) => (picked.length < count ? drafts.set("own", picked) : use(picked.join(" ")));
    const picker = deckPicker({ deck: method.deck, count, onChange });
    picker.pick(drafts.get("own"));
    put(deck, h("p", { class: "lesson-question" }, t("lesson.pick", { count })), picker.element);
    deck.scrollIntoView({ block: "nearest" });
  }

  offer(!!drafts.get("own"));
  const deal = button(t("lesson.deal"), () => use());
  return h("div", { class: "stack aside" }, actions(deal, own), deck);
}
