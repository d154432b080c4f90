// Takes a row of the combat table, and damage dice, from the game master's book.
import { edit } from "../ui/dialog.js";
import { number, text, within } from "../ui/fields.js";
import { title } from "../ui/words.js";

/** @typedef {NonNullable<Schema<"Prompt">["missing"]>} Missing */

export const hits = ["hit", "severe", "deadly"];
const columns = ["deadly", "severe", "hit", "shield"];

/**
 * The dice that the group has entered. The rest are empty.
 * @param {Doc} options
 * @returns {Doc}
 */
export const ownDice = ({ damage, stand_in_dice: standIns }) => Object.fromEntries(hits.map((hit) => [hit, standIns.includes(hit) ? "" : damage[hit]]));

/** @param {string} hit */
export const diceField = (hit, required = false) => text(hit, `${title(hit)} damage`, { required, placeholder: "from the book" });

/**
 * The patch that adds figures to some options. A list is replaced whole, so it repeats the other rows.
 * @param {Doc} options
 * @param {{row?: Schema<"CombatTableRow">, damage?: Doc}} entered
 */
export function withFigures({ combat_table: table, stand_in_dice: standIns }, { row, damage }) {
  return {
    ...row && { combat_table: [...table.filter((/** @type {Doc} */ other) => other.line !== row.line), row] },
    ...damage && { damage, stand_in_dice: standIns.filter((/** @type {string} */ hit) => !(hit in damage)) },
  };
}

/**
 * Asks for the missing row, if it is one, and for whichever dice are still to enter.
 * @param {import("../fight.js").Fight} fight
 * @param {Missing} missing
 * @param {() => unknown} [carryOn]
 */
export function openFigures(fight, { line, damage }, carryOn) {
  const { api, campaign } = fight;
  const own = ownDice(fight.encounter.options);
  const row = line === undefined ? [] : columns.map((name, i) => number(name, title(name), { required: true, autofocus: i === 0 }));
  edit({
    heading: line === undefined ? "Damage dice" : `Line ${line < 0 ? "" : "+"}${line} of the combat table`,
    about: [
      line !== undefined && "Enter the highest roll for each result. Where no roll gives one, repeat the figure before it, or start with 0.",
      `What you enter is kept for this ${campaign ? "campaign" : "fight"}.`,
    ].filter(Boolean).join(" "),
    action: "Save",
    fields: [within("row", row), within("damage", hits.filter((hit) => !own[hit]).map((hit) => diceField(hit, hit === damage)))],
    doc: () => ({}),
  }, async (typed) => {
    const entered = { row: typed.row && { ...typed.row, line }, damage: typed.damage };
    await fight.send({ type: "update_encounter", patch: { options: withFigures(fight.encounter.options, entered) } });
    if (campaign) await api.updateCampaign(campaign, { options: withFigures((await api.campaign(campaign)).options, entered) });
    await carryOn?.();
  });
}
