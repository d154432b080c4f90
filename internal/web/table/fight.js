// One encounter as this caller sees it, kept up to date from the stream.
import { LiveEncounter, Refusal } from "../client/index.js";
import { gameOf } from "./games/index.js";
import { whileVisible } from "./visibility.js";

/** How many of the latest events are kept. The transcript has them all. */
const logLength = 400;

/** Dispatches "change" when anything changes, "state" for a new encounter, and "news" with each live event. */
export class Fight extends EventTarget {
  /** @type {Schema<"Event">[]} */
  events = [];
  live = false;
  /** The id of the command that this page sent or answered last. */
  lastCommand = 0;

  #feed;
  #underWay = 0;

  /**
   * @param {import("./session.js").Session} session
   * @param {Schema<"Encounter">} encounter
   * @param {() => Promise<void>} [moveOn] Leaves for another fight of the campaign, if there is one to go to.
   */
  constructor(session, encounter, moveOn) {
    super();
    this.session = session;
    this.api = session.api;
    this.isGameMaster = session.isGameMaster;
    this.id = encounter.id;
    this.ruleset = session.ruleset(encounter.ruleset);
    this.game = gameOf(encounter);
    /** Events up to this seq are not in `events`. */
    this.logStart = Math.max(0, encounter.last_seq - logLength);
    this.#feed = new LiveEncounter(this.api, encounter, {
      after: this.logStart,
      campaign: moveOn && encounter.campaign_id,
      onPulse: session.onPulse(moveOn),
      onLive: (live) => {
        this.live = live;
        this.changed();
      },
      onState: () => {
        this.dispatchEvent(new Event("state"));
        this.changed();
      },
      onEvent: (event) => {
        this.#log(event);
        if (event.seq > encounter.last_seq) this.dispatchEvent(new CustomEvent("news", { detail: event }));
      },
    });
  }

  get encounter() {
    return this.#feed.encounter;
  }

  get sending() {
    return this.#underWay > 0;
  }

  get isActive() {
    return this.encounter.status === "active";
  }

  /** Whether the game master's tools are of any use. */
  get isEditable() {
    return this.isGameMaster && this.isActive;
  }

  /** Whether the caller may give its rolls a bonus. */
  get mayModify() {
    return this.isGameMaster || this.encounter.settings.modifiers === "anyone";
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

  /**
   * Whether no player plays it, as far as the page can tell without the seats.
   * @param {string} id
   */
  isGameMastersOwn(id) {
    const combatant = this.combatant(id);
    return Boolean(combatant?.secret || this.encounter.campaign_id && !combatant?.character);
  }

  /**
   * Whether odds that involve it would give away a sheet that the caller may not see.
   * @param {string | undefined} id
   */
  withholdsOdds(id) {
    const combatant = this.combatant(id);
    return Boolean(combatant && !combatant.sheet) && this.encounter.settings.secret_odds !== "anyone";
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

  /**
   * Whom a command is against.
   * @param {Doc} command
   * @returns {string | undefined}
   */
  opponent({ actor, target, from }) {
    const [hold] = this.holdsOf(actor);
    return target ?? from ?? (hold?.held === actor ? hold?.holder : hold?.held);
  }

  /**
   * The move that answers a choice. Its prompt lists adjustments whoever is reading.
   * @param {Schema<"Prompt">} prompt
   * @param {string} [choice]
   * @returns {import("./adjustments.js").Move}
   */
  answerTo({ id, adjustments }, choice) {
    return { command: { type: "answer", prompt: id, choice }, adjustments: adjustments?.filter(({ bonus }) => !bonus || this.mayModify) };
  }

  /** @param {string} type A command's. */
  about(type) {
    return this.ruleset.commands.find((command) => command.type === type);
  }

  /** Follows the stream until the seat is revoked or the encounter is deleted, and then throws. */
  follow() {
    return whileVisible((signal) => this.#feed.follow(signal));
  }

  /** @param {Schema<"Command"> | Doc} command */
  async send(command) {
    this.#underWay++;
    this.changed();
    try {
      this.lastCommand = (await this.#feed.send(/** @type {Schema<"Command">} */ (command))).command_id;
    } catch (error) {
      const isLate = error instanceof Refusal && error.problem?.code === "no_such_prompt" && "prompt" in command;
      const closing = isLate && this.events.findLast((event) => event.type === "prompt_closed" && event.data.prompt === command.prompt);
      throw closing ? new Error(`Your answer came too late. ${closing.text}`) : error;
    } finally {
      this.#underWay--;
      this.changed();
    }
  }

  /** @type {(target: string, patch: Doc) => Promise<void>} */
  update = (target, patch) => this.send({ type: "update_combatant", target, patch });

  /** @param {(event: Schema<"Event">) => unknown} listener */
  onNews(listener) {
    this.addEventListener("news", (event) => event instanceof CustomEvent && listener(event.detail));
  }

  changed() {
    this.dispatchEvent(new Event("change"));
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
