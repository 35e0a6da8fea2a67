/** A step of the secret on the stage: first its question, and once that is marked, its explanation. */

import { card, cardLine } from "../../cards/card.js";
import { picture } from "../../cards/pictures.js";
import { loadWords } from "../../i18n/catalogue.js";
import { t, worded } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { explanation } from "../../show/explaining.js";
import { liveParts, liveText } from "../../show/live.js";
import { lampRow } from "./lamps.js";

/** @import {Choice, PartsGuide as Guide, Question} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

const STEPS = 7;

/** @param {Visit} visit */
export function secret(visit) {
  const part = visit.state.show?.part ?? 0;
  const lamps = Array.from({ length: STEPS }, (_, step) => step <= part);
  return liveParts(visit, h("div", { class: "secret" }), () => {
    const { quiz, marked, solo } = visit.state.show ?? {};
    const open = !marked && !solo && quiz;
    return [
      ["lamps", () => lampRow(lamps)],
      open ? ["question", () => asked(open)] : ["explanation", () => explanation(visit)],
      [`count ${!open}`, () => count(visit, !open)],
    ];
  });
}

/**
 * @param {Visit} visit
 * @param {boolean} marked Until then, how many are right would sway the rest.
 */
function count(visit, marked) {
  return liveText(visit, h("p", { class: marked ? "answers marked" : "answers" }), () => {
    const { count: tries = 0, right } = visit.quizzed ?? {};
    return marked ? tries > 0 && t("stage.hadIt", { tries, right }) : t("stage.answers", { tries });
  });
}

/**
 * Should its words not come, the server's English will do.
 * @param {Guide} quiz
 */
function asked({ question, row }) {
  const holder = h("div", { class: "asked" });
  if (question)
    Promise.allSettled([loadWords("secret"), loadWords("guide")]).then(() =>
      put(holder, parts(question, row)),
    );
  return holder;
}

/**
 * @param {Question} question
 * @param {Guide["row"]} row
 */
function parts({ text, cards, choices }, row) {
  const isRow = (/** @type {{figures: readonly {cards: readonly unknown[]}[]}} */ { figures }) =>
    `${figures.flatMap((figure) => figure.cards)}` === `${row}`;
  const pictures = (text.pictures ?? []).filter((each) => !isRow(each));
  const hand = !pictures.length && !row && cards.length > 0 && cardLine(cards, t("cards.hand"));
  const line = row ? cardLine(row, t("cards.row")) : hand;
  const words = h(
    "div",
    { class: "put" },
    h("h2", {}, worded(text, text.text)),
    line,
    choices.length > 0 && h("ul", { class: "options" }, choices.map(option)),
  );
  return [words, pictures.length > 0 && h("div", { class: "pictures" }, pictures.map(picture))];
}

/** @param {Choice} choice */
function option({ value, label, cards }) {
  if (!cards?.length) return h("li", {}, worded(label, value));
  return h(
    "li",
    { class: "cards" },
    cards.map((code) => card(code, { compact: true })),
  );
}
