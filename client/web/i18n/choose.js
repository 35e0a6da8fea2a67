/** Which language this tab reads. */

import { MANIFEST } from "../lib/manifest.js";
import { recall, store } from "../lib/storage.js";

/** The first that there is a catalogue for: the link's, the one that was chosen on this device, the browser's. */
export function chooseLanguage() {
  const wishes = [askedByLink("lang"), recall("localStorage", "lang"), ...navigator.languages];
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
 * A catalogue in the tag's language: for its region if there is one, or else in its script, or else any.
 * @param {unknown} tag
 */
function nearest(tag) {
  const wanted = spelledOut(tag);
  const kin = Object.keys(MANIFEST.words).filter((each) => spelledOut(each)?.language === wanted?.language);
  return (
    kin.find((each) => spelledOut(each)?.baseName === wanted?.baseName) ??
    kin.find((each) => spelledOut(each)?.script === wanted?.script) ??
    kin.shift()
  );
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
