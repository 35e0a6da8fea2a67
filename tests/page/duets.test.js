/** The page's own reckoning in duets: a table's number, the wall, and the souvenir. */

import assert from "node:assert/strict";
import { test } from "node:test";
import "./tab.js";

const { loadWords } = await import("../../client/web/i18n/catalogue.js");
const { tableNumber } = await import("../../client/web/screens/room/duet/table-number.js");
const { columnsFor, outcomes } = await import("../../client/web/screens/stage/wall-plan.js");
const { evening } = await import("../../client/web/screens/souvenir/evening.js");
const { formOf } = await import("../../client/web/show/guide/forms.js");

test("a table's number is read in any keyboard's digits, and nothing else is", () => {
  assert.deepEqual([" 7 ", "999", "１２", "٤٢", "۴۲"].map(tableNumber), [7, 999, 12, 42, 42]);
  assert.deepEqual(["", "0", "1000", "-1", "1.5", "1e2", "seven"].map(tableNumber), [0, 0, 0, 0, 0, 0, 0]);
});

test("a hand that is lit on the wall stays as it is", () => {
  assert.deepEqual(outcomes([false], { played: 3, right: 1 }), [false, true, false]);
  assert.deepEqual(outcomes([false, true], { played: 2, right: 1 }), [false, true]);
  assert.deepEqual(outcomes([true, true], { played: 1, right: 0 }), [false]);
});

test("the wall is wider than it is high", () => {
  assert.deepEqual([0, 1, 2, 20, 60].map(columnsFor), [1, 1, 2, 7, 10]);
});

test("rows to choose from are not drawn as the lines of the table beside them", () => {
  const text = { pictures: [{ kind: "orders", figures: [{}, {}] }] };
  const form = (choices) => formOf({ text, wants: "choice", choices }, false);
  assert.equal(form([{ value: "1" }, { value: "2" }]), "table");
  assert.equal(form([{ cards: ["2C", "3C"] }, { cards: ["3C", "2C"] }]), "choice");
});

test("the souvenir tells of a duet, unless its owner also named a hidden card", async () => {
  await Promise.all(["main", "souvenir"].map(loadWords));
  const receipts = [{ round: 1, row: ["7S", "QH", "8C", "3D"], hidden: "KS", correct: true }];
  const told = (score, rounds) => evening({ score, state: { you: {} } }, "Di", rounds);
  const alone = told({ points: 15, rank: 1, of: 2, right_calls: 3 }, []);
  assert.deepEqual(
    [alone.moment, alone.detail, alone.standing],
    ["I performed the trick myself", "Right calls with my partner: 3", "15 points · rank 1 of 2"],
  );
  const both = told({ points: 25, right_calls: 3, best: { round: 1, guess: "KS" } }, receipts);
  assert.equal(both.moment, "I named the hidden card");
});
