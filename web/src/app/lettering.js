// Measures and paints lines of text for the app, in its own fonts, and in the system's for letters
// that those lack. `src/platform/web/lettering.rs` describes the calls.

import { floats, text } from "./memory.js";

/** Text is set at this size and then scaled, so that hinting cannot change its proportions. */
const EM = 128;
/** Two code points that no font has. Firefox's box for the second is wider. */
const UNASSIGNED = ["\u0378", "\u{3fffd}"];

const sheet = document.createElement("canvas");
// The canvas stays in memory, since on the GPU it would need a second context.
const pen = /** @type {CanvasRenderingContext2D} */ (
  sheet.getContext("2d", { willReadFrequently: true })
);
let style = { font: "", direction: "ltr" };
/** @type {Map<number, boolean>} */
const hasLetter = new Map();

/** The fonts of all languages that have come, which serve for letters that the others lack. */
let spareFonts = "";
let onMissingLetter = () => {};

/** @param {() => void} callback */
export function whenLetterIsMissing(callback) {
  onMissingLetter = callback;
}

/** @param {string} name `title`, `icons` or a language's code. @param {ArrayBuffer} file */
export async function addFont(name, file) {
  // Arabic letters look small beside Latin ones of the same size. The desktop enlarges them too.
  const sizeAdjust = name === "ar" || name === "fa" ? "106%" : "100%";
  const descriptors = /** @type {FontFaceDescriptors} */ ({ sizeAdjust });
  document.fonts.add(await new FontFace(`merels-${name}`, file, descriptors).load());
  if (!["en", "title", "icons"].includes(name)) spareFonts += `,merels-${name}`;
  hasLetter.clear();
}

/** @param {string} language @param {number} face @param {number} rightToLeft */
function chooseFont(language, face, rightToLeft) {
  const first = ["", "merels-title,", "merels-icons,"][face];
  const font = `500 ${EM}px ${first}merels-${language},merels-en,sans-serif${spareFonts}`;
  const direction = rightToLeft ? "rtl" : "ltr";
  if (font === style.font && direction === style.direction) return;
  style = { font, direction };
  // It picks among the system's Chinese, Japanese and Korean fonts.
  sheet.lang = language;
  applyStyle();
}

function applyStyle() {
  Object.assign(pen, style, { textAlign: "left", textRendering: "geometricPrecision" });
  pen.fillStyle = "white";
}

/** @param {string} line */
function measure(line) {
  const size = pen.measureText(line);
  return [
    size.width,
    size.actualBoundingBoxLeft,
    size.actualBoundingBoxRight,
    size.actualBoundingBoxAscent,
    size.actualBoundingBoxDescent,
  ].map((pixels) => pixels / EM);
}

/** @type {import("./main.js").Imports} */
export const letteringImports = {
  choose_font: (language, face, rightToLeft) => chooseFont(text(language), face, rightToLeft),
  has_letter(letter, language) {
    if (!hasLetter.has(letter)) {
      chooseFont(text(language), 0, 0);
      // A missing letter gets a box, whose size is that of every other box.
      const size = String(measure(String.fromCodePoint(letter)));
      const isBox = UNASSIGNED.some((none) => String(measure(none)) === size);
      hasLetter.set(letter, !isBox);
      if (isBox) onMissingLetter();
    }
    return hasLetter.get(letter);
  },
  measure_text: (line, figures) => floats(figures, 5).set(measure(text(line))),
  paint_text(line, texture, patch) {
    const [left, top, width, height, x, y, size] = floats(patch, 7);
    // This clears the sheet, and its style too.
    Object.assign(sheet, { width, height });
    applyStyle();
    pen.setTransform(size / EM, 0, 0, size / EM, x, y);
    pen.fillText(text(line), 0, 0);
    // Straight from the sheet, since browsers that resist fingerprinting spoil pixels that are read.
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, gl.RGBA, gl.UNSIGNED_BYTE, sheet);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  },
};
