/** Paints an evening as a playbill, in the 4:5 that photo feeds show whole. */

import { t } from "../../i18n/words.js";
import { h } from "../../lib/dom.js";
import { CARD, rounded, traceCard } from "./trace.js";

/** @typedef {CanvasRenderingContext2D} Pen */

const WIDTH = 1080;
const HEIGHT = 1350;
const MIDDLE = WIDTH / 2;
const MEASURE = 880;
const SMALLEST = 40;
const SMALL_PRINT = 32;
const [GOLD, INK, DIM] = ["#e9c46f", "#f6ecdc", "#c4b3a3"];

/** @param {import("./evening.js").Evening} evening */
export function poster({ name, moment, detail, row, hidden, standing, winners, date }) {
  const canvas = h("canvas", { width: WIDTH, height: HEIGHT, role: "img" });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  house(pen);
  write(pen, t("entrance.product"), 135, 46, GOLD);
  write(pen, name, 270, 112, INK);
  write(pen, moment, 365, 62, GOLD, "italic");
  table(pen, row, hidden);
  write(pen, detail, standing ? 1108 : 1145, 42, INK);
  write(pen, standing, 1174, 56, GOLD);
  const won = firstThatFits(pen, winners, SMALL_PRINT);
  write(pen, won, 1230, SMALL_PRINT, INK);
  write(pen, date, 1278, SMALL_PRINT, DIM);
  canvas.setAttribute("aria-label", [name, moment, detail, standing, won].filter(Boolean).join("\n"));
  return canvas;
}

/** @param {Pen} pen */
function house(pen) {
  pen.fillStyle = light(pen, 300, 950, "#4a2a1f", "#120a0d");
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.strokeStyle = GOLD;
  for (const [inset, width] of [
    [30, 4],
    [44, 1.5],
  ]) {
    pen.lineWidth = width;
    pen.strokeRect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset);
  }
}

/**
 * The row in an arc, and the hidden card in front of it.
 * @param {Pen} pen
 * @param {readonly string[]} row
 * @param {string} hidden
 */
function table(pen, row, hidden) {
  const felt = rounded(100, 425, MEASURE, 610, 90);
  pen.strokeStyle = "#4a2a18";
  pen.lineWidth = 26;
  pen.stroke(felt);
  pen.fillStyle = light(pen, 730, 560, "#3a8a5c", "#0a2f24");
  pen.fill(felt);
  for (const [place, code] of row.entries()) {
    const lean = place - (row.length - 1) / 2;
    lay(pen, code, [MIDDLE + lean * 196, 572 + lean * lean * 13], 165, lean * 0.12, "#000a");
  }
  lay(pen, hidden, [MIDDLE, 858], 222, 0, "#ffd978");
}

/**
 * @param {Pen} pen
 * @param {string} code
 * @param {[number, number]} centre
 * @param {number} width
 * @param {number} angle
 * @param {string} glow
 */
function lay(pen, code, centre, width, angle, glow) {
  pen.save();
  pen.translate(...centre);
  pen.rotate(angle);
  pen.scale(width / CARD.width, width / CARD.width);
  pen.shadowColor = glow;
  pen.shadowBlur = width / 4;
  traceCard(pen, code);
  pen.restore();
}

/**
 * One centred line. A long one is set smaller, and then squeezed.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} y
 * @param {number} size
 * @param {string} colour
 */
function write(pen, text, y, size, colour, style = "") {
  pen.font = font(size, style);
  const fitting = Math.max(SMALLEST, (size * MEASURE) / (pen.measureText(text).width || 1));
  pen.font = font(Math.min(size, fitting), style);
  pen.textAlign = "center";
  // A canvas that is not on the page yet inherits no direction.
  pen.direction = document.dir === "rtl" ? "rtl" : "ltr";
  pen.fillStyle = colour;
  pen.fillText(text, MIDDLE, y, MEASURE);
}

/**
 * @param {Pen} pen
 * @param {readonly string[]} lines From the longest to the shortest, which has to do if none fits.
 * @param {number} size
 */
function firstThatFits(pen, lines, size) {
  pen.font = font(size);
  return lines.find((line) => pen.measureText(line).width <= MEASURE) ?? lines[lines.length - 1] ?? "";
}

/** @param {number} size */
function font(size, style = "") {
  return `${style} ${size}px ${getComputedStyle(document.body).getPropertyValue("--serif")}`;
}

/**
 * @param {Pen} pen
 * @param {number} y
 * @param {number} radius
 * @param {string} inner
 * @param {string} outer
 */
function light(pen, y, radius, inner, outer) {
  const gradient = pen.createRadialGradient(MIDDLE, y, 0, MIDDLE, y, radius);
  gradient.addColorStop(0, inner);
  gradient.addColorStop(1, outer);
  return gradient;
}
