import { slotOf } from "../adjustments.js";
import { input, select, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { servedOptions } from "../ui/served.js";

/**
 * The fields for whatever some moves can use, under each combatant's name.
 * @param {import("../fight.js").Fight} fight
 * @param {import("../moves.js").Moves} moves
 * @param {import("../adjustments.js").Move[]} offered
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
