/** Cuts the catalogues in `trick/locales` into the sections that the page fetches. */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

/** @typedef {Record<string, string>} Templates By their full keys. */

/**
 * The groups of keys in each section. A key goes with the longest group that it is in. Every guest gets
 * `main`, so nothing there may tell how the trick is done.
 */
const SECTIONS = {
  main: [
    "page",
    // These are also the buttons of plain rounds.
    ...["dealRest", "callNow", "houseCalls", "closeGuessing"].map((name) => `page.cueSheet.${name}`),
    "act",
    "paragraph",
    "term",
    "notice",
  ],
  // Whoever comes by an invitation never sees the front page, or its forms.
  front: "tagline tryIt code join noCode friends pairs pairsAbout puzzle yourPart parts method open password"
    .split(" ")
    .map((name) => `page.entrance.${name}`),
  refusals: ["refusal", "http", "trick.cardError", "trick.methodError"],
  backstage: ["page.backstage", "page.people"],
  souvenir: ["page.souvenir"],
  duets: ["page.duet"],
  host: ["page.programme", "page.cueSheet", "page.ownAct", "page.printed", "page.script", "page.directions"],
  demo: ["page.solo"],
  stage: ["page.stage"],
  solo: ["page.phone"],
  perform: ["page.perform"],
  why: ["page.why", "page.worksheet"],
  secret: ["trick", "term.order", "term.place", "term.signal", "page.puzzle", "page.quiz"],
  guide: ["guide", "page.guide"],
  learn: [
    "teaching",
    "page.method",
    "page.learn",
    "page.lesson",
    "page.crib",
    "page.practice",
    "page.soundCheck",
  ],
};
const NOT_FOR_THE_PAGE = ["almanac", "terminal", "typed"];
const GROUPS = [...Object.values(SECTIONS).flat(), ...NOT_FOR_THE_PAGE].sort((a, b) => b.length - a.length);

/**
 * Each language's sections, in which English fills the gaps. A language is offered once it has its own name.
 * @param {string} folder
 */
export function readCatalogues(folder) {
  const all = readTemplates(folder);
  return Object.entries(all)
    .filter(([, own]) => own["page.language.name"])
    .map(([language, own]) => ({
      language,
      name: own["page.language.name"],
      direction: own["page.direction"] ?? "ltr",
      sections: cut({ ...gapsIn(own, all.en), ...own }),
    }));
}

/**
 * @param {string} folder Each file is named for its language.
 * @returns {Record<string, Templates>} By language.
 */
export function readTemplates(folder) {
  const read = (/** @type {string} */ name) =>
    Object.fromEntries(flatten(JSON.parse(readFileSync(join(folder, name), "utf8"))));
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  return Object.fromEntries(names.sort().map((name) => [basename(name, ".json"), read(name)]));
}

/**
 * A language that has no form for one thing, as Japanese has none, does not get English's.
 * @param {Templates} own
 * @param {Templates} english
 */
function gapsIn(own, english) {
  return Object.fromEntries(Object.entries(english).filter(([key]) => !own[key.replace(/_one$/, "_other")]));
}

/**
 * Translation tools leave an entry empty until it is translated.
 * @param {object} tree
 * @returns {[string, string][]}
 */
function flatten(tree, prefix = "") {
  return Object.entries(tree).flatMap(([name, entry]) => {
    if (typeof entry !== "string") return flatten(entry, `${prefix}${name}.`);
    return entry ? [[prefix + name, entry]] : [];
  });
}

/**
 * Keys are sorted, so the bundle does not change when they are moved about.
 * @param {Templates} templates
 */
function cut(templates) {
  const keys = Object.keys(templates)
    .sort()
    .map((key) => ({ key, group: groupOf(key) }));
  return Object.entries(SECTIONS).map(([section, groups]) => {
    const own = keys.filter(({ group }) => groups.includes(group));
    return { section, templates: Object.fromEntries(own.map(({ key }) => [key, templates[key]])) };
  });
}

/** @param {string} key */
function groupOf(key) {
  const group = GROUPS.find((each) => key.startsWith(each) && (key[each.length] ?? ".") === ".");
  if (!group) throw new Error(`No section has ${key}. Add its group to scripts/catalogue.js.`);
  return group;
}
