/** Something that could not be done, with words that tell a person what to do next. */

import { prepareWords, worded, wordsOf } from "../i18n/words.js";

export class Refusal extends Error {
  #words;

  /**
   * @param {string} code One of the protocol's, or the page's own, such as `offline` or `kicked`.
   * @param {import("../i18n/words.js").Words & {message?: string}} [words]
   */
  constructor(code, words = wordsOf("entrance.offline")) {
    super(words.message ?? code);
    this.code = code;
    this.#words = words;
  }

  /** Its words, as nodes. */
  async say() {
    await prepareWords(this.#words);
    return worded(this.#words, this.message);
  }
}
