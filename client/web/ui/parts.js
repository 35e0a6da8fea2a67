/** Parts of the page that are fetched only for those who need them. */

import { h } from "../lib/dom.js";
import { MANIFEST, superseded } from "../lib/manifest.js";
import { Refusal } from "../net/connection.js";
import { ENTRANCE } from "../strings/entrance.js";

/**
 * Waits for a part's module and its stylesheet. After an upgrade their names are gone from the server, so the
 * page reloads, and the tab goes back to its seat. Any other failure is a `Refusal` that advises a reload,
 * since a browser remembers a module that failed to arrive.
 * @template Module
 * @param {string} name
 * @param {Promise<Module>} module
 * @returns {Promise<Module>}
 */
export async function loadPart(name, module) {
  try {
    return (await Promise.all([module, loadStyles(MANIFEST.styles[name])]))[0];
  } catch {
    if (!(await superseded())) throw new Refusal("unloaded", ENTRANCE.unloaded);
    location.reload();
    return new Promise(() => {});
  }
}

/** @param {string | undefined} href */
function loadStyles(href) {
  if (!href || document.querySelector(`link[href="${href}"]`)) return;
  return new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href, onload: resolve, onerror: reject });
    link.addEventListener("error", () => link.remove());
    document.head.append(link);
  });
}
