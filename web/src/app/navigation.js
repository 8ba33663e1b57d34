// The browser's history: Back leaves a menu, and a link's fragment opens a game.
//
// While a menu is open, the page keeps spare entries above its own, for Back to use up.

import { report } from "./events.js";

/**
 * Browsers skip entries that were added with no gesture, so one cannot be put back after each
 * Back. Instead every gesture in a menu adds one, up to more than menus ever nest.
 */
const MOST_SPARE_ENTRIES = 5;

const depthOfEntry = () => Number(history.state?.depth ?? 0);

let depth = depthOfEntry();
let unwinding = false;
let gestured = false;
let menuIsOpen = false;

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
  menuIsOpen = handlesBack;
  if (unwinding) return;
  if (menuIsOpen && (depth === 0 || (gestured && depth < MOST_SPARE_ENTRIES))) {
    depth += 1;
    history.pushState({ depth }, "");
  } else if (!menuIsOpen && depth > 0) {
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
    else keepHistory(menuIsOpen);
  });
  addEventListener("hashchange", openLink);
  openLink();
}
