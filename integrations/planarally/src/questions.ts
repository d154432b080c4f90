// Commands that are made from a form: the game master's rulings, effects, and actions with blanks to fill.
import type { Schema } from "clinch";
import type { Seat } from "./seat";
import { isKind } from "./wounds";

type Field = Schema<"FormField">;

/** A command to be made from what is filled in. With no fields, it takes one tap. */
export interface Question {
  label: string;
  fields: Field[];
  command: (values: Record<string, string | number | boolean | undefined>) => Schema<"Command">;
  adjustments?: Schema<"Adjustment">[];
}

const choice = (name: string, label: string, ids: string[]): Field => ({ name, label, kind: "choice", required: true, options: ids.map((id) => ({ id, label: id })) });

export function rulings({ damage_kinds: kinds }: Schema<"Ruleset">, target: string): Question[] {
  const [kind] = kinds;
  if (!isKind(kind)) return [];
  const fields: Field[] = [{ name: "amount", label: "Amount", kind: "number", required: true }, choice("kind", "Kind", kinds)];
  return [
    { label: "Hurt", fields, command: (values) => ({ type: "hurt", target, amount: 0, kind, ...values }) },
    { label: "Heal", fields, command: (values) => ({ type: "heal", target, amount: 0, kind, ...values }) },
    { label: "Leave the fight", fields: [], command: () => ({ type: "remove_combatant", target }) },
  ];
}

export function effects(seat: Seat, ruleset: Schema<"Ruleset">, { id: target, effects: borne = [] }: Schema<"Combatant">): Question[] {
  const endings = borne.filter((effect) => seat.isGameMaster || effect.by_player).map(({ id, name }): Question =>
    ({ label: `End ${name}`, fields: [], command: () => ({ type: "end_effect", target, effect_id: id }) }));
  const presets = ruleset.presets.filter(({ id }) => !borne.some(({ preset }) => preset === id)).map((preset): Question => ({
    label: preset.default_amount === undefined ? preset.name : `${preset.name} (${preset.default_amount})`,
    fields: preset.amount && preset.default_amount === undefined ? [{ name: "amount", label: preset.amount, kind: "number", required: true }] : [],
    command: (values) => ({ type: "apply_effect", target, effect: { preset: preset.id, ...values } }),
  }));
  return [...endings, ...(seat.mayModify ? presets : []), ...(seat.isGameMaster ? [ownEffect(ruleset, target)] : [])];
}

function ownEffect({ rolls }: Schema<"Ruleset">, target: string): Question {
  return {
    label: "Another effect",
    fields: [
      { name: "name", label: "Name", kind: "text", required: true },
      choice("roll", "On each roll of", rolls),
      { name: "modifier", label: "Add a number, or dice", kind: "text", required: true },
      { name: "rounds", label: "Rounds", kind: "number", default: "until it is ended" },
    ],
    command: ({ name, roll, modifier, ...rest }) => {
      const modifiers = { [String(roll)]: Number.isNaN(Number(modifier)) ? String(modifier) : Number(modifier) };
      return { type: "apply_effect", target, effect: { id: `own-${Date.now()}`, name: String(name), modifiers, ...rest } };
    },
  };
}

/** Asks for the fields of a listed action whose values are only examples. */
export function completion(ruleset: Schema<"Ruleset">, { label, command, placeholders, adjustments }: Schema<"Action">): Question {
  const examples = Object.entries(command).filter(([name]) => placeholders.includes(name));
  const fields = ruleset.commands.find(({ type }) => type === command.type)?.fields ?? examples.map(([name, example]): Field =>
    ({ name, label: name.replaceAll("_", " "), kind: typeof example === "number" ? "number" : "text", required: true, default: String(example) }));
  const blanks = Object.fromEntries(placeholders.map((name) => [name, undefined]));
  return { label, fields, adjustments, command: (values) => ({ ...command, ...blanks, ...values }) };
}
