// Each game's forms and sample. The server describes all the rest.
import { dnd5e } from "./dnd5e.js";
import { perils } from "./perils.js";
import { pf1e } from "./pf1e.js";
import { vampire } from "./vampire.js";

/** @import {Field} from "../ui/fields.js" */

/**
 * What a game's characters can be imported from.
 * @typedef {object} CharacterSource
 * @property {string} file
 * @property {string} [paste]
 * @property {string[]} kept The fields of a sheet that play sets, which importing over it leaves alone.
 * @property {string[]} keptIfLacking Those that stay if the file has nothing for them.
 */

/**
 * @typedef {object} Game
 * @property {NonNullable<Schema<"EncounterInput">["ruleset"]>} id
 * @property {{pitch: string, encounter: Schema<"EncounterInput">}} sample
 * @property {Field[]} sheet
 * @property {Record<string, string>} questions What each choice asks, for the form that sets its default.
 * @property {Field[]} [preferences] Those of the sheet's fields that its player may always set.
 * @property {Field[]} [lendable] Those that the form for an effect offers.
 * @property {CharacterSource} [characters]
 * @property {{name: string, about: string, sheet: (own: Doc, creature: Doc) => Doc}} [shape] How one takes on an imported creature's sheet.
 */

/** @type {Game[]} */
export const games = [perils, vampire, dnd5e, pf1e];

/**
 * A game that is missing here can still be played, but its sheets cannot be typed in.
 * @param {{ruleset: string}} subject
 */
export function gameOf({ ruleset }) {
  return games.find(({ id }) => id === ruleset);
}
