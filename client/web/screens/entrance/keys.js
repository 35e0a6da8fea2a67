/** The secrets that a link brings in its fragment. They are kept here, and taken out of the address bar. */

import { moveTo } from "../../lib/navigation.js";
import { recall, store } from "../../lib/storage.js";

/** @import {Link} from "../../lib/links.js" */

/** Where storage is blocked, it lasts as long as the page does. */
let password = recall("localStorage", "password");

/** Takes the host password from a link such as `/#password=sesame`, and keeps it for this server. */
export function takePassword() {
  const given = new URLSearchParams(location.hash.slice(1)).get("password");
  if (given === null) return;
  keepPassword(given);
  moveTo(location.href.split("#")[0], "replace");
}

export function savedPassword() {
  return typeof password === "string" ? password : undefined;
}

/** @param {string | null} given */
export function keepPassword(given) {
  password = given || null;
  store("localStorage", "password", password);
}

/**
 * A link with the partner's secret that it came with, even if the tab has been reloaded since.
 * @param {Link} link
 * @returns {Link}
 */
export function withSecret(link) {
  const key = `secret/${link.room}`;
  if (link.secret) store("sessionStorage", key, link.secret);
  const secret = link.secret ?? recall("sessionStorage", key);
  return { ...link, secret: typeof secret === "string" ? secret : null };
}
