// The browser's history: Back leaves a screen, and a link's fragment opens a game.
//
// Away from the home screen, the page keeps spare entries above its own, for Back to use up.

import { report } from "./events.js";

/**
 * Browsers skip entries that were added with no gesture, so one cannot be put back after each
 * Back. Instead every gesture adds one, up to more than screens ever nest.
 */
const MOST_SPARE_ENTRIES = 8;

const depthOfEntry = () => Number(history.state?.depth ?? 0);

let depth = depthOfEntry();
let unwinding = false;
let gestured = false;
let isAwayFromHome = false;

export const linkBase = () => location.origin + location.pathname;

/** Hands the fragment to the app, and takes it out of the address so that a reload ignores it. */
function openLink() {
  if (location.hash.length <= 1) return;
  report("link", location.hash.slice(1));
  history.replaceState(null, "", linkBase() + location.search);
  depth = 0;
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
    const wentBack = !unwinding && !location.hash && depthOfEntry() < depth;
    unwinding = false;
    depth = depthOfEntry();
    if (wentBack) report("back");
    else if (location.hash) openLink();
    else keepHistory(isAwayFromHome);
  });
  addEventListener("hashchange", openLink);
  openLink();
}
