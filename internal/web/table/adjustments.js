// Modifiers and choices that are set ahead. Each waits for the next command that can use it.
import { merged } from "./ui/fields.js";

/**
 * @typedef {object} Adjustment
 * @property {string} name Of the roll or the choice.
 * @property {string} label
 * @property {"modifiers" | "choices"} under Where in a command it goes.
 * @property {import("./ui/controls.js").Options} [options] Without them it is a number.
 * @property {boolean} [isModifier] Whether a choice counts as one.
 * @property {string[]} [acting] The commands whose actor can use it.
 * @property {string[]} [opposing] The commands whose other side can.
 * @property {string[]} [answering] The choices with whose answer it can still be sent.
 * @property {(sheet: Doc) => boolean} [suits]
 *
 * @typedef {{key: string, who: string, adjustment: Adjustment}} Slot One combatant's use of an adjustment.
 */

/**
 * Whom a command is against.
 * @param {import("./fight.js").Fight} fight
 * @param {Doc} command
 * @returns {string | undefined}
 */
export function opponent(fight, { actor, target, from }) {
  const [hold] = fight.holdsOf(actor);
  return target ?? from ?? (hold?.held === actor ? hold?.holder : hold?.held);
}

export class Adjustments {
  /** @type {Map<string, string>} As typed, by slot. */
  values = new Map();
  #fight;

  /** @param {import("./fight.js").Fight} fight */
  constructor(fight) {
    this.#fight = fight;
  }

  /**
   * What the caller may adjust about a command.
   * @param {Doc} command
   * @returns {Slot[]}
   */
  slots(command) {
    const fight = this.#fight;
    const { prompts, options, settings } = fight.encounter;
    const prompt = prompts.find(({ id, kind }) => id === command.prompt && kind === "choice");
    /** @type {(who: string | undefined, role: "acting" | "opposing" | "answering", occasion: string) => Slot[]} */
    const slotsOf = (who, role, occasion) => {
      const sheet = fight.combatant(who)?.sheet;
      if (!who || !sheet || !fight.controls(who)) return [];
      return (fight.game?.adjustments(options) ?? [])
        .filter((adjustment) => adjustment[role]?.includes(occasion) && (adjustment.suits?.(sheet) ?? true))
        .filter(({ under, isModifier }) => fight.isGameMaster || settings.modifiers === "anyone" || !(isModifier || under === "modifiers"))
        .map((adjustment) => ({ key: `${who} ${adjustment.name}`, who, adjustment }));
    };
    if (prompt) return slotsOf(prompt.combatant, "answering", fight.game?.question?.(prompt) ?? prompt.name);
    const occasion = fight.game?.occasion?.(command, fight.combatant(command.actor)?.sheet) ?? command.type;
    return [...slotsOf(command.actor, "acting", occasion), ...slotsOf(opponent(fight, command), "opposing", occasion)];
  }

  /**
   * The slots that are set, and go with a command.
   * @param {Doc} command
   */
  carried(command) {
    return this.slots(command).flatMap((slot) => {
      const typed = this.values.get(slot.key) ?? "";
      const value = slot.adjustment.options ? typed : Number(typed);
      return value ? [{ ...slot, value }] : [];
    });
  }

  /**
   * @param {Schema<"Command">} command
   * @returns {Schema<"Command">}
   */
  apply(command) {
    return this.carried(command).reduce((adjusted, { who, adjustment: { under, name }, value }) =>
      merged(adjusted, { [under]: { [who]: { [name]: value } } }), command);
  }
}
