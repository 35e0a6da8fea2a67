/** The oldest browsers that the page supports, which `browserslist` in package.json names, as each tool knows them. */

import { readFileSync } from "node:fs";

/** Browserslist has no old Android WebView, so Chrome of the same number stands for it. */
const NAMES = /** @type {const} */ ({
  chrome: { esbuild: "chrome", mdn: ["chrome", "chrome_android", "webview_android"] },
  firefox: { esbuild: "firefox", mdn: ["firefox", "firefox_android"] },
  ios_saf: { esbuild: "ios", mdn: ["safari_ios"] },
  safari: { esbuild: "safari", mdn: ["safari"] },
});

/** @type {string[]} */
const listed = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).browserslist;
const oldest = listed.map((entry) => {
  const [name, version] = entry.split(" ");
  return { ...NAMES[/** @type {keyof typeof NAMES} */ (name)], version };
});

/** Options with which esbuild rewrites newer syntax, and fails where it cannot. */
export const SYNTAX = /** @satisfies {import("esbuild").CommonOptions} */ ({
  target: oldest.map(({ esbuild, version }) => esbuild + version),
  // All have `\p{L}`. esbuild says no for any browser that lacks the very latest Unicode scripts.
  supported: { "regexp-unicode-property-escapes": true },
  // By default these are left to throw in the browser.
  logOverride: { "unsupported-regexp": "error", bigint: "error" },
});

/**
 * Whether all the browsers have a feature, with no prefix or flag.
 * @param {import("@mdn/browser-compat-data").CompatStatement} feature
 */
export function everywhere({ support }) {
  return oldest.every(({ mdn, version }) =>
    mdn.every((browser) =>
      [support[browser] ?? []].flat().some((statement) => {
        const { version_added: added, version_removed: removed, prefix, alternative_name, flags } = statement;
        if (prefix || alternative_name || flags) return false;
        return reached(added, version) && !reached(removed, version);
      }),
    ),
  );
}

/**
 * @param {string | boolean | undefined} release Such as "15.4", "4.4.3", "≤37", "preview" or false.
 * @param {string} version
 */
function reached(release, version) {
  return Number.parseFloat(`${release}`.replace("≤", "")) <= Number(version);
}
