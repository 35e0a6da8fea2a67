/** The frames that the magician's page received from seal to call. They last until the round is off, or the next. */

/** @import {Message, State} from "../lib/protocol.js" */

const NAMES = ["name", "notices", "volunteer", "awaited", "magician", "assistant", "host"];
const LEFT_OUT = ["token", "ticket", "secret", "receipts", "csv", "script", ...NAMES];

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
    if (this.recording) this.frames.push(abridged(frame));
    if (message.type === "state" && message.call) this.recording = false;
    return this.recording || message.type === "state";
  }

  /** @param {State} state */
  #follow({ phase, round, seal, call, receipt, you }) {
    if (round !== this.round || phase === "lobby") Object.assign(this, { round: 0, frames: [] });
    if (phase === "choosing") this.choosingIn = round;
    const inTheDark = !!seal && !receipt && you.role === "magician";
    if (inTheDark && !call && round !== this.round) {
      this.round = round;
      this.whole = this.choosingIn === round;
      this.recording = true;
    }
    if (!inTheDark || round !== this.round) this.recording = false;
  }
}

/**
 * Whoever read a key could take the seat, the cards of earlier rounds would pass for this one's, and a name would
 * outlast the removal of its guest.
 * @param {string} frame
 */
function abridged(frame) {
  let whole = true;
  const message = JSON.parse(frame, function (key, value) {
    const naming = key === "message" && /"name":/.test(JSON.stringify(this));
    if (!(LEFT_OUT.includes(key) || naming) || !value?.length) return value;
    whole = false;
    return "…";
  });
  return whole ? frame : JSON.stringify(message);
}
