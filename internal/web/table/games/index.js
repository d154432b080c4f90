// How each game's sheets and options are shown and typed in. No rule is applied here.
import { perils } from "./perils.js";
import { vampire } from "./vampire.js";

/**
 * @import {View} from "../ui/dom.js"
 * @import {Values} from "../ui/controls.js"
 *
 * @typedef {object} Game
 * @property {NonNullable<Schema<"EncounterInput">["ruleset"]>} id
 * @property {{pitch: string, encounter: Schema<"EncounterInput">}} sample
 * @property {readonly Schema<"HurtCommand">["kind"][]} damageKinds
 * @property {"characters" | "combat tables"} imports
 * @property {(sheet: Schema<"Sheet">) => View} vitals
 * @property {(sheet?: Schema<"Sheet">) => View} sheetFields
 * @property {(values: Values) => Schema<"SheetInput">} readSheet
 * @property {(options: Schema<"RulesetOptions">) => View} optionFields
 * @property {(values: Values) => Schema<"OptionsPatch">} readOptions
 * @property {View} holdFields
 * @property {(values: Values) => Pick<Schema<"SetHoldCommand">, "control" | "immobilized">} readHold
 */

export const games = [perils, vampire];

/**
 * A game that is missing here can still be played, but its sheets are not shown.
 * @param {Schema<"Encounter">} encounter
 */
export function gameOf(encounter) {
  return games.find(({ id }) => id === encounter.ruleset);
}
