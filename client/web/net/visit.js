/** One member's time in one room: all that the server has told them, for the screens to draw. No DOM. */

import { Drafts, eraseDrafts } from "../lib/drafts.js";
import { Evidence, seatOf } from "../receipts/evidence.js";
import { Connection } from "./connection.js";
import { labelled } from "./namesakes.js";

/** @import {Entry, News} from "./connection.js" */
/** @import {Outage} from "./outage.js" */
/** @import {Refusal} from "./refusal.js" */
/** @import {Command, Duet, Duets, Guessed, House, Quizzed, Score, State, Welcome} from "../lib/protocol.js" */

export class Visit {
  // `enter` hands a visit over only once it has both of these.
  state = /** @type {State} */ ({});
  welcome = /** @type {Welcome} */ ({});
  /** @type {House} */
  house = { type: "house", count: 0, members: [], reactions: {} };
  online = false;
  /** @type {Outage | null} As far as is known, why the page is not online. */
  outage = null;
  /** Whether nobody else can join. */
  alone = false;
  /** Whether this member opened the room for two friends, who share one link, or is the one who came by it to perform. */
  forFriends = false;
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
  /**
   * When a bot magician will call, by `performance.now()`. Null while it waits.
   * @type {number | null}
   */
  deadline = null;
  /** @type {{duet?: Duet, duets?: Duets, quizzed?: Quizzed}} The latest of each. They hold for one scene. */
  #ofScene = {};
  /** As they came. They precede the welcome, which says whose namesakes to number, and that may change. */
  #unlabelled = { state: this.state, house: this.house };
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
   * @param {(outage: Outage) => void} onDelay Called while the server cannot be reached. Attempts go on.
   * @returns {Promise<Visit>}
   */
  static enter(entry, onDelay) {
    return new Promise((resolve, reject) => {
      const visit = new Visit(entry);
      visit.onEnd = reject;
      const unwatch = visit.watch(() => {
        if (visit.outage) return onDelay(visit.outage);
        unwatch();
        resolve(visit);
      });
    });
  }

  /** @param {Entry} entry */
  constructor(entry) {
    this.#connection = new Connection(entry, {
      frame: (frame, message) => this.#evidence.record(frame, message, this.state),
      message: (message) => this.#take(message),
      ended: (refusal) => {
        for (const topic of ["evidence", "turn", "duet", "marks", "claims"]) eraseDrafts(topic);
        this.onEnd(refusal);
      },
      offline: (outage) => {
        this.online = false;
        this.outage = outage;
        this.deadline = null;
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
    const step = this.state.show?.step;
    const reply = await this.#connection.request(command);
    if (command.type === "guess") {
      this.#guess = command;
      this.changed();
    }
    if (command.type === "pair") {
      this.drafts.set(`table ${step}`, command.table ?? 0);
      this.changed();
    }
    return labelled(reply, this.welcome);
  }

  /** @returns {number | undefined} The table booked at this title, or 0 for any. The view does not have it. */
  get table() {
    return this.drafts.get(`table ${this.state.show?.step}`);
  }

  /** This member's own table. */
  get duet() {
    return this.#current(this.#ofScene.duet);
  }

  /** The count of all the tables. */
  get duets() {
    return this.state.show?.scene === "duets" ? labelled(this.#ofScene.duets, this.welcome) : undefined;
  }

  /** Whether the scores on show are those of duets, which belong to no round. */
  get afterDuets() {
    return this.state.cue.detail === "page.cue.duetScores";
  }

  /** How many have answered this step's question. */
  get quizzed() {
    return this.#current(this.#ofScene.quizzed);
  }

  /**
   * @template {{step: number}} Stepped
   * @param {Stepped | undefined} message
   */
  #current(message) {
    return message?.step === this.state.show?.step ? labelled(message, this.welcome) : undefined;
  }

  /** This member's play-along guess in the current round. */
  get guess() {
    return this.#guess?.round === this.state.round ? this.#guess.card : null;
  }

  /** Whom `Drafts` are kept for once the tab is closed. Nobody comes back to a stage's seat. */
  get seat() {
    return seatOf(this.welcome, this.state);
  }

  /** The members of this one's name who were offline, or had left, when this one came. */
  get absent() {
    return labelled(this.welcome.absent ?? [], { ...this.welcome, namesake: 0 });
  }

  /** What to tell and offer this member now. A guess is not in the view, so the server sends a cue for either case. */
  get cue() {
    const cue = (this.guess && this.state.cue.guessed) || this.state.cue;
    // A duet draws its own buttons, and the crew keep the show's.
    const own = this.duet?.cue;
    return own ? { ...cue, headline: own.headline, detail: own.detail, others: [] } : cue;
  }

  /** Whether this is the visitor of "Try it on me", a show for one. */
  get demo() {
    return !!this.state.show?.solo && this.state.you.host;
  }

  /** Whether this is a host who runs a programme for others, and so has no place in its scores. */
  get compere() {
    return this.state.you.host && !this.state.you.ranked;
  }

  get performing() {
    return this.state.you.role === "magician" || this.state.you.role === "assistant";
  }

  /**
   * Whether the server would take this kind of command from this member now.
   * @param {Command["type"]} command
   */
  can(command) {
    return this.state.can.includes(command);
  }

  /**
   * Whether the server would take this form of a command, such as `sit` as the `magician`.
   * @param {Command["type"]} command
   * @param {string} form
   */
  offered(command, form) {
    return this.state.offers.includes(`${command}:${form}`);
  }

  /** The move that the round waits for, if it is this member's. */
  get ownTurn() {
    return this.state.turn?.yours ? this.state.turn.command : null;
  }

  /** The crew are those who move the show on. Only those who `can("configure")` have a say in its settings. */
  get inCrew() {
    return this.state.you.crew;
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
      if (this.online && (message.round !== this.state.round || message.phase !== this.state.phase))
        this.deadline = null;
      if (message.board?.length === 0) this.score = null;
      if (message.show?.step !== this.state.show?.step) this.#ofScene.duets = undefined;
      this.#unlabelled.state = message;
      this.state = labelled(message, this.welcome);
    } else if (message.type === "house") {
      this.#unlabelled.house = message;
      this.house = labelled(message, this.welcome);
      this.onReactions(message.reactions);
    } else if (message.type === "score") {
      this.score = message;
      this.#scoreIsOld = false;
    } else if (message.type === "guessed") {
      this.guessed = labelled(message, this.welcome);
    } else if (message.type === "duet" || message.type === "duets" || message.type === "quizzed") {
      Object.assign(this.#ofScene, { [message.type]: message });
    } else if (message.type === "deadline") {
      this.deadline = message.seconds === null ? null : performance.now() + message.seconds * 1000;
    } else if (message.type === "welcome") {
      if (this.#scoreIsOld) this.score = null;
      this.welcome = message;
      Object.assign(this, labelled(this.#unlabelled, message));
      this.online = true;
      this.outage = null;
      this.#guess = message.guess ? { round: this.state.round, card: message.guess } : null;
    }
    if (!this.online) return;
    const { room, round, phase } = this.state;
    const turn = `${room} ${this.welcome.member} ${round} ${phase} ${this.ownTurn}`;
    this.drafts = new Drafts("turn", turn, this.seat);
    this.changed();
  }
}
