// A button with the odds of what it does, and the fields that adjust it.
import { button, input, named, select, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { percent, words } from "../ui/words.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Moves} from "../moves.js"
 */

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {{command: Schema<"Command">, label: string, odds?: Schema<"Odds"> | Schema<"OptionOdds"> | string}} move
 * @param {() => unknown} [work] If not simply to send it.
 */
export function moveButton(fight, moves, { command, label, odds }, work = () => moves.send(command)) {
  const carried = moves.adjustments.carried(command).map(({ who, adjustment, value }) => {
    const setting = named(adjustment.options ?? []).find(({ id }) => id === value)?.name ?? value;
    const whose = "actor" in command && who !== command.actor ? ` (${fight.nameOf(who)})` : "";
    return `${adjustment.label.replace(/ \(.*/, "")}: ${setting}${whose}`;
  });
  // Not `disabled`, which would drop the keyboard's focus.
  const props = { key: JSON.stringify(command), class: "move", "aria-disabled": fight.sending, "data-oddless": typeof odds === "string" };
  return button([
    h("strong", {}, label),
    typeof odds === "string" ? h("span", { class: "hint" }, odds) : odds && chances(fight, odds),
    carried.length > 0 && h("span", { class: "carried" }, carried.join(" · ")),
  ], work, props);
}

/**
 * The fields for whatever some commands can use, under each combatant's name.
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Doc[]} commands
 */
export function adjusters(fight, moves, commands) {
  const slots = new Map(commands.flatMap((command) => moves.adjustments.slots(command)).map((slot) => [slot.key, slot]));
  const actorFirst = [...Map.groupBy(slots.values(), ({ who }) => who)].toSorted(([a], [b]) => Number(b === moves.actor) - Number(a === moves.actor));
  return actorFirst.map(([who, own]) => h("fieldset", { key: who, class: "adjusters" },
    h("legend", {}, `For ${fight.nameOf(who)}'s next roll`),
    own.map(({ key, adjustment: { name, label, options } }) => {
      const props = { name: `${who}/${name}`, value: moves.adjustments.values.get(key) ?? "", oninput: withValue((value) => moves.adjust(key, value)) };
      return h("div", { key }, options
        ? select(label, [{ id: "", name: "As usual" }, ...options], props)
        : input(label, { type: "number", placeholder: "+0", ...props }));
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
