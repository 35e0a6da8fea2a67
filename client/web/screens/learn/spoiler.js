/** The warning that comes before the learning pages, which give the secret away. */

import { card } from "../../cards/card.js";
import { languageSwitch } from "../../i18n/switch.js";
import { t } from "../../i18n/words.js";
import { address } from "../../lib/address.js";
import { h, put } from "../../lib/dom.js";
import { recall, store } from "../../lib/storage.js";

/**
 * Resolves once the reader has chosen to know. Each tab asks once.
 * @param {HTMLElement} root
 */
export async function warnOfSpoilers(root) {
  if (recall("sessionStorage", "warned")) return;
  await new Promise((resolve) => {
    const backs = h(
      "div",
      { class: "cards", "aria-hidden": "true" },
      Array.from({ length: 5 }, () => card(null)),
    );
    const actions = h(
      "div",
      { class: "actions" },
      h("button", { type: "button", class: "primary", onclick: resolve }, t("learn.warning.enter")),
      h("a", { class: "button", href: address("") }, t("learn.warning.leave")),
    );
    const words = [
      h("h1", {}, t("learn.warning.title")),
      h("p", {}, t("learn.warning.text")),
      h("p", { class: "note" }, t("learn.warning.promise")),
    ];
    put(root, h("main", { class: "page stack spoiler" }, backs, words, actions, languageSwitch()));
  });
  store("sessionStorage", "warned", true);
}
