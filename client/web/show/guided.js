/** The guide and the pocket crib. Both tell the secret, so they are fetched only for those who get them. */

import { filledLater, loadPart } from "../ui/parts.js";

/** @import {GuideSource} from "./guide/panel.js" */
/** @import {Visit} from "../net/visit.js" */

const loadGuide = () => loadPart("guide", import("./guide/panel.js"));
const loadCrib = () => loadPart("crib", import("./guide/crib.js"));

/** Fetches the guide ahead of need. If that fails, it is said when the guide is wanted. */
export function prepareGuide() {
  loadGuide().catch(() => {});
}

/**
 * A guide's questions, one at a time. It follows the visit, so one element serves a whole turn.
 * @param {Visit} visit
 * @param {GuideSource} source
 */
export function guided(visit, source) {
  return filledLater("guide", async () => (await loadGuide()).guidePanel(visit, source));
}

/**
 * The few lines of a method that fit beside a turn.
 * @param {string} method
 */
export function pocketCrib(method) {
  return filledLater("crib-beside", async () => (await loadCrib()).pocket(method));
}

/**
 * Opens a method's whole crib in a sheet.
 * @param {string} method
 */
export async function openCrib(method) {
  await (await loadCrib()).openWhole(method);
}
