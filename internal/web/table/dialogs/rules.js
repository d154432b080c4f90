import { Dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/**
 * Shows some rules, with what Clinch decided kept apart from what their authors wrote.
 * @param {import("../fight.js").Fight} fight
 * @param {Set<string>} ids
 */
export function openRules({ ruleset }, ids) {
  const rules = [...ids].flatMap((id) => ruleset.rules.find((rule) => rule.id === id) ?? []);
  new Dialog("The rules behind it").show(
    rules.map(({ id, mark, text, base, rulings }) => h("section", {},
      h("h3", {}, h("code", {}, id), " ", h("span", { class: "outcome" }, mark)),
      h("p", {}, text),
      base.map((line) => h("p", { class: "hint" }, h("strong", {}, "Base game: "), line)),
      rulings.map((line) => h("p", { class: "hint" }, h("strong", {}, "Clinch's ruling: "), line)))),
    h("p", { class: "hint" }, ruleset.credit));
}
