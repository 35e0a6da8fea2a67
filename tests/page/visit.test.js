/** What a visit makes of the server's messages. */

import assert from "node:assert/strict";
import { test } from "node:test";
import "./tab.js";

let socket;
globalThis.WebSocket = class {
  static OPEN = 1;
  constructor() {
    socket = this;
  }
  send() {}
  close() {}
};
const { Visit } = await import("../../client/web/net/visit.js");

const WELCOME = { type: "welcome", room: "KXQTB", member: "m", token: "t" };
const state = (phase, more) => ({ type: "state", round: 1, phase, you: { role: "audience", gave: [] }, ...more });

/** What `look` finds after each message. */
function after(messages, look) {
  const visit = new Visit({ type: "resume", token: "t" });
  return messages.map((message) => {
    socket.onmessage({ data: JSON.stringify(message) });
    return look(visit);
  });
}

test("a deadline is passed on until it is lifted or the phase changes", () => {
  const deadline = (seconds) => ({ type: "deadline", seconds });
  const left = after(
    [state("guessing"), deadline(42), WELCOME, state("guessing"), deadline(null), deadline(9), state("called")],
    (visit) => visit.deadline && Math.round((visit.deadline - performance.now()) / 1000),
  );
  assert.deepEqual(left, [null, 42, 42, 42, null, 9, null]);
});

test("one who has guessed gets the cue for that, in that round alone", () => {
  const cue = { headline: "guess", guessed: { headline: "guessed" } };
  const messages = [state("guessing", { cue }), { ...WELCOME, guess: "2C" }, state("guessing", { cue, round: 2 })];
  assert.deepEqual(
    after(messages, (visit) => visit.cue.headline),
    ["guess", "guessed", "guess"],
  );
});

test("a duet's cue and its count hold for their own scene, and the crew keep their button", () => {
  const at = (step) => state("lobby", { show: { step, scene: "duets" }, cue: { headline: "all", button: "on" } });
  const duet = { type: "duet", step: 2, cue: { headline: "yours", button: "play" } };
  const seen = after([at(1), WELCOME, duet, at(2), { type: "duets", pairs: 5 }, at(3)], (visit) =>
    [visit.cue.headline, visit.cue.button, visit.duets?.pairs].join(),
  );
  assert.deepEqual(seen.slice(2), ["all,on,", "yours,on,", "yours,on,5", "all,on,"]);
});
