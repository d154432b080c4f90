// A button with the odds of what it does, and the reasons why some have none.
import { NoOdds } from "../no-odds.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { percent, words } from "../ui/words.js";
import { figuresOffer } from "./figures.js";

/**
 * @import {Move} from "../adjustments.js"
 * @import {Fight} from "../fight.js"
 * @import {Moves} from "../moves.js"
 */

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Move & {label: string, note?: string, odds?: Schema<"Odds"> | Schema<"OptionOdds"> | NoOdds}} move
 * @param {() => unknown} [work] If not simply to send it.
 */
export function moveButton(fight, moves, move, work = () => moves.send(move)) {
  const { command, label, note, odds } = move;
  const carried = moves.adjustments.carried(move).map(({ combatant, label: what, options, value }) => {
    const setting = options?.find(({ id }) => id === value)?.label ?? value;
    const whose = combatant && "actor" in command && combatant !== command.actor ? ` (${fight.nameOf(combatant)})` : "";
    return `${what.replace(/ \(.*/, "")}: ${setting}${whose}`;
  });
  // Not `disabled`, which would drop the keyboard's focus.
  const props = { key: JSON.stringify(command), class: "move", "aria-disabled": fight.sending };
  return button([
    h("strong", {}, label),
    odds && !(odds instanceof NoOdds) && chances(fight, odds),
    note && h("span", { class: "hint note", title: note }, note),
    carried.length > 0 && h("span", { class: "carried" }, carried.join(" · ")),
  ], work, props);
}

/**
 * Gives each reason once, however many moves share it.
 * @param {Fight} fight
 * @param {unknown[]} answers Odds, and what came in their place.
 */
export function whyNoOdds(fight, answers) {
  const refusals = answers.filter((answer) => answer instanceof NoOdds);
  const missing = refusals.find((refusal) => refusal.missing)?.missing;
  return refusals.length > 0 && [
    h("p", { class: "hint no-odds" }, [...new Set(refusals.map(({ reason }) => reason))].join(" ")),
    missing && fight.isGameMaster && figuresOffer(fight, missing),
  ];
}

/**
 * @param {Fight} fight
 * @param {Schema<"Odds"> | Schema<"OptionOdds">} odds
 */
function chances(fight, { outcomes: likeliestFirst, damage, control, assumed }) {
  // One order for every button makes the bars easy to compare.
  const outcomes = likeliestFirst.toSorted((a, b) => a.outcome.localeCompare(b.outcome));
  const means = [
    ...control.filter(({ values }) => values.length > 1).map(({ holder, mean }) => `${mean.toFixed(1)} control for ${fight.nameOf(holder)}`),
    ...damage.map(({ combatant, mean }) => `${mean.toFixed(1)} damage to ${fight.nameOf(combatant)}`),
  ];
  const assumptions = assumed.map(({ combatant, name, choice }) => `${fight.nameOf(combatant)}, ${words(name)}: ${words(choice)}`);
  return h("span", { class: "odds", title: assumed.length > 0 && `Assuming:\n${assumptions.join("\n")}` },
    h("span", { class: "odds-bar" },
      outcomes.map(({ outcome, probability }) => h("i", { "data-outcome": outcome, "--share": probability * 100 }))),
    h("span", { class: "legend" },
      outcomes.map(({ outcome, probability }) =>
        h("span", { "data-outcome": outcome }, h("b", {}, percent(probability)), ` ${words(outcome)} `))),
    means.length > 0 && h("span", { class: "hint" }, `Average: ${means.join(", ")}`));
}
