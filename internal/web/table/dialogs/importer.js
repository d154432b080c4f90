// What the dialogs that read a user's file share.
import { filePicker, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { typed } from "../ui/fields.js";

/**
 * The controls that take a creature as a file or, once the typing pauses, as text.
 * @param {import("../ui/dialog.js").Dialog} dialog
 * @param {{paste?: string, hint: string}} words With no label to `paste` under, it takes only files.
 * @param {(file: Blob) => Promise<void>} read
 */
export function importer(dialog, { paste, hint }, read) {
  let keystrokes = 0;
  const oninput = withValue(async () => {
    const mine = ++keystrokes;
    await new Promise((resolve) => setTimeout(resolve, 300));
    const pasted = typed(dialog.values, "pasted");
    if (mine === keystrokes && pasted) await read(new Blob([pasted]));
  });
  return [
    paste && h("label", { class: "field" }, paste, h("textarea", { name: "pasted", rows: 3, autofocus: true, oninput })),
    h("div", { class: "row" }, filePicker("Import a file", read), h("p", { class: "hint" }, hint)),
  ];
}

/**
 * Shows what the server assumed or left out.
 * @param {string} summary
 * @param {string[]} notes
 */
export function importNotes(summary, notes) {
  return h("div", { class: "notice", role: "status" },
    h("strong", {}, summary),
    notes.length > 0 && h("ul", {}, notes.map((note) => h("li", {}, note))));
}
