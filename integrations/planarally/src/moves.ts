// What the selected token can do, with the distance from the map and the modifiers that have been set.
import { Refusal, type Schema } from "clinch";
import { reactive, shallowRef } from "vue";
import { Board } from "./board";
import { anotherFloor, cellsBetween, inFeet } from "./distance";
import type { Host } from "./host";
import type { Seat } from "./seat";

type Action = Schema<"Action">;
type Adjustment = Schema<"Adjustment">;

/** An action whose odds are those of the command as it would be sent. */
export type Move = Action & { outOfReach?: boolean };

/** Odds that the list cannot give take a request each, so only the nearest moves get them. */
const mostOdds = 12;

export const slotOf = ({ combatant, name }: Adjustment) => `${combatant} ${name}`;

export class Moves {
  /** The selected token's, and the answers that this seat may give. Undefined while loading. */
  readonly actions = shallowRef<Move[]>();
  readonly answers = shallowRef<Move[]>();
  /** What can be set for those actions. It stays while they load, so that typing is not cut off. */
  readonly adjustments = shallowRef<Adjustment[]>([]);
  /** As typed, by slot. Each waits for the next command that can use it. */
  readonly values = reactive(new Map<string, string>());

  constructor(
    private readonly host: Host,
    private readonly seat: Seat,
  ) {}

  get selected(): Schema<"Combatant"> | undefined {
    return new Board(this.host).whoIs(this.host.systemsState.selected.reactive.focus, this.seat.fight?.combatants ?? []);
  }

  /** Another's token offers what this seat's combatants can do to it. */
  async loadActions(stale: AbortSignal): Promise<Move[]> {
    const id = this.selected?.id;
    const filters: Record<string, string>[] = [];
    if (id) filters.push(this.seat.controls(id) ? { actor: id } : { target: id, kind: "play" });
    if (id && this.seat.isGameMaster) filters.push({ target: id, type: "separate" });
    const actions = (await Promise.all(filters.map((filter) => this.seat.actions(filter, stale)))).flat();
    this.adjustments.value = [...new Map(actions.flatMap(({ adjustments = [] }) => adjustments).map((one) => [slotOf(one), one])).values()];
    return this.#withOwnOdds(actions, stale);
  }

  async loadAnswers(stale: AbortSignal): Promise<Move[]> {
    return this.seat.fight?.prompts.length ? this.#withOwnOdds(await this.seat.actions({ kind: "answer" }, stale), stale) : [];
  }

  async send(action: Pick<Action, "command" | "adjustments">): Promise<void> {
    const spent = this.carried(action);
    await this.seat.send(this.#complete(action, new Board(this.host)));
    for (const adjustment of spent) this.values.delete(slotOf(adjustment));
  }

  /** The adjustments that are set, and go with an action. */
  carried({ adjustments = [] }: Pick<Action, "adjustments">): (Adjustment & { value: string | number })[] {
    return adjustments.flatMap((adjustment) => {
      const typed = this.values.get(slotOf(adjustment)) ?? "";
      const value = adjustment.options ? typed : Number(typed);
      return value ? { ...adjustment, value } : [];
    });
  }

  /** The cells between a command's actor and its target, if both are on the map. */
  span(command: Schema<"Command">, board: Board): number | undefined {
    if (!("actor" in command && "target" in command)) return undefined;
    const [actor, target] = [command.actor, command.target].map((id) => this.seat.combatant(id)).map((one) => one && board.tokenOf(one));
    return actor && target && cellsBetween(this.host, actor, target);
  }

  /** Whether an action may need its target within arm's length, which it is not, and Clinch cannot be told. */
  isDoubtful({ kind, command }: Action, board: Board): boolean {
    const isJoined = (a: string, b?: string) => this.seat.fight?.grapples.some(({ holder, held }) => [holder, held].includes(a) && [holder, held].includes(b ?? ""));
    if (kind !== "play" || "ranged" in command || ("actor" in command && "target" in command && isJoined(command.actor, command.target))) return false;
    return (this.span(command, board) ?? 0) > 1 && this.#distance(command, board) === undefined;
  }

  /** In feet, for a command that takes it. */
  #distance(command: Schema<"Command">, board: Board): number | undefined {
    const fields = this.seat.ruleset.value?.commands.find(({ type }) => type === command.type)?.fields;
    const cells = fields?.some(({ name }) => name === "distance") ? this.span(command, board) : undefined;
    return cells === undefined || cells === anotherFloor ? undefined : inFeet(this.host, cells);
  }

  #complete(action: Pick<Action, "command" | "adjustments">, board: Board): Schema<"Command"> {
    const additions: Record<string, Record<string, Record<string, string | number>>> = {};
    for (const { field, combatant, name, value } of this.carried(action)) ((additions[field] ??= {})[combatant] ??= {})[name] = value;
    return Object.assign({ distance: this.#distance(action.command, board) }, action.command, additions);
  }

  async #withOwnOdds(actions: Action[], stale: AbortSignal): Promise<Move[]> {
    const board = new Board(this.host);
    const span = ({ command }: Action) => this.span(command, board) ?? 0;
    const changed = actions.filter((action) => this.carried(action).length > 0 || this.#distance(action.command, board) !== undefined);
    const moves = new Map<Action, Move>(changed.map((action) => [action, { ...action, odds: undefined }]));
    for (const action of changed.filter(({ odds }) => odds).sort((a, b) => span(a) - span(b)).slice(0, mostOdds)) {
      try {
        moves.set(action, { ...action, odds: await this.seat.api.odds(this.seat.fight?.id ?? "", this.#complete(action, board), stale) });
      } catch (error) {
        // Sending it would bring the same refusal, in full.
        if (!(error instanceof Refusal)) throw error;
        moves.set(action, { ...action, odds: undefined, outOfReach: error.problem?.code === "out_of_reach" });
      }
    }
    return actions.map((action) => moves.get(action) ?? action);
  }
}
