// The canvas: its size in device pixels, the safe area, and the page's colours around it.

import { frameNow, wake } from "./frames.js";

const safeArea = /** @type {HTMLElement} */ (document.getElementById("safe-area"));

/** The pixels in one dp, then what notches and bars cover at the left, top, right and bottom. */
export function measure() {
  const whole = canvas.getBoundingClientRect();
  const safe = safeArea.getBoundingClientRect();
  const insets = [safe.left, safe.top, whole.right - safe.right, whole.bottom - safe.bottom];
  return [1, ...insets].map((length) => Math.max(length, 0) * devicePixelRatio);
}

/** The browser's own count of the canvas's pixels. @type {ResizeObserverSize | undefined} */
let counted;

/** @param {number} length In CSS pixels. @param {number} exact */
function pixels(length, exact = Number.NaN) {
  const estimate = length * devicePixelRatio;
  // The count is missing in Safari, and ignores an emulated pixel ratio.
  return Math.max(1, Math.abs(exact - estimate) <= 1 ? exact : Math.round(estimate));
}

/** Gives the canvas one pixel for each of the screen's, and says whether that was a change. */
function fit() {
  const box = canvas.getBoundingClientRect();
  const width = pixels(box.width, counted?.inlineSize);
  const height = pixels(box.height, counted?.blockSize);
  if (width === canvas.width && height === canvas.height) return false;
  Object.assign(canvas, { width, height });
  wasm_exports.resize(width, height);
  return true;
}

function refit() {
  // A resized canvas is black until it is drawn.
  if (fit()) frameNow();
  else wake();
}

function watchPixelRatio() {
  const changed = () => {
    watchPixelRatio();
    refit();
  };
  const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  ratio.addEventListener("change", changed, { once: true });
}

export function watchSurface() {
  // Replaces miniquad's handler, which rounds down and so blurs at fractional pixel ratios.
  window.onresize = refit;
  const observer = new ResizeObserver((entries) => {
    const entry = entries.find(({ target }) => target === canvas);
    if (entry) counted = entry.devicePixelContentBoxSize?.[0];
    refit();
  });
  observer.observe(canvas);
  observer.observe(safeArea);
  // Turning the phone upside down moves the notch without any resize event.
  screen.orientation?.addEventListener("change", wake);
  watchPixelRatio();
  fit();
}

/** @param {string} language @param {boolean} rightToLeft @param {boolean} dark */
export function setAppearance(language, rightToLeft, dark) {
  const root = document.documentElement;
  const bars = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=theme-color]"));
  const theme = dark ? "dark" : "light";
  if (bars.content && root.lang === language && root.dataset.theme === theme) return;
  root.lang = language;
  root.dir = rightToLeft ? "rtl" : "ltr";
  root.dataset.theme = theme;
  bars.content = getComputedStyle(root).backgroundColor;
}
