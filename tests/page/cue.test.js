/** What the page adds to the server's cue: names as this screen gives them, and the commands of its buttons. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { reading, text } from "./tab.js";

const { said } = await import("../../client/web/show/cue.js");
const { commandOf, moveOf } = await import("../../client/web/show/moves.js");
const { preferences } = await import("../../client/web/lib/preferences.js");

const SAMPLE = { "page.sample": "{{volunteer}}, {{awaited}}, {{magician}}" };
const BOT = { key: "page.game.bots.magician", values: {} };
const [english, german] = await Promise.all(["en", "de"].map((tag) => reading(tag, undefined, SAMPLE)));

function visitWith(name, role = "audience", welcome = {}) {
  const state = {
    round: 3,
    phase: "guessing",
    show: { step: 7 },
    you: { role, owes: 0 },
    seats: { volunteer: { name, bot: false } },
    turn: { seat: "volunteer" },
    values: { volunteer: name, awaited: name, magician: BOT },
  };
  return { state, welcome, guess: null, guessed: null, send: (command) => command };
}

const names = (visit, read = english) => read(() => text(said(visit, "page.sample")));

test("a guest's name stays text, and a bot's is in the reader's language", () => {
  assert.equal(names(visitWith("<b>{{row}}")), "<b>{{row}}, <b>{{row}}, Magician bot");
  assert.match(names(visitWith("Magician bot"), german), /^Magician bot, Magician bot, (?!Magician bot)/);
});

test("a long name is cut, but not its number", () => {
  assert.match(names(visitWith(`${"N".repeat(64)} (12)`)), /^N{17}… \(12\),/);
});

test("to the second Sam, the first is Sam (1)", () => {
  const second = { name: "sam", namesake: 2 };
  assert.match(names(visitWith("Sam", "audience", second)), /^Sam \(1\),/);
  assert.match(names(visitWith("sam (2)", "audience", second)), /^sam \(2\),/);
});

test("a public stage names no guest, and the same switch leaves a phone alone", (context) => {
  preferences.hideCode = true;
  context.after(() => Object.assign(preferences, { hideCode: false }));
  assert.doesNotMatch(names(visitWith("Cy", "stage")), /Cy/);
  assert.match(names(visitWith("Cy")), /^Cy, Cy/);
});

test("a button's command is for the moment at which it was drawn", async () => {
  const visit = visitWith("Cy");
  const send = { type: "proceed", round: null, phase: null, hand_over: false };
  assert.deepEqual(commandOf(send, visit.state), { ...send, round: 3, phase: "guessing" });
  const { make } = english(() => moveOf(visit, { label: "page.move.start", send: { type: "next", step: null } }));
  visit.state = { ...visit.state, show: { step: 8 } };
  assert.deepEqual(await make(), { type: "next", step: 7 });
});

test("a button with no command waits, and one is hasty only until all have guessed", () => {
  const move = (guessed, more) =>
    english(() => moveOf({ ...visitWith("Cy"), guessed }, { label: "page.cueSheet.callNow", ...more }));
  assert.ok(!move(null).make);
  assert.equal(move({ count: 1, of: 2 }, { hasty: true }).hasty, true);
  assert.equal(move({ count: 2, of: 2 }, { hasty: true }).hasty, false);
});
