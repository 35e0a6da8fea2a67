/** The method that this browser last chose or practised, from which lessons and new rooms start. */

/** The learner's progress, which `learn/progress.js` writes. */
export const PROGRESS_KEY = "fifthcard.progress";

/** @returns {string | undefined} Nothing if it is not known. */
export function lastMethod() {
  try {
    const { method } = JSON.parse(localStorage.getItem(PROGRESS_KEY) ?? "{}");
    return typeof method === "string" ? method : undefined;
  } catch {
    return undefined;
  }
}
