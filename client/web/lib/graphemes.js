/** Text as the eye counts it: an emoji or a Devanagari syllable is one letter, however many code points it has. */

/**
 * At most `most` letters, of which the last is an ellipsis if any were cut. A browser that cannot tell where
 * letters end cuts nothing.
 * @param {string} text
 * @param {number} most
 */
export function shortened(text, most) {
  const { Segmenter } = /** @type {any} */ (Intl);
  const letters = Segmenter ? [...new Segmenter().segment(text)] : [];
  return letters.length > most ? `${text.slice(0, letters[most - 1].index)}…` : text;
}
