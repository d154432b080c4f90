// Clinch's client core. It has no dependencies and uses no DOM, so it runs as it is in a page, a
// worker or Node.js. For its types, put the output of openapi-typescript beside it, as contract.d.ts.
export { Client, campaignPath, characterPath, encounterPath } from "./client.js";
export { LiveEncounter } from "./live.js";
export { Refusal } from "./transport.js";

/**
 * A schema of the contract.
 * @template {keyof import("./contract.js").components["schemas"]} Name
 * @typedef {import("./contract.js").components["schemas"][Name]} Schema
 */

/** @typedef {import("./transport.js").Status} Status */
