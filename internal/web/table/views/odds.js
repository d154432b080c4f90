// A button with the odds of what it does, and the fields that adjust it.
import { slotOf } from "../adjustments.js";
import { button, input, select, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { servedOptions } from "../ui/served.js";
import { percent, words } from "../ui/words.js";

/**
 * @import {Move} from "../adjustments.js"
 * @import {Fight} from "../fight.js"
 * @import {Moves} from "../moves.js"
 */

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Move & {label: string, note?: string, odds?: Schema<"Odds"> | Schema<"OptionOdds"> | string}} move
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
  const props = { key: JSON.stringify(command), class: "move", "aria-disabled": fight.sending, "data-oddless": typeof odds === "string" };
  return button([
    h("strong", {}, label),
    typeof odds === "string" ? h("span", { class: "hint" }, odds) : odds && chances(fight, odds),
    note && h("span", { class: "hint note", title: note }, note),
    carried.length > 0 && h("span", { class: "carried" }, carried.join(" · ")),
  ], work, props);
}

/**
 * The fields for whatever some moves can use, under each combatant's name.
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Move[]} offered
 */
export function adjusters(fight, moves, offered) {
  const slots = new Map([
    ...offered.flatMap(({ adjustments = [] }) => adjustments).map((adjustment) => ({ ...adjustment, slot: slotOf(adjustment), placeholder: "+0" })),
    ...offered.flatMap(({ extras = [] }) => extras).map((extra) => ({ ...extra, combatant: moves.actor, slot: extra.name, placeholder: extra.default })),
  ].map((field) => [field.slot, field]));
  // A field keeps its place, whichever moves are on offer.
  const listsFirst = [...slots.values()].toSorted((a, b) => Number(!a.options) - Number(!b.options) || a.label.localeCompare(b.label));
  const actorFirst = [...Map.groupBy(listsFirst, ({ combatant }) => combatant)].toSorted(([a], [b]) => Number(b === moves.actor) - Number(a === moves.actor));
  return actorFirst.map(([who, own]) => h("fieldset", { key: who, class: "adjusters" },
    h("legend", {}, `For ${fight.nameOf(who)}'s next roll`),
    own.map(({ slot, label, options, placeholder }) => {
      const props = { name: slot, value: moves.adjustments.values.get(slot) ?? "", oninput: withValue((value) => moves.adjust(slot, value)) };
      return h("div", { key: slot }, options
        ? select(label, [{ id: "", name: "As usual" }, ...servedOptions(options)], props)
        : input(label, { type: "number", placeholder, ...props }));
    })));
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
