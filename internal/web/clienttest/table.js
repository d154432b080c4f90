// What each test of the core starts with: a real server, a fight, and a bad network before them.
/// <reference types="node" />
import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent, createServer, request as forward } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../client/index.js";

const { CLINCH_URL: server = "", CLINCH_API_KEY: key = "" } = process.env;

/** Reaches the server directly. */
export const referee = () => new Client({ server, token: key });

export const sheet = { strength: 3, dexterity: 3, stamina: 2, health: 20 };

/**
 * @typedef {import("node:http").IncomingMessage} Incoming
 * @typedef {(response: import("node:http").ServerResponse, pass: () => Promise<Incoming>) => unknown} Mishap
 */

/** @satisfies {Record<string, Mishap>} */
export const mishaps = {
  none: async (response, pass) => {
    const answer = await pass();
    answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode ?? 0, answer.headers));
  },
  dropRequest: (response) => response.destroy(),
  hangRequest: () => {},
  dropAnswer: (response, pass) => pass().then(() => response.destroy()),
  hangAnswer: (_, pass) => pass(),
  cutAnswer: async (response, pass) => {
    const answer = await pass();
    response.writeHead(answer.statusCode ?? 0, answer.headers).write("{", () => response.destroy());
  },
  badGateway: (response, pass) => pass().then(() => response.writeHead(502).end()),
  tunnelIsDown: (response, pass) => pass().then(() => response.writeHead(404).end("No such tunnel")),
  captivePortal: (response) => response.writeHead(200).end("<h1>Accept the terms</h1>"),
};

/** Stands in for localStorage. */
class Store extends Map {
  get length() {
    return this.size;
  }

  /** @param {number} i */
  key = (i) => [...this.keys()][i];
  getItem = this.get;
  setItem = this.set;
  removeItem = this.delete;
}

/** A proxy on which things go wrong. */
class Network {
  /** @type {Mishap} What befalls each request. */
  mishap = mishaps.none;
  /** How many requests it has mishandled. */
  mishandled = 0;
  /** @type {Set<Incoming>} */
  streams = new Set();

  agent = new Agent();
  proxy = createServer((request, response) => {
    if (request.url?.includes("/stream")) this.streams.add(request);
    const onward = () => forward(server + request.url, { method: request.method, headers: request.headers, agent: this.agent });
    /** @type {import("node:http").ClientRequest | undefined} */
    let sent;
    response.on("close", () => {
      this.streams.delete(request);
      if (request.url?.includes("/stream")) sent?.destroy();
    });
    const { mishap } = this;
    const pass = () => new Promise((resolve) => request.pipe((sent = onward())).on("response", resolve).on("error", () => response.destroy()));
    Promise.resolve(mishap(response, pass)).then(() => mishap === mishaps.none || this.mishandled++);
  });

  /**
   * Mishandles requests from now on, and resolves when it has done so once.
   * @param {Mishap} mishap
   */
  fails(mishap) {
    const before = this.mishandled;
    this.mishap = mishap;
    return until(() => this.mishandled > before);
  }

  recovers() {
    this.mishap = mishaps.none;
  }
}

/** @param {() => unknown} holds */
export async function until(holds) {
  for (const start = performance.now(); !holds(); await sleep(5)) assert(performance.now() - start < 30_000, `waited in vain for ${holds}`);
}

/**
 * @param {import("node:test").TestContext} t
 * @param {Schema<"EncounterInput">} [input]
 */
export async function table(t, input = { ruleset: "vampire", combatants: [{ id: "ilse", sheet }, { id: "tomas", sheet }] }) {
  const network = new Network();
  await once(network.proxy.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (network.proxy.address());
  t.after(() => {
    network.proxy.close().closeAllConnections();
    network.agent.destroy();
  });
  const gm = referee();
  const fight = await gm.createEncounter(input);
  const storage = new Store();

  /** Opens a page, with the storage that the last one had. */
  function open(token = key) {
    const tab = new AbortController();
    t.after(() => tab.abort());
    const page = { notices: /** @type {string[]} */ ([]), status: "idle", close: () => tab.abort() };
    const client = new Client({
      server: `http://127.0.0.1:${port}/`, token, storage, signal: tab.signal, patience: 250,
      onStatus: (status) => (page.status = status),
      onNotice: (notice) => page.notices.push(String(notice)),
    });
    return Object.assign(page, { client });
  }

  const now = () => gm.encounter(fight.id);
  return {
    network, fight, storage, open, now, gm,
    /** @param {Schema<"Command">} command */
    meanwhile: async (command) => (await gm.send(await now(), command)).encounter,
    /** How many events of a type the log has. */
    count: async (/** @type {string} */ type) => (await gm.everyPage(`/encounters/${fight.id}/events`)).filter((event) => event.type === type).length,
  };
}
