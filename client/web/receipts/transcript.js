/** The frames that this page received from seal to call, the last time that it was the magician's. */

/** @import {Message} from "../lib/protocol.js" */

export class Transcript {
  round = 0;
  /** @type {string[]} */
  frames = [];
  /** False if the page was not there to see the hand sealed, as after a reload. */
  whole = false;
  #recording = false;
  #choosingIn = 0;

  /**
   * @param {string} frame
   * @param {Message} message
   */
  record(frame, message) {
    if (message.type === "state") {
      if (message.phase === "choosing") this.#choosingIn = message.round;
      const sealed = message.seal && !message.call && message.you.role === "magician";
      if (sealed && message.round !== this.round) this.#begin(message.round);
      if (!message.seal || message.receipt) this.#recording = false;
    }
    // Whoever read the token could take the seat.
    if (this.#recording)
      this.frames.push(message.type === "welcome" ? frame.replace(message.token, "…") : frame);
    if (message.type === "state" && message.call) this.#recording = false;
  }

  /** @param {number} round */
  #begin(round) {
    this.round = round;
    this.frames = [];
    this.whole = this.#choosingIn === round;
    this.#recording = true;
  }
}
