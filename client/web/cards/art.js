/** The drawings on the cards, 100 wide and 140 high. */

import { split } from "../lib/deck.js";
import { svg } from "../lib/dom.js";
import { pip } from "../lib/suits.js";

/**
 * The heights of each rank's pips: in the two outer columns, and in the middle one.
 * @type {Record<string, [outer: number[], middle: number[]]>}
 */
const PIPS = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[32, 57, 83, 108], [70]],
  10: [
    [32, 57, 83, 108],
    [44.5, 95.5],
  ],
};

const ROBE = { robe: "M24 70V65Q27 55 41 52H59Q73 55 76 65V70Z", trim: "M39 52 46 70H54L61 52 50 58Z" };
const HEAD = {
  skin: "M41 30H59V40Q59 51 50 52Q41 51 41 40Z",
  line: "M44 37.5h3.5M52.5 37.5h3.5M50 38l-1 5h2M47.5 46.5q2.5 1.5 5 0",
};

/**
 * The upper half of each court card, from back to front, as paths by the class that paints them.
 * @type {Record<string, Record<string, string>[]>}
 */
const COURTS = {
  J: [
    { trim: "M70 64V30L67.5 27 71 17 74.5 27 72 30V64Z", hair: "M39 30Q34 42 37 49H63Q66 42 61 30Z" },
    ROBE,
    HEAD,
    { trim: "M52 25Q54 13 66 15Q63 23 56 26Z", robe: "M37 32Q35 21 50 22Q64 22 63 32Z" },
    { trim: "M38 29H62V33H38Z" },
  ],
  Q: [
    { trim: "M40 29Q33 42 33 58H67Q67 42 60 29Z", line: "M71 62Q69 52 71 44" },
    ROBE,
    HEAD,
    {
      robe: "M71 37a3 3 0 0 1 3 4a3 3 0 0 1-3 5a3 3 0 0 1-3-5a3 3 0 0 1 3-4Z",
      trim: "M40 38Q48 35 50 30Q52 35 60 38V29H40Z",
    },
    { robe: "M40 30 38 20Q43 25 44 18Q48 23 50 15Q52 23 56 18Q57 25 62 20L60 30Z" },
  ],
  K: [
    {
      beard: "M70 54V21L71.5 17 73 21V54ZM39 30Q35 44 36 53H64Q65 44 61 30Z",
      trim: "M67 52H75.5V55H73V64H70V55H67Z",
    },
    ROBE,
    HEAD,
    { beard: "M41 42Q41 57 50 62Q59 57 59 42Q56 47 50 44Q44 47 41 42ZM47 47.5h6" },
    { trim: "M39 32 36.5 17 44 23 50 14.5 56 23 63.5 17 61 32Z", robe: "M38.6 29H61.4L61 32.5H39Z" },
  ],
};

const STAR = "M50 52Q52 68 64 70Q52 72 50 88Q48 72 36 70Q48 68 50 52Z";

/** @param {string} code */
export function face(code) {
  const { rank, suit } = split(code);
  const corner = () => (suit ? [index(rank), pip(suit, 13.5, 35, 0.66)] : [smallNumber(rank)]);
  return sheet(corner(), upsideDown(corner()), centre(rank, suit));
}

/**
 * A face that is all index, for cards too small to carry pips.
 * @param {string} code
 */
export function compactFace(code) {
  const { rank, suit } = split(code);
  if (!suit) return sheet(svg("text", { class: "numeral", x: 50, y: 87 }, rank));
  return sheet(svg("text", { class: "headline", x: 50, y: 64 }, rank), pip(suit, 50, 99, 2.3));
}

export function back() {
  const diagonals = Array.from(
    { length: 20 },
    (_, n) => `M${n * 10.5 - 94.5} 0l93 124M${n * 10.5 - 21} 0l-93 124`,
  );
  const field = { x: 8, y: 8, width: 84, height: 124 };
  return sheet(
    svg("rect", { class: "velvet", x: 4, y: 4, width: 92, height: 132, rx: 4.5 }),
    svg("svg", field, svg("path", { class: "lattice", d: diagonals.join("") })),
    svg("rect", { class: "gilt", ...field, rx: 2 }),
    svg("ellipse", { class: "gilt velvet", cx: 50, cy: 70, rx: 22, ry: 27 }),
    svg("ellipse", { class: "gilt", cx: 50, cy: 70, rx: 18.5, ry: 23.5 }),
    svg("path", { class: "star", d: STAR }),
  );
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function centre(rank, suit) {
  if (!suit)
    return [
      svg("circle", { class: "ring", cx: 50, cy: 70, r: 37 }),
      svg("text", { class: "number", x: 50, y: 83 }, rank),
    ];
  if (rank in COURTS) {
    const frame = svg("rect", { class: "frame", x: 24, y: 12, width: 52, height: 116, rx: 2 });
    return [
      frame,
      ...court(rank),
      upsideDown(court(rank)),
      svg("circle", { class: "boss", cx: 50, cy: 70, r: 8.5 }),
      pip(suit, 50, 70, 0.55),
    ];
  }
  if (!(rank in PIPS)) return [pip(suit, 50, 70, 2.3)];
  const [outer, middle] = PIPS[rank];
  const places = [
    ...outer.flatMap((y) => [
      [36.5, y],
      [63.5, y],
    ]),
    ...middle.map((y) => [50, y]),
  ];
  return places.map(([x, y]) => pip(suit, x, y, y > 70 ? -0.85 : 0.85));
}

/** @param {string} rank */
function court(rank) {
  return COURTS[rank]
    .flatMap(Object.entries)
    .map(([paint, d]) => svg("path", { class: `court ${paint}`, d }));
}

/** @param {string} rank */
function index(rank) {
  const squeezed = rank.length > 1 && { textLength: 20, lengthAdjust: "spacingAndGlyphs" };
  return svg("text", { class: "index", x: 13.5, y: 24, ...squeezed }, rank);
}

/** @param {string} number */
function smallNumber(number) {
  return svg("text", { class: "corner-number", x: 8, y: 21 }, number);
}

/** @param {SVGElement[]} shapes */
function upsideDown(shapes) {
  return svg("g", { transform: "rotate(180 50 70)" }, shapes);
}

/** @param {import("../lib/dom.js").Child[]} shapes */
function sheet(...shapes) {
  return svg("svg", { viewBox: "0 0 100 140", "aria-hidden": "true" }, ...shapes);
}
