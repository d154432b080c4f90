// The game master's forms for adding, changing and removing a combatant.
import { unique } from "../api/http.js";
import { gameOf } from "../games/index.js";
import { button, changes, checkbox, filePicker, form, numberField, select, submit, textField, valuesOf } from "../ui/controls.js";
import { Dialog, importNotes } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { slug } from "../ui/words.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Game} from "../games/index.js"
 * @import {Values} from "../ui/controls.js"
 */

/** @param {Fight} fight */
export function openNewCombatant(fight) {
  const game = gameOf(fight.encounter);
  if (!game) return;
  const dialog = new Dialog("Add a combatant");

  // Seats go by id, so one that came back would hand the newcomer to whoever had it before.
  const suffix = BigInt(unique()).toString(36).slice(-8);
  /** @param {Omit<Schema<"CombatantInput">, "id">} combatant */
  const add = (combatant) =>
    fight.send({ type: "add_combatant", combatant: { ...combatant, id: `${slug(combatant.name ?? "", "combatant")}-${suffix}` } });

  /** @param {File} file */
  const importCharacter = async (file) => {
    const { combatant: imported, notes } = await fight.api.importCharacter(file);
    const combatant = { ...imported, ...changes(blank, read(game, valuesOf("combatant"))), sheet: imported.sheet };
    await add(combatant);
    dialog.show(
      importNotes(`${combatant.name} has joined the fight.`, notes),
      h("div", {}, button("Done", () => dialog.close(), { class: "primary" })));
  };

  dialog.show(
    game.imports === "characters" && h("section", { class: "row" },
      filePicker("Import a character", importCharacter),
      h("p", { class: "hint" }, "A JSON file from Foundry VTT or Progeny. Or fill in the sheet:")),
    form({ id: "combatant", class: "stack" }, dialog.closing((values) => add(read(game, values))),
      fields(game),
      h("div", {}, submit("Add"))));
  const blank = read(game, valuesOf("combatant"));
}

/**
 * @param {Fight} fight
 * @param {Schema<"Combatant">} combatant
 */
export function openCombatant(fight, combatant) {
  const game = gameOf(fight.encounter);
  if (!game) return;
  const dialog = new Dialog(combatant.name);
  const target = combatant.id;
  const others = fight.encounter.combatants.filter(({ id }) => id !== target);
  const inHold = fight.encounter.grapples.some(({ holder, held }) => holder === target || held === target);

  /** @param {(values: Values) => Schema<"Command">} command */
  const sending = (command) => dialog.closing((/** @type {Values} */ values) => fight.send(command(values)));

  /** @type {(values: Values) => Schema<"Command">} */
  const hurt = (values) => ({ type: "hurt", target, amount: values.number("amount"), kind: values.oneOf("kind", game.damageKinds) });
  /** @type {(values: Values) => Schema<"Command">} */
  const hold = (values) => ({ type: "set_hold", holder: target, held: values.text("held"), ...game.readHold(values) });
  /** @type {(values: Values) => Schema<"Command">} */
  const update = (values) => ({ type: "update_combatant", target, patch: changes(opened, read(game, values)) });

  dialog.show(
    form({ class: "row" }, sending(hurt),
      numberField("Damage from outside", "amount", undefined, { required: true, autofocus: true }),
      select("Kind", "kind", game.damageKinds),
      submit("Hurt", { class: null })),
    others.length > 0 && form({ class: "row" }, sending(hold),
      select("Holds, without a roll", "held", others), game.holdFields, submit("Set hold", { class: null })),
    h("div", { class: "row" },
      inHold && button("Separate", dialog.closing(() => fight.send({ type: "separate", target }))),
      button("Remove from the fight", dialog.closing(() => fight.send({ type: "remove_combatant", target })))),
    h("hr"),
    form({ id: "combatant", class: "stack" }, sending(update), fields(game, combatant), h("div", {}, submit("Save"))));
  const opened = read(game, valuesOf("combatant"));
}

/**
 * @param {Game} game
 * @param {Schema<"Combatant">} [combatant]
 */
function fields(game, combatant) {
  return [
    h("div", { class: "row" },
      textField("Name", "name", combatant?.name, { required: true, autofocus: !combatant }),
      numberField("Initiative", "initiative", combatant?.initiative)),
    h("div", { class: "fields" }, game.sheetFields(combatant?.sheet)),
    h("div", { class: "row" },
      checkbox("Physical dice", "manual", combatant?.dice === "manual"),
      checkbox("Take default choices", "auto", combatant?.choices === "auto"),
      checkbox("Hide the sheet from players", "secret", combatant?.secret)),
  ];
}

/**
 * @param {Game} game
 * @param {Values} values
 * @returns {Omit<Schema<"CombatantInput">, "id">}
 */
function read(game, values) {
  return {
    name: values.text("name"),
    initiative: values.number("initiative"),
    dice: values.checked("manual") ? "manual" : "server",
    choices: values.checked("auto") ? "auto" : "ask",
    secret: values.checked("secret"),
    sheet: game.readSheet(values),
  };
}
