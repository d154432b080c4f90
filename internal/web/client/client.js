// The requests of one key or seat, typed from the contract. Each is repeated until it is answered.
import { occasionOf } from "./occasion.js";
import { Outbox, newKey } from "./outbox.js";
import { follow } from "./stream.js";
import { Transport } from "./transport.js";

/**
 * @import {Schema} from "./index.js"
 * @typedef {Record<string, string>} Filter
 * @typedef {Pick<Schema<"Seat">, "id" | "name" | "role" | "combatants" | "expires_at">} Seat What an encounter's and a campaign's share.
 */

/** @param {string} id */
export const encounterPath = (id) => `/encounters/${encodeURIComponent(id)}`;
/** @param {string} id */
export const campaignPath = (id) => `/campaigns/${encodeURIComponent(id)}`;
/** @type {(campaign: string, id: string) => string} */
export const characterPath = (campaign, id) => `${campaignPath(campaign)}/characters/${encodeURIComponent(id)}`;

const json = JSON.stringify;

/** How large a download is taken to be, for its deadline. */
const downloadBytes = 2_500_000;

export class Client {
  #transport;
  #outbox;

  /** @param {import("./transport.js").Connection & import("./outbox.js").Keeping} settings */
  constructor(settings) {
    this.#transport = new Transport(settings);
    this.#outbox = new Outbox(this.#transport, settings);
  }

  /** Takes up the changes that an earlier page was sending. Call it once, at the start. */
  resume = () => this.#outbox.resume();

  /** Gives up on all that the user asked for. */
  stop = () => this.#transport.stop();

  /** Call it when the user has seen a refusal, or the next page shows it again. */
  dismiss = () => this.#outbox.dismiss();

  /** The time by the server's clock, which a prompt's `expires_at` goes by. A page on another origin gets its own. */
  now = () => Date.now() + this.#transport.skew;

  /**
   * Gets something, or with a question posts one that changes nothing.
   * @param {string} path What follows /v1.
   * @param {AbortSignal} [signal]
   * @param {object} [question]
   */
  read(path, signal, question) {
    return this.#transport.ask(path, question ? { method: "POST", body: json(question) } : {}, { signal });
  }

  /**
   * @param {string} path
   * @param {Filter} [filter]
   * @param {AbortSignal} [signal]
   */
  async everyPage(path, filter, signal) {
    const query = new URLSearchParams({ ...filter, limit: "1000" });
    const items = [];
    for (;;) {
      const page = await this.read(`${path}?${query}`, signal);
      items.push(...page.items);
      if (!page.next) return items;
      query.set("after", page.next);
    }
  }

  /**
   * Changes something, once.
   * @param {import("./outbox.js").Wish["method"]} method
   * @param {string} path
   * @param {string} [body]
   */
  store(method, path, body) {
    return this.#outbox.send({ method, path, body, name: "Your change" });
  }

  /** @type {(path: string) => Promise<void>} */
  remove = (path) => this.store("DELETE", path);

  /**
   * Plays a user's move once, in the round in which they made it, or else throws an error that says why not.
   * @param {Schema<"Encounter">} encounter As they saw it.
   * @param {Schema<"Command">} command
   * @returns {Promise<Schema<"CommandResult">>}
   */
  send(encounter, command) {
    const name = `Your move (${command.type.replaceAll("_", " ")})`;
    return this.#outbox.send({ method: "POST", path: `${encounterPath(encounter.id)}/commands`, body: json(command), name, occasion: occasionOf(command, encounter) });
  }

  /**
   * For a command that a program worked out from this version, and works out again after a 412 or a reload.
   * @param {Schema<"Encounter">} encounter
   * @param {Schema<"Command">} command
   * @returns {Promise<Schema<"CommandResult">>}
   */
  sendIfUnchanged({ id, version }, command) {
    const headers = { "Idempotency-Key": newKey(), "If-Match": `"${version}"` };
    return this.#transport.ask(`${encounterPath(id)}/commands`, { method: "POST", body: json(command), headers });
  }

