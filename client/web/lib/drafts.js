/** Work in progress, kept in this tab so that a reload or a closed sheet loses none of it. */

import { recall, store } from "./storage.js";

/** @typedef {{scope: string, values: Record<string, any>}} Saved */

/** @type {Map<string, Saved>} Where storage is blocked, drafts last as long as the page does. */
const loaded = new Map();

/** The drafts on one topic, such as a lesson. A topic has one scope at a time: opening another erases the last. */
export class Drafts {
  #key;
  #seat;
  #saved;

  /**
   * @param {string} topic
   * @param {string} scope Whatever the work is only good for, such as a method, or a seat and a round.
   * @param {string} [seat] The member whose work it is. It then outlasts the tab, for whichever has the seat next.
   */
  constructor(topic, scope, seat) {
    this.#key = `drafts/${topic}`;
    this.#seat = seat;
    const last = /** @type {Saved | null} */ (
      loaded.get(this.#key) ?? (seat && draftsOf(seat)[this.#key]) ?? recall("sessionStorage", this.#key)
    );
    this.#saved = last?.scope === scope && last.values ? last : { scope, values: {} };
    loaded.set(this.#key, this.#saved);
    if (last && last !== this.#saved) this.#store(null);
  }

  /**
   * @param {string} name
   * @returns {any} Undefined if nothing was saved.
   */
  get(name) {
    return this.#saved.values[name];
  }

  /**
   * @param {string} name
   * @param {unknown} value Anything that JSON can hold. Undefined erases the draft.
   */
  set(name, value) {
    this.#saved.values[name] = value;
    if (loaded.get(this.#key) === this.#saved) this.#store(this.#saved);
  }

  /**
   * Gives a text field what was last typed in it, and saves whatever is typed from now on.
   * @template {HTMLInputElement | HTMLTextAreaElement} Field
   * @param {string} name
   * @param {Field} field
   */
  typed(name, field) {
    field.value = this.get(name) ?? field.value;
    field.addEventListener("input", () => this.set(name, field.value));
    return field;
  }

  /** @param {Saved | null} saved */
  #store(saved) {
    store("sessionStorage", this.#key, saved);
    if (this.#seat)
      store("localStorage", `seat/${this.#seat}`, { ...draftsOf(this.#seat), [this.#key]: saved });
  }
}

/**
 * Erases this tab's drafts on a topic, and leaves those that are kept with a seat.
 * @param {string} topic
 */
export function eraseDrafts(topic) {
  loaded.delete(`drafts/${topic}`);
  store("sessionStorage", `drafts/${topic}`, null);
}

/** @param {string} [seat] */
export function eraseSeatDrafts(seat) {
  if (seat) store("localStorage", `seat/${seat}`, null);
}

/**
 * @param {string} seat
 * @returns {Record<string, unknown>}
 */
function draftsOf(seat) {
  return Object(recall("localStorage", `seat/${seat}`));
}
