// The other seat for the Android harness. Prints its invitation, the authority's file and the
// secure port, then plays d6, awaits f4 and plays b4. It ends with its input.

import { once } from "node:events";
import { DESKTOP, launch } from "./chromium.js";
import { CLIPBOARD, invite, nameBrokers, seesMan } from "./friends.js";
import { Host } from "./host.js";
import { Mosquitto } from "./mosquitto.js";
import { Player } from "./player.js";

const [broker, host, browser] = [
  await new Mosquitto().create(),
  await new Host().start(),
  await launch(),
];
const ended = once(process.stdin.resume(), "end");

async function play() {
  nameBrokers(host, broker.address);
  const options = { ...DESKTOP, ...CLIPBOARD, locale: "en-GB", reducedMotion: "reduce" };
  const player = await new Player(await browser.newPage(options), "mouse").visit(host.url);
  console.log([await invite(player), broker.authority, broker.securePort].join("\n"));
  player.page.setDefaultTimeout(0);
  await player.sees("Your turn");
  await player.play("d6");
  await seesMan(player, "f4");
  await player.play("b4");
  await ended;
}

try {
  await Promise.race([play(), ended]);
} finally {
  await browser.close();
  await broker.remove();
  host.stop();
}
