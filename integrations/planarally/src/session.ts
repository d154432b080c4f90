// Everything that the mod does for one seat, in one location.
import { ref, shallowRef, watch, type Ref } from "vue";
import type { Link, Schema } from "./api";
import { Board, type Token } from "./board";
import { Bridge } from "./bridge";
import { Cast } from "./cast";
import { postLog } from "./chat";
import type { Host } from "./host";
import { drawMarks } from "./marks";
import { Seat } from "./seat";

export class Session {
  readonly seat;
  readonly cast;
  readonly notice = ref("");
  readonly working = ref(false);

  /** The selected token's actions, and the answers that this seat may give. Undefined while loading. */
  readonly actions = shallowRef<Schema<"Action">[]>();
  readonly answers = shallowRef<Schema<"Action">[]>();
  /** The form that is open: for an action that needs figures, or for tokens to be tied. */
  readonly form = shallowRef<{ action: Schema<"Action"> } | { tokens: Token[] }>();

  readonly #bridge;
  #stepping = false;

  constructor(
    readonly host: Host,
    link: Link,
    signal: AbortSignal,
  ) {
    this.seat = new Seat(link, `planarally-${host.systemsState.locationSettings.raw.activeLocation}`, signal);
    this.cast = new Cast(host, this.seat);
    this.#bridge = new Bridge(host, this.seat, (notice) => (this.notice.value = notice));
    void this.seat.follow();

    const focus = () => host.systemsState.selected.reactive.focus;
    const moment = () => [this.seat.fight?.id, this.seat.fight?.version, this.seat.me.value?.combatants, this.seat.trouble.value].join();
    const watches = [
      watch([moment, focus], (_now, _before, onStale) => this.#fill(this.actions, this.#loadActions(), onStale)),
      watch(moment, (_now, _before, onStale) => this.#fill(this.answers, this.#loadAnswers(), onStale)),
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

  /** Does what the user asked for, one thing at a time, so that a double click counts once. */
  run(work: () => Promise<void>): void {
    if (this.working.value) return;
    this.working.value = true;
    this.notice.value = "";
    void work().catch(this.#report).finally(() => (this.working.value = false));
  }

  send(command: Schema<"Command">): void {
    this.run(() => this.seat.send(command));
  }

  readonly #report = (error: unknown) => (this.notice.value = messageOf(error));

  /** Another's token offers what this seat's combatants can do to it. */
  async #loadActions(): Promise<Schema<"Action">[]> {
    const id = new Board(this.host).whoIs(this.host.systemsState.selected.reactive.focus, this.seat.fight?.combatants ?? [])?.id;
    if (!id) return [];
    if (!this.seat.controls(id)) return this.seat.actions({ target: id, kind: "play" });
    const lists = [this.seat.actions({ actor: id })];
    if (this.isGameMaster) lists.push(this.seat.actions({ target: id, type: "separate" }));
    return (await Promise.all(lists)).flat();
  }

  async #loadAnswers(): Promise<Schema<"Action">[]> {
    return this.seat.fight?.prompts.length ? this.seat.actions({ kind: "answer" }) : [];
  }

  async #fill<T>(list: Ref<T | undefined>, loading: Promise<T>, onStale: (drop: () => void) => void): Promise<void> {
    const stale = new AbortController();
    onStale(() => stale.abort());
    list.value = undefined;
    try {
      const loaded = await loading;
      if (!stale.signal.aborted) list.value = loaded;
    } catch (error) {
      if (!stale.signal.aborted && !this.seat.trouble.value) this.#report(error);
    }
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
