/** Keeps the address and the screen in step, through Back and Forward. */

import { address } from "./address.js";

const CARRIED = ["lang", "second"];

let shown = screenAsked();

/** From now on, Back and Forward load what they lead to, unless that is this screen, as after closing a sheet. */
export function followHistory() {
  addEventListener("popstate", () => screenAsked() !== shown && location.reload());
}

/**
 * Changes the address without loading anything.
 * @param {string} path Relative to the front page.
 * @param {"push" | "replace"} how
 */
export function moveTo(path, how) {
  history[`${how}State`](how === "push" ? null : history.state, "", pageAddress(path));
  shown = screenAsked();
}

/** @param {string} name */
export function getParameter(name) {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/**
 * Puts a choice in the page's address, so that a reload keeps it.
 * @param {string} name
 * @param {string | null} value Null takes it out.
 */
export function setParameter(name, value) {
  const url = new URL(location.href);
  if (value) url.searchParams.set(name, value);
  else url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}

/**
 * An address that keeps this one's languages, unless it names its own.
 * @param {string} path
 */
export function pageAddress(path) {
  const url = new URL(address(path));
  for (const [name, value] of new URLSearchParams(location.search))
    if (CARRIED.includes(name) && !url.searchParams.has(name)) url.searchParams.set(name, value);
  return url.href;
}

/** Which of the front page's forms the address asks for, if any. */
export function formAsked() {
  return ["host", "pairs", "friends", "puzzle"].find((name) =>
    new RegExp(`[?&;]${name}(?![a-z0-9_])`, "i").test(location.search),
  );
}

function screenAsked() {
  return `${location.pathname} ${formAsked()} ${location.hash}`;
}
