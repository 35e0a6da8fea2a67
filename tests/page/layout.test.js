/** The page's folders are layers, with the screens on top. Biome holds the rest: no circles. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const WEB = new URL("../../client/web/", import.meta.url);
const LAYERS = "lib i18n cards receipts net ui routine teaching show screens main.js early.js".split(" ");
/** The screens that each screen leads to. */
const OPENS = { entrance: ["room", "stage", "host", "demo"], room: ["host", "souvenir"] };

function allowed(module, target) {
  const [[ownLayer, ownScreen], [layer, screen]] = [module.split("/"), target.split("/")];
  if (ownLayer === "screens" && layer === "screens")
    return screen === ownScreen || !!OPENS[ownScreen]?.includes(screen);
  return LAYERS.includes(layer) && LAYERS.indexOf(layer) <= LAYERS.indexOf(ownLayer);
}

test("a module imports only what lies below it, and a screen only those that it leads to", () => {
  const modules = readdirSync(WEB, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /^(?!bundle).*\.(js|ts)$/.test(path));
  const imports = modules.flatMap((module) =>
    [...readFileSync(new URL(module, WEB), "utf8").matchAll(/"(\.\.?\/[\w./-]+\.js)"/g)].map(([, target]) => [
      module,
      posix.join(module, "..", target),
    ]),
  );
  assert.ok(imports.length > 500);
  assert.deepEqual(
    imports.filter(([module, target]) => !allowed(module, target)),
    [],
  );
});

test("the check can fail", () => {
  assert.ok(!allowed("show/cue.js", "screens/room/room.js"));
  assert.ok(!allowed("screens/stage/stage.js", "screens/room/room.js"));
  assert.ok(!allowed("lib/dom.js", "show/cue.js"));
  assert.ok(!allowed("screens/room/room.js", "elsewhere/new.js"));
});
