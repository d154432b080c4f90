// Hurting and healing, which the list of actions does not have.
import type { Schema } from "clinch";

type Kind = Extract<Schema<"Command">, { type: "hurt" }>["kind"];

/** The server takes any kind that it lists, though the contract types what it lists as an open set. */
export const isKind = (listed: string | undefined): listed is Kind => listed !== undefined;

/** The commands that bring someone's health to a value. The lightest wounds heal first. */
export function woundsTo(value: number, { id: target, gauges: [health] = [] }: Schema<"Combatant">, { damage_kinds: [kind] }: Schema<"Ruleset">): Schema<"Command">[] {
  if (!health || !isKind(kind) || value === health.value) return [];
  if (value < health.value) return [{ type: "hurt", target, amount: health.value - value, kind }];
  const { wounds = [], max } = health;
  let owed = wounds.reduce((sum, { amount }) => sum + amount, 0) - (max - value);
  return wounds.toReversed().flatMap((wound) => {
    const amount = Math.min(owed, wound.amount);
    owed -= amount;
    return amount > 0 && isKind(wound.kind) ? { type: "heal", target, amount, kind: wound.kind } : [];
  });
}
