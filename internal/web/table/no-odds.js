import { Refusal } from "../client/index.js";
import { explain } from "./ui/errors.js";

/** Stands in for odds, a forecast or advice that the server will not give. */
export class NoOdds {
  /**
   * @param {string} reason
   * @param {import("./dialogs/figures.js").Missing} [missing] What the book would have to supply.
   */
  constructor(reason, missing) {
    this.reason = reason;
    this.missing = missing;
  }

  /**
   * Throws anything but a refusal again.
   * @param {unknown} error
   */
  static from(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.problem?.code === "figures_needed") {
      const [lack = ""] = error.problem.detail.split(". ");
      const line = lack.match(/line ([+-]\d+)/)?.[1];
      return new NoOdds(`No odds without the book. ${lack}.`, line ? { line: Number(line) } : {});
    }
    if (error.problem?.code === "odds_too_large") return new NoOdds("No odds: there are too many dice to count.");
    if (error.problem?.code === "prompt_pending") return new NoOdds("No odds until the open question is answered.");
    if (error.status === 403) return new NoOdds("No odds: someone's sheet is hidden.");
    return new NoOdds(error.status === 422 ? `No odds. ${explain(error)}` : "No odds until this is settled.");
  }
}
