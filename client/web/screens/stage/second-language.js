/** The stage's headline again, in a second language. */

import { Catalogue, inLanguage } from "../../i18n/catalogue.js";
import { askedByLink } from "../../i18n/choose.js";
import { languageMenu, setInLink } from "../../i18n/switch.js";
import { t, wordsOf } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { Refusal } from "../../net/refusal.js";
import { said } from "../../show/cue.js";
import { liveText } from "../../show/live.js";
import { reporting } from "../../ui/controls.js";

// Read now, before entering the room replaces the address.
const asked = askedByLink("second") ?? "";

/**
 * The line, which is hidden while there is no second language, and its switch.
 * @param {import("../../net/visit.js").Visit} visit
 */
export function secondLanguage(visit) {
  /** @type {Catalogue | null} */
  let shown = null;
  let wanted = "";
  const words = () => shown && inLanguage(shown, () => said(visit, visit.cue.headline));
  const line = liveText(visit, h("p", { class: "second", hidden: true }), words);

  /** @param {string} language */
  async function show(language) {
    wanted = language;
    setInLink("second", language || null);
    const catalogue = language ? new Catalogue(language) : null;
    await catalogue?.load("main").catch(() => {
      throw new Refusal("unloaded", wordsOf("entrance.unloaded"));
    });
    if (wanted !== language) return;
    shown = catalogue;
    Object.assign(line, { hidden: !catalogue, lang: language, dir: catalogue?.direction ?? "" });
    line.parentElement?.classList.toggle("bilingual", !!catalogue);
    visit.changed();
  }

  const choose = (/** @type {string} */ language) => reporting(() => show(language));
  if (asked) choose(asked);
  return { line, menu: languageMenu(t("stage.secondLanguage"), asked, choose, t("stage.noSecondLanguage")) };
}
