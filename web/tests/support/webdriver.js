// Firefox and WebKit as the system has them, through WebDriver. Playwright drives only its own
// builds of these.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PATIENCE_MS, until } from "./player.js";
import { freePorts, listens } from "./ports.js";
import { startXvfb } from "./xvfb.js";

/** The size of WebKit's window. */
const SCREEN = [1024, 768];

const FIREFOX_PREFERENCES = {
  "webgl.force-enabled": true,
  "ui.prefersReducedMotion": 1,
  "intl.accept_languages": "en-GB",
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "app.normandy.enabled": false,
  // Nothing may go round the proxy.
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  // Spare processes only cost time.
  "dom.ipc.processPrelaunch.enabled": false,
  "browser.newtab.preload": false,
};

export const BROWSERS = {
  Firefox: {
    driver: ([port, socket]) => ["geckodriver", `--port=${port}`, `--websocket-port=${socket}`],
    // Without this, Firefox ignores the preference that turns off its settings server.
    environment: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    capabilities: { "moz:firefoxOptions": { prefs: FIREFOX_PREFERENCES } },
  },
  WebKit: {
    driver: ([port]) => ["WebKitWebDriver", `--port=${port}`, "--host=127.0.0.1"],
    capabilities: {},
  },
};

/** A proxy that passes nothing on, for whatever a browser wants from any other host. */
async function startDeadEnd(note) {
  const server = createServer();
  const refuse = ({ url, socket }) => {
    note(url);
    socket.destroy();
  };
  server.on("request", refuse).on("connect", refuse);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

export class WebDriver {
  /** What ends each thing that has been started, the latest first. */
  #endings = [];
  #address;
  /** What the driver and the browser have printed. */
  log = "";

  async start({ driver, environment, capabilities }) {
    const home = await mkdtemp(join(tmpdir(), "merels-browser-"));
    this.#endings.unshift(() => rm(home, { recursive: true, force: true, maxRetries: 10 }));
    const screen = await startXvfb(...SCREEN);
    const deadEnd = await startDeadEnd((address) => (this.log += `Refused: ${address}\n`));
    this.#endings.unshift(screen.stop, () => deadEnd.close());

    const ports = await freePorts(2);
    const [program, ...options] = driver(ports);
    const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, DISPLAY: screen.display };
    const child = spawn(program, options, { env: { ...env, ...environment, LANG: "C.UTF-8" } });
    await once(child, "spawn").catch(() => {
      throw new Error(`${program} is not on PATH: .ci/other-browsers shows how to install it`);
    });
    this.#endings.unshift(() => {
      for (const output of [child.stdout, child.stderr]) output.destroy();
      child.kill();
    });
    for (const output of [child.stdout, child.stderr]) output.on("data", (it) => (this.log += it));
    await until(`${program} listens`, () => listens(ports[0]));

    const via = `127.0.0.1:${deadEnd.address().port}`;
    const proxy = { proxyType: "manual", httpProxy: via, sslProxy: via, noProxy: ["127.0.0.1"] };
    const alwaysMatch = { ...capabilities, proxy, timeouts: { script: PATIENCE_MS } };
    this.#address = `http://127.0.0.1:${ports[0]}/session`;
    const { sessionId } = await this.send("POST", "", { capabilities: { alwaysMatch } });
    this.#address += `/${sessionId}`;
    this.#endings.unshift(() => this.send("DELETE", "").catch(() => {}));
  }

  async stop() {
    for (const end of this.#endings.splice(0)) await end();
  }

  async send(method, command, parameters) {
    const body = JSON.stringify(parameters);
    const headers = { "Content-Type": "application/json" };
    const signal = AbortSignal.timeout(2 * PATIENCE_MS);
    const response = await fetch(this.#address + command, { method, headers, body, signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${command}: ${value.error}: ${value.message}`);
    return value;
  }

  /** Runs a function in the page. */
  evaluate(action, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  click([x, y]) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Holds these keys down together. */
  keys(...keys) {
    const actions = [
      ...keys.map((value) => ({ type: "keyDown", value })),
      ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
    return this.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}
