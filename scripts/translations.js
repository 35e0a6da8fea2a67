/** Holds each catalogue in a folder, or in `trick/locales`, to English. Prints each fault, and fails if there is one. */

import { fileURLToPath } from "node:url";
import { readTemplates } from "./catalogue.js";

/** @import {Templates} from "./catalogue.js" */

const LOCALES = fileURLToPath(new URL("../trick/locales", import.meta.url));
const BLANK = /\{\{(\w+)(?:, (\w+)(?:\(([1-9])\))?)?\}\}/g;
const PLURAL = /_(zero|one|two|few|many|other)$/;
const TERM = /^(?:page\.)?term\.(\w+)\.(.+)/;
const ONLY_IN_THE_TERMINAL = /^almanac\./;
/** @type {Record<string, string[]>} The formats that a translation may use in place of English's. */
const INSTEAD = {
  card: ["theCard", "cardName"],
  theCard: ["cardName"],
  cardName: ["theCard"],
  number: [""],
  "": ["number"],
};

const all = readTemplates(process.argv[2] ?? LOCALES);
const faults = Object.keys(all).flatMap((language) =>
  faultsOf(language, all[language], all.en).map((fault) => `${language} ${fault}`),
);
for (const fault of faults) console.log(fault);
process.exitCode = faults.length ? 1 : 0;

/**
 * @param {string} language
 * @param {Templates} own
 * @param {Templates} english
 */
function faultsOf(language, own, english) {
  const wanted = sources(language, english);
  const missing = [...wanted.keys()].filter((key) => !own[key] && !ONLY_IN_THE_TERMINAL.test(key));
  const wrong = Object.keys(own).flatMap((key) => {
    const source = wanted.get(key);
    const found = source ? [...entryFaults(key, own, source)] : ["is not used"];
    return found.map((fault) => `${key} ${fault}`);
  });
  return [...missing.map((key) => `${key} is missing`), ...wrong];
}

/**
 * The keys that a language needs, with its own plural forms, and the English that each is held to.
 * @param {string} language
 * @param {Templates} english
 */
function sources(language, english) {
  const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  /** @type {Map<string, string>} */
  const wanted = new Map();
  for (const [key, template] of Object.entries(english)) {
    if (!PLURAL.test(key)) wanted.set(key, template);
    else
      for (const form of forms)
        wanted.set(key.replace(PLURAL, `_${form}`), english[key.replace(PLURAL, "_other")] ?? template);
  }
  return wanted;
}

/**
 * @param {string} key
 * @param {Templates} own
 * @param {string} source
 */
function* entryFaults(key, own, source) {
  const template = own[key];
  const words = template.replace(BLANK, "");
  if (/\{\{|\}\}/.test(words))
    yield "has a blank that is not {{name}}, {{name, format}} or {{name, table(2)}}";
  if (key === "page.direction" && !["ltr", "rtl"].includes(template)) yield "must be ltr or rtl";
  if (words.includes("|") && !TERM.test(key)) yield "has forms, which only a table's entries may have";
  if (template.includes("{{count}}") && /\p{L}/u.test(words) && own === all.en && !PLURAL.test(key))
    yield "has a count, so English needs _one and _other";
  for (const [blank, , table, form] of template.matchAll(BLANK))
    if (form && Number(form) > mostForms(own, table))
      yield `has ${blank}, but that table has no form ${form}`;
  for (const form of TERM.test(key) ? template.split("|") : [template]) {
    if (!form) yield "has an empty form";
    // A card's entry may draw the card in place of naming it.
    else if (!(/^rank/.test(TERM.exec(key)?.[2] ?? "") && isDrawnCard(form)))
      yield* blankFaults(key, form, source);
  }
}

/**
 * @param {string} key
 * @param {string} template
 * @param {string} source
 */
function* blankFaults(key, template, source) {
  const [theirs, ours] = [template, source].map((each) => [...each.matchAll(BLANK)]);
  // "One card" and Arabic's "two cards" need no digit.
  const optional = /_(zero|one|two)$/.test(key) ? "count" : "";
  for (const name of new Set(ours.map((blank) => blank[1])))
    if (name !== optional && !theirs.some((blank) => blank[1] === name)) yield `lacks the blank ${name}`;
  for (const [blank, name, format = ""] of theirs) {
    const formats = ours.filter((each) => each[1] === name).map((each) => each[2] ?? "");
    if (!formats.length) yield `has ${blank}, which English lacks`;
    else if (!formats.some((each) => each === format || INSTEAD[each]?.includes(format)))
      yield `has ${blank}, in another format than English`;
  }
}

/** @param {string} form */
function isDrawnCard(form) {
  return `${form.match(BLANK)}` === "{{value, card}}";
}

/**
 * @param {Templates} own
 * @param {string} table
 */
function mostForms(own, table) {
  const entries = Object.keys(own).filter((key) => TERM.exec(key)?.[1] === table);
  return Math.max(0, ...entries.map((key) => own[key].split("|").length));
}
