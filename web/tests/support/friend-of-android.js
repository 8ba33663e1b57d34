// The other player for the Android harness. It prints its invitation, the relay's address, the
// authority's file and the secure port. As a friend it plays d6, awaits f4 and plays b4. Then it
// seeks a stranger, plays a7, has the relay killed, plays g4 and resigns. It ends with its input.

import { once } from "node:events";
import { DESKTOP, launch } from "./chromium.js";
import { CLIPBOARD, invite, nameRelays, playOneOf, seesMan } from "./friends.js";
import { Host } from "./host.js";
import { Player } from "./player.js";
import { SecondRelay } from "./relays.js";

const [relay, host, browser] = [
  await new SecondRelay().create(),
  await new Host().start(),
  await launch(),
];
const ended = once(process.stdin.resume(), "end");

async function play() {
  nameRelays(host, relay.address);
  const options = { ...DESKTOP, ...CLIPBOARD, locale: "en-GB", reducedMotion: "reduce" };
  const player = await new Player(await browser.newPage(options), "mouse").visit(host.url);
  console.log([await invite(player), relay.address, relay.authority, relay.securePort].join("\n"));
  player.page.setDefaultTimeout(0);
  await playOneOf(player, ["d6"]);
  await seesMan(player, "f4");
  // The harness sends the app to the background meanwhile.
  await player.sees(/\. away/);
  await player.play("b4");

  await player.pressAll("Menu", "Home", "Play online");
  await playOneOf(player, ["a7"]);
  await seesMan(player, "a1");
  await relay.kill();
  await relay.start();
  await playOneOf(player, ["g4"]);
  await seesMan(player, "d5");
  await player.pressAll("Menu", "Resign", "Resign");
  await ended;
}

try {
  await Promise.race([play(), ended]);
} finally {
  await browser.close();
  await relay.remove();
  host.stop();
}
