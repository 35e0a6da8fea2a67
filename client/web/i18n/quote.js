/** Someone's text for a message, as `quote` in `trick/words.py` writes it with Python's `repr`. */

const LONGEST = 40;
/** @type {Record<string, string>} */
const ESCAPES = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\", " ": " " };

/**
 * In quotes, short, and with unprintable characters escaped.
 * @param {string} text
 */
export function quote(text) {
  const letters = [...text];
  const short = letters.length > LONGEST ? `${letters.slice(0, LONGEST).join("")}…` : text;
  const mark = short.includes("'") && !short.includes('"') ? '"' : "'";
  const escaped = short.replace(/[\\\p{C}\p{Z}]/gu, (letter) => ESCAPES[letter] ?? byNumber(letter));
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

/** @param {string} letter */
function byNumber(letter) {
  const hex = (letter.codePointAt(0) ?? 0).toString(16);
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}
