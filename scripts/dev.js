/**
 * Runs the command in its arguments, which is the server. When the page's source changes, it writes the bundle
 * again and restarts the server, which reads its files only once. Rooms and seats survive that.
 */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import { join } from "node:path";
import { LOCALES, ROOT, SOURCE } from "./page.js";

const SETTLE_MS = 100;
const [command, ...flags] = process.argv.slice(2);

/** @type {import("node:child_process").ChildProcess | undefined} */
let server;
/** @type {NodeJS.Timeout | undefined} */
let settling;
let latest = rebuild();

/** A build that fails has said why, and leaves the last good page being served. */
async function rebuild() {
  if (spawnSync(process.execPath, [join(ROOT, "scripts", "bundle.js")], { stdio: "inherit" }).status) return;
  await stop();
  server = spawn(command, flags, { stdio: "inherit" });
}

async function stop() {
  if (server?.kill()) await once(server, "exit");
}

for (const folder of [SOURCE, LOCALES]) {
  watch(folder, { recursive: true }, (_, path) => {
    if (path?.startsWith("bundle")) return;
    clearTimeout(settling);
    settling = setTimeout(() => {
      latest = latest.then(rebuild);
    }, SETTLE_MS);
  });
}
process.on("SIGTERM", () => stop().then(() => process.exit()));
