/** The page's own check of a receipt. It trusts what it saw during the round, never what it is told after. */

import { DECKS } from "../lib/deck.js";
import { sha256 } from "./sha256.js";

/** @import {Receipt, State} from "../lib/protocol.js" */
/** @typedef {"version" | "cards" | "seal" | "hand" | "verdict" | "seen"} Fault */

/** Its fields are plain data, so it can be saved as JSON. */
export class Witness {
  round = 0;
  /** @type {string[]} Each fact that a view of the latest round gave before its reveal, as `facts` writes them. */
  seen = [];
  sealBeforeCall = false;
  /** @type {Record<number, Fault>} By round, what was wrong with each receipt that did not hold. */
  faults = {};

  /** @param {State} state */
  see(state) {
    // A round that is called off keeps its number, and its hand stays a secret.
    if (state.round !== this.round || state.phase === "lobby") {
      this.round = state.round;
      this.seen = [];
      this.sealBeforeCall = false;
    }
    if (state.receipt) {
      const { fault } = this.check(state.receipt);
      if (fault) this.faults[state.receipt.round] = fault;
    } else {
      this.seen = [...new Set([...this.seen, ...facts(state)])];
      this.sealBeforeCall ||= !!state.seal && !state.call;
    }
  }

  /**
   * What is wrong with the latest round's receipt, if anything, and whether the seal was seen before the call.
   * @param {Receipt} receipt
   * @returns {{fault: Fault | null, inTime: boolean}}
   */
  check(receipt) {
    const claims = facts({ ...receipt, row: faces(receipt) });
    const asSeen = this.seen.every((fact) => claims.includes(fact));
    return { fault: unsound(receipt) ?? (asSeen ? null : "seen"), inTime: this.sealBeforeCall };
  }

  /**
   * What is wrong with an earlier round's receipt, or was when it first came.
   * @param {Receipt} receipt
   * @returns {Fault | null}
   */
  checkEarlier(receipt) {
    return unsound(receipt) ?? this.faults[receipt.round] ?? null;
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
  const deck = DECKS[receipt.deck]?.flat() ?? [];
  if (receipt.version !== 1) return "version";
  if (new Set(hand).size < hand.length || ![...hand, call].every((card) => deck.includes(card)))
    return "cards";
  if (!/^[0-9a-f]{32}$/.test(receipt.nonce) || sha256(sealedText(receipt)) !== receipt.seal) return "seal";
  if (unordered(hand) !== unordered([...row, hidden]) || !receipt.down.every((card) => row.includes(card)))
    return "hand";
  return receipt.correct === (call === hidden) ? null : "verdict";
}

/** @param {Pick<State, "room" | "round" | "seal" | "hand" | "row" | "call">} view */
function facts({ room, round, seal, hand, row, call }) {
  const given = Object.entries({ room, round, seal, hand: hand && unordered(hand), row, call });
  return given.filter(([, value]) => value).map((fact) => JSON.stringify(fact));
}

/** @param {readonly string[]} cards */
function unordered(cards) {
  return [...cards].sort().join(" ");
}
