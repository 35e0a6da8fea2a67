/** What the magician's page keeps of the frames that it is sent. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { Transcript } from "../../client/web/receipts/transcript.js";

const SEALED = { type: "state", phase: "arranging", round: 1, seal: "a", you: { role: "magician" } };

function keptOf(...messages) {
  const transcript = new Transcript();
  for (const message of messages) transcript.record(JSON.stringify(message), message);
  return transcript.frames.map((frame) => JSON.parse(frame));
}

test("it stops at the call, and when the page is no longer the magician's", () => {
  const called = { ...SEALED, call: "KS" };
  assert.deepEqual(keptOf(SEALED, called, { type: "guessed" }), [SEALED, called]);
  assert.deepEqual(keptOf(SEALED, { ...SEALED, you: { role: "audience" } }), [SEALED]);
});

test("it is wiped when the round is called off, or the page comes back in another", () => {
  assert.deepEqual(keptOf(SEALED, { ...SEALED, phase: "lobby", seal: null }), []);
  assert.deepEqual(keptOf(SEALED, { ...SEALED, round: 2, call: "KS" }), []);
});

test("it keeps no name and no key, and every card", () => {
  const kept = keptOf(
    { ...SEALED, secret: "PRIVATE", hand: ["KS"], notices: [{ text: "PRIVATE passed" }] },
    { ...SEALED, values: { volunteer: "PRIVATE", awaited: "PRIVATE", hand: 5 } },
    { type: "house", members: [{ member: "m", name: "PRIVATE" }] },
    { type: "welcome", token: "PRIVATE" },
    { type: "ok", ticket: "PRIVATE" },
    { type: "error", message: "Wait for PRIVATE.", values: { name: "PRIVATE" } },
  );
  assert.equal(kept.length, 6);
  assert.deepEqual(kept[0].hand, ["KS"]);
  assert.doesNotMatch(JSON.stringify(kept), /PRIVATE/);
});
