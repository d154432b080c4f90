// The server's advice for an actor who is in a hold. It is costly, so it is asked for only when someone will read it.
import { NoOdds } from "./no-odds.js";
import { report } from "./ui/notices.js";

/** A move is often several commands in a row, and only the last needs advice. */
const settleMilliseconds = 400;

export class Adviser {
  /** Who is advised, if anyone. */
  actor = "";
  /** @type {Schema<"Advice"> | NoOdds | undefined} */
  advice;
  /**
   * Unless it is `fresh`, the advice is for an earlier state: it keeps its place, but shows no figures.
   * @type {"fresh" | "coming" | "unwanted"}
   */
  status = "unwanted";
  /** The goal that the user picked, if any. */
  goal = "";
  /** The label of the option that the user picked, if any. */
  picked = "";

  #fight;
  #isInSight = false;
  #sight = new IntersectionObserver((entries) => {
    this.#isInSight = Boolean(entries.at(-1)?.isIntersecting);
    this.#fight.changed();
  });
  /** The version and the question that the advice is, or will be, for. */
  #grounds = "";
  #request = new AbortController();

  /** @param {import("./fight.js").Fight} fight */
  constructor(fight) {
    this.#fight = fight;
  }

  /** Whether the struggle has to wait for an answer, without which the server cannot look ahead. */
  get isHeldUp() {
    const sides = this.#sides(this.actor);
    return this.#fight.encounter.prompts.some(({ combatant }) => sides.includes(combatant));
  }

  /** @param {Element} place Where the advice is shown. It must stay in the page. */
  watch(place) {
    this.#sight.observe(place);
  }

  /**
   * Any command may change the figures, if only by a count that the page cannot see.
   * @param {string} actor
   * @param {string} target Picks among the actor's captives.
   */
  update(actor, target) {
    const fight = this.#fight;
    const advised = this.#canAdvise(actor) ? actor : "";
    if (advised !== this.actor) [this.actor, this.advice, this.goal, this.picked] = [advised, undefined, "", ""];

    const holds = fight.holdsOf(actor);
    const aimed = holds.every(({ holder }) => holder === actor) && holds.some(({ held }) => held === target);
    const question = { actor, ...(aimed && { target }), ...(this.goal && { goal: this.goal }) };
    const grounds = JSON.stringify([fight.encounter.version, fight.live, question]);
    const isWanted = advised && fight.live && this.#isInSight && !this.isHeldUp;
    if (grounds !== this.#grounds || this.status === "coming" && !isWanted) {
      this.#request.abort();
      [this.#grounds, this.status] = [grounds, "unwanted"];
    }
    if (isWanted && this.status === "unwanted") this.#ask(question);
  }

  /** @param {{goal?: string, picked?: string}} choice */
  choose(choice) {
    Object.assign(this, choice);
    this.#fight.changed();
  }

  /** @param {string} actor */
  #sides(actor) {
    return this.#fight.holdsOf(actor).flatMap(({ holder, held }) => [holder, held]);
  }

  /** @param {string} actor */
  #canAdvise(actor) {
    const fight = this.#fight;
    const sides = this.#sides(actor);
    return fight.isActive && sides.length > 0 && !fight.combatant(actor)?.conditions.includes("down") && !sides.some((id) => fight.withholdsOdds(id));
  }

  /** @param {Record<string, string>} question */
  async #ask(question) {
    const fight = this.#fight;
    this.status = "coming";
    this.#request = new AbortController();
    const { signal } = this.#request;
    try {
      await new Promise((resolve) => setTimeout(resolve, settleMilliseconds));
      signal.throwIfAborted();
      const advice = await fight.api.advice(fight.id, question, signal).catch(NoOdds.from);
      signal.throwIfAborted();
      [this.advice, this.status] = [advice, "fresh"];
      fight.changed();
    } catch (error) {
      if (!signal.aborted) report(error);
    }
  }
}
