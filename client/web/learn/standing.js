/** Where a learner stands in a drill: the ready mark, and the trend as a bar for each ten answers. */

import { t, wordedField } from "../i18n/words.js";
import { h, styled } from "../lib/dom.js";

/** @import {Score, Standing} from "./replies.js" */

/** @param {Standing} standing */
export function standingParts(standing) {
  const { ready, trend } = standing;
  const mark = h("p", { class: ready ? "mark ready" : "mark" }, wordedField(standing, "text"));
  if (!trend.length) return [mark];
  const bars = h("ol", { class: "trend", "aria-label": t("practice.trend") }, trend.map(bar));
  return [mark, bars, h("p", { class: "note", "aria-hidden": "true" }, t("practice.trendKey"))];
}

/** @param {Score} score */
function bar(score) {
  const seconds = score.seconds < 10 ? score.seconds.toFixed(1) : Math.round(score.seconds);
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
