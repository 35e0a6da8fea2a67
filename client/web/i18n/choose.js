/** Which language this tab reads. */

import { MANIFEST } from "../lib/manifest.js";
import { recall, store } from "../lib/storage.js";

/** The first that there is a catalogue for: the link's, the one that was chosen on this device, the browser's. */
export function chooseLanguage() {
  // Browsers follow `zh-TW` with a plain `zh`, which is no wish for another script.
  const browsers = navigator.languages.filter(
    (tag, place, all) => !all.slice(0, place).some((earlier) => earlier.startsWith(`${tag}-`)),
  );
  const wishes = [askedByLink("lang"), recall("localStorage", "lang"), ...browsers];
  return wishes.map(nearest).find(Boolean) ?? "en";
}

/**
 * The language in a parameter of the address. The tab keeps it, since entering a room replaces the address.
 * @param {"lang" | "second"} parameter
 */
export function askedByLink(parameter) {
  // A link from a chat may have a full stop after the tag, or `&amp;` before it.
  const linked = nearest(new RegExp(`[?&;]${parameter}=([\\w-]*[a-z\\d])`, "i").exec(location.search)?.[1]);
  if (linked) store("sessionStorage", parameter, linked);
  return linked ?? nearest(recall("sessionStorage", parameter));
}

/**
 * A catalogue in the tag's language and script, and for its region if there is one.
 * @param {unknown} tag
 */
function nearest(tag) {
  const wanted = spelledOut(tag);
  const legible = Object.keys(MANIFEST.words).filter((each) => {
    const offered = spelledOut(each);
    return offered?.language === wanted?.language && offered?.script === wanted?.script;
  });
  return legible.find((each) => spelledOut(each)?.region === wanted?.region) ?? legible.shift();
}

/**
 * With its likely script and region: `zh` is `zh-Hans-CN`. Null for what is not a language tag.
 * @param {unknown} tag
 */
function spelledOut(tag) {
  try {
    return typeof tag === "string" ? new Intl.Locale(tag.replace(/_/g, "-")).maximize() : null;
  } catch {
    return null;
  }
}