  /** @type {(path: string, reader: import("./stream.js").Reader, signal?: AbortSignal) => Promise<void>} */
  follow = (path, reader, signal) => follow(this.#transport, path, reader, signal);

  /**
   * Pulses on connecting, as the campaign's fights start and end, and at least every 15 seconds.
   * @type {(id: string, onPulse: () => void, signal?: AbortSignal) => Promise<void>}
   */
  watchCampaign = (id, onPulse, signal) => this.follow(`${campaignPath(id)}/stream`, { onMessage: () => onPulse() }, signal);

  /** @param {string} path */
  download(path) {
    return this.#transport.persist(async (signal) => (await this.#transport.once(path, {}, signal)).blob(), { bytes: downloadBytes, stoppable: true });
  }

  /** @type {(signal?: AbortSignal) => Promise<Schema<"Me">>} */
  me = (signal) => this.read("/me", signal);

  /** @type {() => Promise<Schema<"Ruleset">[]>} */
  rulesets = () => this.everyPage("/rulesets");

  /** @type {(id: string) => Promise<Schema<"Ruleset">>} */
  ruleset = (id) => this.read(`/rulesets/${encodeURIComponent(id)}`);

  /** @type {() => Promise<Schema<"Campaign">[]>} */
  campaigns = () => this.everyPage("/campaigns");

  /** @type {(id: string) => Promise<Schema<"Campaign">>} */
  campaign = (id) => this.read(campaignPath(id));

  /** @type {(input: object) => Promise<Schema<"Campaign">>} */
  createCampaign = (input) => this.store("POST", "/campaigns", json(input));

  /** @type {(id: string, patch: object) => Promise<Schema<"Campaign">>} */
  updateCampaign = (id, patch) => this.store("PATCH", campaignPath(id), json(patch));

  /** @type {(campaign: string) => Promise<Schema<"Character">[]>} */
  characters = (campaign) => this.everyPage(`${campaignPath(campaign)}/characters`);

  /** @type {(campaign: string, id: string, character: object) => Promise<Schema<"Character">>} */
  putCharacter = (campaign, id, character) => this.store("PUT", characterPath(campaign, id), json(character));

  /** @type {(campaign: string, id: string, patch: object) => Promise<Schema<"Character">>} */
  updateCharacter = (campaign, id, patch) => this.store("PATCH", characterPath(campaign, id), json(patch));

  /** @type {(filter: Filter, signal?: AbortSignal) => Promise<Schema<"EncounterPage">>} */
  encounters = (filter, signal) => this.read(`/encounters?${new URLSearchParams({ limit: "20", ...filter })}`, signal);

  /** @type {(id: string) => Promise<Schema<"Encounter">>} */
  encounter = (id) => this.read(encounterPath(id));

  /** @type {(input: Schema<"EncounterInput">) => Promise<Schema<"Encounter">>} */
  createEncounter = (input) => this.store("POST", "/encounters", json(input));

  /** @type {(id: string, filter: Filter, signal?: AbortSignal) => Promise<Schema<"Action">[]>} */
  actions = (id, filter, signal) => this.everyPage(`${encounterPath(id)}/actions`, { odds: "true", ...filter }, signal);

  /** @type {(id: string, command: Schema<"Command">, signal?: AbortSignal) => Promise<Schema<"Odds">>} */
  odds = (id, command, signal) => this.read(`${encounterPath(id)}/odds`, signal, command);

  /** @type {(id: string, question: Schema<"ForecastPlan">, signal?: AbortSignal) => Promise<Schema<"Forecast">>} */
  forecast = (id, question, signal) => this.read(`${encounterPath(id)}/forecast`, signal, question);

  /** @type {(id: string, question: Filter, signal?: AbortSignal) => Promise<Schema<"Advice">>} */
  advice = (id, question, signal) => this.read(`${encounterPath(id)}/advice?${new URLSearchParams(question)}`, signal);

  // A place is the path of an encounter or a campaign, whose seats work alike.

  /** @type {(place: string) => Promise<Seat[]>} */
  seats = (place) => this.everyPage(`${place}/seats`);

  /** @type {(place: string, seat: object) => Promise<Seat & {token: string}>} */
  createSeat = (place, seat) => this.store("POST", `${place}/seats`, json(seat));

  /** @type {(place: string, id: string, patch: object) => Promise<Seat>} */
  updateSeat = (place, id, patch) => this.store("PATCH", `${place}/seats/${id}`, json(patch));

  /** @type {(place: string, id: string) => Promise<Seat & {token: string}>} */
  renewSeat = (place, id) => this.store("POST", `${place}/seats/${id}/token`);

  /** @type {(archive: string) => Promise<Schema<"Encounter">>} */
  importEncounter = (archive) => this.store("POST", "/imports/encounter", archive);

  /** @type {(file: Blob, ruleset: string) => Promise<Schema<"ImportedCharacter">>} */
  importCharacter = (file, ruleset) => this.#upload(`/imports/character?ruleset=${encodeURIComponent(ruleset)}`, file);

  /** @type {(file: Blob) => Promise<Schema<"ImportedCombatTable">>} */
  importCombatTable = (file) => this.#upload("/imports/combat-table", file);

  /**
   * Has an importer read a file, which stores nothing.
   * @param {string} path
   * @param {Blob} file
   */
  async #upload(path, file) {
    const call = { method: "POST", body: await file.arrayBuffer(), headers: { "Content-Type": "application/octet-stream" } };
    return this.#transport.ask(path, call, { bytes: file.size, stoppable: true });
  }
}
