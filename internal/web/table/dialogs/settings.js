// The name and house rules of a fight or a campaign.
import { button, checkbox, filePicker } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { changes, choice, flag, followedBy, merged, number, showFields, text, within } from "../ui/fields.js";
import { servedFields } from "../ui/served.js";
import { damageDice, hasTable } from "./figures.js";
import { importNotes } from "./importer.js";

/** @typedef {Schema<"Encounter"> | Schema<"Campaign">} Subject */

/** @param {Schema<"Ruleset">} ruleset */
function houseRules(ruleset) {
  const anyone = { on: "anyone", off: "gm" };
  return [
    within("options", [...servedFields(ruleset.option_fields), ...hasTable(ruleset) ? [damageDice] : []]),
    within("settings", [
      choice("order", "Turn order", ["free", "initiative"]),
      number("prompt_timeout_seconds", "Seconds to answer", { placeholder: "no limit" }),
      ...ruleset.turns ? [] : [flag("declarations", "Grapples must be declared first")],
      flag("modifiers", "Players add their own modifiers", anyone),
      flag("sheets", "Players edit their own sheets", anyone),
      flag("secret_odds", "Players see odds against secret sheets", anyone),
    ]),
  ];
}

/** @param {Subject} subject */
export function tableInUse({ options }) {
  const lines = "combat_table" in options ? options.combat_table.filter((row) => !row.stand_in).length : 0;
  return lines ? `Your own combat table is loaded: ${lines} ${lines === 1 ? "line" : "lines"}.` : "";
}

/**
 * @param {import("../session.js").Session} session
 * @param {string} heading
 * @param {() => Subject} current
 * @param {(patch: Doc) => Promise<unknown>} save
 * @param {string | null} [campaign] A fight's, which can keep the same rules.
 */
export function openSettings(session, heading, current, save, campaign) {
  const dialog = new Dialog(heading);
  const opened = current();
  const ruleset = session.ruleset(opened.ruleset);
  const fields = [text("name", "Name"), ...houseRules(ruleset)];

  /** @type {Doc} A change of combat table, which waits for Save like the rest. */
  let table = {};

  /** @param {FormData} values */
  async function submit(values) {
    await save(followedBy(changes(fields, values, opened, current()), table));
    const { options, settings } = current();
    if (campaign && values.has("keep")) await session.api.updateCampaign(campaign, { options, settings });
  }

  /** @param {File} [file] Without one, the table is cleared. */
  async function useTable(file) {
    const imported = file && await session.api.importCombatTable(file);
    table = { options: { combat_table: imported?.combat_table ?? [] } };
    draw(imported && imported.notes.length > 0 && importNotes(`From ${file?.name}:`, imported.notes));
  }

  /** @param {import("../ui/dom.js").View} [notes] */
  function draw(notes) {
    const loaded = tableInUse(merged(current(), table));
    dialog.show(dialog.form("Save", submit,
      h("div", { class: "fields" }, showFields(fields, opened)),
      hasTable(ruleset) && h("section", { class: "notice stack" },
        h("p", { role: "status" }, loaded || "No combat table has been entered. Import the book's, as a workbook, CSV or text with the columns Line, Deadly, Severe, Hit and Shield.",
          table.options && " Save to keep this change."),
        h("div", { class: "row" }, filePicker("Import a combat table", useTable), loaded && button("Clear the table", () => useTable()))),
      notes,
      campaign && checkbox("Keep all this as the campaign's house rules", { name: "keep" })));
  }

  draw();
}
