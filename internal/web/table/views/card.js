// How a combatant or a character is shown.
import { h } from "../ui/dom.js";
import { words } from "../ui/words.js";
import { vitals } from "./gauges.js";

/** @import {View} from "../ui/dom.js" */

/** Conditions that the picture, or another condition, already tells. */
const implied = { holding: "holding", held: "held", grappled: "held", unconscious: "down", incapacitated: "unconscious", prone: "unconscious", down: "dead" };

/** @param {string[]} conditions */
export const worthTelling = (conditions) => conditions.filter((condition) => !conditions.includes(Reflect.get(implied, condition)));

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
 * @param {Schema<"Combatant"> | Schema<"Character">} subject
 * @param {{place: number, tags: (string | false | undefined)[], heading?: View, current?: boolean, tool?: View, footer?: View}} trim
 */
export function card(subject, { place, tags, heading = subject.name, current, tool, footer }) {
  const { id, name } = subject;
  return h("article", { key: id, class: "card", "data-id": id, "aria-current": current },
    h("header", {}, token(name, place), h("h3", {}, heading), tool),
    h("ul", { class: "tags" }, tags.map((tag) => tag && h("li", { "data-tag": tag }, words(tag)))),
    vitals(subject),
    footer);
}
