/** Inlined in the page, so that the reader's words and socket come beside the script, and not after it. */

import { chooseLanguage } from "./i18n/choose.js";
import { MANIFEST } from "./lib/manifest.js";

const lang = chooseLanguage();
const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: MANIFEST.words[lang].main };
document.head.append(Object.assign(document.createElement("link"), preload));
Object.assign(document.documentElement, { lang, dir: MANIFEST.languages[lang].direction });

const root = new URL(document.baseURI);
if (/^r\/(?![^/]*\/stage)/i.test(location.pathname.slice(root.pathname.length)))
  Object.assign(window, { earlySocket: new WebSocket(new URL("ws", root).href.replace(/^http/, "ws")) });
