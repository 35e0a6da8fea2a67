/** The arithmetic of the wall of pairs. No DOM. */

export const HANDS = 4;

/**
 * How many tiles go across, so that a tile is about half as wide again as it is high.
 * @param {number} tiles
 */
export function columnsFor(tiles) {
  const rows = Math.max(1, Math.round(Math.sqrt(tiles / 1.8)));
  return Math.max(1, Math.ceil(tiles / rows));
}

/**
 * Whether each of a pair's calls was right. The server only counts them, so what is lit already stays as it is.
 * @param {boolean[]} known
 * @param {{played: number, right: number}} counts
 */
export function outcomes(known, { played, right }) {
  const hits = right - known.filter(Boolean).length;
  const fresh = played - known.length;
  if (hits < 0 || hits > fresh) return Array.from({ length: played }, (_, hand) => hand < right);
  return [...known, ...Array.from({ length: fresh }, (_, hand) => hand < hits)];
}
