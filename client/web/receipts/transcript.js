/** The frames that this page received from seal to call, the last time that it was the magician's. */

/** @import {Message, State} from "../lib/protocol.js" */

/** Its fields are plain data, so it can be saved as JSON. */
export class Transcript {
  round = 0;
  /** @type {string[]} */
  frames = [];
  /** False if the page was not there to see the hand sealed. */
  whole = false;
  recording = false;
  choosingIn = 0;

  /**
   * @param {string} frame
   * @param {Message} message
   * @returns {boolean} Whether the transcript may have changed.
   */
  record(frame, message) {
    if (message.type === "state") this.#follow(message);
    if (this.recording) this.frames.push(abridged(frame, message));
    if (message.type === "state" && message.call) this.recording = false;
    return this.recording || message.type === "state";
  }

  /** @param {State} state */
  #follow({ phase, round, seal, call, receipt, you }) {
    if (phase === "choosing") this.choosingIn = round;
    const inTheDark = !!seal && !receipt && you.role === "magician";
    if (inTheDark && !call && round !== this.round) {
      this.round = round;
      this.frames = [];
      this.whole = this.choosingIn === round;
      this.recording = true;
    }
    if (!inTheDark || round !== this.round) this.recording = false;
  }
}

/**
 * Whoever read the token could take the seat, and the cards of earlier rounds would pass for this one's.
 * @param {string} frame
 * @param {Message} message
 */
function abridged(frame, message) {
  if (message.type === "welcome") return frame.replace(message.token, "…");
  if (message.type === "ok" && message.receipts?.length) return JSON.stringify({ ...message, receipts: "…" });
  if (message.type === "ok" && message.csv) return JSON.stringify({ ...message, csv: "…" });
  return frame;
}
