/** One member's time in one room: all that the server has told them, for the screens to draw. No DOM. */

import { Drafts, eraseDrafts } from "../lib/drafts.js";
import { Evidence } from "../receipts/evidence.js";
import { Connection } from "./connection.js";
import { labelled } from "./namesakes.js";

/** @import {Entry, News} from "./connection.js" */
/** @import {Refusal} from "./refusal.js" */
/** @import {Command, Guessed, House, Score, State, Welcome} from "../lib/protocol.js" */
/** @typedef {keyof State["seats"]} Part */

export class Visit {
  // `enter` hands a visit over only once it has both of these.
  state = /** @type {State} */ ({});
  welcome = /** @type {Welcome} */ ({});
  /** @type {House} */
  house = { type: "house", count: 0, members: [], reactions: {} };
  online = false;
  /** Whether this is "Try it on me", a show for one. */
  solo = false;
  /**
   * This member's points, once they have any part in the scores.
   * @type {Score | null}
   */
  score = null;
  /**
   * How many have guessed in this round, once the server has said.
   * @type {Guessed | null}
   */
  guessed = null;
  /** Whether the score came over a socket since lost. The scores may have begun again meanwhile. */
  #scoreIsOld = false;
  /** @type {{round: number, card: string} | null} */
  #guess = null;
  /** @type {Set<() => void>} */
  #watchers = new Set();
  #evidence = new Evidence();
  witness = this.#evidence.witness;
  transcript = this.#evidence.transcript;
  /** What is half made in this turn. It is erased when the turn ends, and no other seat can open it. */
  drafts = /** @type {Drafts} */ ({});
  /** @type {(reactions: House["reactions"]) => void} */
  onReactions = () => {};
  /** @type {(refusal: Refusal) => void} */
  onEnd = () => {};
  #connection;

  /**
   * Enters a room, or rejects with the `Refusal`.
   * @param {Entry} entry
   * @param {() => void} onDelay Called while the server cannot be reached. Attempts go on.
   * @returns {Promise<Visit>}
   */
  static enter(entry, onDelay) {
    return new Promise((resolve, reject) => {
      const visit = new Visit(entry);
      visit.onEnd = reject;
      const unwatch = visit.watch(() => {
        if (!visit.online) return onDelay();
        unwatch();
        resolve(visit);
      });
    });
  }

  /** @param {Entry} entry */
  constructor(entry) {
    this.#connection = new Connection(entry, {
      frame: (frame, message) => this.#evidence.record(frame, message),
      message: (message) => this.#take(message),
      ended: (refusal) => {
        this.#evidence.erase();
        eraseDrafts("turn");
        this.onEnd(refusal);
      },
      offline: () => {
        this.online = false;
        this.#scoreIsOld = true;
        this.changed();
      },
    });
  }

  /**
   * Calls `watcher` after every change, until the function that this returns is called.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Has every screen draw itself again. */
  changed() {
    for (const watcher of this.#watchers) watcher();
  }

  /** @param {Command} command */
  async send(command) {
    const reply = await this.#connection.request(command);
    if (command.type === "guess") {
      this.#guess = command;
      this.changed();
    }
    return labelled(reply, this.welcome);
  }

  /** This member's play-along guess in the current round. */
  get guess() {
    return this.#guess?.round === this.state.round ? this.#guess.card : null;
  }

  get performing() {
    return this.state.you.role === "magician" || this.state.you.role === "assistant";
  }

  /**
   * Whether the server would take this kind of command from this member now.
   * @param {Command["type"]} command
   */
  can(command) {
    return !!this.state.can?.includes(command);
  }

  /**
   * Whether the server would take this form of a command, such as `sit` as the `magician`.
   * @param {Command["type"]} command
   * @param {string} form
   */
  offered(command, form) {
    return !!this.state.offers?.includes(`${command}:${form}`);
  }

  /** The move that the round waits for, if it is this member's. */
  get ownTurn() {
    return this.state.turn?.yours ? this.state.turn.command : null;
  }

  /** The seat that the round waits for, if there is one. */
  get awaited() {
    const { seats, turn } = this.state;
    return turn ? seats[/** @type {Part} */ (turn.seat)] : null;
  }

  /** The parts that must be filled before a round can start. */
  get missing() {
    return /** @type {readonly Part[]} */ (this.state.missing ?? []);
  }

  /** The crew are those who have a say in the room's settings. */
  get inCrew() {
    return this.can("configure");
  }

  /** Whether this member has the button that runs a programme. */
  get prompted() {
    return !!this.state.show && this.inCrew;
  }

  get betweenRounds() {
    return this.state.phase === "lobby" || this.state.phase === "revealed";
  }

  /** @param {News} message */
  #take(message) {
    if (message.type === "state") {
      if (message.round !== this.state.round || !message.row) this.guessed = null;
      if (message.board?.length === 0) this.score = null;
      this.state = labelled(message, this.welcome);
    } else if (message.type === "house") {
      this.house = labelled(message, this.welcome);
      this.onReactions(message.reactions);
    } else if (message.type === "score") {
      this.score = message;
      this.#scoreIsOld = false;
    } else if (message.type === "guessed") {
      this.guessed = message;
    } else if (message.type === "welcome") {
      if (this.#scoreIsOld) this.score = null;
      this.welcome = message;
      this.state = labelled(this.state, message);
      this.house = labelled(this.house, message);
      this.online = true;
      this.#guess = message.guess ? { round: this.state.round, card: message.guess } : null;
    }
    if (!this.online) return;
    const { room, round, phase } = this.state;
    this.drafts = new Drafts("turn", `${room} ${this.welcome.member} ${round} ${phase} ${this.ownTurn}`);
    this.changed();
  }
}
