// A relay that shares no code with the one of `cargo xtask serve`, as a program that a test can kill.
// It takes a plain port and a secure one, finds its certificate in the current folder, and prints
// each event that `nostr-tools` does not accept. It ends with its input.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { EventRepository } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { matchFilter, verifyEvent } from "nostr-tools";
import { WebSocketServer } from "ws";

class Memory extends EventRepository {
  #events = new Map();

  isSearchSupported() {
    return false;
  }

  upsert(event) {
    const key = [event.pubkey, event.tags.find(([name]) => name === "d")].join();
    const isDuplicate = this.#events.get(key)?.created_at >= event.created_at;
    if (!isDuplicate) this.#events.set(key, event);
    return { isDuplicate };
  }

  find(filter) {
    return [...this.#events.values()].filter((event) => matchFilter(filter, event));
  }
}

const relay = new NostrRelay(new Memory(), { filterResultCacheTtl: 0 });

function serve(socket) {
  relay.handleConnection(socket);
  socket.on("close", () => relay.handleDisconnect(socket));
  socket.on("error", () => socket.terminate());
  socket.on("message", (text) => {
    const message = JSON.parse(text);
    const expires = (event) => event.tags.some(([name]) => name === "expiration");
    if (message[0] === "EVENT" && !(verifyEvent({ ...message[1] }) && expires(message[1]))) {
      console.log(String(text));
    }
    relay.handleMessage(socket, message);
  });
}

const certificate = { cert: readFileSync("localhost.pem"), key: readFileSync("localhost.key") };
for (const [index, server] of [createServer(), createSecureServer(certificate)].entries()) {
  new WebSocketServer({ server }).on("connection", serve);
  server.listen(Number(process.argv[2 + index]), "127.0.0.1");
}
process.stdin.resume().on("end", () => process.exit());
