/** Which method the reader performs in, and the way to change it to the one that they are looking at. */

import { t } from "../../i18n/words.js";
import { h, put } from "../../lib/dom.js";
import { performedMethod, performIn } from "../../lib/last-method.js";

/**
 * @param {string} viewed
 * @param {() => void} [onChange]
 */
export function performingLine(viewed, onChange) {
  const said = h("p", { class: "note centred", role: "status", tabindex: -1 });
  const change = h("button", { type: "button", onclick: adopt }, t("learn.performIn", { name: viewed }));

  function adopt() {
    performIn(viewed);
    show(viewed);
    said.focus();
    onChange?.();
  }

  /** @param {string | undefined} name */
  function show(name) {
    put(said, name && t("learn.performing", { name }));
    change.hidden = name === viewed;
  }

  show(performedMethod());
  return h("div", { class: "performing" }, said, change);
}

/**
 * Someone who has settled on no method yet performs in the first that they learn or take on stage.
 * @param {string} method
 */
export function performInFirst(method) {
  if (!performedMethod()) performIn(method);
}
