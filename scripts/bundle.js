/** Writes the page's bundle, which is committed. With `--check`, fails if it is stale instead. */

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildPage, SOURCE } from "./page.js";

const BUNDLE = join(SOURCE, "bundle");

const built = await buildPage();
mkdirSync(BUNDLE, { recursive: true });
const saved = new Map(readdirSync(BUNDLE).map((name) => [name, readFileSync(join(BUNDLE, name), "utf8")]));
const stale = [...new Set([...built.keys(), ...saved.keys()])].filter(
  (name) => built.get(name) !== saved.get(name),
);

if (!process.argv.includes("--check")) {
  for (const name of stale) {
    const text = built.get(name);
    if (text === undefined) rmSync(join(BUNDLE, name));
    else writeFileSync(join(BUNDLE, name), text);
  }
} else if (stale.length) {
  console.error(`client/web/bundle is stale (${stale.join(", ")}). Run \`make bundle\`, and commit it.`);
  process.exitCode = 1;
}
