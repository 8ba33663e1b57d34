// An invisible copy of the screen for assistive technology: every text and control, where it is.

import { report } from "./events.js";
import { frameNow } from "./frames.js";
import { noteGesture } from "./navigation.js";
import { isEditing } from "./text-field.js";

/**
 * @typedef {object} Element
 * @property {number} id
 * @property {number} parent The id of the dialog or group that holds it, or negative.
 * @property {string} role
 * @property {string} label
 * @property {number[]} bounds Left, top, width and height in physical pixels.
 * @property {boolean} on
 * @property {boolean} enabled
 * @property {boolean} focused
 */

const KEPT_ANNOUNCEMENTS = 8;

const container = /** @type {HTMLElement} */ (document.getElementById("controls"));
const log = /** @type {HTMLElement} */ (document.getElementById("announcements"));

/** Nodes are changed in place, so that a screen reader keeps its position. */
let nodes = /** @type {Map<number, HTMLElement>} */ (new Map());
/** @type {HTMLElement | undefined} */
let focusedByApp;
let movingFocus = false;

/** A plain `div`, since a real button would act on Enter as well as the app. @param {number} id */
function createNode(id) {
  const node = document.createElement("div");
  node.onclick = (event) => {
    event.stopPropagation();
    report("activate", id);
    noteGesture();
    frameNow();
  };
  node.onfocus = () => {
    if (movingFocus) return;
    report("focus", id);
    // The frame runs at once, so that the next key cannot reach the app first.
    frameNow();
  };
  return node;
}

/** @param {HTMLElement} node @param {string} name @param {string | false} value */
function setAttribute(node, name, value) {
  if (value === false) node.removeAttribute(name);
  else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
}

/** @param {HTMLElement} node @param {Element} element @param {number[]} origin Its parent's bounds. */
function update(node, { role, label, bounds, on, enabled }, origin) {
  const holdsOthers = ["dialog", "radiogroup", "tablist"].includes(role);
  const checkable = role === "switch" || role === "radio";
  const operable = checkable || role === "button" || role === "tab";
  setAttribute(node, "role", role);
  setAttribute(node, "aria-level", role === "heading" && "1");
  setAttribute(node, "aria-checked", checkable && String(on));
  setAttribute(node, "aria-selected", role === "tab" && String(on));
  setAttribute(node, "aria-disabled", operable && !enabled && "true");
  setAttribute(node, "tabindex", operable ? "0" : "-1");
  setAttribute(node, "aria-modal", role === "dialog" && "true");
  setAttribute(node, "aria-label", holdsOthers && label);
  const within = [bounds[0] - origin[0], bounds[1] - origin[1], bounds[2], bounds[3]];
  const [left, top, width, height] = within.map((pixels) => `${pixels / devicePixelRatio}px`);
  Object.assign(node.style, { left, top, width, height });
  if (!holdsOthers && node.textContent !== label) node.textContent = label;
}

/** @param {HTMLElement | undefined} node */
function moveFocus(node) {
  if (isEditing()) return;
  movingFocus = true;
  node?.focus({ preventScroll: true });
  movingFocus = false;
}

/** @param {Element[]} elements In reading order. */
export function showElements(elements) {
  const hadFocus = container.contains(document.activeElement);
  const before = nodes;
  nodes = new Map(elements.map(({ id }) => [id, before.get(id) ?? createNode(id)]));
  for (const [id, node] of before) if (!nodes.has(id)) node.remove();
  const byId = new Map(elements.map((each) => [each.id, each]));
  /** The last child that each parent has been given. @type {Map<HTMLElement, HTMLElement>} */
  const lastChild = new Map();
  let focused;
  for (const element of byId.values()) {
    const node = /** @type {HTMLElement} */ (nodes.get(element.id));
    const parent = nodes.get(element.parent) ?? container;
    update(node, element, byId.get(element.parent)?.bounds ?? [0, 0]);
    const next = lastChild.has(parent) ? lastChild.get(parent)?.nextSibling : parent.firstChild;
    if (node !== next) parent.insertBefore(node, next ?? null);
    lastChild.set(parent, node);
    if (element.focused) focused = node;
  }
  // When the screen changes under a reader, start it at the top of the new one.
  const lostFocus = hadFocus && !container.contains(document.activeElement);
  if (lostFocus) moveFocus(focused ?? nodes.values().next().value);
  else if (focused !== focusedByApp) moveFocus(focused);
  focusedByApp = focused;
}

/** @param {string} words */
export function announce(words) {
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}
