// The requests that the page makes, typed from the contract.
import { Http } from "./http.js";

/** @param {string} id */
const at = (id) => `/encounters/${encodeURIComponent(id)}`;

export class Api extends Http {
  /** @type {() => Promise<Schema<"Me">>} */
  me = () => this.read("/me");

  /** @type {() => Promise<Schema<"Ruleset">[]>} */
  rulesets = () => this.everyPage("/rulesets");

  /** @type {(after: string | null) => Promise<Schema<"EncounterPage">>} */
  encounters = (after) => this.read(`/encounters?${new URLSearchParams({ limit: "20", ...(after && { after }) })}`);

  /** @type {(id: string) => Promise<Schema<"Encounter">>} */
  encounter = (id) => this.read(at(id));

  /** @type {(input: Schema<"EncounterInput">) => Promise<Schema<"Encounter">>} */
  createEncounter = (input) => this.store("POST", "/encounters", JSON.stringify(input));

  /** @type {(id: string) => Promise<void>} */
  deleteEncounter = (id) => this.remove(at(id));

  /** @type {(id: string, command: Schema<"Command">, version?: number) => Promise<Schema<"CommandResult">>} */
  send = (id, command, version) =>
    this.store("POST", `${at(id)}/commands`, JSON.stringify(command), version ? { "If-Match": `"${version}"` } : {});

  /** @type {(id: string, actor: string, signal: AbortSignal) => Promise<Schema<"Action">[]>} */
  actions = (id, actor, signal) => this.everyPage(`${at(id)}/actions`, { actor }, signal);

  /** @type {(id: string, command: Schema<"Command">, signal: AbortSignal) => Promise<Schema<"Odds">>} */
  odds = (id, command, signal) => this.read(`${at(id)}/odds`, signal, command);

  /** @type {(id: string) => Promise<Schema<"Seat">[]>} */
  seats = (id) => this.everyPage(`${at(id)}/seats`);

  /** @type {(id: string, seat: Schema<"SeatInput">) => Promise<Schema<"NewSeat">>} */
  createSeat = (id, seat) => this.store("POST", `${at(id)}/seats`, JSON.stringify(seat));

  /** @type {(id: string, seat: string) => Promise<void>} */
  revokeSeat = (id, seat) => this.remove(`${at(id)}/seats/${seat}`);

  /** @type {(id: string, after: number, signal: AbortSignal) => Promise<Response>} */
  stream = (id, after, signal) => this.once(`${at(id)}/stream?state=true`, { headers: { "Last-Event-ID": `${after}` }, signal });

  /** @type {(id: string, route: string) => Promise<Blob>} */
  file = (id, route) => this.download(`${at(id)}/${route}`);

  /** @type {(archive: string) => Promise<Schema<"Encounter">>} */
  importEncounter = (archive) => this.store("POST", "/imports/encounter", archive);

  /** @type {(file: Blob) => Promise<Schema<"ImportedCharacter">>} */
  importCharacter = (file) => this.upload("/imports/character", file);

  /** @type {(file: Blob) => Promise<Schema<"ImportedCombatTable">>} */
  importCombatTable = (file) => this.upload("/imports/combat-table", file);
}
