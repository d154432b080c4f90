// One encounter as this caller sees it, kept up to date from the stream.
import { follow } from "./api/stream.js";

/** How many of the latest events are kept. The transcript has them all. */
const logLength = 400;

/** Dispatches "change" when anything changes, "state" for a new encounter, and "news" for a live event. */
export class Fight extends EventTarget {
  /** @type {Schema<"Event">[]} */
  events = [];
  live = false;
  sending = false;
  /** Whether the server has refused this caller for good. */
  closed = false;

  /**
   * @param {import("./api/client.js").Api} api
   * @param {Schema<"Me">} me
   * @param {Schema<"Encounter">} encounter
   * @param {Schema<"Ruleset">[]} rulesets
   */
  constructor(api, me, encounter, rulesets) {
    super();
    this.api = api;
    this.me = me;
    this.encounter = encounter;
    this.id = encounter.id;
    this.ruleset = rulesets.find(({ id }) => id === encounter.ruleset);
    /** Events up to this seq are not in `events`. */
    this.logStart = Math.max(0, encounter.last_seq - logLength);
  }

  get isGameMaster() {
    return this.me.role === "gm";
  }

  get isActive() {
    return this.encounter.status === "active";
  }

  /** Whether the game master's tools are of any use. */
  get isEditable() {
    return this.isGameMaster && this.isActive;
  }

  /** @param {string} id */
  controls(id) {
    return this.isGameMaster || (this.me.role === "player" && this.me.combatants.includes(id));
  }

  /** @param {Schema<"Prompt">} prompt */
  mayAnswer(prompt) {
    return prompt.game_master ? this.isGameMaster : this.controls(prompt.combatant);
  }

  /** @param {string} id */
  combatant(id) {
    return this.encounter.combatants.find((combatant) => combatant.id === id);
  }

  /** @param {string} id */
  nameOf(id) {
    return this.combatant(id)?.name ?? id;
  }

  /** Follows the stream until the seat is revoked or the encounter is deleted, and then throws. */
  follow() {
    const known = this.encounter.last_seq;
    let after = this.logStart;
    let streamed = 0;
    return follow({
      connect: async (signal) => {
        // A seat may have been given other combatants, and so other secrets, in the meantime.
        if (JSON.stringify(await this.api.me()) !== JSON.stringify(this.me)) location.reload();
        return this.api.stream(this.id, after, signal);
      },
      connection: (live) => {
        this.live = live;
        this.changed();
      },
      expecting: () => streamed < this.encounter.version,
      message: ({ id, event: name, data }) => {
        if (id) after = Number(id);
        if (data && name === "state") {
          const encounter = JSON.parse(data);
          streamed = encounter.version;
          this.#advance(encounter);
        } else if (data && !name) {
          const event = JSON.parse(data);
          this.#log(event);
          if (event.seq > known) this.dispatchEvent(new CustomEvent("news", { detail: event.text }));
        }
      },
    }).finally(() => (this.closed = true));
  }

  /**
   * @param {Schema<"Command">} command
   * @param {number} [version] Refuse it unless the encounter is still at this version.
   */
  async send(command, version) {
    if (this.sending) throw new Error("Your last move is still on its way, so this one was not sent.");
    this.sending = true;
    this.changed();
    try {
      this.#advance((await this.api.send(this.id, command, version)).encounter);
    } finally {
      this.sending = false;
      this.changed();
    }
  }

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Each version arrives twice for its sender, by the stream and as a result, in either order.
   * @param {Schema<"Encounter">} encounter
   */
  #advance(encounter) {
    if (encounter.version <= this.encounter.version) return;
    this.encounter = encounter;
    this.dispatchEvent(new Event("state"));
    this.changed();
  }

  /** @param {Schema<"Event">} event */
  #log(event) {
    if (event.type === "undone") {
      for (const earlier of this.events) earlier.undone ||= event.data.versions.includes(earlier.version);
    }
    this.events.push(event);
    if (this.events.length > logLength) this.logStart = this.events.shift()?.seq ?? 0;
    this.changed();
  }
}
