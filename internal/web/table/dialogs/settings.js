import { gameOf } from "../games/index.js";
import { changes, checkbox, filePicker, form, select, submit, textField, valuesOf } from "../ui/controls.js";
import { Dialog, importNotes } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

const orders = /** @type {const} */ (["free", "initiative"]);

/**
 * Changes the encounter's name, settings and house rules.
 * @param {import("../fight.js").Fight} fight
 */
export function openSettings(fight) {
  const dialog = new Dialog("Settings");
  const { name, settings, options } = fight.encounter;
  const game = gameOf(fight.encounter);

  /** @param {import("../ui/controls.js").Values} values */
  const read = (values) => ({
    name: values.text("name"),
    settings: { order: values.oneOf("order", orders), declarations: values.checked("declarations") },
    options: game?.readOptions(values),
  });
  /** @param {import("../ui/controls.js").Values} values */
  const save = (values) => fight.send({ type: "update_encounter", patch: changes(opened, read(values)) });

  /** @param {File} file */
  async function importTable(file) {
    const { combat_table, notes } = await fight.api.importCombatTable(file);
    await fight.send({ type: "update_encounter", patch: { options: { combat_table } } });
    draw(importNotes(`This fight now uses the ${combat_table.length} lines of ${file.name}.`, notes));
  }

  /** @param {import("../ui/dom.js").View} [notes] */
  function draw(notes) {
    dialog.show(
      form({ id: "settings", class: "stack" }, dialog.closing(save),
        h("div", { class: "row" },
          textField("Name", "name", name, { required: true }),
          select("Turn order", "order", orders, settings.order)),
        h("div", { class: "fields" }, game?.optionFields(options)),
        checkbox("Grapples must be declared first", "declarations", settings.declarations),
        h("div", {}, submit("Save"))),
      game?.imports === "combat tables" && h("section", { class: "row" },
        filePicker("Import a combat table", importTable),
        h("p", { class: "hint" }, "A CSV file with the columns Line, Deadly, Severe, Hit and Shield.")),
      notes);
  }

  draw();
  const opened = read(valuesOf("settings"));
}
