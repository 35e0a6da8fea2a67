/** Each check of the supported browsers fails on what one of them lacks, and passes what they all have. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import stylelint from "stylelint";
import { SYNTAX } from "./browsers.js";
import { ROOT } from "./page.js";

test("newer syntax is rewritten or refused", () => {
  const bundled = (/** @type {string} */ code) => transformSync(code, { ...SYNTAX, logLevel: "silent" }).code;
  assert.doesNotMatch(bundled("class A { static { go(); } }"), /static/);
  assert.throws(() => bundled("go(/(?<=a)b/)"), /regular expression/);
  assert.throws(() => bundled("go(/[a--b]/v)"), /regular expression/);
  assert.equal(bundled("a?.b ?? c;"), "a?.b ?? c;\n");
});

test("newer CSS is refused", async () => {
  const refused = async (/** @type {string} */ code) =>
    (await stylelint.lint({ code, codeFilename: join(ROOT, "sample.css") })).errored;
  for (const code of [
    "a:has(b) { color: red }",
    "a { height: 100dvh }",
    "a { --card: min(3cqw, 1rem) }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { overflow: clip }",
    "a { backface-visibility: hidden }",
    "a { b { color: red } }",
    "a:hover, a:focus-visible { color: red }",
    "@container (min-width: 1px) { a { color: red } }",
    "@keyframes turn { to { rotate: 1turn } }",
    "@layer base { a { color: red } }",
    "@media (width > 1px) { a { color: red } }",
  ])
    assert.ok(await refused(code), code);
  assert.ok(!(await refused("a:is(.b) { aspect-ratio: 5 / 7; inset-inline: 0 }")));
});

test("a newer API is refused unless it is tested for", (context) => {
  const bad = [
    'new BroadcastChannel("a");',
    "AbortSignal.timeout(1);",
    'document.createElement("form").requestSubmit();',
    'document.createElement("dialog").showModal();',
    "document.body.inert = true;",
    "structuredClone(1);",
    "navigator.share({});",
    "[1].at(0);",
    "[1].findLast(Boolean);",
    'Object.hasOwn({}, "a");',
  ];
  const good = [
    'window.BroadcastChannel && new window.BroadcastChannel("a").postMessage(1);',
    "navigator.share?.({});",
    "document.body.replaceChildren(new URL(location.href).pathname);",
  ];
  const folder = mkdtempSync(join(tmpdir(), "sample-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const sample = join(folder, "sample.js");
  writeFileSync(sample, [...bad, ...good].join("\n"));
  const { status, stdout } = spawnSync(process.execPath, [join(ROOT, "scripts", "web-apis.js"), sample]);
  const lines = [...`${stdout}`.matchAll(/sample\.js\((\d+),/g)].map(([, line]) => Number(line));
  assert.deepEqual(
    lines.map((line) => [...bad, ...good][line - 1]),
    bad,
  );
  assert.equal(status, 1);
});
