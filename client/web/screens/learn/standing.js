/** Where a learner stands in a drill: the ready mark, and the trend as a bar for each ten answers. */

import { context } from "../../i18n/catalogue.js";
import { t, wordedField } from "../../i18n/words.js";
import { h, styled } from "../../lib/dom.js";
import { actions } from "../../ui/controls.js";

/** @import {Score, Standing} from "../../teaching/replies.js" */

/**
 * @param {Standing} standing
 * @param {string} performing The address that a learner who is ready goes on to.
 */
export function standingParts(standing, performing) {
  const { ready, trend } = standing;
  const mark = h("p", { class: ready ? "mark ready" : "mark" }, wordedField(standing, "text"));
  if (!trend.length) return [mark];
  const bars = h("ol", { class: "trend", "aria-label": t("practice.trend") }, trend.map(bar));
  const onward = actions(h("a", { class: "button", href: performing }, t("learn.perform.title")));
  return [
    mark,
    ready && onward,
    bars,
    h("p", { class: "note", "aria-hidden": "true" }, t("practice.trendKey")),
  ];
}

/** @param {Score} score */
function bar(score) {
  const decimals = score.seconds < 10 ? 1 : 0;
  const seconds = score.seconds.toLocaleString(context.catalogue.locale, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  const drawn = h(
    "div",
    { "aria-hidden": "true" },
    score.right,
    h("span", { class: "column" }),
    h("small", {}, seconds),
  );
  const item = h("li", {}, h("span", { class: "unseen" }, t("practice.score", score)), drawn);
  return styled(item, { right: score.right, asked: score.asked });
}
