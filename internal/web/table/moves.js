// What the caller can do now, and the odds of it. The server decides both.
import { Adjustments } from "./adjustments.js";
import { NoOdds } from "./no-odds.js";
import { report } from "./ui/notices.js";

/** @import {Move} from "./adjustments.js" */

/**
 * Letting go is never aimed: each captive has its own button.
 * @param {Doc} command
 * @returns {string | undefined}
 */
const aimOf = ({ type, target }) => (type === "release" ? undefined : target);

/** Holds one actor's actions. Their odds come with them, and are asked for again only if adjusted. */
export class Moves {
  actor = "";
  /** Whether the game master is setting aside the limits of the round. */
  forcing = false;
  /** Whether the actions are those of an earlier version or actor. */
  loading = true;
  adjustments = new Adjustments();

  #fight;
  /** The target that the user picked, if any, rather than the page's guess. */
  #picked = "";
  /** @type {Schema<"Action">[]} */
  #actions = [];
  /** @type {Map<string, Schema<"Odds"> | NoOdds>} By command. */
  #odds = new Map();
  #requests = new AbortController();
  /** @type {string | null} */
  #turn = null;
  /** @type {{command: number, slot: string, typed: string}[]} The adjustments that each command has used up. */
  #spent = [];

  /** @param {import("./fight.js").Fight} fight */
  constructor(fight) {
    this.#fight = fight;
    fight.addEventListener("state", () => this.#restart());
    fight.onNews((event) => event.type === "undone" && this.#giveBack(event.data.command_id));
    this.#restart();
  }

  get actors() {
    return this.#fight.encounter.combatants.filter(({ id }) => this.#fight.controls(id));
  }

  get targets() {
    return this.#fight.encounter.combatants.filter(({ id }) => id !== this.actor);
  }

  get target() {
    const { targets } = this;
    const foes = targets.filter(({ id, conditions }) => !this.#isTeammate(id) && !conditions.includes("down"));
    // One who is tied up in a waiting command has nothing aimed at it.
    const free = this.#fight.encounter.prompts.length > 0 ? foes.find(({ id }) => this.canAimAt(id)) : undefined;
    const likeliestFirst = [this.#picked, this.#fight.opponent({ actor: this.actor }), free?.id, foes[0]?.id, targets[0]?.id];
    return likeliestFirst.find((likely) => targets.some(({ id }) => id === likely)) ?? "";
  }

  /** The actions that need no target, then those aimed at the chosen one, and then any try to help a teammate. */
  get shown() {
    const { declarations } = this.#fight.encounter.settings; // Unless they bind, declaring does nothing.
    const offered = this.#actions.filter(({ kind, command }) => kind !== "answer" && (declarations || command.type !== "declare"));
    const aimed = [undefined, this.target].flatMap((target) => offered.filter(({ command }) => aimOf(command) === target));
    return [...new Set([...aimed, ...offered.filter((action) => this.isGamble(action) && this.#isTeammate(aimOf(action.command)))])];
  }

  /** @param {string} id */
  canAimAt(id) {
    return this.#actions.some(({ kind, command }) => kind === "play" && aimOf(command) === id);
  }

  /** @param {string} id */
  chooseActor(id) {
    this.#setActor(id);
    this.#refresh();
  }

  /** @param {string} id */
  chooseTarget(id) {
    this.loading ||= this.#isTeammate(id) || this.#isTeammate(this.target);
    this.#picked = id;
    this.#refresh();
  }

  /** @param {boolean} forcing */
  force(forcing) {
    this.forcing = forcing;
    this.loading = true;
    this.#refresh();
  }

  /** @type {(slot: string, typed: string) => void} */
  adjust = (slot, typed) => {
    this.adjustments.values.set(slot, typed);
    this.#refresh();
  };

  /**
   * Whether an action is ready to send, and can end in some other way than simply being done.
   * @param {Schema<"Action">} action
   */
  isGamble({ command, placeholders }) {
    const outcomes = this.#fight.about(command.type)?.outcomes;
    return placeholders.length === 0 && outcomes?.includes("done") === false;
  }

  /**
   * The odds of exactly what `send` would send.
   * @param {Move} move
   */
  odds(move) {
    const fight = this.#fight;
    const other = fight.opponent(move.command) ?? "";
    return this.#odds.get(JSON.stringify(this.adjustments.apply(move)))
      ?? (fight.withholdsOdds(other) ? new NoOdds(`No odds: ${fight.nameOf(other)}'s sheet is hidden.`) : undefined);
  }

  /** @param {Move} move */
  async send(move) {
    const { command } = move;
    if ("actor" in command && command.actor !== this.actor) return; // A button left from the last actor.
    const spent = this.adjustments.carried(move);
    await this.#fight.send(this.adjustments.apply(move));
    for (const { slot, value } of spent) {
      this.#spent.push({ command: this.#fight.lastCommand, slot, typed: String(value) });
      this.adjust(slot, "");
    }
    if (command.force) this.force(false);
  }

  /** @param {number} undone A command's id. */
  #giveBack(undone) {
    for (const { command, slot, typed } of this.#spent) {
      if (command === undone && !this.adjustments.values.get(slot)) this.adjust(slot, typed);
    }
  }

  /** @param {string | undefined} id */
  #isTeammate(id) {
    const team = this.#fight.combatant(id)?.team;
    return Boolean(team) && team === this.#fight.combatant(this.actor)?.team;
  }

  /** @param {string} id */
  #setActor(id) {
    this.actor = id;
    this.#picked = "";
    this.loading = true;
  }

  #restart() {
    const { turn } = this.#fight.encounter;
    if (turn && turn !== this.#turn && this.#fight.controls(turn)) this.#setActor(turn);
    if (!this.actors.some(({ id }) => id === this.actor)) this.#setActor(this.actors[0]?.id ?? "");
    this.#turn = turn;
    this.loading = true;
    this.#refresh();
  }

  async #refresh() {
    this.#requests.abort();
    this.#requests = new AbortController();
    const { signal } = this.#requests;
    this.#fight.changed();
    try {
      if (this.loading) await this.#loadActions(signal);
      for (const move of this.#uncertain()) await this.#loadOdds(move, signal);
    } catch (error) {
      if (!signal.aborted) report(error);
    }
  }

  /** @param {AbortSignal} signal */
  async #loadActions(signal) {
    const { api, id, isActive } = this.#fight;
    const { actor, target } = this;
    const filter = { actor, ...(this.forcing && { force: "true" }) };
    const actions = actor && isActive ? await api.actions(id, filter, signal) : [];
    // Attacks on a teammate are listed only on request.
    const friendly = isActive && this.#isTeammate(target) ? await api.actions(id, { ...filter, target }, signal) : [];
    const alike = Map.groupBy([...actions, ...friendly], ({ command, placeholders }) =>
      JSON.stringify(command, (name, value) => (placeholders.includes(name) ? undefined : value)));
    this.#actions = [...alike.values()].flatMap((examples) => examples.slice(0, 1));
    this.#odds = new Map(this.#actions.flatMap(({ command, odds }) => (odds ? [[JSON.stringify(command), odds]] : [])));
    this.loading = false;
    this.#fight.changed();
  }

  /**
   * The moves on show that have odds worth knowing.
   * @returns {Move[]}
   */
  #uncertain() {
    const choices = this.#fight.encounter.prompts.filter((prompt) => prompt.options && !prompt.missing && this.#fight.mayAnswer(prompt));
    return [...choices.map((prompt) => this.#fight.answerTo(prompt)), ...this.shown.filter((action) => this.isGamble(action))];
  }

  /**
   * @param {Move} move
   * @param {AbortSignal} signal
   */
  async #loadOdds(move, signal) {
    if (this.odds(move)) return;
    const fight = this.#fight;
    const adjusted = this.adjustments.apply(move);
    this.#odds.set(JSON.stringify(adjusted), await fight.api.odds(fight.id, adjusted, signal).catch(NoOdds.from));
    fight.changed();
  }
}
