// Keeps the map and the fight in step, from the game master's browser.
//
// A change on the map since the two last agreed is sent to Clinch. Otherwise the map copies the fight,
// so an undo, or a command from elsewhere, needs no code of its own.
import { Refusal, type Schema } from "clinch";
import { everyone, type Board } from "./board";
import type { Host } from "./host";
import type { Seat } from "./seat";

type Fight = Schema<"Encounter">;

/** Where the initiative tracker points. */
interface Position {
  round: number;
  token: string;
}

/** The map as it was when the two last agreed. */
interface Agreed {
  tracker?: Position;
  concealed: Record<string, boolean>;
  /** The `seq` of the latest undo. */
  undo: number;
}

export class Bridge {
  /** Whether the game has turns that the tracker must start. */
  #hasTurns?: boolean;
  #lastSeen?: Position;
  /** The version at which a command had to wait. */
  readonly #deferred = new Map<string, number>();

  constructor(
    private readonly host: Host,
    private readonly seat: Seat,
    private readonly tell: (notice: string) => void,
  ) {}

  async step(board: Board): Promise<void> {
    const { fight, log, status } = this.seat;
    // The log must have caught up, or an undo could be missed.
    if (!fight || status.value === "offline" || (log.events.at(-1)?.seq ?? 0) < fight.last_seq) return;
    this.#hasTurns ??= (await this.seat.api.ruleset(fight.ruleset)).commands.some(({ type }) => type === "start_turn");

    // It outlasts a reload, but is not shared between tabs, which see changes at different moments.
    const key = `clinch.agreed.${fight.id}`;
    const agreed = recall(key);
    const undo = log.events.findLast(({ type }) => type === "undone")?.seq ?? agreed.undo;
    if (undo > agreed.undo) {
      // Whatever was still to be sent might redo what has just been undone.
      if (agreed.tracker) agreed.tracker = position();
      for (const id in agreed.concealed) agreed.concealed[id] = board.tokens.get(id)?.concealed ?? false;
      agreed.undo = undo;
    }
    try {
      await this.#stepTokens(fight, board, agreed);
      // A waiting command may be halfway through a change of turn.
      if (fight === this.seat.fight && fight.prompts.length === 0) await this.#stepTracker(fight, board, agreed);
    } finally {
      sessionStorage.setItem(key, JSON.stringify(agreed));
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
        if ((await this.#send(command, fight)) !== "deferred") agreed.concealed[token.id] = token.concealed;
      } else if (token.isInvisible !== combatant.hidden) {
        properties.setIsInvisible(token.localId, combatant.hidden, everyone);
        agreed.concealed[token.id] = combatant.hidden || token.onDmLayer;
      }
    }
  }

  async #stepTracker(fight: Fight, board: Board, agreed: Agreed): Promise<void> {
    // A new round reaches this browser just before its first turn does, so wait for the tracker to be still.
    const [before, now] = [this.#lastSeen, position()];
    this.#lastSeen = now;
    if (!now || !same(now, before)) return;

    if (!agreed.tracker && now.round > fight.round) {
      // It is left from an earlier fight, whose rounds this one has not had.
      moveTracker(fight.round, initiativeStore.state.locationData[0]?.globalId);
    } else if (same(now, agreed.tracker) || now.round < fight.round) {
      // A new tracker is at round 0, through nobody's fault.
      if (now.round > 0 && !same(now, agreed.tracker)) this.tell("The tracker cannot take a round back. Use Undo for that.");
      const { round, token } = agreed.tracker ?? { ...now, round: fight.round };
      const turn = fight.combatants.find(({ id }) => id === fight.turn);
      moveTracker(fight.round, (turn && board.tokenOf(turn)?.id) ?? (round === fight.round ? token : undefined));
      // A round that was started elsewhere still needs its first turn, so that move is left to be sent.
      if (fight.round <= (agreed.tracker?.round ?? 0)) agreed.tracker = position();
    } else if (now.round > fight.round) {
      if ((await this.#send({ type: "next_round" }, fight)) === "refused") agreed.tracker = now;
    } else if (!this.#hasTurns || (await this.#passTurn(fight, board, now.token))) {
      agreed.tracker = now;
    }
  }

  /** Starts the token's turn, or else just ends the open one. Returns whether that is settled. */
  async #passTurn(fight: Fight, board: Board, token: string): Promise<boolean> {
    const next = fight.combatants.find((combatant) => board.tokenOf(combatant)?.id === token && !combatant.conditions.includes("dead"));
    if (next?.id === fight.turn) return true;
    let result = next ? await this.#send({ type: "start_turn", target: next.id }, fight) : "refused";
    if (result === "refused" && fight.turn) result = await this.#send({ type: "end_turn", actor: fight.turn }, fight);
    return result !== "deferred";
  }

  /** The version keeps two game masters' browsers from both sending it. */
  async #send(command: Schema<"Command">, fight: Fight): Promise<"sent" | "deferred" | "refused"> {
    const { version } = fight;
    const key = JSON.stringify(command);
    if (this.#deferred.get(key) === version) return "deferred";
    try {
      await this.seat.sendIfUnchanged(fight, command);
      return "sent";
    } catch (error) {
      if (!(error instanceof Refusal) || !error.problem) return "deferred";
      if (error.problem.status === 412 || error.problem.code === "prompt_pending") {
        this.#deferred.set(key, version);
        return "deferred";
      }
      this.tell(error.message);
      return "refused";
    }
  }
}

function recall(key: string): Agreed {
  const stored: unknown = JSON.parse(sessionStorage.getItem(key) ?? "{}");
  return Object.assign({ concealed: {}, undo: 0 }, stored);
}

function position(): Position | undefined {
  const { roundCounter, turnCounter, locationData } = initiativeStore.state;
  const entry = locationData[turnCounter];
  return entry && { round: roundCounter, token: entry.globalId };
}

function same(a: Position, b: Position | undefined): boolean {
  return a.round === b?.round && a.token === b.token;
}

/** With no token to point at, a later round starts at the top, and an earlier one is at its end. */
function moveTracker(round: number, token: string | undefined): void {
  const { roundCounter, turnCounter, locationData } = initiativeStore.state;
  let turn = locationData.findIndex(({ globalId }) => globalId === token);
  if (turn < 0) turn = round === roundCounter ? turnCounter : round > roundCounter ? 0 : locationData.length - 1;

  const options = { sync: true, updateEffects: false };
  if (round !== roundCounter) initiativeStore.setRoundCounter(round, 0, options);
  if (turn !== turnCounter) initiativeStore.setTurnCounter(turn, 0, options);
}
