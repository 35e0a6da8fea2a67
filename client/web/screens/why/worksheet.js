/** A worksheet that prints on one page. Its answers, which are worked out here, are a second sheet. */

import { cardLine, emptyPlace } from "../../cards/card.js";
import { languageSwitch } from "../../i18n/switch.js";
import { phrase, t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h } from "../../lib/dom.js";
import { rowFor } from "../../routine/laying.js";
import { fifthCard } from "../../routine/routine.js";
import { button, choice, showScreen } from "../../ui/controls.js";
import { factorial, largestDeck, stepsBetween } from "./counting.js";
import { CLASSIC, clock } from "./pieces.js";

/** The second counts past the king, and the third has a tie of ranks. */
const ROWS = [
  ["4H", "2C", "KD", "9S"],
  ["JC", "QS", "3D", "7H"],
  ["5D", "8S", "AC", "8H"],
];
/** Each has one row only. In the second, the higher card of the pair is the one to show. */
const HANDS = [
  ["2S", "5D", "6C", "9D", "KH"],
  ["2C", "4H", "8D", "JS", "QC"],
];
const SMALL = { compact: true };

export function showWorksheet() {
  const answers = sheet(t("worksheet.answersTitle"), true);
  const box = h("input", { type: "checkbox", autocomplete: "off" });
  box.addEventListener("change", () => answers.toggleAttribute("hidden", !box.checked));
  answers.hidden = true;
  const tools = h(
    "div",
    { class: "actions worksheet-tools" },
    button(t("worksheet.print"), () => window.print(), "primary"),
    choice(box, "worksheet.withAnswers"),
    h("a", { class: "button quiet", href: address("why") }, t("why.title")),
    languageSwitch(),
  );
  document.documentElement.classList.add("on-paper");
  const title = t("worksheet.title");
  showScreen(title, h("main", { class: "page worksheets stack" }, tools, sheet(title, false), answers));
}

/**
 * @param {string} title
 * @param {boolean} answered
 */
function sheet(title, answered) {
  /**
   * @param {string} name
   * @param {Record<string, number>} figures
   */
  const written = (name, figures) =>
    h(
      "li",
      {},
      h("p", {}, phrase(`worksheet.questions.${name}`, { low: "3S", high: "JS" })),
      h("p", { class: answered ? "answer" : "ruled" }, answered && t(`worksheet.answers.${name}`, figures)),
    );
  /** @type {(question: string, items: Element[]) => Element} */
  const drawn = (question, items) =>
    h("li", {}, h("p", {}, question), h("div", { class: "exercises" }, items));
  const questions = h(
    "ol",
    {},
    written("orders", { three: factorial(3), four: factorial(4), left: 52 - 4 }),
    written("suits", { cards: 4 * 2 + 1 }),
    written("clock", { there: stepsBetween(3, 11), back: stepsBetween(11, 3) }),
    drawn(
      t("worksheet.magician"),
      ROWS.map((row) => exercise(row, [fifthCard(CLASSIC, row)], answered)),
    ),
    drawn(
      t("worksheet.assistant"),
      HANDS.map((hand) => exercise(hand, rowFor(CLASSIC, hand).row, answered)),
    ),
    written("largest", { ways: factorial(5), five: largestDeck(5), four: largestDeck(4) }),
  );
  const top = h(
    "header",
    {},
    h(answered ? "h2" : "h1", {}, title),
    !answered && h("p", {}, t("worksheet.name")),
  );
  return h("article", { class: "worksheet" }, top, !answered && code(), questions);
}

function code() {
  const orders = CLASSIC.table
    .split("-")
    .map((order, at) => h("li", {}, t("worksheet.order", { order, number: at + 1 })));
  const words = [h("p", {}, t("worksheet.trick")), h("p", {}, t("worksheet.code")), h("ul", {}, orders)];
  return h("div", { class: "code" }, h("div", {}, words, h("p", {}, t("worksheet.ranking"))), clock());
}

/**
 * @param {string[]} given
 * @param {(string | null)[]} wanted
 * @param {boolean} answered
 */
function exercise(given, wanted, answered) {
  const answer = answered
    ? cardLine(wanted, t("worksheet.answer"), SMALL)
    : h("div", { class: "cards" }, wanted.map(emptyPlace));
  const line = cardLine(given, given.length > 4 ? t("cards.hand") : t("cards.row"), SMALL);
  if (answered && given.length > 4)
    line.children[given.findIndex((code) => !wanted.includes(code))].classList.add("crossed");
  return h("div", { class: "exercise" }, line, h("span", { "aria-hidden": "true" }, "→"), answer);
}
