// The forms for a combatant's own fields, in a fight or in a campaign.
import { gameOf } from "../games/index.js";
import { Dialog, edit } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { changes, choice, flag, followedBy, merged, number, showFields, text, within } from "../ui/fields.js";
import { freshId, title } from "../ui/words.js";
import { importNotes, importer } from "./importer.js";

/**
 * @import {Game} from "../games/index.js"
 * @import {Field} from "../ui/fields.js"
 */

const automatic = flag("choices", "Never ask: take the defaults", { on: "auto", off: "ask" });

/** @type {(game: Game, extra?: Field[]) => Field[]} */
const allFields = (game, extra = []) => [
  text("name", "Name", { required: true }),
  ...extra,
  number("initiative", "Initiative"),
  text("team", "Team"),
  flag("secret", "Hide the sheet from players"),
  flag("hidden", "Hidden until it strikes"),
  flag("dice", "Physical dice", { on: "manual", off: "server" }),
  automatic,
  { view: () => h("hr"), change: () => false },
  within("sheet", game.sheet),
];

/**
 * @param {Game} game
 * @param {() => Doc} combatant As it stands.
 * @param {(patch: Doc) => unknown} save
 * @param {boolean} [sheetOnly] For a player.
 */
export function editSheet(game, combatant, save, sheetOnly) {
  edit({ heading: `${combatant().name}'s sheet`, action: "Save", fields: sheetOnly ? [within("sheet", game.sheet)] : allFields(game), doc: combatant }, save);
}

/**
 * @param {Schema<"Ruleset">} ruleset
 * @param {() => Doc} combatant
 * @param {(patch: Doc) => unknown} save
 */
export function editDefaults(ruleset, combatant, save) {
  const { questions = {}, preferences = [] } = gameOf({ ruleset: ruleset.id }) ?? {};
  const choices = ruleset.choices.filter(({ may_default: mayDefault, options }) => mayDefault && options.length > 0);
  edit({
    heading: `${combatant().name}'s defaults`,
    about: "These answers are given when nobody is asked, or the time runs out.",
    action: "Save",
    fields: [
      within("defaults", choices.map(({ name, options }) => choice(name, questions[name] ?? title(name), [{ id: "", name: "The usual" }, ...options]))),
      within("sheet", preferences),
      automatic,
    ],
    doc: combatant,
  }, save);
}

/**
 * Asks for a new combatant, typed in or imported. An import fills in the form, to be checked before it is added.
 * @param {import("../session.js").Session} session
 * @param {Game} game
 * @param {{heading: string, preset?: Doc, extra?: Field[], above?: (dialog: Dialog) => import("../ui/dom.js").View}} form
 * @param {(combatant: Doc) => unknown} add
 */
export function openNewcomer(session, game, { heading, preset = {}, extra, above }, add) {
  const dialog = new Dialog(heading);
  const fields = allFields(game, extra);
  let base = preset;
  let imports = 0;
  /** @type {Doc} What the user has typed, as a patch of whatever is imported. */
  let corrections = {};
  /** @type {Doc} */
  let imported = {};
  /** @type {string | undefined} The same for each try, so that trying again is a retry. */
  let id;

  /** @param {FormData} values */
  function submit(values) {
    const combatant = merged(base, changes(fields, values, base));
    return add({ ...combatant, id: id ??= freshId(combatant.name) });
  }

  /** @param {Blob} file */
  async function read(file) {
    const { combatant, notes } = await session.api.importCharacter(file, game.id);
    corrections = followedBy(corrections, changes(fields, dialog.values, base));
    // Corrections to another creature's sheet would spoil this one's. An edit to the text leaves its name or its figures.
    const isAnother = combatant.name !== imported.name && JSON.stringify(combatant.sheet) !== JSON.stringify(imported.sheet);
    if (isAnother) delete corrections.sheet;
    imported = combatant;
    base = merged({ ...preset, name: combatant.name, sheet: combatant.sheet, secret: preset.secret || combatant.secret }, corrections);
    imports++;
    draw(importNotes(`${combatant.name} is filled in below. Check it, and add it.`, notes));
  }

  const source = game.characters;
  const picker = source && importer(dialog, { paste: source.paste, hint: `${source.file} Or fill in the sheet:` }, read);

  /** @param {import("../ui/dom.js").View} [notes] */
  function draw(notes) {
    dialog.show(above?.(dialog), dialog.form("Add", submit, picker, notes,
      h("div", { key: `import ${imports}`, class: "fields" }, showFields(fields, base))));
  }

  draw();
}
