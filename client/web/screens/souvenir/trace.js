/** Copies a card onto a canvas shape by shape, since the page's policy lets it load no image that it made. */

import { card } from "../../cards/card.js";
import { h, styled } from "../../lib/dom.js";

export const CARD = { width: 100, height: 140 };

/**
 * Paints a card at the size of `CARD`, centred on the origin.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} code
 */
export function traceCard(pen, code) {
  // The stylesheet gives the shapes their colours only while they are on the page.
  const model = styled(h("div", { class: "unseen" }, card(code)), { card: `${CARD.width}px` });
  document.body.append(model);
  pen.save();
  pen.translate(-CARD.width / 2, -CARD.height / 2);
  pen.fillStyle = "#fffaf0";
  pen.fill(rounded(0, 0, CARD.width, CARD.height, 7));
  pen.shadowColor = "transparent";
  for (const shape of model.querySelectorAll("path, rect, circle, text"))
    trace(pen, /** @type {SVGGraphicsElement} */ (shape));
  pen.restore();
  model.remove();
}

/**
 * Safari before 16 has no `roundRect`.
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
export function rounded(x, y, width, height, radius) {
  const path = new Path2D();
  path.moveTo(x + radius, y);
  path.arcTo(x + width, y, x + width, y + height, radius);
  path.arcTo(x + width, y + height, x, y + height, radius);
  path.arcTo(x, y + height, x, y, radius);
  path.arcTo(x, y, x + width, y, radius);
  path.closePath();
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {SVGGraphicsElement} shape
 */
function trace(pen, shape) {
  const { fill, stroke, strokeWidth, fontWeight, fontSize, fontFamily, textAnchor, color } =
    getComputedStyle(shape);
  const number = (/** @type {string} */ name) => Number(shape.getAttribute(name));
  const { a, b, c, d, e, f } = shape.getCTM() ?? new DOMMatrix();
  pen.save();
  pen.transform(a, b, c, d, e, f);
  pen.fillStyle = fill === "currentcolor" ? color : fill;
  pen.strokeStyle = stroke;
  pen.lineWidth = Number.parseFloat(strokeWidth);
  pen.lineJoin = "round";
  if (shape.localName === "text") {
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    pen.textAlign = textAnchor === "middle" ? "center" : "left";
    pen.fillText(shape.textContent ?? "", number("x"), number("y"), number("textLength") || CARD.width);
  } else {
    const path =
      shape.localName === "rect"
        ? rounded(number("x"), number("y"), number("width"), number("height"), number("rx"))
        : new Path2D(shape.getAttribute("d") ?? "");
    if (shape.localName === "circle") path.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
    if (fill !== "none") pen.fill(path);
    if (stroke !== "none") pen.stroke(path);
  }
  pen.restore();
}
