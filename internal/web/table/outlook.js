// The server's advice for an actor who is in a hold. The page has no plan of its own.
import { Refusal } from "../client/index.js";
import { whyNoOdds } from "./ui/errors.js";

export class Outlook {
  /** Who is advised. Empty if the actor is in no hold. */
  actor = "";
  /** @type {Schema<"Advice"> | string} Text says why there is none. */
  advice = "";
  /** Whether the advice is for an earlier state. It then keeps its place, but shows no figures. */
  stale = true;
  /** The goal that the user picked, if any. */
  goal = "";
  /** The label of the option that the user picked, if any. */
  picked = "";

  #fight;
  #asked = "";
  #request = new AbortController();

  /** @param {import("./fight.js").Fight} fight */
  constructor(fight) {
    this.#fight = fight;
  }

  /**
   * Any command may change the figures, if only by a count that the page cannot see.
   * @param {string} actor
   * @param {string} target Picks among the actor's captives.
   */
  async update(actor, target) {
    const fight = this.#fight;
    const holds = fight.isActive ? fight.holdsOf(actor) : [];
    const advised = holds.length > 0 ? actor : "";
    if (advised !== this.actor) [this.actor, this.advice, this.goal, this.picked] = [advised, "", "", ""];
    const aimed = holds.every(({ holder }) => holder === actor) && holds.some(({ held }) => held === target);
    const question = { actor, ...(aimed && { target }), ...(this.goal && { goal: this.goal }) };
    const grounds = JSON.stringify([fight.encounter.version, fight.live, question]);
    if (grounds === this.#asked) return;

    [this.#asked, this.stale] = [grounds, true];
    this.#request.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    if (!advised || !fight.live) return;
    const advice = await fight.api.advice(fight.id, question, signal).catch(excuse);
    if (signal.aborted) return;
    [this.advice, this.stale] = [advice, false];
    fight.changed();
  }

  /** @param {{goal?: string, picked?: string}} choice */
  choose(choice) {
    Object.assign(this, choice);
    this.#fight.changed();
  }
}

/** @param {unknown} error */
function excuse(error) {
  return error instanceof Refusal && error.status < 429 ? whyNoOdds(error) : "No odds: the server could not answer just now.";
}
