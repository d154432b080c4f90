// Brings a campaign's character up to date from its file, as after a level.
import { Dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { importNotes, importer } from "./importer.js";

/**
 * The merge patch that turns one value into another.
 * @param {any} from
 * @param {any} to
 * @returns {any}
 */
function replacing(from, to) {
  if (!(to instanceof Object) || Array.isArray(to)) return to ?? null;
  return Object.fromEntries(Object.keys({ ...from, ...to }).map((name) => [name, replacing(from?.[name], to[name])]));
}

/**
 * @param {import("../games/index.js").CharacterSource} source
 * @param {Doc} sheet As it stands.
 * @param {Doc} imported
 */
function update({ kept, keptIfLacking }, sheet, imported) {
  /** @param {string} name */
  const isLacking = (name) => keptIfLacking.includes(name) && Object.keys(imported[name] ?? {}).length === 0;
  const replaced = Object.keys(imported).filter((name) => !kept.includes(name) && !isLacking(name));
  return { sheet: Object.fromEntries(replaced.map((name) => [name, replacing(sheet[name], imported[name])])) };
}

/**
 * @param {import("../session.js").Session} session
 * @param {import("../games/index.js").Game} game
 * @param {() => Doc} character As it stands.
 * @param {(patch: Doc) => unknown} save
 */
export function openReimport(session, { id, characters: source }, character, save) {
  if (!source) return;
  const { name } = character();
  const dialog = new Dialog(`Import over ${name}`);
  const picker = () => [
    h("p", {}, `The file's figures and attacks replace those of ${name}. Its wounds stay as they are here.`),
    importer(dialog, { hint: source.file }, read),
  ];

  /** @param {Blob} file */
  const read = async (file) => {
    const { combatant, notes } = await session.api.importCharacter(file, id);
    const summary = combatant.name === name ? "The file was read." : `The file is of ${combatant.name}, not ${name}. Check that it is the right one.`;
    dialog.show(picker(), dialog.form("Update", () => save(update(source, character().sheet, combatant.sheet)), importNotes(summary, notes)));
  };

  dialog.show(picker());
}
