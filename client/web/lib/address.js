/** The page's own addresses, wherever a proxy has mounted it. */

export const ROOT = new URL(document.baseURI);
/** The parts of the path at which the page was opened, such as `r`, a room's code and `stage`. */
export const ROUTE = location.pathname.slice(ROOT.pathname.length).split("/");
export const ON_STAGE = ROUTE[2] === "stage";

/** @param {string} path Relative to the front page. */
export function address(path) {
  return new URL(path, ROOT).href;
}

/** @param {string} room */
export function roomAddress(room) {
  return address(`r/${encodeURIComponent(room)}`);
}

/**
 * Changes the address without loading anything. Back and Forward load whatever they lead to.
 * @param {string} url
 * @param {"push" | "replace"} how
 */
export function moveTo(url, how) {
  history[`${how}State`](null, "", url);
  const shown = location.href;
  window.onpopstate = () => location.href === shown || location.reload();
}

/**
 * Whether a link leads back to whichever device opens it, and so is no use to a guest.
 * @param {string} link
 */
export function isLoopback(link) {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/**
 * A room's code, from the code as people type it or from a pasted invitation.
 * @param {string} typed
 */
export function roomCode(typed) {
  const code = /\/r\/([^/?#]+)/.exec(typed)?.[1] ?? typed;
  return code
    .normalize("NFKC")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .toUpperCase();
}
