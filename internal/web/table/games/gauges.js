// The ways in which games show wounds.
import { h } from "../ui/dom.js";

/** @param {Record<string, number>} parts The size of each stretch, by its style. */
export function healthBar(parts) {
  return h("div", { class: "health", "aria-hidden": true }, Object.entries(parts).map(([kind, size]) => h("i", { class: kind, "--share": size })));
}

/**
 * A row of boxes, marked as on a character sheet.
 * @param {string} name
 * @param {number} boxes
 * @param {Record<string, number>} marks How many of each kind, from the left.
 */
export function track(name, boxes, marks) {
  const marked = Object.entries(marks).flatMap(([kind, count]) => Array.from({ length: count }, () => kind));
  const summary = Object.entries(marks).map(([kind, count]) => `${count} ${kind}`).join(", ");
  return h("div", { class: "track", role: "img", "aria-label": `${name}: ${summary}, of ${boxes}` },
    h("span", {}, name),
    h("div", {}, Array.from({ length: boxes }, (_, i) => h("i", { class: marked[i] }))));
}

/** @param {unknown[]} items Those that are falsy are left out. */
export function stats(...items) {
  return h("p", { class: "stats" }, items.filter(Boolean).join(" · "));
}
