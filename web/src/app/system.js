// What the system prefers, and what the device can do.

import { report } from "./events.js";

/** Browsers start at 16 pixels, and their next setting is 20. */
const LARGE_FONT_PIXELS = 19;
const TICK_MS = 10;

const queries = Object.entries({
  dark: matchMedia("(prefers-color-scheme: dark)"),
  "high-contrast": matchMedia("(prefers-contrast: more), (forced-colors: active)"),
  "reduced-motion": matchMedia("(prefers-reduced-motion: reduce)"),
});

/** A line of flags and a line of language tags. */
export function preferences() {
  const flags = queries.filter(([, query]) => query.matches).map(([flag]) => flag);
  const fontSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  if (fontSize >= LARGE_FONT_PIXELS) flags.push("large-text");
  if (/** @type {{connection?: {saveData?: boolean}}} */ (navigator).connection?.saveData) {
    flags.push("saves-data");
  }
  return `${flags.join(" ")}\n${navigator.languages.join(" ")}`;
}

export function watchPreferences() {
  const changed = () => report("preferences");
  for (const [, query] of queries) query.addEventListener("change", changed);
  addEventListener("languagechange", changed);
}

/** The seconds by which local time is ahead of UTC. @param {number} time In seconds since 1970. */
export const utcOffset = (time) => -60 * new Date(time * 1000).getTimezoneOffset();

// Desktop browsers have the function but no motor.
export const hasHaptics = () => "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

export function hapticTick() {
  if (hasHaptics() && navigator.userActivation?.hasBeenActive) navigator.vibrate(TICK_MS);
}
