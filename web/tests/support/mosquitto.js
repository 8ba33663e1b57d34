// Debian's Mosquitto on loopback, with a plain WebSocket and one whose certificate names `localhost`.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { until } from "./player.js";
import { freePorts, listens } from "./ports.js";

export class Mosquitto {
  folder = mkdtempSync(join(tmpdir(), "merels-broker-"));
  authority = join(this.folder, "authority.pem");
  #process;

  async create() {
    [this.port, this.securePort, this.barePort] = await freePorts(3);
    this.address = `ws://127.0.0.1:${this.port}/mqtt`;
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
    const webSocket = (port) =>
      `listener ${port} 127.0.0.1\nsocket_domain ipv4\nprotocol websockets`;
    const lines = [
      "user root\nallow_anonymous true\nset_tcp_nodelay true",
      // Mosquitto does not start with WebSocket listeners alone.
      `listener ${this.barePort} 127.0.0.1`,
      webSocket(this.port),
      webSocket(this.securePort),
      "certfile localhost.pem\nkeyfile localhost.key\n",
    ];
    writeFileSync(join(this.folder, "mosquitto.conf"), lines.join("\n"));
    return this.start();
  }

  /** It keeps nothing from one start to the next. */
  async start() {
    const options = { cwd: this.folder, stdio: "ignore" };
    this.#process = spawn("/usr/sbin/mosquitto", ["-c", "mosquitto.conf"], options);
    await until("Mosquitto listens", () => listens(this.securePort));
    return this;
  }

  async kill() {
    if (this.#process.kill("SIGKILL")) await once(this.#process, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}
