/** Making the show one's own: a title for the stage, and other words for any line of the script. */

import { t, worded } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { changeAct, ownAct } from "../../lib/own-act.js";
import { blanks, said } from "../../show/cue.js";
import { live } from "../../show/live.js";
import { actLine } from "../../show/title.js";
import { field, form, reporting } from "../../ui/controls.js";
import { openSheet } from "../../ui/sheet.js";
import { loadRepertoire } from "./repertoire.js";

/** @import {ScriptLine} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

const NAMES = ["{magician}", "{assistant}", "{volunteer}"];
const LONGEST_LINE = 400;

/**
 * A line of the script, in the pair's own words if they have rewritten it. Those stay text, but for the `NAMES`.
 * @param {Visit} visit
 * @param {string} key
 * @param {Record<string, unknown>} [instead] Names to prefer to the server's.
 */
export function scriptLine(visit, key, instead) {
  const own = ownAct().lines[key];
  if (!own) return said(visit, key, instead);
  const values = { ...blanks(visit), ...instead };
  return own.split(/(\{\w+\})/).flatMap((piece) => {
    const name = NAMES.includes(piece) && values[piece.slice(1, -1)];
    if (!name) return [piece];
    return typeof name === "string" ? [h("bdi", {}, name)] : worded(name, "");
  });
}

/**
 * Gives a room that has just been opened the title that this browser's last show had.
 * @param {Visit} visit
 */
export function restoreTitle(visit) {
  const { title } = ownAct();
  const { round, you } = visit.state;
  if (title && !visit.state.title && !round && you.host)
    reporting(() => visit.send({ type: "configure", title }));
}

/** @param {Visit} visit */
export async function openOwnAct(visit) {
  const { script } = await loadRepertoire(visit);
  const acts = visit.state.show?.played_as ?? [];
  const sections = [...new Set(script.map(({ section }) => section))].map((section) => {
    const name = section === "mishaps" ? "printed.mishaps" : `cueSheet.${section}`;
    const heading = typeof section === "number" ? actLine(acts[section], "name") : t(name);
    const lines = script.filter((line) => line.section === section).map((line) => lineField(visit, line));
    return h("details", {}, h("summary", {}, heading), h("div", { class: "stack tight" }, lines));
  });
  const now = visit.cue.say;
  openSheet(t("ownAct.label"), [
    visit.can("configure") && titleForm(visit),
    h("p", { class: "note" }, script.length ? t("ownAct.lines", { names: NAMES }) : t("ownAct.noScript")),
    now?.startsWith("page.script.") && field(t("ownAct.now"), lineBox(visit, now)),
    h("div", {}, sections),
  ]);
}

/** @param {Visit} visit */
function titleForm(visit) {
  const box = h("input", { value: visit.state.title, autocomplete: "off", dir: "auto", maxlength: 500 });
  const save = h("button", {}, t("ownAct.save"));
  // The lines below need no button, so whoever moves on to them expects the title to be kept too.
  box.addEventListener("change", () => save.click());
  const saved = h("small", { role: "status" });
  const fields = h("fieldset", {}, h("div", { class: "inline" }, field(t("ownAct.title"), box), save), saved);
  live(visit, fields, () => {
    fields.disabled = !visit.offered("configure", "title");
    const { title } = visit.state;
    saved.textContent = fields.disabled ? t("backstage.afterRound") : title && t("ownAct.billed", { title });
  });
  return form(async () => {
    await visit.send({ type: "configure", title: box.value });
    changeAct({ title: box.value.trim() });
  }, fields);
}

/**
 * @param {Visit} visit
 * @param {ScriptLine} line
 */
function lineField(visit, { moment, part, say }) {
  return field(t(`printed.moments.${moment}`, { part: part + 1 }), lineBox(visit, say));
}

/**
 * It holds the line as it stands, and is saved as it is typed. Emptied, the usual line comes back.
 * @param {Visit} visit
 * @param {string} key
 */
function lineBox(visit, key) {
  const marks = Object.fromEntries(NAMES.map((name) => [name.slice(1, -1), name]));
  const usual = h("p", {}, said(visit, key, marks)).textContent;
  const props = { class: "own-line", rows: 3, dir: "auto", maxlength: LONGEST_LINE, placeholder: usual };
  const box = h("textarea", props, ownAct().lines[key] ?? usual);
  box.addEventListener("input", () => {
    changeAct({ lines: { ...ownAct().lines, [key]: box.value === usual ? "" : box.value } });
    visit.changed();
  });
  return box;
}
