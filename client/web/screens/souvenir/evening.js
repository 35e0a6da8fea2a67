/** What a souvenir says of one person's evening. No DOM. */

import { context } from "../../i18n/catalogue.js";
import { spaced } from "../../i18n/render.js";
import { t } from "../../i18n/words.js";
import { split } from "../../lib/deck.js";

/** @import {Best, Receipt, State} from "../../lib/protocol.js" */
/** @import {Visit} from "../../net/visit.js" */

/**
 * @typedef {object} Evening
 * @property {string} name
 * @property {string} moment Their best, as a headline.
 * @property {string} detail
 * @property {readonly string[]} row
 * @property {string} hidden
 * @property {string} standing Empty for someone with no points.
 * @property {string[]} winners Ways to say who won: with every name, then with one fewer, and so on. None if nobody did.
 * @property {string} date
 */

/** For an evening in which no card was turned. */
const POSTER = { row: ["AS", "QH", "7C", "KD"], hidden: "JH" };

/**
 * @param {Visit} visit
 * @param {string} name
 * @param {readonly Receipt[]} receipts Oldest first.
 * @returns {Evening}
 */
export function evening({ score, state, performing, demo }, name, receipts) {
  const best = score?.best;
  const own = receipts.find(({ round }) => round === best?.round);
  const receipt = own ?? receipts.filter(({ correct }) => correct).pop() ?? receipts[receipts.length - 1];
  const guessed = own && best ? feat(best, own) : "there";
  // Performing beats any guess but the card itself.
  const performed = !!score?.right_calls && guessed !== "card";
  const kind = performing ? state.you.role : performed ? "duet" : guessed;
  const { row, hidden } = receipt ?? POSTER;
  const guess = own && best?.guess;
  const { points = 0, rank = null, of = 0 } = score ?? {};
  return {
    name,
    moment: t(`souvenir.moment.${kind}`),
    detail:
      kind === "duet"
        ? t("souvenir.rightCalls", { right: score?.right_calls })
        : guess && guess !== hidden
          ? t("souvenir.guessed", { guess, hidden })
          : receipt
            ? t("souvenir.hidden", { hidden })
            : "",
    row,
    hidden,
    standing: points ? t(rank ? "souvenir.ranked" : "play.points", { count: points, rank, of }) : "",
    winners: demo ? [] : winners(state),
    date: new Date().toLocaleDateString(context.catalogue.locale, { dateStyle: "long" }),
  };
}

/** @param {State} state */
function winners({ board, leaders = 0 }) {
  const all = (board ?? []).filter(({ rank, points }) => rank === 1 && points > 0).map(({ name }) => name);
  return all.map((_, dropped) => {
    const names = all.slice(0, all.length - dropped);
    const count = Math.max(leaders, all.length) - names.length;
    const more = count ? [[t("show.more", { count })]] : [];
    return spaced([[t("souvenir.winners", { names })], ...more]).join("");
  });
}

/**
 * @param {Best} best
 * @param {Receipt} receipt
 */
function feat({ guess }, { hidden }) {
  if (!guess) return "helped";
  if (guess === hidden) return "card";
  return split(guess).suit === split(hidden).suit ? "suit" : "colour";
}
