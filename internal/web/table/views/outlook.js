import { h } from "../ui/dom.js";
import { percent } from "../ui/words.js";
import { figuresForOdds } from "./figures.js";

/**
 * A column for each round, as tall as the chance to be free by its end.
 * @param {import("../fight.js").Fight} fight
 * @param {import("../outlook.js").Outlook} outlook
 */
export function outlookPanel(fight, { captive, rounds }) {
  return captive && fight.isActive && fight.game && h("section", { key: "outlook", class: "panel stack outlook" },
    h("h3", {}, `When is ${fight.nameOf(captive)} free?`),
    typeof rounds === "string" ? [h("p", { class: "hint" }, rounds), figuresForOdds(fight, [rounds])] : [
      h("ol", { class: "chart" }, rounds.map(({ round, chance }) =>
        h("li", { "--chance": chance }, h("b", {}, percent(chance)), h("i"), h("span", {}, ` round ${round}`)))),
      h("p", { class: "hint" }, `The chance by the end of each round, if ${fight.game.assumption}.`),
    ]);
}
