/** The page's own addresses, wherever a proxy has mounted it. */

export const ROOT = new URL(document.baseURI);
/** The path at which the page was opened, from the front page on, with whatever a chat app left clinging to it. */
export const PATH = location.pathname.slice(ROOT.pathname.length);
export const ON_STAGE = /^r\/[^/]+\/stage/i.test(PATH);

/** @param {string} path Relative to the front page. */
export function address(path) {
  return new URL(path, ROOT).href;
}

/** @param {string} room */
export function roomAddress(room) {
  return address(`r/${encodeURIComponent(room)}`);
}

/**
 * Whether a link leads back to whichever device opens it, and so is no use to a guest.
 * @param {string} link
 */
export function isLoopback(link) {
  return /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}
