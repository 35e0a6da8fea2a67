/**
 * The methods that this browser remembers. The one that it performs in is a pair's agreement, so looking at
 * another never changes it.
 */

import { recall, store } from "./storage.js";

/** The learner's progress, which `screens/learn/progress.js` writes. Earlier releases kept their one method in it. */
export const PROGRESS_KEY = "fifthcard.progress";

/** @typedef {"performed" | "convention" | "viewed"} Use */

/** The method that new rooms and `perform` start from. */
export function performedMethod() {
  return saved().performed;
}

/** The last method performed in that had settings of its own. It stays on offer after a change to a named one. */
export function ownConvention() {
  return saved().convention;
}

/** The method that the learning pages open in. */
export function viewedMethod() {
  return saved().viewed ?? performedMethod();
}

/** @param {string} method */
export function performIn(method) {
  store("localStorage", "methods", { ...saved(), ...performing(method) });
}

/** @param {string} method */
export function noteViewed(method) {
  store("localStorage", "methods", { ...saved(), viewed: method });
}

/** @param {string} method */
function performing(method) {
  return { performed: method, ...(method.includes(",") && { convention: method }) };
}

/** @returns {Partial<Record<Use, string>>} */
function saved() {
  const found = recall("localStorage", "methods") ?? inProgress();
  return Object.fromEntries(Object.entries(found).filter(([, method]) => typeof method === "string"));
}

function inProgress() {
  try {
    const { method } = JSON.parse(localStorage.getItem(PROGRESS_KEY) ?? "{}");
    return typeof method === "string" ? performing(method) : {};
  } catch {
    return {};
  }
}
