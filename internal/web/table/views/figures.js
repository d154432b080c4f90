// The two ways on when the book's figures are missing: enter them, or approximate.
import { openFigures, ownDice } from "../dialogs/figures.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Missing} from "../dialogs/figures.js"
 */

/**
 * @param {Fight} fight
 * @param {Missing} missing
 * @param {() => unknown} [carryOn]
 */
export function figuresOffer(fight, missing, carryOn) {
  async function approximate() {
    await fight.send({ type: "update_encounter", patch: { options: { figures: "approximate" } } });
    await carryOn?.();
  }
  return h("div", { class: "row figures" },
    button(missing.line === undefined ? "Enter the book's dice" : "Enter the book's row", () => openFigures(fight, missing, carryOn)),
    button("Approximate instead", approximate, { title: "For the rest of this fight" }));
}

/**
 * @param {Doc} options
 * @param {Missing} missing
 */
function isFilled(options, { line, damage }) {
  if (options.figures === "approximate") return true;
  return damage ? ownDice(options)[damage] : options.combat_table.some((/** @type {Doc} */ row) => row.line === line);
}

/**
 * @param {Fight} fight
 * @param {Schema<"Prompt">} prompt
 */
export function figuresForPrompt(fight, { id, missing }) {
  if (!missing || !fight.isGameMaster) return null;
  const carryOn = () => fight.send({ type: "answer", prompt: id });
  return isFilled(fight.encounter.options, missing)
    ? h("div", { class: "row figures" }, button("Carry on with the new figures", carryOn))
    : figuresOffer(fight, missing, carryOn);
}

/**
 * A prompt's question, without the advice for programs that the buttons stand for.
 * @param {string} text
 */
export const withoutRemedy = (text) => text.replace(/ Add (it|them) to options\.(combat_table|damage), .*? carries on\./, "");
