// The field for a list of named things, each with an `id`.
import { button } from "./controls.js";
import { h, render } from "./dom.js";
import { changes, flag, fold, isEmpty, merged } from "./fields.js";

/**
 * @param {string} name
 * @param {string} noun
 * @param {import("./fields.js").Field[]} fields
 * @param {(item: Doc, others: Doc[]) => string} newId
 * @returns {import("./fields.js").Field}
 */
export function list(name, noun, fields, newId) {
  const all = [...fields, flag("removed", `Remove this ${noun}`)];
  return {
    view(doc, path) {
      /** @type {Doc[]} */
      const items = doc[name] ?? [];
      /** @type {(item: Doc, i: number) => import("./dom.js").View} */
      const show = (item, i) => fold(item.name ?? `A new ${noun}`, all).view(item, `${path}${name}/${i}/`);
      /** @param {Event} event */
      function add({ target }) {
        const blanks = target instanceof Element && target.previousElementSibling;
        if (!blanks) return;
        render(blanks, Array.from({ length: blanks.childElementCount + 1 }, (_, i) => show({}, items.length + i)));
        blanks.lastElementChild?.setAttribute("open", "");
        blanks.lastElementChild?.querySelector("input")?.focus();
      }
      return h("div", { class: "items" }, items.map(show), h("div", { unmanaged: true }), button(`New ${noun}`, add));
    },

    change(values, path, opened, now) {
      /** @type {[Doc[], Doc[]]} */
      const [shown, present] = [opened[name] ?? [], now[name] ?? []];
      const patches = [];
      for (let i = 0; values.has(`${path}${name}/${i}/name`); i++) patches.push(changes(all, values, shown[i] ?? {}, shown[i] ?? {}, `${path}${name}/${i}/`));
      if (patches.every(isEmpty)) return false;

      const byId = new Map(patches.map((patch, i) => [shown[i]?.id, patch]));
      const items = present.map((item) => merged(item, byId.get(item.id) ?? {}));
      // A blank one between others is sent, so that the places in an error are those of the form.
      for (const patch of patches.slice(shown.length, patches.findLastIndex((one) => !isEmpty(one)) + 1)) {
        items.push({ id: newId(patch, items), ...merged({}, patch) });
      }
      return { [name]: items.filter(({ removed }) => !removed) };
    },
  };
}
