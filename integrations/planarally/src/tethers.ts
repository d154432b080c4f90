// Holds on the map: an arrow for each, and a question when its two tokens part.
// A mod cannot move a token, so it cannot bring a captive along.
import type { Schema } from "clinch";
import { h, shallowRef, type VNode } from "vue";
import type { Board, Token } from "./board";
import { cellSide, cellsBetween } from "./distance";
import type { Host } from "./host";
import { recall, remember } from "./memory";
import type { Seat } from "./seat";

export interface Tether {
  hold: Schema<"Grapple">;
  holder: Token;
  held: Token;
  cells: number;
  /** Whether they are farther apart than when it began, or was last let stand. */
  strained: boolean;
}

export class Tethers {
  readonly all = shallowRef<Tether[]>([]);
  /** The fight whose holds have been looked at. */
  #watched?: string;

  constructor(
    private readonly host: Host,
    private readonly seat: Seat,
  ) {}

  step(board: Board): void {
    const { fight } = this.seat;
    const tethers = fight?.grapples.flatMap((hold) => this.#tether(fight, board, hold) ?? []) ?? [];
    // The arrows are redrawn even if no token has moved, since the view may have.
    if (tethers.length + this.all.value.length > 0) this.all.value = tethers;
    this.#watched = fight?.id;
  }

  keep({ hold, cells }: Tether): void {
    remember(sessionStorage, this.#key(hold), { cells });
  }

  #tether(fight: Schema<"Encounter">, board: Board, hold: Schema<"Grapple">): Tether | undefined {
    const sides = [hold.holder, hold.held].map((id) => fight.combatants.find((combatant) => combatant.id === id));
    const [holder, held] = sides.map((side) => side && board.tokenOf(side));
    // Two strangers may be in the fog, where an arrow would give them away.
    if (!holder || !held || !sides.some((side) => side?.sheet)) return undefined;

    const cells = cellsBetween(this.host, holder, held);
    // Of a hold that was there on arriving, nobody knows how far it reached.
    const reach = recall(sessionStorage, this.#key(hold), { cells: this.#watched === fight.id ? cells : 1 });
    remember(sessionStorage, this.#key(hold), reach);
    return { hold, holder, held, cells, strained: cells > Math.max(1, reach.cells) };
  }

  #key(hold: Schema<"Grapple">): string {
    return `clinch.reach.${this.seat.fight?.id ?? ""}.${hold.id}`;
  }
}

export function arrows({ systemsState }: Host, tethers: Tether[]): VNode {
  const floor = systemsState.floors.currentFloor.value?.id;
  const inView = tethers.filter(({ holder, held }) => holder.shape.floorId === floor && held.shape.floorId === floor);
  return h("svg", { id: "clinch-holds" }, inView.map(arrow));
}

/** It points from the holder to its captive, and keeps off their middles, where their names are. */
function arrow({ hold, holder, held, strained }: Tether): VNode {
  const [from, to] = [g2l(holder.shape.center), g2l(held.shape.center)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const halfCell = (g2l({ x: cellSide, y: 0 }).x - g2l({ x: 0, y: 0 }).x) / 2;
  const margin = Math.min(halfCell, length / 4);
  return h("path", {
    key: hold.id,
    class: { strained, tight: hold.tight },
    d: `M${margin} 0H${length - margin}m-8 -7l8 7l-8 7`,
    transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI})`,
  });
}
