/** Which controls answer a guide's question, and the options in the name of `own`. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { DECKS } from "../../client/web/lib/deck.js";
import { hasCode, ownMethod, ownOptions } from "../../client/web/lib/own-code.js";
import { written } from "../../client/web/lib/deck.js";
import { afterTap, formOf } from "../../client/web/show/guide/forms.js";

const SPADES = DECKS.standard[0];
const clock = { kind: "clock", figures: SPADES.map((card) => ({ cards: [card] })) };
const table = { kind: "orders", figures: Array(6).fill({ cards: [] }) };
const numbers = (count) => Array.from({ length: count }, (_, at) => ({ value: `${at + 1}` }));
const form = ({ pictures, faceDown = false, ...question }) =>
  formOf({ wants: "cards", cards: [], count: 1, choices: [], text: { pictures }, ...question }, faceDown);

test("a question is answered on its own picture where that holds every answer", () => {
  assert.equal(form({ cards: ["2S", "9S"], pictures: [clock] }), "clock");
  assert.equal(form({ cards: ["2S", "9H"], pictures: [clock] }), "cards");
  assert.equal(form({ wants: "choice", choices: numbers(6), pictures: [table] }), "table");
  assert.equal(form({ wants: "choice", choices: numbers(4), pictures: [table] }), "choice");
  assert.equal(form({ wants: "choice", choices: numbers(6), pictures: [clock] }), "choice");
});

test("a whole deck gets the picker, and a row with cards to turn gets the arranger", () => {
  assert.equal(form({ cards: DECKS.standard.flat() }), "deck");
  const row = { wants: "row", cards: SPADES.slice(0, 3), count: 3 };
  assert.deepEqual([form(row), form({ ...row, faceDown: true })], ["cards", "turning"]);
  assert.equal(written({ cards: row.cards, down: ["2S"] }), "AS (2S) 3S");
});

test("a card goes to the first free place, and a second tap takes it back", () => {
  const after = (...taps) => taps.reduce(afterTap, [null, null, null]);
  assert.deepEqual(after("AS", "2S", "AS"), [null, "2S", null]);
  assert.deepEqual(after("AS", "2S", "AS", "3S", "AS", "4S"), ["3S", "2S", "AS"]);
});

test("own has no code, whatever its options", () => {
  assert.deepEqual(["own", "own,hand=3", "classic", null].map(hasCode), [false, false, true, true]);
  assert.deepEqual(ownOptions("own"), { hand: "5", down: false });
  assert.deepEqual(ownOptions(ownMethod({ hand: "6", down: true })), { hand: "6", down: true });
});
