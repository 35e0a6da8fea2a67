/** The crowd: how many they are, and their applause. */

import { t } from "../i18n/words.js";
import { h, styled } from "../lib/dom.js";
import { signButton } from "../ui/controls.js";
import { liveParts, liveText } from "./live.js";

/** @import {Visit} from "../net/visit.js" */

const REACTIONS = /** @type {const} */ (["👏", "😮", "🤯", "😂", "🤔", "🎉"]);
const MOST_OF_ONE_AT_ONCE = 5;
const MOST_AFLOAT = 40;
const FLOAT_MS = 2_600;

/**
 * From seal to call, a stage or a magician that has only just connected has not been told the count.
 * @param {Visit} visit
 */
export function headCount(visit) {
  return liveText(visit, h("span", { class: "note" }), () => {
    const { count } = visit.house;
    const untold = !count && ["arranging", "guessing"].includes(visit.state.phase);
    return !untold && t("show.watching", { count });
  });
}

/**
 * The first of the audience, by name.
 * @param {Visit} visit
 */
export function audienceNames(visit) {
  return liveParts(visit, h("ul", { class: "audience", "aria-label": t("show.roles.audience") }), () => {
    const { members, count } = visit.house;
    const more = count - members.length;
    return [
      ...members.map(
        ({ member, name }) => /** @type {const} */ ([member, () => h("li", { dir: "auto" }, name)]),
      ),
      more > 0 && [`+${more}`, () => h("li", {}, t("show.more", { count: more }))],
    ];
  });
}

/** @param {Visit} visit */
export function reactionBar(visit) {
  const buttons = REACTIONS.map((each) =>
    signButton(each, t(`reaction.${each}`), () => visit.send({ type: "react", emoji: each })),
  );
  const props = { class: "reactions", role: "group", "aria-label": t("show.react"), "data-repeats": true };
  return h("div", props, buttons);
}

/**
 * The layer in which everyone's reactions float up.
 * @param {Visit} visit
 */
export function applause(visit) {
  const air = h("div", { class: "applause", "aria-hidden": "true" });
  visit.onReactions = (reactions) => {
    for (const [emoji, count] of Object.entries(reactions)) {
      const room = Math.min(count, MOST_OF_ONE_AT_ONCE, MOST_AFLOAT - air.children.length);
      for (let n = 0; n < room; n++) {
        const floating = styled(h("span", {}, emoji), { across: Math.random(), rise: Math.random() });
        air.append(floating);
        setTimeout(() => floating.remove(), FLOAT_MS);
      }
    }
  };
  return air;
}
