/** What one seat has witnessed of the round, kept with the seat so that closing its tab loses none of it. */

import { Drafts } from "../lib/drafts.js";
import { Transcript } from "./transcript.js";
import { Witness } from "./witness.js";

/** @import {Message, State, Welcome} from "../lib/protocol.js" */

export class Evidence {
  witness = new Witness();
  transcript = new Transcript();
  /** @type {Drafts | null} */
  #drafts = null;
  /** @type {[string, Message][]} The first frames come before the welcome that says whose seat this is. */
  #unread = [];

  /**
   * @param {string} frame
   * @param {Message} message
   * @param {State} state The latest before this frame.
   */
  record(frame, message, state) {
    if (message.type === "welcome") this.#keepFor(message, state);
    this.#unread.push([frame, message]);
    if (!this.#drafts) return;
    for (const [text, read] of this.#unread.splice(0)) {
      if (this.transcript.record(text, read)) this.#drafts.set("transcript", this.transcript);
      if (read.type !== "state") continue;
      this.witness.see(read);
      this.#drafts.set("witness", this.witness);
    }
  }

  /**
   * Someone who is granted an absent member's seat takes along what they have seen.
   * @param {Welcome} welcome
   * @param {State} state
   */
  #keepFor(welcome, state) {
    const first = !this.#drafts;
    this.#drafts = new Drafts("evidence", `${welcome.room} ${welcome.member}`, seatOf(welcome, state));
    for (const part of /** @type {const} */ (["witness", "transcript"])) {
      if (first) Object.assign(this[part], this.#drafts.get(part));
      this.#drafts.set(part, this[part]);
    }
  }
}

/**
 * @param {Welcome} welcome
 * @param {State} state
 */
export function seatOf({ member }, { you }) {
  return you?.role === "stage" ? undefined : member;
}
