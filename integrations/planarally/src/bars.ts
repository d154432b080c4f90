// Health and holds, as bars on tokens. Each browser draws what its own seat may see, and shares none of it:
// PlanarAlly sends a change to a shared bar to every player, even when the bar is private.
import type { Schema } from "clinch";
import { thisBrowser, type Board } from "./board";
import type { Bar, Host, LocalId } from "./host";
import { holds } from "./words";

/** Tells the mod's bars from the user's, whatever their ids. */
const background = "#1c1c1e";
const healthBar = "Health";

const isOurs = ({ secondaryColor }: Bar) => secondaryColor === background;

/**
 * Keeps the mod's bars out of what PlanarAlly copies, restores and sends, and takes over edits to them.
 * Its mod interface has no hook for the first, and the one for edits cannot stop them from being sent.
 */
export function guardBars({ systems: { trackers } }: Host, onHealth: (id: LocalId, value: number) => void): void {
  const own = { export: trackers.export.bind(trackers), toServerShape: trackers.toServerShape.bind(trackers), update: trackers.update.bind(trackers) };
  trackers.export = (id) => own.export(id).filter((bar) => !isOurs(bar));
  trackers.toServerShape = (id, shape) => {
    own.toServerShape(id, shape);
    shape.trackers = shape.trackers.filter((bar) => bar.secondary_color !== background);
  };
  trackers.update = (id, uuid, change, sync) => {
    const bar = trackers.getAll(id, false).find((bar) => bar.uuid === uuid);
    if (!bar || !isOurs(bar)) own.update(id, uuid, change, sync);
    else if (bar.name === healthBar && change.value !== undefined) onHealth(id, Math.round(change.value));
  };
}

export function drawBars({ systems: { trackers } }: Host, board: Board, fight: Schema<"Encounter"> | undefined): void {
  const wanted = new Map(fight?.combatants.map((combatant) => [board.tokenOf(combatant), bars(fight, combatant)]));
  for (const token of board.tokens.values()) {
    const drawn = trackers.getAll(token.localId, false).filter(isOurs);
    const due = wanted.get(token) ?? [];
    if (JSON.stringify(drawn) === JSON.stringify(due)) continue;
    for (const { uuid } of drawn) trackers.remove(token.localId, uuid, thisBrowser);
    for (const bar of due) trackers.add(token.localId, bar, thisBrowser);
  }
}

function bars(fight: Schema<"Encounter">, combatant: Schema<"Combatant">): Bar[] {
  const bar = (name: string, primaryColor: string, [value, maxvalue] = [1, 1]) => ({ name, primaryColor, value, maxvalue });
  const [health] = combatant.gauges ?? [];
  return [
    ...(health ? [bar(healthBar, "#3fb950", [health.value, health.max])] : []),
    ...holds(fight, combatant.id).map(({ name, held }) => bar(name, held ? "#f0483e" : "#f5b82e")),
  ].map((fields, i) => ({
    ...fields,
    uuid: `clinch-${i}`,
    secondaryColor: background,
    draw: true,
    visible: true,
  }));
}
