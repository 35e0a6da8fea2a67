/** Draws a guide: how far it has got, one question, and its slip or hint. The server marks every answer. */

import { card, cardLine } from "../../cards/card.js";
import { phrase, t, worded } from "../../i18n/words.js";
import { h, keep } from "../../lib/dom.js";
import { button, reporting } from "../../ui/controls.js";
import { pageKey } from "../cue.js";
import { live } from "../live.js";
import { answers } from "./answers.js";
import { pictureOf } from "./forms.js";

/** @import {Keyed} from "../../lib/dom.js" */
/** @import {Command, Explanation, PartsGuide as Guide, Ok} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/**
 * @typedef {object} GuideSource
 * @property {() => Guide | null | undefined} read The guide as it now stands.
 * @property {{deck: string, face_down: boolean}} facts A room's `settings`, or a duet.
 * @property {(command: Command) => Promise<Ok>} [send] If not the visit's own.
 */

/**
 * @param {Visit} visit
 * @param {GuideSource} source
 */
export function guidePanel(visit, { read, facts, send = (command) => visit.send(command) }) {
  const panel = h("div", { class: "guide-panel" });
  /** What was last done about this question, since the server keeps both its slip and its hint. */
  let latest = { asked: "", wantsHint: false, misses: 0, slip: /** @type {Explanation | null} */ (null) };

  /**
   * @param {Guide} guide
   * @param {string} [answer] With none, it asks for the hint.
   */
  async function reply(guide, answer) {
    if (panel.hasAttribute("aria-busy")) return;
    const mine = latest;
    panel.setAttribute("aria-busy", "true");
    await reporting(async () => {
      const ok = await send(/** @type {Command} */ ({ ...guide.send, answer }));
      Object.assign(mine, { wantsHint: !answer, misses: mine.misses + 1, slip: ok.hint });
    }).finally(() => panel.removeAttribute("aria-busy"));
    draw();
  }

  /**
   * @param {Guide} guide
   * @param {string} asked
   * @returns {(Keyed | false)[]}
   */
  function asking(guide, asked) {
    const { question, hint, rule } = guide;
    if (!question) return [[asked, () => ending(guide, send)]];
    const counted = pictureOf(hint, "clock");
    const slip = !latest.wantsHint && (guide.slip ?? latest.slip);
    const [look, note] = slip ? ["wrong", slip] : hint ? ["hint", hint] : ["rule", rule];
    panel.dataset.note = look;
    const answer = (/** @type {string} */ given) => reply(guide, given);
    const draft = `guide ${asked}`;
    return [
      [asked, () => h("h2", { tabindex: -1 }, worded(question.text, question.text.text))],
      [
        `board ${asked} ${!!counted}`,
        () => answers({ question, counted, facts, drafts: visit.drafts, draft, answer }),
      ],
      [
        `${look} ${note?.text} ${latest.misses}`,
        () => h("p", { class: `guide-note ${look}`, role: "alert" }, note && worded(note, note.text)),
      ],
    ];
  }

  function draw() {
    const guide = read();
    if (!guide) return;
    const asked = JSON.stringify([guide.send, guide.number, guide.row, guide.card]);
    const moved = asked !== latest.asked;
    if (moved) latest = { asked, wantsHint: false, misses: 0, slip: null };
    keep(
      panel,
      guide.purpose !== "quiz" && [`top ${asked}`, () => top(guide, () => reply(guide))],
      ...asking(guide, asked),
    );
    if (moved) panel.querySelector("h2")?.focus({ preventScroll: true });
  }

  return live(visit, panel, draw);
}

/**
 * A lamp for each question, the row if the question does not show it, and the way to the hint.
 * @param {Guide} guide
 * @param {() => unknown} hint
 */
function top({ number, of, row, rows, question }, hint) {
  const done = question ? number - 1 : of;
  const lamps = Array.from({ length: of }, (_, place) =>
    h("i", { class: place < done ? "done" : place === done && "now" }),
  );
  const label = t("guide.progress", { number: Math.min(number, of), of });
  const pictured = pictureOf(question?.text, "cards")?.figures.length === row?.length;
  return h(
    "div",
    { class: "guide-top" },
    h(
      "div",
      {},
      rows && h("small", {}, t("guide.rows", { number: rows[0], of: rows[1] })),
      h("span", { class: "guide-lamps", role: "img", "aria-label": label }, lamps),
    ),
    row && !pictured && cardLine(row, t("cards.row"), { compact: true }),
    question && button(t("move.hint"), hint),
  );
}

/**
 * The card that the answers have led to, and the button that names it.
 * @param {Guide} guide
 * @param {(command: Command) => unknown} send
 */
function ending({ card: found, finish }, send) {
  const name = () => send(/** @type {Command} */ (finish?.send));
  return h(
    "div",
    { class: "guide-ending" },
    h("h2", { tabindex: -1 }, t("guide.found")),
    h("div", { class: "felt" }, card(found ?? null)),
    finish && button(phrase(pageKey(finish.label), { card: found }), name, "primary"),
  );
}
