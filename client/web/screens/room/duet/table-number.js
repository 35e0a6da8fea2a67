/** Reads a table's number as a phone's keyboard writes it, which may be in wide or Arabic digits. No DOM. */

/**
 * @param {string} typed
 * @returns {number} From 1 to 999, or 0 if it is no table.
 */
export function tableNumber(typed) {
  const digits = typed
    .normalize("NFKC")
    .trim()
    .replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
  return /^\d{1,3}$/.test(digits) ? Number(digits) : 0;
}
