// Text for captions and overlays, shaped by the browser. See app/render/text/typesetter.hpp for what is promised.

/** @typedef {{lineHeight: number, maxWidth: number, ink: number[], font: string, bold: boolean}} TextStyle */

/** No picture is larger. */
const largestSide = 2 ** 14;
const painter = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d", { willReadFrequently: true })
);
/** @type {Promise<unknown>[]} */
const loading = [];

/** @param {string} weight @param {Uint8Array} bytes */
export function addFont(weight, bytes) {
  // Tabular figures all have one width, so a changing counter does not jitter.
  const face = new FontFace("Inter", bytes.slice(), { weight, featureSettings: '"tnum"' });
  document.fonts.add(face);
  loading.push(face.load());
}

/** @returns {Promise<unknown>} */
export function fontsLoaded() {
  return Promise.all(loading);
}

/** @param {TextStyle} style @returns {string} */
function cssFont({ lineHeight, font, bold }) {
  const generic = /^(cursive|monospace|sans-serif|serif)$/i.test(font);
  const family = font && `${generic ? font : `"${CSS.escape(font)}"`}, `;
  return `${bold ? 700 : font ? 400 : 600} ${0.72 * Math.max(2, lineHeight)}px ${family}Inter, sans-serif`;
}

/** @param {string} text @param {"word" | "grapheme"} granularity @returns {string[]} */
function piecesOf(text, granularity) {
  return Array.from(new Intl.Segmenter(undefined, { granularity }).segment(text), (piece) => piece.segment);
}

/** Breaks between words, or within one that fits no line. @param {string} paragraph @param {number} width @returns {string[]} */
function wrap(paragraph, width) {
  const fits = (/** @type {string} */ text) => painter.measureText(text.trimEnd()).width <= width;
  if (fits(paragraph)) return [paragraph];
  const finer = (/** @type {string[]} */ pieces, /** @type {"word" | "grapheme"} */ granularity) =>
    pieces.flatMap((piece) => (fits(piece) ? [piece] : piecesOf(piece, granularity)));
  const lines = [""];
  for (const piece of finer(finer(paragraph.match(/\s*\S+\s*/g) ?? [], "word"), "grapheme")) {
    const last = lines.length - 1;
    if (lines[last] === "" || fits(lines[last] + piece)) lines[last] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

/** @param {string} text @param {TextStyle} style @returns {ImageData} */
export function typeset(text, style) {
  // As in Pango, a paragraph runs the way of its first letter.
  const rightToLeft = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
  /** @param {string} paragraph */
  const setPen = (paragraph) => {
    painter.font = cssFont(style);
    painter.textAlign = "left";
    painter.direction = rightToLeft.test(paragraph) ? "rtl" : "ltr";
  };
  const usualAscent = Math.floor(0.77 * style.lineHeight);
  const lines = text.split("\n").flatMap((paragraph) => {
    setPen(paragraph);
    return wrap(paragraph, style.maxWidth).map((line) => {
      const metrics = painter.measureText(line);
      const left = Math.max(0, Math.ceil(metrics.actualBoundingBoxLeft));
      const width = left + Math.ceil(Math.max(1, metrics.width, metrics.actualBoundingBoxRight));
      const ascent = Math.max(usualAscent, Math.ceil(metrics.actualBoundingBoxAscent));
      const descent = Math.max(style.lineHeight - usualAscent, Math.ceil(metrics.actualBoundingBoxDescent));
      return { paragraph, line, left, width, ascent, height: ascent + descent };
    });
  });
  const width = lines.reduce((widest, line) => Math.max(widest, line.width), 1);
  const height = lines.reduce((sum, line) => sum + line.height, 0);
  painter.canvas.width = Math.min(width, largestSide);
  painter.canvas.height = Math.min(height, largestSide);
  painter.fillStyle = `rgb(${style.ink.join(" ")})`;
  let top = 0;
  for (const line of lines) {
    setPen(line.paragraph);
    painter.fillText(line.line, Math.floor((width - line.width) / 2) + line.left, top + line.ascent);
    top += line.height;
  }
  return painter.getImageData(0, 0, painter.canvas.width, painter.canvas.height);
}
