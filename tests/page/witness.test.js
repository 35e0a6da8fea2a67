/** The page's check of a receipt, on the cases that `tests/client/test_witness.py` gives the library's. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Witness } from "../../client/web/receipts/witness.js";

const SHARED = JSON.parse(readFileSync(new URL("receipts.json", import.meta.url), "utf8"));
const WHOLE_ROUND = ["choosing", "arranging", "guessing", "called"].map((phase) => ({ phase }));

const view = (changes) => {
  const state = { ...SHARED.view, ...SHARED.phases[changes.phase], ...changes };
  return { ...state, you: { gave: [], ...state.you } };
};

/** It is saved and loaded after every view, as if the tab were closed each time. */
function havingSeen(views) {
  let witness = new Witness();
  for (const changes of views) {
    witness.see(view(changes));
    witness = Object.assign(new Witness(), JSON.parse(JSON.stringify(witness)));
  }
  return witness;
}

for (const { name, views = WHOLE_ROUND, receipt: changes, reveal, later, fault } of SHARED.cases)
  test(name, () => {
    const receipt = { ...SHARED.receipt, ...changes };
    const round = [...views, { phase: "revealed", receipt, ...reveal }];
    const found = later
      ? havingSeen([...round, { phase: "choosing", round: 2 }]).checkEarlier({ ...receipt, ...later })
      : havingSeen(round).check(receipt).fault;
    assert.equal(found, fault);
  });

test("no card of a round is kept once it is off, or the next has begun", () => {
  const held = { phase: "arranging", hand: SHARED.receipt.hand };
  assert.match(JSON.stringify(havingSeen([held])), /KS/);
  for (const next of [{ phase: "lobby" }, { phase: "choosing", round: 2 }])
    assert.doesNotMatch(JSON.stringify(havingSeen([held, next])), /KS/);
});
