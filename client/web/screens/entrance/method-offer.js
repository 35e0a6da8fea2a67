/** A new room starts from the method that this browser performs in, and the form that opens it says so. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { Drafts } from "../../lib/drafts.js";
import { performedMethod, viewedMethod } from "../../lib/last-method.js";
import { getParameter } from "../../lib/navigation.js";
import { ownAct } from "../../lib/own-act.js";
import { hasCode } from "../../lib/own-code.js";

const DEFAULT = "classic";

/**
 * A checkbox for any method but the usual one, and `chosen`, which gives the method for the room. A method in
 * the page's address comes first. One that was only looked at is offered, but not ticked.
 */
export function methodOffer() {
  const performed = performedMethod();
  const wanted = getParameter("method") ?? (ownAct().method || performed);
  const method = wanted ?? viewedMethod() ?? DEFAULT;
  const usual = performed && performed !== method ? performed : DEFAULT;
  const drafts = new Drafts("method-offer", method);
  const box = h("input", { type: "checkbox", checked: drafts.get("checked") ?? !!wanted });
  box.addEventListener("change", () => drafts.set("checked", box.checked));
  const words = h(
    "span",
    {},
    hasCode(method) ? t("entrance.method.label", { method }) : t("move.ownOffer.label"),
    h("small", {}, t("entrance.method.about", { usual })),
  );
  return {
    element: method !== usual && h("label", { class: "choice" }, box, words),
    chosen: () => (box.checked ? method : usual),
  };
}
