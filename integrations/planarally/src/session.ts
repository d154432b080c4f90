// Everything that the mod does for one seat, in one location.
import type { Schema } from "clinch";
import { ref, shallowRef, watch, type Ref } from "vue";
import { Board, type Token } from "./board";
import { Bridge } from "./bridge";
import { Cast } from "./cast";
import { postLog } from "./chat";
import type { Host } from "./host";
import type { Link } from "./link";
import { drawMarks } from "./marks";
import { Seat } from "./seat";

/** A form is for an action that needs figures, or for tokens to be tied. */
type Form = { action: Schema<"Action"> } | { tokens: Token[] };

export class Session {
  readonly seat;
  readonly cast;
  /** It stays until the user dismisses it or does something else. */
  readonly notice = ref("");
  /** How many of the user's requests are under way. */
  readonly working = ref(0);

  /** The selected token's actions, and the answers that this seat may give. Undefined while loading. */
  readonly actions = shallowRef<Schema<"Action">[]>();
  readonly answers = shallowRef<Schema<"Action">[]>();
  readonly form = shallowRef<Form>();

  readonly #bridge;
  #stepping = false;

  constructor(
    readonly host: Host,
    link: Link,
    signal: AbortSignal,
  ) {
    this.seat = new Seat(link, `planarally-${host.systemsState.locationSettings.raw.activeLocation}`, signal, this.#report);
    this.cast = new Cast(host, this.seat);
    this.#bridge = new Bridge(host, this.seat, this.#report);

    const focus = () => host.systemsState.selected.reactive.focus;
    const moment = () => [this.seat.fight?.id, this.seat.fight?.version, this.seat.me.value?.combatants].join();
    const watches = [
      watch([moment, focus], (_now, _before, onStale) => this.#fill(this.actions, (stale) => this.#loadActions(stale), onStale)),
      watch(moment, (_now, _before, onStale) => this.#fill(this.answers, (stale) => this.#loadAnswers(stale), onStale)),
      // The campaign can change on the table page, and no stream tells of that.
      watch([() => this.isGameMaster, () => this.seat.fight?.id, focus], () => this.isGameMaster && this.cast.load().catch(() => undefined)),
    ];
    signal.addEventListener("abort", () => {
      for (const stop of watches) stop();
      drawMarks(host, new Board(host), undefined);
    });
  }

  /** Only PlanarAlly's game master sees every token, and may move the tracker. */
  get isGameMaster(): boolean {
    return this.seat.isGameMaster && this.host.systemsState.game.raw.isDm;
  }

  tick(): void {
    const board = new Board(this.host);
    drawMarks(this.host, board, this.seat.fight);
    postLog(this.host, this.seat.log);
    if (!this.isGameMaster || this.#stepping) return;
    this.#stepping = true;
    void this.#bridge.step(board).catch(this.#report).finally(() => (this.#stepping = false));
  }

  /** For work of several requests, which the client could not tell from a second go at it. */
  run(work: () => Promise<void>): void {
    if (this.working.value > 0) this.notice.value = "That was not sent, because your last request is still on its way.";
    else this.#attempt(work);
  }

  /** A move that is sent from a form closes it once it has been played. */
  send(command: Schema<"Command">, form?: Form): void {
    this.#attempt(async () => {
      await this.seat.send(command);
      if (this.form.value === form) this.form.value = undefined;
    });
  }

  dismiss(): void {
    this.notice.value = "";
    this.seat.api.dismiss();
  }

  #attempt(work: () => Promise<void>): void {
    this.dismiss();
    this.working.value++;
    void work().catch(this.#report).finally(() => this.working.value--);
  }

  readonly #report = (error: unknown) => (this.notice.value = messageOf(error));

  /** Another's token offers what this seat's combatants can do to it. */
  async #loadActions(stale: AbortSignal): Promise<Schema<"Action">[]> {
    const id = new Board(this.host).whoIs(this.host.systemsState.selected.reactive.focus, this.seat.fight?.combatants ?? [])?.id;
    if (!id) return [];
    if (!this.seat.controls(id)) return this.seat.actions({ target: id, kind: "play" }, stale);
    const lists = [this.seat.actions({ actor: id }, stale)];
    if (this.isGameMaster) lists.push(this.seat.actions({ target: id, type: "separate" }, stale));
    return (await Promise.all(lists)).flat();
  }

  async #loadAnswers(stale: AbortSignal): Promise<Schema<"Action">[]> {
    return this.seat.fight?.prompts.length ? this.seat.actions({ kind: "answer" }, stale) : [];
  }

  async #fill<T>(list: Ref<T | undefined>, load: (stale: AbortSignal) => Promise<T>, onStale: (drop: () => void) => void): Promise<void> {
    const stale = new AbortController();
    onStale(() => stale.abort());
    list.value = undefined;
    try {
      const loaded = await load(stale.signal);
      if (!stale.signal.aborted) list.value = loaded;
    } catch (error) {
      if (!stale.signal.aborted) this.#report(error);
    }
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
