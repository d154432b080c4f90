// How a combatant or a character is shown.
import { h } from "../ui/dom.js";
import { words } from "../ui/words.js";

/** @import {View} from "../ui/dom.js" */

/**
 * An initial, and the number of one of many.
 * @param {string} name
 * @param {number} place In its list, which gives it a color.
 */
export function token(name, place) {
  const goldenAngle = 137.5;
  const initial = /[\p{Letter}\p{Number}]/u.exec(name)?.[0] ?? "?";
  return h("span", { class: "token", "--hue": 35 + goldenAngle * place, "aria-hidden": true }, / (\d\d?)$/.exec(name)?.[1] ?? initial.toUpperCase());
}

/**
 * @param {import("../games/index.js").Game | undefined} game
 * @param {{id: string, name: string, sheet?: Doc | null}} subject
 * @param {{place: number, tags: (string | false | undefined)[], heading?: View, current?: boolean, tool?: View, footer?: View}} trim
 */
export function card(game, { id, name, sheet }, { place, tags, heading = name, current, tool, footer }) {
  const vitals = sheet && game?.vitals(sheet);
  return h("article", { key: id, class: "card", "data-id": id, "aria-current": current },
    h("header", {}, token(name, place), h("h3", {}, heading), tool),
    h("ul", { class: "tags" }, tags.map((tag) => tag && h("li", { "data-tag": tag }, words(tag)))),
    vitals ? [vitals.bar, h("p", { class: "figures" }, vitals.summary), h("div", { class: "more" }, vitals.details)]
      : h("p", { class: "stats" }, "Its sheet is hidden."),
    footer);
}
