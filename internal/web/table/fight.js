// One encounter as this caller sees it, kept up to date from the stream.
import { follow } from "./api/stream.js";
import { gameOf } from "./games/index.js";

/** How many of the latest events are kept. The transcript has them all. */
const logLength = 400;

/** Dispatches "change" when anything changes, "state" for a new encounter, and "news" for a live event. */
export class Fight extends EventTarget {
  /** @type {Schema<"Event">[]} */
  events = [];
  live = false;
  sending = false;
  /** The id of the command that this page sent or answered last. */
  lastCommand = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {Schema<"Encounter">} encounter
   */
  constructor(session, encounter) {
    super();
    this.session = session;
    this.api = session.api;
    this.isGameMaster = session.isGameMaster;
    this.encounter = encounter;
    this.id = encounter.id;
    this.ruleset = session.ruleset(encounter.ruleset);
    this.game = gameOf(encounter);
    /** Events up to this seq are not in `events`. */
    this.logStart = Math.max(0, encounter.last_seq - logLength);
  }

  get isActive() {
    return this.encounter.status === "active";
  }

  /** Whether the game master's tools are of any use. */
  get isEditable() {
    return this.isGameMaster && this.isActive;
  }

  /** The id of its campaign, if the caller can reach that. */
  get campaign() {
    return this.session.me.encounter_id ? null : this.encounter.campaign_id;
  }

  /** @param {string} id */
  controls(id) {
    const combatant = this.combatant(id);
    return this.isGameMaster || Boolean(combatant && this.session.plays(combatant));
  }

  /** @param {Schema<"Prompt">} prompt */
  mayAnswer(prompt) {
    return prompt.game_master ? this.isGameMaster : this.controls(prompt.combatant);
  }

  /** @param {string | undefined} id */
  combatant(id) {
    return this.encounter.combatants.find((combatant) => combatant.id === id);
  }

  /** @param {string} id */
  nameOf(id) {
    const name = this.combatant(id)?.name ?? id;
    const namesakes = this.encounter.combatants.filter((combatant) => combatant.name === name);
    return namesakes.length > 1 ? `${name} (${id})` : name;
  }

  /**
   * The holds that a combatant is in, those on it first.
   * @param {string} id
   */
  holdsOf(id) {
    const { grapples } = this.encounter;
    return [...grapples.filter(({ held }) => held === id), ...grapples.filter(({ holder }) => holder === id)];
  }

  /** Follows the stream until the seat is revoked or the encounter is deleted, and then throws. */
  follow() {
    const known = this.encounter.last_seq;
    let after = this.logStart;
    let streamed = 0;
    return follow({
      connect: (signal) => this.api.stream(this.id, after, signal),
      connection: (live) => {
        this.live = live;
        if (live) this.#checkSeat();
        this.changed();
      },
      expecting: () => streamed < this.encounter.version,
      message: ({ id, event: name, data }) => {
        if (id) after = Number(id);
        if (data && name === "state") {
          const encounter = JSON.parse(data);
          // A version comes twice when the seat has changed.
          if (encounter.version === streamed) this.#checkSeat();
          streamed = encounter.version;
          this.#advance(encounter);
        } else if (data && !name) {
          const event = JSON.parse(data);
          this.#log(event);
          if (event.seq > known) this.dispatchEvent(new CustomEvent("news", { detail: event.text }));
        } else if (!id) {
          this.#checkSeat(); // Its change may have come together with a command.
        }
      },
    });
  }

  /**
   * @param {Schema<"Command"> | Doc} command
   * @param {number} [version] Refuse it unless the encounter is still at this version.
   */
  async send(command, version) {
    if (this.sending) throw new Error("Your last move is still on its way, so this one was not sent.");
    this.sending = true;
    this.changed();
    try {
      const result = await this.api.send(this.id, command, version);
      this.lastCommand = result.command_id;
      this.#advance(result.encounter);
    } finally {
      this.sending = false;
      this.changed();
    }
  }

  /** @type {(target: string, patch: Doc) => Promise<void>} */
  update = (target, patch) => this.send({ type: "update_combatant", target, patch });

  changed() {
    this.dispatchEvent(new Event("change"));
  }

  /** A refusal is left for the stream, which meets it too. */
  #checkSeat() {
    if (this.session.me.kind === "seat") this.session.checkSeat().catch(() => {});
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
