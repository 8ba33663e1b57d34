// Times first visits to the address given, on a throttled network. `cargo xtask bench-web` runs it.

import { cpus, loadavg } from "node:os";
import { launch, PHONE } from "../tests/support/chromium.js";
import { watchStart } from "./stages.js";

const VISITS = 7;
/** The "Fast 4G" of Chromium's developer tools, in milliseconds and bytes a second. */
const FAST_4G = { latency: 165, downloadThroughput: 1_012_500, uploadThroughput: 168_750 };

async function firstVisit(browser, url) {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(watchStart);
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...FAST_4G });
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.stages);
  await context.close();
  return times;
}

const browser = await launch();
const visits = [];
for (let visit = 0; visit < VISITS; visit += 1)
  visits.push(await firstVisit(browser, process.argv[2]));
const load = loadavg()[0].toFixed(1);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${load}`);
await browser.close();

for (const stage of ["downloaded", "drawn", "playable"]) {
  const times = visits.map((times) => Math.round(times[stage])).sort((a, b) => a - b);
  const median = times[VISITS >> 1];
  console.log(`${stage}: median ${median} ms, from ${times[0]} to ${times.at(-1)}, on Fast 4G`);
}
