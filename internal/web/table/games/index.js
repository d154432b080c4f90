// How each game's sheets, holds and options are shown and typed in. No rule is applied here.
import { dnd5e } from "./dnd5e.js";
import { perils } from "./perils.js";
import { vampire } from "./vampire.js";

/**
 * @import {View} from "../ui/dom.js"
 * @import {Field} from "../ui/fields.js"
 */

/**
 * What a game's characters can be imported from.
 * @typedef {object} CharacterSource
 * @property {string} file
 * @property {string} [paste]
 * @property {string[]} kept The fields of a sheet that play sets, which importing over it leaves alone.
 * @property {string[]} keptIfLacking Those that stay if the file has nothing for them.
 */

/**
 * @template [Sheet=any]
 * @typedef {object} Game
 * @property {NonNullable<Schema<"EncounterInput">["ruleset"]>} id
 * @property {{pitch: string, encounter: Schema<"EncounterInput">}} sample
 * @property {string[]} damageKinds
 * @property {CharacterSource} [characters]
 * @property {boolean} [combatTable] Whether its options have one.
 * @property {boolean} [turns] Whether turns are started and ended, in place of declarations.
 * @property {(sheet: Sheet) => {summary: string, bar: View, details: View}} vitals
 * @property {(sheet: Sheet) => string[]} conditions Between fights, when the server does not say.
 * @property {Field[]} sheet
 * @property {Field[]} options
 * @property {Field[]} [opening] Those of its options that are chosen as a fight or a campaign starts.
 * @property {Field[]} hold
 * @property {{label: string, includes: (command: Doc) => boolean}} [rare] Actions that are folded away.
 * @property {(dice: {sides: number}[]) => {sides: number}[]} [counted] Those that go into a total, if not all.
 * @property {string[]} defaults The choices that a combatant can have a standing answer to.
 * @property {Record<string, Field[]>} [commands] What to ask about an action that has placeholders, if more than those.
 * @property {(options: Doc) => import("../adjustments.js").Adjustment[]} adjustments
 * @property {(command: Doc, actor?: Sheet) => string} [occasion] What adjustments call a command, if its type says too little.
 * @property {(prompt: Schema<"Prompt">) => string} [question] What they call a prompt, if its name does.
 * @property {(hold: Schema<"Grapple">, holder?: Sheet) => {figure?: string | number, text: string, tight?: boolean}} holdLabel
 */

/** @type {Game[]} */
export const games = [perils, vampire, dnd5e];

/**
 * A game that is missing here can still be played, but its sheets are not shown.
 * @param {{ruleset: string}} subject
 */
export function gameOf({ ruleset }) {
  return games.find(({ id }) => id === ruleset);
}
