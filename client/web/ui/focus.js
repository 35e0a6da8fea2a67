/** Keeps controls out from under the parts that stick to the screen's edges, which take much of a zoomed page. */

/** Room for the focus ring, in pixels. */
const MARGIN = 8;

/** A browser scrolls the focus into the window, but knows nothing of what lies over it. Safe to call again. */
export function keepFocusInSight() {
  addEventListener("keydown", afterKey, true);
}

/**
 * Scrolls no further than it takes to show an element.
 * @param {Element} element
 */
export function bringIntoSight(element) {
  element.scrollIntoView({ block: "nearest" });
  const { top, bottom, left, width } = element.getBoundingClientRect();
  const [below, above] = [bottom - 1, top + 1].map((y) => coverAt(left + width / 2, y, element));
  const cover = below ?? above;
  if (!cover) return;
  const edges = cover.getBoundingClientRect();
  const atTheFoot = getComputedStyle(cover).bottom !== "auto";
  scrollerOf(cover).scrollBy(0, atTheFoot ? bottom + MARGIN - edges.top : top - MARGIN - edges.bottom);
}

function afterKey() {
  const before = document.activeElement;
  requestAnimationFrame(() => {
    const now = document.activeElement;
    if (now !== before && now?.matches("a, button, input, select, summary, textarea")) bringIntoSight(now);
  });
}

/**
 * The outermost sticky part at this point that does not hold the element.
 * @param {number} x
 * @param {number} y
 * @param {Element} element
 */
function coverAt(x, y, element) {
  let cover = null;
  for (let part = document.elementFromPoint(x, y); part && !part.contains(element); part = part.parentElement)
    if (getComputedStyle(part).position === "sticky") cover = part;
  return cover;
}

/** @param {Element} cover */
function scrollerOf(cover) {
  for (let part = cover.parentElement; part && part !== document.body; part = part.parentElement)
    if (/auto|scroll/.test(getComputedStyle(part).overflowY)) return part;
  return window;
}
