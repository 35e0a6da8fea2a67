/** Choosing a language, and the grammar that a catalogue can have. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { reading, text } from "./tab.js";

const { chooseLanguage } = await import("../../client/web/i18n/choose.js");
const { t, worded } = await import("../../client/web/i18n/words.js");
const { shortened } = await import("../../client/web/lib/graphemes.js");
const { MANIFEST } = await import("../../client/web/lib/manifest.js");

function choose(tags) {
  navigator.languages = tags.split(" ");
  return chooseLanguage();
}

async function say(language, key, values, entries) {
  return (await reading(language, ["main"], entries))(() => text(worded({ key, values }, "")));
}

test("a browser gets the first of its languages that there is", () => {
  const wishes = {
    "es-MX en": "es",
    "en-GB es": "en",
    "nl fr-CA es": "fr",
    "pt": "pt-BR",
    "pt-PT": "pt-BR",
    "PT_br": "pt-BR",
    "zh": "zh-Hans",
    "zh-SG": "zh-Hans",
    "zh-CN zh en": "zh-Hans",
    "zh-Hans-HK": "zh-Hans",
    "zh-TW": "en",
    "zh-TW zh fr en": "fr",
    "zh-HK es": "es",
    "zh-MO": "en",
    "zh-Hant zh": "en",
    "zh-TW zh-CN en": "zh-Hans",
    "ar-EG": "ar",
    "nl constructor * ": "en",
  };
  assert.deepEqual(Object.keys(wishes).map(choose), Object.values(wishes));
  Object.assign(MANIFEST.words, { "zh-Hant": {}, "pt-PT": {} });
  assert.deepEqual(["zh-HK", "zh-CN", "pt-PT", "pt"].map(choose), ["zh-Hant", "zh-Hans", "pt-PT", "pt-BR"]);
});

test("a catalogue has its own genders, cases and figures", async () => {
  const french = {
    "term.theCard.rankA": "l’as de {{suit, suit}}|de l’as de {{suit, suit}}",
    "term.theCard.rankQ": "la dame de {{suit, suit}}|de la dame de {{suit, suit}}",
    "page.term.theCard.other": "le {{value}}|du {{value}}",
    sample: "{{card, theCard}}, {{card, theCard(2)}}",
    figures: "{{seconds}} {{hands, grouped}} {{share, percent}} {{names, list}}",
  };
  const sample = (card) => say("fr", "sample", { card }, french);
  assert.equal(await sample("AS"), "l’as de pique, de l’as de pique");
  assert.equal(await sample("QH"), "la dame de cœur, de la dame de cœur");
  assert.equal(await sample("2"), "le 2, du 2");
  const figures = { seconds: 2.5, hands: 2598960, share: 0.25, names: ["Ada", "Bo", "Cy"] };
  assert.equal(await say("fr", "figures", figures, french), "2,5 2\u202f598\u202f960 25\xa0% Ada, Bo, Cy");
});

test("Arabic has its own plurals, and Chinese no space between sentences", async () => {
  for (const [form, count] of Object.entries({ zero: 0, two: 2, few: 5, many: 11, other: 100 })) {
    const entries = { sample_other: "no", [`sample_${form}`]: `${form} {{count}}` };
    assert.equal(await say("ar", "sample", { count }, entries), `${form} ${count}`);
  }
  const sentences = Array(2).fill({ key: "sample", values: {} });
  assert.equal(await say("zh-Hans", "paragraph", { sentences }, { sample: "好。" }), "好。好。");
});

test("a name is isolated wherever text runs from right to left", async () => {
  const greet = async (language, name) =>
    (await reading(language, [], { "page.sample": "As {{name}}" }))(() => t("sample", { name }));
  assert.equal(await greet("en", "Ada"), "As Ada");
  assert.equal(await greet("en", "نور"), "As \u2068نور\u2069");
  assert.equal(await greet("ar", "Ada!"), "As \u2068Ada!\u2069");
});

test("a name is cut between letters as the eye counts them", () => {
  const cut = ["👨‍👩‍👧".repeat(3), "🇧🇷".repeat(4), "कि".repeat(4)].map((name) => shortened(name, 3));
  assert.deepEqual(cut, ["👨‍👩‍👧".repeat(3), "🇧🇷🇧🇷…", "किकि…"]);
});
