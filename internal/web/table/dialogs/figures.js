// Takes a row of the combat table, and damage dice, from the game master's book.
import { edit } from "../ui/dialog.js";
import { changes, number, text, typed, within } from "../ui/fields.js";
import { servedFields } from "../ui/served.js";
import { title } from "../ui/words.js";

/** @typedef {NonNullable<Schema<"Prompt">["missing"]>} Missing */

const hits = ["hit", "severe", "deadly"];
const columns = ["deadly", "severe", "hit", "shield"];

/**
 * The dice that the group has entered. The rest are empty.
 * @param {Doc} options
 * @returns {Doc}
 */
export const ownDice = ({ damage, stand_in_dice: standIns }) => Object.fromEntries(hits.map((hit) => [hit, standIns.includes(hit) ? "" : damage[hit]]));

/** @param {string} hit */
const diceField = (hit, required = false) => text(hit, `${title(hit)} damage`, { required, placeholder: "from the book" });

/**
 * The patch that adds figures to some options. A list is replaced whole, so it repeats the other rows.
 * @param {Doc} options
 * @param {{row?: Doc, damage?: Doc}} entered
 */
function withFigures({ combat_table: table, stand_in_dice: standIns }, { row, damage }) {
  return {
    ...row && { combat_table: [...table.filter((/** @type {Doc} */ other) => other.line !== row.line), row] },
    ...damage && { damage, stand_in_dice: standIns.filter((/** @type {string} */ hit) => !(hit in damage)) },
  };
}

/** @param {Schema<"Ruleset">} ruleset */
export const hasTable = ({ options }) => "combat_table" in options;

/**
 * The choice of figures, as a fight or a campaign starts. It is sent changed or not, so that it overrules any house rules that are copied.
 * @param {Schema<"Ruleset">} ruleset
 */
export function openingFields({ option_fields: fields }) {
  return servedFields(fields.filter(({ name }) => name === "figures"))
    .map((field) => within("options", [{ ...field, change: (values, path) => ({ figures: typed(values, `${path}figures`) }) }]));
}

const diceFields = within("damage", hits.map((hit) => diceField(hit)));

/**
 * A stand-in is left out of its field, so whatever is typed is the group's own, even the same dice.
 * @type {import("../ui/fields.js").Field}
 */
export const damageDice = {
  view: (options, path) => diceFields.view({ damage: ownDice(options) }, path),
  change(values, path, opened, now) {
    const { damage } = changes([diceFields], values, { damage: ownDice(opened) }, now, path);
    return withFigures(now, { damage });
  },
};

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
    fields: [...row, within("damage", hits.filter((hit) => !own[hit]).map((hit) => diceField(hit, hit === damage)))],
    doc: () => ({}),
  }, async ({ damage: dice, ...highest }) => {
    const entered = { row: line === undefined ? undefined : { ...highest, line }, damage: dice };
    await fight.send({ type: "update_encounter", patch: { options: withFigures(fight.encounter.options, entered) } });
    if (campaign) await api.updateCampaign(campaign, { options: withFigures((await api.campaign(campaign)).options, entered) });
    await carryOn?.();
  });
}
