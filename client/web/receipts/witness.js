/** The page's own check of a receipt. It trusts what it saw during the round, never what it is told after. */

import { DECKS } from "../lib/deck.js";
import { sha256 } from "./sha256.js";

/** @import {Receipt, State} from "../lib/protocol.js" */
/** @typedef {"version" | "cards" | "seal" | "hand" | "verdict" | "seen"} Fault */

const ROUNDS_KEPT = 50;

/** Its fields are plain data, so it can be saved as JSON. */
export class Witness {
  round = 0;
  /** @type {string[]} Each fact that a view of the latest round gave, as `facts` writes them. */
  seen = [];
  sealBeforeCall = false;
  /** @type {Record<number, string[]>} By round, a digest of each fact that was seen. No card can be read in it. */
  earlier = {};
  /** @type {Record<number, Fault>} By round, what was wrong with each receipt that did not hold. */
  faults = {};

  /** @param {State} state */
  see(state) {
    // A round that is called off keeps its number, and its hand stays a secret.
    if (state.round !== this.round || state.phase === "lobby") {
      if (this.seen.length) this.earlier[this.round] = [...new Set(this.#digests(this.round))];
      for (const round of Object.keys(this.earlier).slice(0, -ROUNDS_KEPT)) delete this.earlier[+round];
      this.round = state.round;
      this.seen = [];
      this.sealBeforeCall = false;
    }
    // The reveal may turn up the row's face-down cards.
    const shown = facts({ ...state, row: state.receipt ? null : state.row }, state.you.gave);
    this.seen = [...new Set([...this.seen, ...shown])];
    if (state.receipt) {
      const { fault } = this.check(state.receipt);
      if (fault) this.faults[state.receipt.round] = fault;
    } else {
      this.sealBeforeCall ||= !!state.seal && !state.call;
    }
  }

  /**
   * What is wrong with the latest round's receipt, if anything, and whether the seal was seen before the call.
   * @param {Receipt} receipt
   * @returns {{fault: Fault | null, inTime: boolean}}
   */
  check(receipt) {
    return { fault: this.#faultIn(receipt, this.round), inTime: this.sealBeforeCall };
  }

  /**
   * What is wrong with an earlier round's receipt, or was when it first came.
   * @param {Receipt} receipt
   * @returns {Fault | null}
   */
  checkEarlier(receipt) {
    return this.#faultIn(receipt, receipt.round) ?? this.faults[receipt.round] ?? null;
  }

  /**
   * @param {Receipt} receipt
   * @param {number} round The one that it must answer for.
   * @returns {Fault | null}
   */
  #faultIn(receipt, round) {
    const claims = facts({ ...receipt, row: faces(receipt) }, receipt.hand).map(digest);
    return unsound(receipt) ?? (this.#digests(round).every((seen) => claims.includes(seen)) ? null : "seen");
  }

  /** @param {number} round */
  #digests(round) {
    return [...(this.earlier[round] ?? []), ...(round === this.round ? this.seen.map(digest) : [])];
  }
}

/**
 * The row as the magician saw it: null for a card that lay face down.
 * @param {Receipt} receipt
 */
export function faces({ row, down }) {
  return row.map((card) => (down.includes(card) ? null : card));
}

/**
 * The text whose SHA-256 is the seal.
 * @param {Receipt} receipt
 */
export function sealedText({ room, round, hand, nonce }) {
  return `fifthcard/1|${room}|${round}|${hand.join(" ")}|${nonce}`;
}

/**
 * @param {Receipt} receipt
 * @returns {Fault | null}
 */
function unsound(receipt) {
  const { hand, row, hidden, call } = receipt;
  const deck = Array.isArray(DECKS[receipt.deck]) ? DECKS[receipt.deck].flat() : [];
  if (receipt.version !== 1) return "version";
  if (new Set(hand).size < hand.length || ![...hand, call].every((card) => deck.includes(card)))
    return "cards";
  if (!/^[0-9a-f]{32}$/.test(receipt.nonce) || sha256(sealedText(receipt)) !== receipt.seal) return "seal";
  if (unordered(hand) !== unordered([...row, hidden]) || !receipt.down.every((card) => row.includes(card)))
    return "hand";
  return receipt.correct === (call === hidden) ? null : "verdict";
}

/**
 * @param {Pick<State, "room" | "round" | "seal" | "hand" | "row" | "call" | "hidden">} view
 * @param {readonly string[]} held Cards that are known to be in the hand.
 */
function facts({ room, round, seal, hand, row, call, hidden }, held) {
  const given = Object.entries({ room, round, seal, hand: hand && unordered(hand), row, call, hidden });
  const all = [...given.filter(([, value]) => value), ...held.map((card) => ["held", card])];
  return all.map((fact) => JSON.stringify(fact));
}

/** @param {string} fact */
function digest(fact) {
  return sha256(fact).slice(0, 32);
}

/** @param {readonly string[]} cards */
function unordered(cards) {
  return [...cards].sort().join(" ");
}
