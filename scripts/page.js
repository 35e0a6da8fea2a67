/** Builds the page in memory. Every file but `index.html` has a hash of its contents in its name. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, buildSync } from "esbuild";
import { readCatalogues } from "./catalogue.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const SOURCE = join(ROOT, "client", "web");
export const LOCALES = join(ROOT, "trick", "locales");

/** The parts of the page that have a stylesheet of their own, in `css/`. */
const STYLED_PARTS = ["stage", "host", "solo", "learn", "method-picker", "phone", "perform", "why"];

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
    target: "es2022",
    charset: "utf8",
    // Names are kept, so that a stack trace can be read with no source map.
    minifyWhitespace: true,
    minifySyntax: true,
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

  const manifest = {
    ...addCatalogues(files),
    styles: Object.fromEntries(STYLED_PARTS.map((part) => [part, holding(`css/${part}.css`)])),
  };
  const index = readFileSync(join(SOURCE, "index.html"), "utf8")
    .replace(/(?<=(?:href|src)=")[\w/.]+\.\w+(?=")/g, holding)
    .replace("{}</script>", () => `${JSON.stringify(manifest)}</script><script>${earlyScript()}</script>`);
  return files.set("index.html", index);
}

/** The server allows it by its hash. */
function earlyScript() {
  const entryPoints = [join(SOURCE, "i18n", "early.js")];
  const { outputFiles } = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    target: "es2017",
    write: false,
  });
  return outputFiles[0].text.trim();
}

/**
 * Adds a file for each section of each language, and returns what the manifest says of them.
 * @param {Map<string, string>} files
 */
function addCatalogues(files) {
  /** @type {Record<string, Record<string, string>>} */
  const addresses = {};
  /** @type {Record<string, {name: string, direction: string}>} */
  const languages = {};
  for (const { language, name, direction, sections } of readCatalogues(LOCALES)) {
    languages[language] = { name, direction };
    addresses[language] = {};
    for (const { section, templates } of sections) {
      const text = JSON.stringify(templates);
      const name = `${language}.${section}-${createHash("sha256").update(text).digest("hex").slice(0, 8)}.json`;
      files.set(name, text);
      addresses[language][section] = `web/${name}`;
    }
  }
  return { languages, words: addresses };
}
