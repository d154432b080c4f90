// What the caller can do now, and the odds of it. The server decides both.
import { Refusal } from "./api/transport.js";
import { report } from "./ui/notices.js";

/** @param {Schema<"Command">} command */
function targetOf(command) {
  return "target" in command ? command.target : undefined;
}

/** Holds one actor's actions, and asks for the odds of only those that are on show. */
export class Moves {
  actor = "";
  target = "";
  /** Added to one of the actor's rolls in its next command. */
  modifier = { roll: "", value: 0 };
  /** Whether the actions are those of an earlier version or actor. */
  loading = true;

  #fight;
  /** The target that the user picked, if any, rather than the page's guess. */
  #picked = "";
  /** @type {Schema<"Action">[]} */
  #actions = [];
  /** @type {Map<string, Schema<"Odds"> | null>} By command. Null is a refusal. */
  #odds = new Map();
  #requests = new AbortController();
  /** @type {string | null} */
  #turn = null;

  /** @param {import("./fight.js").Fight} fight */
  constructor(fight) {
    this.#fight = fight;
    fight.addEventListener("state", () => this.#restart());
    this.#restart();
  }

  get actors() {
    return this.#fight.encounter.combatants.filter(({ id }) => this.#fight.controls(id));
  }

  get targets() {
    const ids = new Set(this.#actions.map(({ command }) => targetOf(command)));
    return this.#fight.encounter.combatants.filter(({ id }) => ids.has(id));
  }

  /** The actions that need no target, and then those aimed at the chosen one. */
  get shown() {
    const offered = this.#actions.filter(({ command }) => command.type !== "answer");
    return [undefined, this.target].flatMap((target) => offered.filter(({ command }) => targetOf(command) === target));
  }

  /** @param {string} id */
  chooseActor(id) {
    this.#setActor(id);
    this.#refresh();
  }

  /** @param {string} id */
  chooseTarget(id) {
    this.target = this.#picked = id;
    this.#refresh();
  }

  /** @param {{roll: string, value: number}} modifier */
  modify(modifier) {
    this.modifier = modifier;
    this.#refresh();
  }

  /**
   * Whether the ruleset says that a command can end in some other way than simply being done.
   * @param {Schema<"Command">} command
   */
  isGamble(command) {
    return this.#fight.ruleset?.commands.find(({ type }) => type === command.type)?.outcomes.includes("done") === false;
  }

  /** @param {Schema<"Command">} command */
  odds(command) {
    return this.#odds.get(JSON.stringify(this.#modified(command))) ?? undefined;
  }

  /** @param {Schema<"Command">} command */
  async send(command) {
    if ("actor" in command && command.actor !== this.actor) return; // A button left from the last actor.
    await this.#fight.send(this.#modified(command));
    if (this.modifier.value) this.modify({ ...this.modifier, value: 0 });
  }

  /**
   * @param {Schema<"Command">} command
   * @returns {Schema<"Command">}
   */
  #modified(command) {
    const { roll, value } = this.modifier;
    return value && "actor" in command ? { ...command, modifiers: { [command.actor]: { [roll]: value } } } : command;
  }

  /** @param {string} id */
  #setActor(id) {
    this.actor = id;
    this.#picked = "";
    this.modifier = { ...this.modifier, value: 0 };
    this.loading = true;
  }

  #restart() {
    const { turn } = this.#fight.encounter;
    if (turn && turn !== this.#turn && this.#fight.controls(turn)) this.#setActor(turn);
    if (!this.actors.some(({ id }) => id === this.actor)) this.#setActor(this.actors[0]?.id ?? "");
    this.#turn = turn;
    this.#odds.clear();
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
      for (const command of this.#uncertain()) await this.#loadOdds(this.#modified(command), signal);
    } catch (error) {
      if (!signal.aborted) report(error);
    }
  }

  /** @param {AbortSignal} signal */
  async #loadActions(signal) {
    const { api, id, encounter, isActive } = this.#fight;
    const mayAct = this.actor && isActive && encounter.prompts.length === 0;
    this.#actions = mayAct ? await api.actions(id, this.actor, signal) : [];
    this.loading = false;

    const targets = this.targets.map((combatant) => combatant.id);
    const hold = encounter.grapples.find(({ holder, held }) => holder === this.actor || held === this.actor);
    const likeliestFirst = [this.#picked, hold?.holder, hold?.held, ...targets];
    this.target = likeliestFirst.find((target) => target && targets.includes(target)) ?? "";
    this.#fight.changed();
  }

  /**
   * The commands on show whose odds are worth asking for.
   * @returns {Schema<"Command">[]}
   */
  #uncertain() {
    const choices = this.#fight.encounter.prompts.filter((prompt) => prompt.options && this.#fight.mayAnswer(prompt));
    if (choices.length) return choices.map(({ id }) => ({ type: "answer", prompt: id }));
    return this.shown.map(({ command }) => command).filter((command) => this.isGamble(command));
  }

  /**
   * @param {Schema<"Command">} command
   * @param {AbortSignal} signal
   */
  async #loadOdds(command, signal) {
    const key = JSON.stringify(command);
    if (this.#odds.has(key)) return;
    try {
      this.#odds.set(key, await this.#fight.api.odds(this.#fight.id, command, signal));
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Refusal)) throw error;
      this.#odds.set(key, null); // A secret opponent, say. The button works without its bar.
    }
    this.#fight.changed();
  }
}
