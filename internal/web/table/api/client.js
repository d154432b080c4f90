// The requests that the page makes, typed from the contract.
import { Http } from "./http.js";

/** @typedef {Record<string, string>} Filter */

/** @param {string} id */
export const encounterPath = (id) => `/encounters/${encodeURIComponent(id)}`;
/** @param {string} id */
export const campaignPath = (id) => `/campaigns/${encodeURIComponent(id)}`;
/** @type {(campaign: string, id: string) => string} */
export const characterPath = (campaign, id) => `${campaignPath(campaign)}/characters/${encodeURIComponent(id)}`;

const json = JSON.stringify;

export class Api extends Http {
  /** @type {() => Promise<Schema<"Me">>} */
  me = () => this.read("/me");

  /** @type {() => Promise<Schema<"Ruleset">[]>} */
  rulesets = () => this.everyPage("/rulesets");

  /** @type {() => Promise<Schema<"Campaign">[]>} */
  campaigns = () => this.everyPage("/campaigns");

  /** @type {(id: string) => Promise<Schema<"Campaign">>} */
  campaign = (id) => this.read(campaignPath(id));

  /** @type {(input: Doc) => Promise<Schema<"Campaign">>} */
  createCampaign = (input) => this.store("POST", "/campaigns", json(input));

  /** @type {(id: string, patch: Doc) => Promise<Schema<"Campaign">>} */
  updateCampaign = (id, patch) => this.store("PATCH", campaignPath(id), json(patch));

  /** @type {(id: string, signal: AbortSignal) => Promise<Response>} */
  campaignStream = (id, signal) => this.once(`${campaignPath(id)}/stream`, { signal });

  /** @type {(campaign: string) => Promise<Schema<"Character">[]>} */
  characters = (campaign) => this.everyPage(`${campaignPath(campaign)}/characters`);

  /** @type {(campaign: string, character: Doc) => Promise<Schema<"Character">>} */
  putCharacter = (campaign, character) => this.store("PUT", characterPath(campaign, character.id), json(character));

  /** @type {(campaign: string, id: string, patch: Doc) => Promise<Schema<"Character">>} */
  updateCharacter = (campaign, id, patch) => this.store("PATCH", characterPath(campaign, id), json(patch));

  /** @type {(filter: Filter) => Promise<Schema<"EncounterPage">>} */
  encounters = (filter) => this.read(`/encounters?${new URLSearchParams({ limit: "20", ...filter })}`);

  /** @type {(id: string) => Promise<Schema<"Encounter">>} */
  encounter = (id) => this.read(encounterPath(id));

  /** @type {(input: Schema<"EncounterInput">) => Promise<Schema<"Encounter">>} */
  createEncounter = (input) => this.store("POST", "/encounters", json(input));

  /** @type {(id: string, command: Doc, version?: number) => Promise<Schema<"CommandResult">>} */
  send = (id, command, version) =>
    this.store("POST", `${encounterPath(id)}/commands`, json(command), version ? { "If-Match": `"${version}"` } : {});

  /** @type {(id: string, filter: Filter, signal: AbortSignal) => Promise<Schema<"Action">[]>} */
  actions = (id, filter, signal) => this.everyPage(`${encounterPath(id)}/actions`, { ...filter, odds: "true" }, signal);

  /** @type {(id: string, command: Schema<"Command">, signal: AbortSignal) => Promise<Schema<"Odds">>} */
  odds = (id, command, signal) => this.read(`${encounterPath(id)}/odds`, signal, command);

  /** @type {(id: string, question: Schema<"ForecastPlan">, signal: AbortSignal) => Promise<Schema<"Forecast">>} */
  forecast = (id, question, signal) => this.read(`${encounterPath(id)}/forecast`, signal, question);

  /** @type {(id: string, after: number, signal: AbortSignal) => Promise<Response>} */
  stream = (id, after, signal) =>
    this.once(`${encounterPath(id)}/stream?state=true`, { headers: { "Last-Event-ID": `${after}` }, signal });

  // A place is the path of an encounter or a campaign, whose seats work alike.

  /** @type {(place: string) => Promise<Seat[]>} */
  seats = (place) => this.everyPage(`${place}/seats`);

  /** @type {(place: string, seat: Doc) => Promise<Seat & {token: string}>} */
  createSeat = (place, seat) => this.store("POST", `${place}/seats`, json(seat));

  /** @type {(place: string, id: string, patch: Doc) => Promise<Seat>} */
  updateSeat = (place, id, patch) => this.store("PATCH", `${place}/seats/${id}`, json(patch));

  /** @type {(place: string, id: string) => Promise<Seat & {token: string}>} */
  renewSeat = (place, id) => this.store("POST", `${place}/seats/${id}/token`, undefined);

  /** @type {(archive: string) => Promise<Schema<"Encounter">>} */
  importEncounter = (archive) => this.store("POST", "/imports/encounter", archive);

  /** @type {(file: Blob) => Promise<Schema<"ImportedCharacter">>} */
  importCharacter = (file) => this.upload("/imports/character", file);

  /** @type {(file: Blob) => Promise<Schema<"ImportedCombatTable">>} */
  importCombatTable = (file) => this.upload("/imports/combat-table", file);
}
