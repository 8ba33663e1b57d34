// What tests and benchmarks of games with a friend share.

import { builtFiles } from "./host.js";

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Has the page name these brokers, as `cargo xtask serve` does. */
export function nameBrokers(host, brokers) {
  const page = builtFiles().get("index.html").toString();
  const named = page.replace("<title>", `<meta name="brokers" content="${brokers}"><title>`);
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
  await player.sees(/Waiting for your friend|No broker/);
  return copiedBy(player, "Copy link");
}

export const seesMan = (player, point) =>
  player.control(new RegExp(`^${point}, (white|black) man`)).waitFor();
