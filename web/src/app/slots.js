// Keeps tabs from overwriting each other's games: a tab writes only the slots that it has claimed.

import * as files from "./files.js";
import { leases } from "./leases.js";

/**
 * A way to reserve slots among tabs.
 * @typedef {object} Keeper
 * @property {(slot: number) => Promise<boolean> | boolean} take
 * @property {(slot: number) => Promise<boolean> | boolean} retake For a slot from before a reload.
 * @property {(slot: number) => boolean} holds Whether a slot that was taken is still this tab's.
 */

const allSlots = () => Array.from({ length: wasm_exports.slot_count() }, (_, index) => index + 1);
/** As `slot_file` in `src/platform/mod.rs`. @param {number} slot */
const fileOf = (slot) => `games-${slot}.json`;

const OWN_SLOTS_KEY = "merels/slots";
/** A reloaded page may start before its locks are free. A duplicated tab waits for them in vain. */
const RETAKE_WAIT_MS = 2000;

/** Holds a Web Lock until the page ends. @param {number} slot @param {LockOptions} options */
function lock(slot, options) {
  return new Promise((resolve) => {
    const hold = (/** @type {Lock | null} */ granted) => {
      resolve(granted !== null);
      return granted && new Promise(() => {});
    };
    navigator.locks.request(`merels/${fileOf(slot)}`, options, hold).catch(() => resolve(false));
  });
}

/** @type {Keeper} */
const webLocks = {
  take: (slot) => lock(slot, { ifAvailable: true }),
  retake(slot) {
    const waiting = new AbortController();
    setTimeout(() => waiting.abort(), RETAKE_WAIT_MS);
    return lock(slot, { signal: waiting.signal });
  },
  holds: () => true,
};

const keeper = navigator.locks ? webLocks : leases;

/** For each slot that the app was given, the slot that holds its file. @type {Map<number, number>} */
const places = new Map();

/** @param {number} slot */
const isUsed = (slot) => files.exists(fileOf(slot));
const noSlotLeft = () => new Error(`${allSlots().length} other tabs are running`);

/** @param {number[]} slots @param {Keeper["take"]} take */
async function taken(slots, take) {
  const granted = await Promise.all(slots.map(take));
  return slots.filter((_, index) => granted[index]);
}

function remember() {
  try {
    sessionStorage.setItem(OWN_SLOTS_KEY, [...places.values()].join(" "));
  } catch {
    // After a reload, the tab then takes whatever games no other tab has.
  }
}

async function choose() {
  const used = allSlots().filter(isUsed);
  const before = sessionStorage.getItem(OWN_SLOTS_KEY)?.split(" ").map(Number) ?? [];
  const own = used.filter((slot) => before.includes(slot));
  const retaken = await taken(own, keeper.retake);
  if (retaken.length > 0) return retaken;
  const abandoned = await taken(used, keeper.take);
  if (abandoned.length > 0) return abandoned;
  for (const slot of allSlots()) {
    if (!used.includes(slot) && (await keeper.take(slot))) return [slot];
  }
  throw noSlotLeft();
}

/** This tab's slots from before a reload; or else all that no tab has; or else an unused one. */
export async function claimSlots() {
  const slots = await choose();
  for (const slot of slots) places.set(slot, slot);
  remember();
  return slots;
}

/**
 * The name under which the app's file is kept. That is its own, unless the file is a slot's and
 * another tab has taken over the lease: then this tab's games move to an unused slot.
 * @param {string} name
 */
export function placeOf(name) {
  const [slot, place] = [...places].find(([given]) => fileOf(given) === name) ?? [];
  if (slot === undefined || place === undefined) return name;
  if (keeper.holds(place)) return fileOf(place);
  const unused = allSlots().find((other) => !isUsed(other) && leases.take(other));
  if (unused === undefined) throw noSlotLeft();
  places.set(slot, unused);
  remember();
  return fileOf(unused);
}
