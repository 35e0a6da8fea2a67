/** Something that could not be done, with words that tell a person what to do next. */

import { prepareWords, worded, wordsOf } from "../i18n/words.js";

/** The server answers these in the protocol's words, and only a page of another release can earn them. */
const FOR_PROGRAMMERS = ["bad_message", "unsupported", "not_joined"];

export class Refusal extends Error {
  #words;

  /**
   * @param {string} code One of the protocol's, or the page's own, such as `offline` or `kicked`.
   * @param {import("../i18n/words.js").Words & {message?: string, details?: Record<string, any>}} [words]
   */
  constructor(code, words = wordsOf("entrance.offline")) {
    super(words.message ?? code);
    this.code = code;
    this.#words = FOR_PROGRAMMERS.includes(code) ? wordsOf("show.notUnderstood") : words;
    this.details = words.details ?? {};
  }

  /** Its words, as nodes. */
  async say() {
    await prepareWords(this.#words, "refusals");
    await prepareWords(this.#words);
    return worded(this.#words, this.message);
  }
}
