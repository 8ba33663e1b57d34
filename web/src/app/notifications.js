// Tells a player who is looking elsewhere that it is their turn.

import { report } from "./events.js";

let badge = 0;

/** @param {string} title @param {number} turnsWaiting */
export function setTitle(title, turnsWaiting) {
  document.title = title;
  if (badge !== turnsWaiting) navigator.setAppBadge?.(turnsWaiting).catch(() => {});
  badge = turnsWaiting;
}

export function askToNotify() {
  if (window.Notification?.permission === "default") Notification.requestPermission();
}

/** @param {string} words @param {string} link What a tap on it opens. */
export async function notify(words, link) {
  if (!document.hidden || window.Notification?.permission !== "granted") return;
  const options = { tag: link, data: { link }, icon: "icon.png" };
  try {
    new Notification(words, options).onclick = () => {
      focus();
      report("link", link);
    };
  } catch {
    // On a phone only the service worker may show one.
    (await navigator.serviceWorker?.ready)?.showNotification(words, options);
  }
}
