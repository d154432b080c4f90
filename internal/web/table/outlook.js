// The chance that someone in a hold is free by each round, if both sides keep at it.
import { Refusal } from "../client/index.js";
import { whyNoOdds } from "./ui/errors.js";

/** The most commands that a forecast's plan may have. */
const longestPlan = 8;

export class Outlook {
  /** Who is held. Empty if the actor is in no hold. */
  captive = "";
  /** @type {{round: number, chance: number}[] | string} Text says why there are none. */
  rounds = [];

  #fight;
  #asked = "";
  /** The prompts that were open when it was refused for one of them. */
  #heldUpBy = "";
  #request = new AbortController();

  /** @param {import("./fight.js").Fight} fight */
  constructor(fight) {
    this.#fight = fight;
  }

  /**
   * A forecast is costly, so it is asked for only when something that it rests on has changed.
   * @param {string} actor
   * @param {string} target Picks among the actor's captives.
   */
  async update(actor, target) {
    const fight = this.#fight;
    const { round, options, settings, prompts } = fight.encounter;
    const own = fight.holdsOf(actor);
    const captive = own.find(({ held }) => held === actor || held === target)?.held ?? own[0]?.held ?? "";
    const holds = fight.holdsOf(captive).filter(({ held }) => held === captive);
    const sides = [captive, ...holds.map(({ holder }) => holder)];
    const waiting = prompts.map(({ id }) => id).join() || "none";
    const grounds = JSON.stringify([round, options, settings, holds, sides.map((id) => fight.combatant(id))]);
    if (grounds === this.#asked && [waiting, ""].includes(this.#heldUpBy)) return;

    [this.#asked, this.#heldUpBy] = [grounds, ""];
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    if (captive !== this.captive) [this.captive, this.rounds] = [captive, []];
    const plan = holds.flatMap((hold) => fight.game?.struggle(hold, fight.combatant(captive)?.sheet) ?? []).slice(0, longestPlan);
    if (plan.length === 0) return;
    try {
      this.rounds = await this.#ask(plan, 5, signal).catch((error) => {
        if (error instanceof Refusal && error.problem?.code === "odds_too_large") return this.#ask(plan, 2, signal);
        if (error instanceof Refusal && error.status === 409) this.#heldUpBy = waiting;
        throw error;
      }).catch(whyNoOdds);
      fight.changed();
    } catch {
      // Overtaken by a newer request.
    }
  }

  /**
   * @param {Schema<"Command">[]} plan
   * @param {number} rounds
   * @param {AbortSignal} signal
   */
  async #ask(plan, rounds, signal) {
    const forecast = await this.#fight.api.forecast(this.#fight.id, { plan, rounds }, signal);
    return forecast.rounds.map(({ round, combatants }) => {
      const held = combatants.find(({ id }) => id === this.captive)?.conditions.find(({ condition }) => condition === "held");
      return { round, chance: 1 - (held?.probability ?? 0) };
    });
  }
}
