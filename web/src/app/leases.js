// Reserves slots where there are no Web Locks: on plain HTTP, and in older browsers.
//
// A lease runs out unless it is renewed, so that a killed tab frees its games. A frozen tab can
// lose its lease too, which is why `slots.js` asks `holds` before every write.

import * as files from "./files.js";

const RENEW_MS = 5000;
const EXPIRY_MS = 3 * RENEW_MS;
const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @type {Set<number>} */
const mine = new Set();

/** @param {number} slot */
const nameOf = (slot) => `games-${slot}.lease`;

/** @param {number} slot */
function leaseOf(slot) {
  const [holder, renewed] = (files.read(nameOf(slot)) ?? "").split(" ");
  return { holder, live: Math.abs(Date.now() - Number(renewed)) < EXPIRY_MS };
}

/** @param {number} slot */
const holds = (slot) => leaseOf(slot).holder === tab;

/** @param {number} slot @param {number} time */
const sign = (slot, time) => files.write(nameOf(slot), `${tab} ${time}`);

/** @param {number} time */
function signAll(time) {
  for (const slot of [...mine].filter(holds)) sign(slot, time);
}

/** @param {number} slot */
function take(slot) {
  if (leaseOf(slot).live) return false;
  sign(slot, Date.now());
  if (mine.size === 0) {
    setInterval(() => signAll(Date.now()), RENEW_MS);
    // Ended but still signed, since the last frame may save after this.
    addEventListener("pagehide", () => signAll(0));
  }
  mine.add(slot);
  return true;
}

export const leases = { take, retake: take, holds };
