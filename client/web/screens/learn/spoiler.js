/** The warning that comes before the learning pages, which give the secret away. */

import { card } from "../../cards/card.js";
import { languageSwitch } from "../../i18n/switch.js";
import { t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h, put, styled } from "../../lib/dom.js";
import { recall, store } from "../../lib/storage.js";
import { actions } from "../../ui/controls.js";

/**
 * Resolves once the reader has chosen to know. Each tab asks once.
 * @param {HTMLElement} root
 */
export async function warnOfSpoilers(root) {
  if (recall("sessionStorage", "warned")) return;
  await new Promise((resolve) => {
    const leaning = [-2, -1, 0, 1, 2].map((lean) => styled(card(null), { lean }));
    const backs = h("div", { class: "cards", "aria-hidden": "true" }, leaning);
    const ways = actions(
      h("button", { type: "button", class: "primary", onclick: resolve }, t("learn.warning.enter")),
      h("a", { class: "button", href: address("") }, t("learn.warning.leave")),
    );
    const words = [
      h("h1", {}, t("learn.warning.title")),
      h("p", {}, t("learn.warning.text")),
      h("p", { class: "note" }, t("learn.warning.promise")),
    ];
    put(root, h("main", { class: "page stack spoiler" }, backs, words, ways, languageSwitch()));
  });
  store("sessionStorage", "warned", true);
}
