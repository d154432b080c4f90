// Health and holds, as bars on tokens. Each browser draws what its own seat may see, and shares none of it:
// PlanarAlly sends a change to a shared bar to every player, even when the bar is private.
import type { Schema } from "clinch";
import { thisBrowser, type Board } from "./board";
import type { Host, Tracker } from "./host";

/** Tells the mod's bars from the user's. An id would not, since a pasted token's bars get new ones. */
const background = "#1c1c1e";

/** What is left, and the maximum. */
export function health({ sheet }: Schema<"Combatant">): [number, number] | undefined {
  const left = (all: number, lost: number): [number, number] => [Math.max(0, all - lost), all];
  if (!sheet) return undefined;
  if ("real_damage" in sheet) return left(sheet.hit_points, sheet.real_damage + sheet.subdual_damage);
  if ("aggravated" in sheet) return left(sheet.health, sheet.superficial + sheet.aggravated);
  if ("damage_taken" in sheet) return left(sheet.hit_points, sheet.damage_taken);
  return undefined;
}

export function nameOf(fight: Schema<"Encounter">, id: string): string {
  return fight.combatants.find((combatant) => combatant.id === id)?.name ?? id;
}

export function holds(fight: Schema<"Encounter">, id: string): { name: string; held: boolean }[] {
  return fight.grapples.flatMap(({ holder, held }) => {
    if (id === held) return { name: `Held by ${nameOf(fight, holder)}`, held: true };
    return id === holder ? { name: `Holds ${nameOf(fight, held)}`, held: false } : [];
  });
}

export function drawMarks({ systems: { trackers } }: Host, board: Board, fight: Schema<"Encounter"> | undefined): void {
  const wanted = new Map(fight?.combatants.map((combatant) => [board.tokenOf(combatant), bars(fight, combatant)]));
  for (const token of board.tokens.values()) {
    const drawn = trackers.getAll(token.localId, false).filter(({ secondaryColor }) => secondaryColor === background);
    const due = wanted.get(token) ?? [];
    if (JSON.stringify(drawn) === JSON.stringify(due)) continue;
    for (const { uuid } of drawn) trackers.remove(token.localId, uuid, thisBrowser);
    for (const bar of due) trackers.add(token.localId, bar, thisBrowser);
  }
}

function bars(fight: Schema<"Encounter">, combatant: Schema<"Combatant">): Tracker[] {
  const bar = (name: string, primaryColor: string, [value, maxvalue] = [1, 1]) => ({ name, primaryColor, value, maxvalue });
  const left = health(combatant);
  return [
    ...(left ? [bar("Health", "#3fb950", left)] : []),
    ...holds(fight, combatant.id).map(({ name, held }) => bar(name, held ? "#f0483e" : "#f5b82e")),
  ].map((fields, i) => ({
    ...fields,
    uuid: `clinch-${i}`,
    secondaryColor: background,
    draw: true,
    // Copying a token does share its bars, and then only the private ones are kept from players.
    visible: fields.name !== "Health" || !(combatant.secret || combatant.hidden),
  }));
}
