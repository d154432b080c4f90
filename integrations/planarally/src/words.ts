// Text that the menu, the panel and the bars share.
import type { Schema } from "clinch";
import type { Move, Moves } from "./moves";

export function nameOf(fight: Schema<"Encounter">, id: string): string {
  return fight.combatants.find((combatant) => combatant.id === id)?.name ?? id;
}

export function holds(fight: Schema<"Encounter">, id: string): { name: string; held: boolean; label?: string }[] {
  return fight.grapples.flatMap(({ holder, held, label }) => {
    if (id === held) return { name: `Held by ${nameOf(fight, holder)}`, held: true, label };
    return id === holder ? { name: `Holds ${nameOf(fight, held)}`, held: false } : [];
  });
}

/** Such as "Grapple Ogre (Check +2): 55% held, 45% resisted". */
export function titleOf(moves: Moves, move: Move): string {
  const { odds, outOfReach } = move;
  const modifiers = moves.carried(move).map(({ label, options, value }) =>
    options?.find(({ id }) => id === value)?.label ?? `${label} ${Number(value) > 0 ? "+" : ""}${value}`);
  const label = modifiers.length > 0 ? `${move.label} (${modifiers.join(", ")})` : move.label;
  if (outOfReach) return `${label}: out of reach`;
  const outcomes = odds?.outcomes.filter(({ outcome }) => outcome !== "done") ?? [];
  const chances = outcomes.map(({ outcome, probability }) => `${percent(probability)} ${outcome.replaceAll("_", " ")}`);
  return chances.length > 0 ? `${label}: ${chances.join(", ")}` : label;
}

/** Rounding must not turn a chance into a certainty. */
function percent(probability: number): string {
  if (probability > 0.99 && probability < 1) return ">99%";
  return probability < 0.01 ? "<1%" : `${Math.round(probability * 100)}%`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
