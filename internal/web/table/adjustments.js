// Modifiers and choices that are set ahead. Each waits for the next command that can use it.
import { merged } from "./ui/fields.js";

/**
 * A command, with what the server says may be added to it. An action is one.
 * @typedef {Pick<Schema<"Action">, "command" | "adjustments" | "extras">} Move
 */

/** @param {Schema<"Adjustment">} adjustment */
export const slotOf = ({ combatant, name }) => `${combatant}/${name}`;

export class Adjustments {
  /** @type {Map<string, string>} As typed: an adjustment by its slot, and an extra by its name. */
  values = new Map();

  /**
   * What is set, and goes with a move.
   * @param {Move} move
   */
  carried({ adjustments = [], extras = [] }) {
    return [
      ...adjustments.map((offered) => ({ ...offered, slot: slotOf(offered), path: [offered.field, offered.combatant, offered.name] })),
      ...extras.map((offered) => ({ ...offered, combatant: "", slot: offered.name, path: [offered.name] })),
    ].flatMap((offered) => {
      const typed = this.values.get(offered.slot) ?? "";
      const value = offered.options ? typed : Number(typed);
      const isIdle = !typed || offered.combatant && value === 0;
      return isIdle ? [] : [{ ...offered, value }];
    });
  }

  /**
   * @param {Move} move
   * @returns {Schema<"Command">}
   */
  apply(move) {
    return this.carried(move).reduce((command, { path, value }) =>
      merged(command, path.reduceRight((inner, name) => ({ [name]: inner }), /** @type {unknown} */ (value))), move.command);
  }
}
