// One person's view of a campaign, and of its fight in one of PlanarAlly's locations.
import { Client, LiveEncounter, Refusal, type Schema, type Status } from "clinch";
import { ref, shallowRef } from "vue";
import type { Link } from "./link";

/** How many past events are shown on joining. */
const logLength = 200;

export interface Log {
  fightId?: string;
  events: Schema<"Event">[];
}

export class Seat {
  readonly api;
  readonly me = shallowRef<Schema<"Me">>();
  /** All that the mod knows of the game. It is there before `me` and any fight are. */
  readonly ruleset = shallowRef<Schema<"Ruleset">>();
  readonly status = ref<Status>("idle");
  readonly revoked = ref(false);
  /** The events of the latest fight here, even if it has ended. */
  log: Log = { events: [] };

  readonly #latest = shallowRef<Schema<"Encounter">>();
  #feed?: LiveEncounter;
  /** Ends the tab's one stream, which is the fight's, or the campaign's between fights. */
  #stream?: AbortController;
  #refreshing = new AbortController();

  constructor(
    link: Link,
    /** The `external_id` of the location's fights. */
    readonly location: string,
    signal: AbortSignal,
    onNotice: (notice: Error | string) => void,
  ) {
    this.api = new Client({ ...link, signal, storage: localStorage, onNotice, onStatus: (status) => (this.status.value = status) });
    void this.api.resume();
    void this.#refresh();
  }

  get fight(): Schema<"Encounter"> | undefined {
    return this.#latest.value?.status === "active" ? this.#latest.value : undefined;
  }

  get isGameMaster(): boolean {
    return this.me.value?.role === "gm";
  }

  get campaign(): string {
    return this.me.value?.campaign_id ?? "";
  }

  controls(id: string): boolean {
    return this.isGameMaster || (this.me.value?.combatants.includes(id) ?? false);
  }

  async send(command: Schema<"Command">): Promise<void> {
    if (!this.fight) throw new Error("The fight is over.");
    await this.#feed?.send(command);
  }

  /** For a command that was worked out from this version of the fight. */
  async sendIfUnchanged(fight: Schema<"Encounter">, command: Schema<"Command">): Promise<void> {
    const feed = this.#feed;
    const { encounter } = await this.api.sendIfUnchanged(fight, command);
    feed?.adopt(encounter);
  }

  async actions(filter: Record<string, string>, signal: AbortSignal): Promise<Schema<"Action">[]> {
    return this.fight ? this.api.actions(this.fight.id, filter, signal) : [];
  }

  /** Those who are still to have their turn in this round. */
  async due(): Promise<string[]> {
    const actions = this.fight ? await this.api.actions(this.fight.id, { type: "start_turn", odds: "false" }) : [];
    return actions.flatMap(({ command }) => (command.type === "start_turn" ? command.target : []));
  }

  combatant(id: string | undefined): Schema<"Combatant"> | undefined {
    return this.fight?.combatants.find((combatant) => combatant.id === id);
  }

  /** Whether this seat may add modifiers and effects. */
  get mayModify(): boolean {
    return this.isGameMaster || this.fight?.settings.modifiers === "anyone";
  }

  /** Makes this the location's latest fight, or notes that it has none. */
  adopt(fight: Schema<"Encounter"> | undefined): void {
    if (this.#stream && fight?.id === this.#feed?.encounter.id) return fight && this.#feed?.adopt(fight);

    const log: Log = (this.log = { fightId: fight?.id, events: [] });
    const onPulse = () => void this.#refresh();
    this.#latest.value = fight;
    this.#feed = fight && new LiveEncounter(this.api, fight, {
      after: Math.max(0, fight.last_seq - logLength),
      campaign: this.campaign,
      onPulse,
      onEvent: (event) => log.events.push(event),
      onState: (state) => log === this.log && (this.#latest.value = state),
    });
    this.#stream?.abort();
    const { signal } = (this.#stream = new AbortController());
    // A stream is refused when the fight or the seat is gone, and a fresh look tells which.
    (this.#feed?.follow(signal) ?? this.api.watchCampaign(this.campaign, onPulse, signal)).catch(() => {
      this.#stream = undefined;
      onPulse();
    });
  }

  async #refresh(): Promise<void> {
    this.#refreshing.abort();
    const { signal } = (this.#refreshing = new AbortController());
    const known = this.#feed;
    try {
      const [me, { items }] = await Promise.all([this.api.me(signal), this.api.encounters({ external_id: this.location, limit: "1" }, signal)]);
      this.ruleset.value ??= await this.#rulesetOf(me);
      if (signal.aborted) return;
      this.me.value = me;
      // Otherwise a fight has been started meanwhile, which the list may lack.
      if (known === this.#feed) this.adopt(items[0]);
    } catch (error) {
      if (!(error instanceof Refusal)) return;
      this.revoked.value = true;
      this.#latest.value = undefined;
      this.#stream?.abort();
    }
  }

  async #rulesetOf(me: Schema<"Me">): Promise<Schema<"Ruleset">> {
    const { ruleset } = await this.api.campaign(me.campaign_id ?? "");
    return this.api.ruleset(ruleset);
  }
}
