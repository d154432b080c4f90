// Draws the server's gauges, whichever game they are from.
import { h } from "../ui/dom.js";
import { words } from "../ui/words.js";

/** @typedef {Schema<"Gauge">} Gauge */

/** @param {Gauge} gauge */
const count = ({ name, value }) => `${name}: ${value}`;

/** @param {Gauge} gauge */
const woundsOf = ({ wounds = [] }) => wounds.filter(({ kind, amount }) => amount > 0 && kind !== "untyped").map(({ kind, amount }) => `${amount} ${words(kind)}`);

/**
 * A line that breaks between its items.
 * @param {(string | undefined)[]} items
 */
const dotted = (items) => items.map((item, i) => [h("span", {}, item, i < items.length - 1 && "\u00a0·"), " "]);

/**
 * Such as "12 of 20 hit points", unless the sheet is secret.
 * @param {{gauges?: Gauge[]}} subject
 */
export function healthInWords({ gauges: [health] = [] }) {
  return health && `${health.value} of ${health.max} ${health.name.toLowerCase()}`;
}

/**
 * These matter only to whoever is acting, so cards leave them out.
 * @param {{gauges?: Gauge[]}} actor
 */
export function leftOfTheTurn({ gauges = [] }) {
  return gauges.filter((gauge) => gauge.of_turn).map(count);
}

/**
 * A sheet with one kind of health gets a bar, and one with several gets rows of boxes.
 * @param {{gauges?: Gauge[], stats?: string}} subject
 */
export function vitals(subject) {
  const [health, ...others] = subject.gauges?.filter((gauge) => !gauge.of_turn) ?? [];
  if (!health) return h("p", { class: "stats" }, "Its sheet is hidden.");
  const inBoxes = others.some(({ wounds }) => wounds);
  const wounds = !inBoxes && health.wounds?.length !== 1 ? woundsOf(health) : [];
  return [
    inBoxes ? track(health) : bar(health),
    h("p", { class: "figures" }, dotted([healthInWords(subject), ...inBoxes ? [] : others.map(count)])),
    h("div", { class: "more" }, inBoxes && others.map(track), h("p", { class: "stats" }, dotted([...wounds, ...subject.stats?.split(" · ") ?? []]))),
  ];
}

/** @param {Gauge} gauge */
function bar({ value, wounds: [grave, light] = [] }) {
  const stretches = { left: value, light: light?.amount ?? 0, grave: grave?.amount ?? 0 };
  return h("div", { class: "health", "aria-hidden": true }, Object.entries(stretches).map(([kind, size]) => h("i", { class: kind, "--share": size })));
}

/**
 * A row of boxes, marked as on a character sheet.
 * @param {Gauge} gauge
 */
function track(gauge) {
  const { name, value, max, wounds } = gauge;
  const marks = wounds ? wounds.flatMap(({ amount }, i) => Array(amount).fill(i === 0 ? "grave" : "light")) : Array(value).fill("filled");
  return h("div", { key: gauge.id, class: "track", role: "img", "aria-label": [`${count(gauge)} of ${max}`, ...woundsOf(gauge)].join(", ") },
    h("span", {}, name),
    h("div", {}, Array.from({ length: max }, (_, i) => h("i", { class: marks[i] }))));
}
