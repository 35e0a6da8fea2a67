/** What one seat has witnessed of the round, kept in its tab so that a reload loses none of it. */

import { Drafts, eraseDrafts } from "../lib/drafts.js";
import { Transcript } from "./transcript.js";
import { Witness } from "./witness.js";

/** @import {Message} from "../lib/protocol.js" */

const TOPIC = "evidence";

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
   */
  record(frame, message) {
    if (message.type === "welcome" && !this.#drafts) {
      this.#drafts = new Drafts(TOPIC, `${message.room} ${message.member}`);
      Object.assign(this.witness, this.#drafts.get("witness"));
      Object.assign(this.transcript, this.#drafts.get("transcript"));
    }
    this.#unread.push([frame, message]);
    if (!this.#drafts) return;
    for (const [text, read] of this.#unread.splice(0)) {
      if (this.transcript.record(text, read)) this.#drafts.set("transcript", this.transcript);
      if (read.type !== "state") continue;
      this.witness.see(read);
      this.#drafts.set("witness", this.witness);
    }
  }

  /** For when the seat is no longer this tab's. */
  erase() {
    eraseDrafts(TOPIC);
  }
}
