// The game master's tools for one combatant in a fight.
import { button, form, input, select, submit } from "../ui/controls.js";
import { Dialog, askFirst, edit } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { choice, merged, number, typed } from "../ui/fields.js";
import { servedFields } from "../ui/served.js";
import { effectList, effectPicker } from "../views/effects.js";
import { healthInWords } from "../views/gauges.js";
import { openReinforcements } from "./muster.js";
import { editDefaults, editSheet, openNewcomer } from "./sheet.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Game} from "../games/index.js"
 */

/**
 * @param {Fight} fight
 * @param {Game} game
 */
export function openNewCombatant(fight, game) {
  const { campaign } = fight;
  openNewcomer(fight.session, game, {
    heading: "Add a combatant",
    preset: { secret: Boolean(fight.encounter.campaign_id) }, // A campaign's party comes in by the button.
    extra: [number("count", "How many", { placeholder: "1" })],
    above: (dialog) => campaign && h("div", {}, button("From the party or bestiary…", () => openReinforcements(fight, campaign, dialog))),
  }, ({ count, ...combatant }) => fight.send({ type: "add_combatant", combatant: { ...combatant, ...(count !== 1 && { count }) } }));
}

/**
 * Its one form is for wounds. Everything else opens above it, and leaves what was typed there alone.
 * @param {Fight} fight
 * @param {Schema<"Combatant">} opened
 */
export function openCombatant(fight, opened) {
  const { game, ruleset } = fight;
  const target = opened.id;
  const name = fight.nameOf(target);
  const dialog = new Dialog(name);
  const current = () => fight.combatant(target) ?? opened;
  /** @param {Doc} patch */
  const save = (patch) => fight.update(target, patch);

  /** @type {(values: FormData, submitter: HTMLElement | null) => unknown} */
  const wound = (values, submitter) =>
    fight.send({ type: submitter?.getAttribute("value") ?? "hurt", target, amount: Number(typed(values, "amount")), kind: typed(values, "kind") });
  const remove = () => askFirst(`Remove ${name}`, "Its holds end. Undo brings it back.", () => fight.send({ type: "remove_combatant", target }));

  dialog.keepUp(fight, () => {
    if (!fight.combatant(target) || !fight.isActive) return dialog.close();
    const { hidden } = current();
    const holds = fight.holdsOf(target);
    dialog.show(
      h("p", {}, healthInWords(current())),
      form({ class: "row" }, dialog.closing(wound),
        input("Amount", { name: "amount", type: "number", required: true, autofocus: true }),
        select("Kind", ruleset.damage_kinds, { name: "kind" }),
        submit("Hurt", { value: "hurt" }),
        submit("Heal", { value: "heal", class: null })),
      h("ul", { class: "list" }, holds.map((hold) => holdRow(fight, hold))),
      effectList(fight, current()),
      effectPicker(fight, target),
      h("div", { class: "row" },
        game && button("Edit the sheet", () => editSheet(game, current, save)),
        button("Defaults", () => editDefaults(ruleset, current, save)),
        fight.encounter.combatants.length > 1 && button("Set a hold", () => editHold(fight, { holder: target })),
        holds.length > 0
          ? button("Separate", () => fight.send({ type: "separate", target }))
          : button(hidden ? "Reveal" : "Hide from players", () => save({ hidden: !hidden })),
        button("Remove", remove)));
  });
}

/**
 * @param {Fight} fight
 * @param {Schema<"Grapple">} hold
 */
function holdRow(fight, hold) {
  return h("li", { key: hold.id },
    h("div", {},
      h("strong", {}, `${fight.nameOf(hold.holder)} holds ${fight.nameOf(hold.held)}`),
      h("p", { class: "hint" }, hold.label)),
    button("Change", () => editHold(fight, hold), { class: "quiet" }));
}

/**
 * Starts or corrects a hold, with no roll.
 * @param {Fight} fight
 * @param {{holder: string, held?: string}} hold
 */
function editHold(fight, hold) {
  const { holder, held } = hold;
  const fields = servedFields(fight.about("set_hold")?.fields);
  const others = fight.encounter.combatants.filter(({ id }) => id !== holder).map(({ id }) => ({ id, name: fight.nameOf(id) }));
  edit({
    heading: `${fight.nameOf(holder)} holds ${held ? fight.nameOf(held) : "someone"}`,
    action: "Set the hold",
    fields: held ? fields : [choice("held", "Whom", others), ...fields],
    doc: () => hold,
  }, (patch) => fight.send(merged({ type: "set_hold", holder, held: held ?? others[0]?.id }, patch)));
}
