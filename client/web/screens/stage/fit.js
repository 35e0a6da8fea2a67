/** Keeps the stage's words whole in any language. Names give way first, and then the type gets smaller. */

import { styled } from "../../lib/dom.js";

const LINES = ".cue > :is(h1, p), .assurance span, .marquee p";
const BOXES = ".title-card, .explanation, .panel, .asked .put, .changes, .results > div";
/** In `em`. */
const NAME_WIDTHS = [8.5, 7, 5.5, 4.5];
const SCALES = [0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44];

/**
 * Fits them again whenever the words in `parts` change. The stage scales as a whole, so resizing changes nothing.
 * @param {HTMLElement[]} parts They are on the page already.
 */
export function fitWords(...parts) {
  for (const part of parts) {
    const all = (/** @type {string} */ selector) =>
      /** @type {HTMLElement[]} */ ([...part.querySelectorAll(selector)]);
    const fitAll = () => {
      all(LINES).forEach(fitLine);
      all(BOXES).forEach(fitBox);
    };
    new MutationObserver(fitAll).observe(part, { subtree: true, childList: true, characterData: true });
    fitAll();
  }
}

/** @param {HTMLElement} line */
function fitLine(line) {
  const fits = () => line.scrollWidth <= line.clientWidth;
  line.style.fontSize = "";
  for (const width of NAME_WIDTHS) {
    styled(line, { "name-width": `${width}em` });
    if (fits()) return;
  }
  shrink(line, fits);
}

/**
 * It measures offsets, since `scrollHeight` would count whatever is still sliding into place.
 * @param {HTMLElement} box
 */
function fitBox(box) {
  const [first, last] = [box.firstElementChild, box.lastElementChild];
  if (!(first instanceof HTMLElement && last instanceof HTMLElement)) return;
  const padding = () => 2 * Number.parseFloat(getComputedStyle(box).paddingTop);
  const fits = () => last.offsetTop + last.offsetHeight - first.offsetTop + padding() <= box.clientHeight + 2;
  box.style.fontSize = "";
  if (!fits()) shrink(box, fits);
}

/**
 * @param {HTMLElement} element
 * @param {() => boolean} fits
 */
function shrink(element, fits) {
  const em = fontSize(element) / fontSize(element.parentElement ?? element);
  for (const scale of SCALES) {
    element.style.fontSize = `${em * scale}em`;
    if (fits()) return;
  }
}

/** @param {Element} element */
function fontSize(element) {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}
