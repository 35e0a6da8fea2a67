/** Builds the page in memory. Every file but `index.html` and `solo-worker.js` has a hash of its contents in its name. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, buildSync } from "esbuild";
import { SYNTAX } from "./browsers.js";
import { readCatalogues } from "./catalogue.js";

/** @typedef {ReturnType<typeof readCatalogues>} Catalogues */

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const SOURCE = join(ROOT, "client", "web");
export const LOCALES = join(ROOT, "trick", "locales");

/** The parts of the page that have a stylesheet of their own, in `css/`. */
const STYLED_PARTS = [
  "stage",
  "host",
  "demo",
  "guide",
  "learn",
  "method-picker",
  "solo",
  "perform",
  "why",
  "duets",
  "quiz",
  "marks",
  "crib",
];

/**
 * Has each module that is loaded on demand import `main.js`. esbuild makes a chunk for each set of entry
 * points that share code, so without this a guest's one script would be many, and more with each new part.
 * @type {import("esbuild").Plugin}
 */
const oneScriptForGuests = {
  name: "one-script-for-guests",
  setup(bundler) {
    bundler.onResolve({ filter: /\.js$/ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "part", path: basename(path), pluginData: join(resolveDir, path) }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: "part" }, ({ pluginData }) => ({
      contents: `import "./main.js"; export * from ${JSON.stringify(pluginData)};`,
      resolveDir: SOURCE,
    }));
  },
};

/** @returns {Promise<Map<string, string>>} The contents of each file, by its name. */
export async function buildPage() {
  const { outputFiles, metafile } = await build({
    absWorkingDir: SOURCE,
    entryPoints: ["main.js", "icon.svg", ...["main", ...STYLED_PARTS].map((part) => `css/${part}.css`)],
    entryNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    outdir: "bundle",
    write: false,
    metafile: true,
    bundle: true,
    splitting: true,
    format: "esm",
    ...SYNTAX,
    charset: "utf8",
    minify: true,
    plugins: [oneScriptForGuests],
    logLevel: "silent",
  });
  const foreign = Object.keys(metafile.inputs).filter((input) => /^\.\.|node_modules/.test(input));
  if (foreign.length) throw new Error(`The page holds only our own code, and not ${foreign.join(", ")}`);

  const outputs = Object.entries(metafile.outputs);
  /** @param {(output: (typeof outputs)[number][1]) => boolean} wanted */
  const addressOf = (wanted) => `web/${basename(outputs.find(([, output]) => wanted(output))?.[0] ?? "")}`;
  /** @param {string} source */
  const holding = (source) =>
    addressOf(({ entryPoint, inputs }) =>
      source.endsWith(".css") ? entryPoint === source : source in inputs,
    );
  const files = new Map(outputFiles.map(({ path, text }) => [basename(path), text]));
  // All of `main.js` is in the chunk that the parts share. Its entry point would only add a request.
  for (const [path, { entryPoint }] of outputs) if (entryPoint === "main.js") files.delete(basename(path));

  const catalogues = readCatalogues(LOCALES);
  const manifest = {
    ...addCatalogues(files, catalogues),
    styles: Object.fromEntries(STYLED_PARTS.map((part) => [part, holding(`css/${part}.css`)])),
  };
  const index = readFileSync(join(SOURCE, "index.html"), "utf8")
    .replace(/(?<=(?:href|src)=")[\w/.]+\.\w+(?=")/g, holding)
    .replace(/ data-words="([\w.]+)">/g, (_, key) => `>${inEveryLanguage(`page.${key}`, catalogues)}`)
    .replace("{}</script>", () => `${JSON.stringify(manifest)}</script>${inline("early.js", "es2017")}`)
    .replace("</body>", () => `${inline("gate.js", "es5")}</body>`);
  // A service worker needs one address for good, at the level of the page that it serves.
  return files.set("index.html", index).set("solo-worker.js", standalone("screens/solo/worker.js", "es2020"));
}

/**
 * A paragraph for each language, with English first, for when no catalogue can be fetched.
 * @param {string} key
 * @param {Catalogues} catalogues
 */
function inEveryLanguage(key, catalogues) {
  const paragraphs = catalogues.map(({ language, direction, sections }) => {
    const text = sections.find(({ templates }) => key in templates)?.templates[key];
    if (!text) throw new Error(`index.html needs ${key}, which is not in the catalogue.`);
    return `<p lang="${language}" dir="${direction}">${text.replace(/&/g, "&amp;").replace(/</g, "&lt;")}</p>`;
  });
  const english = catalogues.findIndex(({ language }) => language === "en");
  return [...paragraphs.splice(english, 1), ...paragraphs].join("");
}

/**
 * A script element, which the server allows by its hash.
 * @param {string} source
 * @param {string} target
 */
function inline(source, target) {
  return `<script>${standalone(source, target)}</script>`;
}

/**
 * A classic script that shares no code with the page's modules.
 * @param {string} source
 * @param {string} target
 */
function standalone(source, target) {
  const { outputFiles } = buildSync({
    entryPoints: [join(SOURCE, source)],
    bundle: true,
    minify: true,
    target,
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * Adds a file for each section of each language, and returns what the manifest says of them.
 * @param {Map<string, string>} files
 * @param {Catalogues} catalogues
 */
function addCatalogues(files, catalogues) {
  /** @type {Record<string, Record<string, string>>} */
  const addresses = {};
  /** @type {Record<string, {name: string, direction: string}>} */
  const languages = {};
  for (const { language, name, direction, sections } of catalogues) {
    languages[language] = { name, direction };
    addresses[language] = {};
    // One hash serves a whole language, since every guest downloads all the names.
    const hash = createHash("sha256").update(JSON.stringify(sections)).digest("hex").slice(0, 8);
    for (const { section, templates } of sections) {
      const name = `${language}.${section}-${hash}.json`;
      files.set(name, JSON.stringify(templates));
      addresses[language][section] = `web/${name}`;
    }
  }
  return { languages, words: addresses };
}
