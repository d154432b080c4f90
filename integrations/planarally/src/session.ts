// Everything that the mod does for one seat, in one location.
import type { Schema } from "clinch";
import { ref, shallowRef, watch, type Ref } from "vue";
import { drawBars } from "./bars";
import { Board, type Token } from "./board";
import { Bridge } from "./bridge";
import { Cast } from "./cast";
import { postLog } from "./chat";
import type { Host, LocalId } from "./host";
import type { Link } from "./link";
import { Moves } from "./moves";
import type { Question } from "./questions";
import { Seat } from "./seat";
import { Tethers } from "./tethers";
import { messageOf } from "./words";
import { woundsTo } from "./wounds";

/** A form is for a command that needs more, or for tokens to be tied. */
type Form = Question | { tokens: Token[] };

export class Session {
  readonly seat;
  readonly cast;
  readonly moves;
  readonly tethers;
  readonly bridge;
  /** It stays until the user dismisses it or does something else. */
  readonly notice = ref("");
  /** How many of the user's requests are under way. */
  readonly working = ref(0);
  readonly form = shallowRef<Form>();
  /** The combatants that have a token. */
  readonly onMap = shallowRef<string[]>([]);

  /** Where they stand, once they have stopped moving. */
  readonly #layout = ref("");
  #lastLayout = "";
  #stepping = false;

  constructor(
    readonly host: Host,
    link: Link,
    signal: AbortSignal,
  ) {
    this.seat = new Seat(link, `planarally-${host.systemsState.locationSettings.raw.activeLocation}`, signal, this.#report);
    this.cast = new Cast(host, this.seat);
    this.moves = new Moves(host, this.seat);
    this.tethers = new Tethers(host, this.seat);
    this.bridge = new Bridge(host, this.seat, this.#report);

    const focus = () => host.systemsState.selected.reactive.focus;
    const moment = () => [this.seat.fight?.id, this.seat.fight?.version, this.seat.me.value?.combatants].join();
    const { moves } = this;
    const watches = [
      // A new layout or modifier changes only the odds, so an open menu need not close for it.
      watch([moment, focus], () => (moves.actions.value = undefined)),
      watch(moment, () => (moves.answers.value = undefined)),
      watch([moment, focus, this.#layout, moves.values], (_now, _before, onStale) => this.#fill(moves.actions, (stale) => moves.loadActions(stale), onStale)),
      watch([moment, moves.values], (_now, _before, onStale) => this.#fill(moves.answers, (stale) => moves.loadAnswers(stale), onStale)),
      // The campaign can change on the table page, and no stream tells of that.
      watch([() => this.isGameMaster, () => this.seat.fight?.id, focus], () => this.isGameMaster && this.cast.load().catch(() => undefined)),
    ];
    signal.addEventListener("abort", () => {
      for (const stop of watches) stop();
      drawBars(host, new Board(host), undefined);
    });
  }

  /** Only PlanarAlly's game master sees every token, and may move the tracker. */
  get isGameMaster(): boolean {
    return this.seat.isGameMaster && this.host.systemsState.game.raw.isDm;
  }

  tick(): void {
    const board = new Board(this.host);
    drawBars(this.host, board, this.seat.fight);
    postLog(this.host, this.seat.log);
    this.tethers.step(board);
    this.#noteLayout(board);
    if (!this.isGameMaster || this.#stepping) return;
    this.#stepping = true;
    void this.#step(board).catch(this.#report).finally(() => (this.#stepping = false));
  }

  /** For work of several requests, which the client could not tell from a second go at it. */
  run(work: () => Promise<void>): void {
    if (this.working.value > 0) this.notice.value = "That was not sent, because your last request is still on its way.";
    else this.#attempt(work);
  }

  /** A move that is sent from a form closes it once it has been played. */
  send(command: Schema<"Command">, adjustments?: Schema<"Adjustment">[], form?: Form): void {
    this.#attempt(async () => {
      await this.moves.send({ command, adjustments });
      if (this.form.value === form) this.form.value = undefined;
    });
  }

  /** Hurts or heals, for an edit to a token's bar. */
  setHealth(id: LocalId, value: number): void {
    const { seat } = this;
    const combatant = new Board(this.host).whoIs(id, seat.fight?.combatants ?? []);
    this.run(async () => {
      if (!seat.isGameMaster) throw new Error("Only the game master can hurt or heal.");
      if (combatant && seat.ruleset.value) for (const command of woundsTo(value, combatant, seat.ruleset.value)) await seat.send(command);
    });
  }

  dismiss(): void {
    this.notice.value = "";
    this.seat.api.dismiss();
  }

  async #step(board: Board): Promise<void> {
    // The user's own request may be halfway through a tie.
    if (this.working.value === 0) await this.cast.step(board);
    await this.bridge.step(board);
  }

  #noteLayout(board: Board): void {
    const placed = this.seat.fight?.combatants.map((combatant) => ({ id: combatant.id, at: board.tokenOf(combatant)?.shape.center })) ?? [];
    const layout = JSON.stringify(placed);
    if (layout === this.#lastLayout) this.#layout.value = layout;
    else this.onMap.value = placed.filter(({ at }) => at).map(({ id }) => id);
    this.#lastLayout = layout;
  }

  #attempt(work: () => Promise<void>): void {
    this.dismiss();
    this.working.value++;
    void work().catch(this.#report).finally(() => this.working.value--);
  }

  readonly #report = (error: unknown) => (this.notice.value = messageOf(error));

  async #fill<T>(list: Ref<T | undefined>, load: (stale: AbortSignal) => Promise<T>, onStale: (drop: () => void) => void): Promise<void> {
    const stale = new AbortController();
    onStale(() => stale.abort());
    try {
      const loaded = await load(stale.signal);
      if (!stale.signal.aborted) list.value = loaded;
    } catch (error) {
      if (!stale.signal.aborted) this.#report(error);
    }
  }
}
