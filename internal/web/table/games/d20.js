// What the sheet forms of the d20 games share.
import { text } from "../ui/fields.js";
import { list } from "../ui/list.js";
import { slug } from "../ui/words.js";

/** @import {Field} from "../ui/fields.js" */

/**
 * A list that is typed on one line, with commas.
 * @template Item
 * @param {string} name
 * @param {string} label
 * @param {{placeholder: string, show?: (item: Item) => string, parse: (typed: string) => Item}} item
 */
export const series = (name, label, { placeholder, show = String, parse }) => text(name, label, {
  placeholder,
  show: (items) => items.map(show).join(", "),
  parse: (typed) => typed.toLowerCase().split(",").map((item) => item.trim()).filter(Boolean).map(parse),
});

/** @type {(name: string, label: string) => Field} */
export const damageField = (name, label) => series(name, label, {
  placeholder: "2d6+3 slashing, 1d4 acid",
  show: ({ dice, type }) => `${dice} ${type}`,
  parse(typed) {
    const [, dice, type] = /^(.+?)\s+([a-z]+)$/.exec(typed) ?? [];
    if (!type) throw new Error(`${label}: write dice and a type, such as 2d6+3 slashing, 1d4 acid.`);
    return /** @type {Doc} */ ({ dice, type });
  },
});

/** @param {Field[]} fields Those of one attack. */
export const attackList = (fields) => list("attacks", "attack", fields, ({ name = "" }, others) => {
  const id = slug(name, "attack");
  return id === "fists" || others.some((other) => other.id === id) ? `${id}-${others.length + 1}` : id;
});
