// One person's view of a campaign, and of its fight in one of PlanarAlly's locations.
import { ref, shallowRef } from "vue";
import { body, connect, listen, Refusal, type Link, type Schema } from "./api";
import type { operations } from "./contract";

/** How many past events are shown on joining. */
const logLength = 200;

export interface Log {
  fightId?: string;
  events: Schema<"Event">[];
}

export class Seat {
  readonly api;
  readonly me = shallowRef<Schema<"Me">>();
  /** Why Clinch is out of reach, if it is. */
  readonly trouble = ref("");
  /** The events of the latest fight here, even if it has ended. */
  log: Log = { events: [] };

  readonly #latest = shallowRef<Schema<"Encounter">>();
  readonly #revoked = new AbortController();
  readonly #signal;
  #following = new AbortController();
  #refreshes = 0;

  constructor(
    private readonly link: Link,
    /** The `external_id` of the location's fights. */
    readonly place: string,
    signal: AbortSignal,
  ) {
    this.api = connect(link);
    this.#signal = AbortSignal.any([signal, this.#revoked.signal]);
  }

  get fight(): Schema<"Encounter"> | undefined {
    return this.#latest.value?.status === "active" ? this.#latest.value : undefined;
  }

  get isGameMaster(): boolean {
    return this.me.value?.role === "gm";
  }

  controls(id: string): boolean {
    return this.isGameMaster || (this.me.value?.combatants.includes(id) ?? false);
  }

  get campaign(): { campaign_id: string } {
    return { campaign_id: this.me.value?.campaign_id ?? "" };
  }

  /** Follows the campaign until the signal or the end of the seat, waiting for Clinch if it is down. */
  async follow(): Promise<void> {
    await this.#refresh();
    if (!this.me.value) {
      setTimeout(() => void (this.#signal.aborted || this.follow()), 5000);
      return;
    }
    const refresh = () => void this.#refresh();
    listen(() => this.#streamUrl(`campaigns/${this.campaign.campaign_id}`, {}), this.#signal, {
      open: refresh,
      message: refresh,
      error: () => {
        this.trouble.value ||= "Reconnecting to Clinch…";
        refresh();
      },
    });
  }

  /** With a version, the command is refused if the fight has moved on. */
  async send(command: Schema<"Command">, version?: number): Promise<void> {
    const params = { path: this.#path(), header: version ? { "If-Match": `"${version}"` } : {} };
    this.adopt((await body(this.api.POST("/v1/encounters/{encounter_id}/commands", { params, body: command }))).encounter);
  }

  async actions(filter: operations["listActions"]["parameters"]["query"]): Promise<Schema<"Action">[]> {
    const params = { path: this.#path(), query: { ...filter, odds: true, limit: 1000 } };
    return (await body(this.api.GET("/v1/encounters/{encounter_id}/actions", { params }))).items;
  }

  ruleset(id: Schema<"Encounter">["ruleset"]): Promise<Schema<"Ruleset">> {
    return body(this.api.GET("/v1/rulesets/{ruleset_id}", { params: { path: { ruleset_id: id } } }));
  }

  #path(): { encounter_id: string } {
    if (!this.fight) throw new Error("The fight is over.");
    return { encounter_id: this.fight.id };
  }

  async #refresh(): Promise<void> {
    const mine = ++this.#refreshes;
    try {
      const me = await body(this.api.GET("/v1/me"));
      const { items } = await body(this.api.GET("/v1/encounters", { params: { query: { external_id: this.place, limit: 1 } } }));
      if (mine !== this.#refreshes) return;
      this.me.value = me;
      this.trouble.value = "";
      this.adopt(items[0]);
    } catch (error) {
      if (mine !== this.#refreshes) return;
      const revoked = error instanceof Refusal && error.problem.status === 401;
      this.trouble.value = revoked ? "Your link no longer works. Forget it, and paste a new one." : "Reconnecting to Clinch…";
      if (!revoked) return;
      this.#revoked.abort();
      this.adopt(undefined);
    }
  }

  /** A state comes by the stream, as a command's result and on reconnecting, in any order. */
  adopt(fight: Schema<"Encounter"> | undefined): void {
    const known = this.#latest.value;
    if (known && fight?.id === known.id && fight.version < known.version) return;
    this.#latest.value = fight;
    if (fight?.id === known?.id) return;

    this.#following.abort();
    this.log = { fightId: fight?.id, events: [] };
    if (fight) this.#followFight(fight);
  }

  #followFight({ id, last_seq }: Schema<"Encounter">): void {
    const following = (this.#following = new AbortController());
    const after = () => String(this.log.events.at(-1)?.seq ?? Math.max(0, last_seq - logLength));
    listen(() => this.#streamUrl(`encounters/${id}`, { after: after(), state: "true" }), AbortSignal.any([this.#signal, following.signal]), {
      open: () => void this.#refresh(),
      message: (event) => {
        if (isEvent(event)) this.log.events.push(event);
      },
      state: (fight) => {
        if (!isEncounter(fight)) return;
        this.adopt(fight);
        if (fight.status === "ended") following.abort();
      },
    });
  }

  /** EventSource cannot set headers, so the token goes in the query. */
  #streamUrl(resource: string, query: Record<string, string>): string {
    return `${this.link.server}/v1/${resource}/stream?${new URLSearchParams({ ...query, token: this.link.token }).toString()}`;
  }
}

// The contract cannot type a stream's messages, so these tell them apart.

function isEvent(data: unknown): data is Schema<"Event"> {
  return data instanceof Object && "seq" in data;
}

function isEncounter(data: unknown): data is Schema<"Encounter"> {
  return data instanceof Object && "combatants" in data;
}
