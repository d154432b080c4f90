// What the selected token can do, with the distance from the map and the modifiers that have been set.
import { Refusal, type Schema } from "clinch";
import { reactive, shallowRef } from "vue";
import { Board } from "./board";
import { anotherFloor, armsLength, cellsBetween, inFeet } from "./distance";
import type { Host } from "./host";
import type { Seat } from "./seat";

type Action = Schema<"Action">;
type Adjustment = Schema<"Adjustment">;
type Command = Schema<"Command">;

/** An action whose odds are those of the command as it would be sent. */
export type Move = Action & { outOfReach?: boolean };

/** Odds that the list cannot give take a request each, so only the nearest moves get them. */
const mostOdds = 12;

export const slotOf = ({ combatant, name }: Adjustment) => `${combatant} ${name}`;

export const sidesOf = (command: Command) => ["actor" in command ? command.actor : undefined, "target" in command ? command.target : undefined];

const hasDistance = (fields: Schema<"FormField">[] = []) => fields.some(({ name }) => name === "distance");

/** One game says so in the command, and another on the actor's sheet. */
function isShot(command: Command, actor: Schema<"Combatant"> | undefined): boolean {
  const attacks = actor?.sheet && "attacks" in actor.sheet ? actor.sheet.attacks : [];
  return "ranged" in command || ("attack" in command && attacks.some((attack) => attack.id === command.attack && "ranged" in attack && attack.ranged));
}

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

  /** The cells between two combatants, if both are on the map. */
  cellsBetween(a: string | undefined, b: string | undefined, board: Board): number | undefined {
    const [from, to] = [a, b].map((id) => this.seat.combatant(id)).map((one) => one && board.tokenOf(one));
    return from && to && cellsBetween(this.host, from, to);
  }

  /** The cells that a command must cross. A limb is where its captive is. */
  span(command: Command, board: Board): number | undefined {
    const [actor, target] = sidesOf(command);
    return this.cellsBetween(actor, ("limb_holding" in command ? command.limb_holding : undefined) ?? target, board);
  }

  /** Whether an action may need its target within arm's length, which it is not, and Clinch cannot be told. */
  isDoubtful({ kind, command }: Action, board: Board): boolean {
    const sides = sidesOf(command);
    const areJoined = this.seat.fight?.grapples.some(({ holder, held }) => sides.includes(holder) && sides.includes(held));
    if (kind !== "play" || areJoined || isShot(command, this.seat.combatant(sides[0]))) return false;
    return (this.span(command, board) ?? 0) > 1 && this.#distance(command, board) === undefined;
  }

  /** In feet, for every command that takes it. An action's `extras` leave it out where it only decides the reach. */
  #distance(command: Command, board: Board): number | undefined {
    const fields = this.seat.ruleset.value?.commands.find(({ type }) => type === command.type)?.fields;
    const cells = hasDistance(fields) ? this.span(command, board) : undefined;
    return cells === undefined || cells === anotherFloor ? undefined : inFeet(this.host, cells);
  }

  /** Whether the list's odds may be wrong for the command as it would be sent. */
  #needsOwnOdds(action: Action, board: Board): boolean {
    const feet = this.#distance(action.command, board);
    return this.carried(action).length > 0 || (feet !== undefined && (feet > armsLength || hasDistance(action.extras)));
  }

  #complete(action: Pick<Action, "command" | "adjustments">, board: Board): Command {
    const additions: Record<string, Record<string, Record<string, string | number>>> = {};
    for (const { field, combatant, name, value } of this.carried(action)) ((additions[field] ??= {})[combatant] ??= {})[name] = value;
    return Object.assign({ distance: this.#distance(action.command, board) }, action.command, additions);
  }

  async #withOwnOdds(actions: Action[], stale: AbortSignal): Promise<Move[]> {
    const board = new Board(this.host);
    const span = ({ command }: Action) => this.span(command, board) ?? 0;
    const changed = actions.filter((action) => this.#needsOwnOdds(action, board));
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
