/** A method's crib inside the room: the pocket one beside a turn, and the whole one in a sheet. */

import { workingStep } from "../../cards/pictures.js";
import { t, wordedField } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { ask } from "../../teaching/api.js";
import { openSheet, section } from "../../ui/sheet.js";

/** @import {Replies} from "../../teaching/replies.js" */

/** @type {Map<string, Replies["crib"]>} By method, so that a lost network does not take one away. */
const fetched = new Map();

/** @param {string} method */
async function cribOf(method) {
  const crib = fetched.get(method) ?? (await ask("crib", { method }));
  fetched.set(method, crib);
  return crib;
}

/** @param {string} method */
export async function pocket(method) {
  const lines = (await cribOf(method)).pocket.map(workingStep);
  return h("section", { class: "pocket-crib", "aria-label": t("play.crib") }, lines);
}

/** @param {string} method */
export async function openWhole(method) {
  const { sections } = await cribOf(method);
  const parts = sections.map((part) => section(wordedField(part, "heading"), workingStep(part.step)));
  openSheet(t("play.crib"), parts);
}
