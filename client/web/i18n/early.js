/** Inlined in the page, so that the reader's words come beside the script and not two round trips after it. */

import { MANIFEST } from "../lib/manifest.js";
import { chooseLanguage } from "./choose.js";

const lang = chooseLanguage();
const preload = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href: MANIFEST.words[lang].main };
document.head.append(Object.assign(document.createElement("link"), preload));
Object.assign(document.documentElement, { lang, dir: MANIFEST.languages[lang].direction });
