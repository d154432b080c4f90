// Keeps the map and the fight in step, from the game master's browser.
//
// A change on the map since the two last agreed is sent to Clinch. Otherwise the map copies the fight,
// so an undo, or a command from elsewhere, needs no code of its own.
import type { Schema } from "clinch";
import { everyone, type Board } from "./board";
import { Courier } from "./courier";
import type { Host } from "./host";
import { recall, remember } from "./memory";
import type { Seat } from "./seat";
import { Turns, type Progress } from "./turns";

type Fight = Schema<"Encounter">;

/** The map as it was when the two last agreed. */
interface Agreed extends Progress {
  concealed: Record<string, boolean>;
  /** The `seq` of the latest undo. */
  undo: number;
}

export class Bridge {
  readonly turns;
  readonly #courier;

  constructor(
    private readonly host: Host,
    private readonly seat: Seat,
    tell: (notice: string) => void,
  ) {
    this.#courier = new Courier(seat, tell);
    this.turns = new Turns(seat, this.#courier);
  }

  async step(board: Board): Promise<void> {
    const { fight, log, status } = this.seat;
    // The log must have caught up, or an undo could be missed.
    if (!fight || status.value === "offline" || (log.events.at(-1)?.seq ?? 0) < fight.last_seq) return;

    // It outlasts a reload, but is not shared between tabs, which see changes at different moments.
    const key = `clinch.agreed.${fight.id}`;
    const agreed = recall<Agreed>(sessionStorage, key, { concealed: {}, undo: 0 });
    const undo = log.events.findLast(({ type }) => type === "undone")?.seq ?? agreed.undo;
    if (undo > agreed.undo) {
      // Whatever was still to be sent might redo what has just been undone.
      for (const id in agreed.concealed) agreed.concealed[id] = board.tokens.get(id)?.concealed ?? false;
      agreed.undo = undo;
    }
    try {
      await this.#stepTokens(fight, board, agreed);
      // A waiting command may be halfway through a change of turn.
      if (fight === this.seat.fight && fight.prompts.length === 0) await this.turns.step(fight, board, agreed);
    } finally {
      remember(sessionStorage, key, agreed);
    }
  }

  async #stepTokens(fight: Fight, board: Board, agreed: Agreed): Promise<void> {
    const { properties } = this.host.systems;
    for (const combatant of fight.combatants) {
      const token = board.tokenOf(combatant);
      if (!token || fight !== this.seat.fight) continue;

      const down = combatant.conditions.includes("down");
      if (!combatant.hidden && token.isDefeated !== down) properties.setIsDefeated(token.localId, down, everyone);

      // With nothing agreed yet, whichever side hides it wins.
      const changed = token.concealed !== (agreed.concealed[token.id] ?? false);
      if (token.concealed === combatant.hidden) {
        agreed.concealed[token.id] = token.concealed;
      } else if (changed) {
        const command = { type: "update_combatant", target: combatant.id, patch: { hidden: token.concealed } } as const;
        if ((await this.#courier.send(command, fight)) !== "deferred") agreed.concealed[token.id] = token.concealed;
      } else if (token.isInvisible !== combatant.hidden) {
        properties.setIsInvisible(token.localId, combatant.hidden, everyone);
        agreed.concealed[token.id] = combatant.hidden || token.onDmLayer;
      }
    }
  }
}
