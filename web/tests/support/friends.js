// What tests and benchmarks of games with a friend share.

import { builtFiles } from "./host.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Has the page name these relays, as `cargo xtask serve` does. */
export function nameRelays(host, relays) {
  const page = builtFiles().get("index.html").toString();
  const named = page.replace("<title>", `<meta name="brokers" content="${relays}"><title>`);
  host.files.set("index.html", Buffer.from(named));
}

export async function copiedBy(player, button) {
  await player.press(button);
  await player.sees("Copied to the clipboard.");
  return player.page.evaluate(() => navigator.clipboard.readText());
}

/** Invites a friend from the home screen, and returns the invitation. */
export async function invite(player) {
  await player.pressAll("A friend", "Invite");
  await player.sees(/Waiting for your friend|No connection/);
  return copiedBy(player, "Copy link");
}

export const seesMan = (player, point) =>
  player.control(new RegExp(`^${point}, (white|black) man`)).waitFor();

/** Plays the first of `points` that is empty, once it is the player's turn. */
export async function playOneOf(player, points) {
  await player.sees(/^Your turn/);
  for (const point of points) {
    if (await player.control(`${point}, empty`).count()) {
      await player.press(point);
      return seesMan(player, point);
    }
  }
}
