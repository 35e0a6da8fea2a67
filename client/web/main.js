/** Chooses the screen that the address asks for. */

import { ROOT } from "./address.js";

const root = /** @type {HTMLElement} */ (document.getElementById("root"));
const path = location.pathname.slice(ROOT.pathname.length).replace(/\/$/, "");

if (path === "learn") import("./learn/learn.js").then((page) => page.mount(root));
else if (path === "practice") import("./learn/practice.js").then((page) => page.mount(root));
