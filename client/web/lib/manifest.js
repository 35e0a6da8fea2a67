/** The addresses of the files that are fetched on demand. The build writes them into the page. */

/** @typedef {"main" | "front" | "refusals" | "souvenir" | "duets" | "stage" | "backstage" | "host" | "demo" | "secret" | "guide" | "learn" | "solo" | "perform" | "why"} Section Of the catalogue: see `scripts/catalogue.js`. */

/**
 * @typedef {object} Manifest
 * @property {Record<string, {name: string, direction: string}>} languages By their tags.
 * @property {Record<string, Record<Section, string>>} words By language.
 * @property {Record<string, string>} styles By part of the page.
 */

/** @type {Manifest} */
export const MANIFEST = JSON.parse(document.getElementById("manifest")?.textContent ?? "{}");

/** Whether the server has been upgraded since this page came. False if it cannot be reached. */
export async function superseded() {
  const script = document.querySelector("script[src]")?.getAttribute("src");
  try {
    const response = await fetch(document.baseURI, { cache: "no-store" });
    const page = await response.text();
    return response.ok && !(page.includes(`"${script}"`) && page.includes(JSON.stringify(MANIFEST)));
  } catch {
    return false;
  }
}
