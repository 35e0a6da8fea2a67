/**
 * Fails if the page, or the files in the arguments, use a web API that a supported browser lacks and do not test
 * for it first. It runs tsc with a copy of its DOM types in which MDN's data has made those APIs optional.
 */

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { everywhere } from "./browsers.js";
import { ROOT } from "./page.js";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const { api } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const TSC = join(ROOT, "node_modules", ".bin", "tsc");
/** A member's comment ends with its address at MDN, which is also its place in the data. */
const MEMBER = /(\/docs\/Web\/API\/(\w+)\/(\w+)\)\s+\*\/\n {4})(?:readonly )?(\w+)(?=[:(<])/g;

/** @param {import("@mdn/browser-compat-data").Identifier | undefined} feature */
function lacking(feature) {
  return !!feature?.__compat && !everywhere(feature.__compat);
}

/** @param {string} types */
function weaken(types) {
  const globalLacking = (/** @type {string} */ name) => lacking(api[name] ?? api.Window[name]);
  return (
    types
      // Being read-only as well stops an assignment, which the browser would ignore.
      .replace(MEMBER, (whole, comment, owner, key, name, at) => {
        // Whoever holds an object of a missing kind has tested for it, unless it is an element made by its tag.
        const tested = lacking(api[owner]) && !owner.endsWith("Element");
        if (tested || !lacking(api[owner]?.[key])) return whole;
        return `${comment}${types[at + whole.length] === ":" ? "readonly " : ""}${name}?`;
      })
      .replace(/^declare var (\w+): /gm, (whole, name) =>
        globalLacking(name) ? `${whole}undefined | ` : whole,
      )
      .replace(/^declare function (\w+).*/gm, (whole, name) => (globalLacking(name) ? "" : whole))
  );
}

const files = execFileSync(TSC, ["--listFilesOnly"], { cwd: ROOT, encoding: "utf8" }).split("\n");
const domTypes = files.find((file) => file.endsWith("lib.dom.d.ts")) ?? "lib.dom.d.ts";
const { compilerOptions, include, exclude } = JSON.parse(readFileSync(join(ROOT, "tsconfig.json"), "utf8"));
const given = process.argv.slice(2).map((path) => resolve(path));
const inRoot = (/** @type {string} */ path) => join(ROOT, path);
const project = {
  compilerOptions: {
    ...compilerOptions,
    lib: compilerOptions.lib.filter((/** @type {string} */ name) => !name.startsWith("dom")),
    skipLibCheck: true,
  },
  include: ["dom.d.ts", ...(given.length ? given : include.map(inRoot))],
  exclude: exclude.map(inRoot),
};

const folder = mkdtempSync(join(tmpdir(), "web-apis-"));
writeFileSync(join(folder, "dom.d.ts"), weaken(readFileSync(domTypes, "utf8").replaceAll("\r", "")));
writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(project));
const { status } = spawnSync(TSC, ["--project", folder], { stdio: "inherit" });
rmSync(folder, { recursive: true });
if (status !== 0) {
  console.error("A browser in package.json's browserslist lacks these. Test for each first, or do without.");
  process.exitCode = 1;
}
