// Chances round by round, as bars in a table.
import { h } from "../ui/dom.js";
import { percent } from "../ui/words.js";

/** @param {number} [chance] Missing while it is not known. */
export const figure = (chance) => (chance === undefined ? "…" : percent(chance));

/** @param {number} margin */
export const estimated = (margin) => margin > 0 && ` Estimated, to within ${Math.round(margin * 100)} points.`;

/**
 * @param {{round: number}[]} rounds
 * @param {{label: string, measure?: string, chances: (number | undefined)[]}[]} rows
 * @param {string} [caption]
 */
export function chart(rounds, rows, caption) {
  return h("table", { class: "chart" },
    caption && h("caption", {}, caption),
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "By round"), rounds.map(({ round }) => h("th", { scope: "col" }, round)))),
    h("tbody", {}, rows.map(({ label, measure, chances }) => h("tr", { "data-measure": measure },
      h("th", { scope: "row" }, label),
      chances.map((chance) => h("td", { "--chance": chance ?? 0 }, `${figure(chance)} `, h("i")))))));
}
