/** Work in progress, kept in this tab so that a reload or a closed sheet loses none of it. */

import { recall, store } from "./storage.js";

/** @typedef {{scope: string, values: Record<string, any>}} Saved */

/** @type {Map<string, Saved>} Where storage is blocked, drafts last as long as the page does. */
const loaded = new Map();

/** The drafts on one topic, such as a lesson. A topic has one scope at a time: opening another erases the last. */
export class Drafts {
  #key;
  #saved;

  /**
   * @param {string} topic
   * @param {string} scope Whatever the work is only good for, such as a method, or a seat and a round.
   */
  constructor(topic, scope) {
    this.#key = `drafts/${topic}`;
    const last = loaded.get(this.#key) ?? /** @type {Saved | null} */ (recall("sessionStorage", this.#key));
    this.#saved = last?.scope === scope && last.values ? last : { scope, values: {} };
    loaded.set(this.#key, this.#saved);
    if (last && last !== this.#saved) store("sessionStorage", this.#key, null);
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
    if (loaded.get(this.#key) === this.#saved) store("sessionStorage", this.#key, this.#saved);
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
}

/** @param {string} topic */
export function eraseDrafts(topic) {
  loaded.delete(`drafts/${topic}`);
  store("sessionStorage", `drafts/${topic}`, null);
}
