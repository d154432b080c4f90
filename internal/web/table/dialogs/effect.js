// The effects that take more than a tap.
import { Dialog, edit } from "../ui/dialog.js";
import { changes, choice, fold, merged, number, showFields, text, within } from "../ui/fields.js";
import { freshId, title } from "../ui/words.js";
import { importNotes, importer } from "./importer.js";

/** @import {Fight} from "../fight.js" */

const rounds = number("rounds", "Rounds", { placeholder: "until ended" });

/** @type {(fight: Fight, target: string, effect: Doc) => Promise<void>} */
const apply = (fight, target, effect) => fight.send({ type: "apply_effect", target, effect });

/**
 * @param {Fight} fight
 * @param {string} target
 * @param {Schema<"RulesetPreset">} preset
 * @param {Schema<"Effect">} [borne] The one to change.
 */
export function openPreset(fight, target, preset, borne) {
  const current = () => fight.combatant(target)?.effects?.find(({ id }) => id === borne?.id) ?? { preset: preset.id };
  // The preset makes these anew, from its figure.
  const remade = { modifiers: null, sheet: null, save: null, escape: null };
  edit({
    heading: `${preset.name} for ${fight.nameOf(target)}`,
    about: preset.summary,
    action: "Apply",
    fields: [
      ...preset.amount ? [number("amount", title(preset.amount), { required: true, autofocus: true })] : [],
      number("rounds", "Rounds", { placeholder: "as usual" }),
    ],
    doc: current,
  }, (patch) => apply(fight, target, merged(current(), { ...("amount" in patch || !fight.isGameMaster) && remade, ...patch })));
}

/**
 * An effect of the game master's own making.
 * @param {Fight} fight
 * @param {string} target
 */
export function openOwnEffect(fight, target) {
  /** @param {string} typed */
  const parse = (typed) => (Number.isNaN(Number(typed)) ? typed.replace(/^\+/, "") : Number(typed));
  const { rolls } = fight.ruleset;
  const modifier = [choice("roll", "On the roll", rolls), text("modifiers", "It adds", { placeholder: "such as -2", parse })];
  const conditions = fight.game?.lendable ?? [];
  /** @type {string | undefined} The same for each try, so that trying again is a retry. */
  let id;
  edit({
    heading: `An effect for ${fight.nameOf(target)}`,
    action: "Apply",
    fields: [text("name", "Name", { required: true, autofocus: true }), rounds, ...modifier, ...conditions.length ? [fold("On its sheet", [within("sheet", conditions)])] : []],
    doc: () => ({}),
  }, ({ roll = rolls[0], modifiers: added, ...effect }) => apply(fight, target, { ...effect, modifiers: { [roll]: added }, id: id ??= freshId(effect.name) }));
}

/**
 * Lays another creature's sheet over a combatant's.
 * @param {Fight} fight
 * @param {string} target
 */
export function openShape(fight, target) {
  const { shape, characters: source } = fight.game ?? {};
  if (!shape || !source) return;
  const dialog = new Dialog(`${shape.name} for ${fight.nameOf(target)}`);
  /** @type {Doc | undefined} */
  let creature;

  /** @param {FormData} values */
  const submit = (values) => {
    if (!creature) throw new Error("Paste the creature's stat block first, or import its file.");
    const lent = Object.entries(shape.sheet(fight.combatant(target)?.sheet ?? {}, creature.sheet));
    const sheet = Object.fromEntries(lent.filter(([name]) => !fight.ruleset.fixed_fields.includes(name)));
    return apply(fight, target, { id: "shape", name: `${shape.name} (${creature.name.slice(0, 60)})`, sheet, source: target, ...changes([rounds], values, {}) });
  };

  const picker = importer(dialog, { paste: source.paste, hint: shape.about }, async (file) => {
    const { combatant, notes } = await fight.api.importCharacter(file, fight.ruleset.id);
    creature = combatant;
    draw(importNotes(`${combatant.name} was read.`, notes));
  });

  /** @param {import("../ui/dom.js").View} [notes] */
  const draw = (notes) => dialog.show(dialog.form("Apply", submit, picker, notes, showFields([rounds], {})));
  draw();
}
