// The browser's history: Back leaves a screen, and a link's fragment opens a game.
//
// Away from the home screen, the page keeps spare entries above its own, for Back to use up.

import { report } from "./events.js";

/**
 * Browsers skip entries that were added with no gesture, so one cannot be put back after each
 * Back. Instead every gesture adds one, up to this limit, which is deeper than screens nest.
 */
const MOST_SPARE_ENTRIES = 14;

const depthOfEntry = () => Number(history.state?.depth ?? 0);

let depth = depthOfEntry();
let unwinding = false;
let gestured = false;
let isAwayFromHome = false;

export const linkBase = () => location.origin + location.pathname;

/**
 * Hands the fragment to the app, and takes it out of the address so that a reload ignores it.
 * @param {number} entryDepth A link in an open tab has added an entry, which counts as a spare one.
 */
function openLink(entryDepth) {
  if (location.hash.length <= 1) return;
  report("link", location.hash.slice(1));
  depth = entryDepth;
  history.replaceState({ depth }, "", linkBase() + location.search);
}

export function noteGesture() {
  gestured = true;
}

/** Runs after every frame. @param {boolean} handlesBack */
export function keepHistory(handlesBack) {
  isAwayFromHome = handlesBack;
  if (unwinding) return;
  if (isAwayFromHome && (depth === 0 || (gestured && depth < MOST_SPARE_ENTRIES))) {
    depth += 1;
    history.pushState({ depth }, "");
  } else if (!isAwayFromHome && depth > 0) {
    unwinding = true;
    history.go(-depth);
  }
  gestured = false;
}

export function watchNavigation() {
  addEventListener("popstate", () => {
    const wentBack = !unwinding && depthOfEntry() < depth;
    unwinding = false;
    if (location.hash.length > 1) return openLink(depth + 1);
    depth = depthOfEntry();
    if (wentBack) report("back");
    else keepHistory(isAwayFromHome);
  });
  addEventListener("hashchange", () => openLink(depth + 1));
  openLink(0);
}
