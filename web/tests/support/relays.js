// The two relays that tests run on loopback. Neither keeps anything from one start to the next.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { until } from "./player.js";
import { freePorts, listens } from "./ports.js";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** The relay of `cargo xtask serve`, which `cargo xtask relay` builds. */
export class Relay {
  folder = mkdtempSync(join(tmpdir(), "merels-relay-"));
  #process;
  #complaints = "";

  async create() {
    [this.port, this.securePort] = await freePorts(2);
    this.address = `ws://127.0.0.1:${this.port}`;
    return this.start();
  }

  command() {
    return [pathOf("../../../target/relay/debug/examples/relay"), `127.0.0.1:${this.port}`];
  }

  async start() {
    const [program, ...args] = this.command();
    this.#process = spawn(program, args, { cwd: this.folder, stdio: ["pipe", "pipe", "inherit"] });
    this.#process.stdout.on("data", (text) => (this.#complaints += text));
    await until("the relay listens", () => listens(this.port));
    return this;
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
    assert.equal(this.#complaints, "", "the relay was sent a bad event");
  }
}

/** The relay of `second-relay.js`. Its secure port has a certificate that names `localhost`. */
export class SecondRelay extends Relay {
  authority = join(this.folder, "authority.pem");

  create() {
    const certify = (name, ...more) => {
      const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"];
      const files = ["-subj", `/CN=${name}`, "-keyout", `${name}.key`, "-out", `${name}.pem`];
      const options = { cwd: this.folder, stdio: "pipe" };
      execFileSync("openssl", ["req", "-x509", "-days", "2", ...key, ...files, ...more], options);
    };
    certify("authority");
    const signed = ["-CA", "authority.pem", "-CAkey", "authority.key"];
    const uses = ["subjectAltName=DNS:localhost", "basicConstraints=CA:FALSE"];
    certify("localhost", ...signed, ...uses.flatMap((use) => ["-addext", use]));
    return super.create();
  }

  command() {
    return [process.execPath, pathOf("second-relay.js"), this.port, this.securePort];
  }
}
