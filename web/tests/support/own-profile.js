// Chromium with a real profile and tabs that can hide. Those that Playwright starts are always
// private and always visible.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions } from "./chromium.js";

const FLAGS = `--headless --remote-debugging-pipe --accept-lang=en-GB --no-first-run --mute-audio
  --disable-background-networking --disable-component-update --disable-sync --disable-extensions
  --disable-dev-shm-usage --force-prefers-reduced-motion`.split(/\s+/);

/** Carries Playwright's messages, but turns off its pretence that every tab has the focus. */
function transportTo(child) {
  const [, , , input, output] = child.stdio;
  const transport = {
    send(message) {
      if (message.method === "Emulation.setFocusEmulationEnabled") message.params.enabled = false;
      input.write(`${JSON.stringify(message)}\0`);
    },
    close: () => child.kill(),
  };
  let unfinished = "";
  output.setEncoding("utf8").on("data", (text) => {
    const messages = (unfinished + text).split("\0");
    unfinished = messages.pop();
    // Playwright expects its promises to settle between two messages.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)));
  });
  child.on("exit", () => transport.onclose?.());
  return transport;
}

export async function launchWithProfile() {
  const profile = await mkdtemp(join(tmpdir(), "merels-"));
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const { executablePath, args } = launchOptions(...FLAGS, ...asRoot, `--user-data-dir=${profile}`);
  const stdio = ["ignore", "ignore", "ignore", "pipe", "pipe"];
  const child = spawn(executablePath, [...args, "about:blank"], { stdio });
  const browser = await chromium.connectOverCDP(transportTo(child));
  const close = async () => {
    if (child.kill()) await once(child, "exit");
    await rm(profile, { recursive: true, force: true, maxRetries: 10 });
  };
  return { context: browser.contexts()[0], close };
}
