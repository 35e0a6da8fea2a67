/** A new room starts from the method last chosen, and the form that opens it says so. */

import { t } from "../i18n/words.js";
import { h } from "../lib/dom.js";
import { Drafts } from "../lib/drafts.js";
import { lastMethod } from "../lib/last-method.js";
import { getParameter } from "../lib/navigation.js";

const USUAL = "classic";

/**
 * A checkbox for any method but the usual one, and `chosen`, which gives null for the server's default.
 * A method in the page's address comes first.
 */
export function methodOffer() {
  const method = getParameter("method") ?? lastMethod() ?? USUAL;
  const drafts = new Drafts("method-offer", method);
  const box = h("input", { type: "checkbox", checked: drafts.get("checked") ?? true });
  box.addEventListener("change", () => drafts.set("checked", box.checked));
  const words = h(
    "span",
    {},
    t("entrance.method.label", { method }),
    h("small", {}, t("entrance.method.about", { usual: USUAL })),
  );
  return {
    element: method !== USUAL && h("label", { class: "choice" }, box, words),
    chosen: () => (box.checked ? method : null),
  };
}
