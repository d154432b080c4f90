// Starts Clinch's rounds and turns as the tracker comes to them, each once.
//
// The fight has a place of its own in the tracker's order, and walks forward from there. So the tracker
// can be sorted, stepped back and stepped on again, and no turn is lost or repeated.
import type { Schema } from "clinch";
import { shallowRef } from "vue";
import type { Board } from "./board";
import type { Courier } from "./courier";
import type { Seat } from "./seat";
import { Tracker, type Position } from "./tracker";

type Fight = Schema<"Encounter">;

export interface Progress {
  /** How far the fight has come. */
  reached?: Position;
  /** The token at the top, while the order is still being made. */
  opener?: string;
  /** The version that the start of the latest turn made. */
  started?: number;
}

export class Turns {
  /** Why the fight's turn is not the tracker's, if it is not. */
  readonly standstill = shallowRef<"setting up" | "looking back">();
  /** Set when the game master asks for that to end. */
  resume = false;
  #lastSeen = "";

  constructor(
    private readonly seat: Seat,
    private readonly courier: Courier,
  ) {}

  async step(fight: Fight, board: Board, progress: Progress): Promise<void> {
    const tracker = new Tracker();
    if (!this.#isStill(tracker)) return;
    if (!tracker.position.token) {
      this.standstill.value = progress.reached = progress.opener = undefined;
      return;
    }
    const { reached } = progress;
    if (!reached) firstLook(fight, tracker, progress);
    if (!reached || follow(fight, board, tracker, progress, reached)) return;

    if (progress.opener) this.#setUp(fight, board, tracker, progress);
    else if (tracker.compare(tracker.position, reached) > 0) await this.#enter(tracker.after(reached), fight, board, progress);
    else if (tracker.compare(tracker.position, reached) < 0) await this.#lookBack(fight, board, tracker, progress, reached);
    else [this.standstill.value, this.resume] = [undefined, false];
  }

  /** A new round reaches a browser just before its first turn does, and a new order only once nobody is typing in it. */
  #isStill(tracker: Tracker): boolean {
    const before = this.#lastSeen;
    this.#lastSeen = JSON.stringify(tracker);
    return this.#lastSeen === before && initiativeStore.state.editLock === undefined;
  }

  /** The first turn waits until everyone in sight has a number, or the game master goes on without. */
  #setUp(fight: Fight, board: Board, tracker: Tracker, progress: Progress): void {
    const { round, token } = tracker.position;
    // Sorting takes the pointer along with the token that it was on.
    const sorted = tracker.turn > 0 && token === progress.opener;
    const stepped = round > fight.round || (round === fight.round && tracker.turn > 0 && !sorted);
    const tokens = fight.combatants.flatMap((combatant) => (combatant.hidden || combatant.conditions.includes("dead") ? [] : (board.tokenOf(combatant) ?? [])));
    const begun = stepped || this.resume || tokens.every(({ id }) => tracker.hasNumberFor(id));

    if (!stepped) tracker.moveTo({ round: fight.round });
    progress.opener = begun ? undefined : tracker.order[0];
    this.standstill.value = begun || !this.seat.ruleset.value?.turns ? undefined : "setting up";
    this.resume = false;
  }

  async #enter(next: Position, fight: Fight, board: Board, progress: Progress): Promise<void> {
    const command = next.token ? await this.#turnOf(next.token, fight, board) : ({ type: "next_round" } as const);
    const result = command && (await this.courier.send(command, fight));
    if (result === "deferred") return;
    progress.reached = next;
    progress.started = command?.type === "start_turn" && result === "sent" ? fight.version + 1 : undefined;
  }

  /** Only someone who was passed over, as by a new order, gets a turn from a step back. */
  async #lookBack(fight: Fight, board: Board, tracker: Tracker, progress: Progress, reached: Position): Promise<void> {
    const { round, token = "" } = tracker.position;
    const isDue = round === fight.round && (await this.#turnOf(token, fight, board))?.type === "start_turn";
    if (isDue && progress.started === fight.version) {
      // Nothing has been done in the open turn, so it is kept for its new place.
      const undone = (await this.courier.send({ type: "undo" }, fight)) !== "deferred";
      if (undone && this.seat.fight) await this.#enter(tracker.position, this.seat.fight, board, progress);
    } else if (isDue) {
      await this.#enter(tracker.position, fight, board, progress);
    } else if (this.resume) {
      tracker.moveTo(reached);
    } else {
      this.standstill.value = "looking back";
    }
  }

  /** Starts the token's turn if it is still to have one, or else just ends the open one. */
  async #turnOf(token: string, fight: Fight, board: Board): Promise<Schema<"Command"> | undefined> {
    const target = fight.combatants.find((combatant) => board.tokenOf(combatant)?.id === token)?.id;
    if (!this.seat.ruleset.value?.turns || target === fight.turn) return undefined;
    if (target && (await this.seat.due()).includes(target)) return { type: "start_turn", target };
    return fight.turn ? { type: "end_turn", actor: fight.turn } : undefined;
  }
}

/** A tracker that an earlier fight has left goes back to the top. One that this fight is partway through stays. */
function firstLook(fight: Fight, tracker: Tracker, progress: Progress): void {
  const isPartway = fight.version > 1 && tracker.round === fight.round && tracker.turn > 0;
  progress.reached = isPartway ? tracker.position : { round: fight.round };
  progress.opener = isPartway ? undefined : tracker.order[0];
  tracker.moveTo(progress.reached);
}

/** Takes in an undo, or a round or turn that was started elsewhere. Returns whether there was one. */
function follow(fight: Fight, board: Board, tracker: Tracker, progress: Progress, reached: Position): boolean {
  const current = fight.combatants.find(({ id }) => id === fight.turn);
  const token = tracker.order.find((id) => current && id === board.tokenOf(current)?.id);
  if (fight.round === reached.round && (!token || token === reached.token)) return false;

  const now = { round: fight.round, token: token ?? (fight.round < reached.round ? tracker.order.at(-1) : undefined) };
  if (tracker.compare(now, reached) < 0 || tracker.compare(now, tracker.position) > 0) tracker.moveTo(now);
  Object.assign(progress, { reached: now, opener: undefined, started: undefined });
  return true;
}
