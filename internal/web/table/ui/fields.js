// Forms that edit a JSON document. Play goes on while one is open, so it yields a merge patch
// (RFC 7396) of only what its user changed. An emptied field is null, which resets it.
// The server checks the ranges, and each input is named by its path so that errors find it.
import { checkbox, input, named, select } from "./controls.js";
import { h } from "./dom.js";

/**
 * @import {Options} from "./controls.js"
 * @import {View} from "./dom.js"
 *
 * @typedef {object} Field
 * @property {(doc: Doc, path: string) => View} view
 * @property {(values: FormData, path: string, opened: Doc, now: Doc) => Doc | false} change
 *
 * @typedef {object} Traits
 * @property {boolean} [required]
 * @property {boolean} [autofocus]
 * @property {string} [placeholder]
 * @property {string} [hint]
 * @property {(value: any) => string} [show]
 * @property {(typed: string) => unknown} [parse]
 */

/** @type {(fields: Field[], doc: Doc, path?: string) => View} */
export const showFields = (fields, doc, path = "") => fields.map((field) => field.view(doc, path));

/**
 * @param {Field[]} fields
 * @param {FormData} values
 * @param {Doc} opened The document that the form shows.
 * @param {Doc} [now] The same as it stands, since a list is replaced whole.
 * @returns {Doc}
 */
export function changes(fields, values, opened, now = opened, path = "") {
  return fields.reduce((patch, field) => {
    const change = Object.entries(field.change(values, path, opened, now) || {});
    return { ...patch, ...Object.fromEntries(change.map(([name, value]) => [name, patch[name] ? { ...patch[name], ...value } : value])) };
  }, /** @type {Doc} */ ({}));
}

/**
 * Applies a merge patch.
 * @param {any} doc
 * @param {any} patch
 * @returns {any}
 */
export function merged(doc, patch) {
  if (!(patch instanceof Object) || Array.isArray(patch)) return patch;
  const changed = Object.fromEntries(Object.keys(patch).map((name) => [name, merged(doc?.[name], patch[name])]));
  return Object.fromEntries(Object.entries({ ...doc, ...changed }).filter(([name]) => patch[name] !== null));
}

/**
 * Joins two merge patches into one.
 * @param {any} first
 * @param {any} second
 * @returns {any}
 */
export function followedBy(first, second) {
  if (!(second instanceof Object) || Array.isArray(second)) return second;
  return { ...first, ...Object.fromEntries(Object.keys(second).map((name) => [name, followedBy(first?.[name], second[name])])) };
}

/** @type {(values: FormData, name: string) => string} */
export const typed = (values, name) => String(values.get(name) ?? "").trim();

/** @param {Doc} patch */
export const isEmpty = (patch) => Object.keys(patch).length === 0;

/** @type {(name: string, label: string, traits?: Traits & {type?: string, step?: string}) => Field} */
export function text(name, label, traits = {}) {
  const { hint, show = String, parse = String, ...props } = traits;
  /** @param {Doc} doc */
  const shown = (doc) => ((doc[name] ?? null) === null ? "" : show(doc[name]).trim());
  return {
    view: (doc, path) => input(label, { name: path + name, value: shown(doc), ...props }, hint),
    change(values, path, opened) {
      const now = typed(values, path + name);
      return now !== shown(opened) && { [name]: now ? parse(now) : null };
    },
  };
}

/** @type {(name: string, label: string, traits?: Traits) => Field} */
export const number = (name, label, traits) => text(name, label, { type: "number", step: "any", parse: Number, ...traits });

/**
 * A list of texts.
 * @type {(name: string, label: string) => Field}
 */
export function lines(name, label) {
  /** @param {Doc} doc */
  const shown = (doc) => (doc[name] ?? []).join("\n").trim();
  return {
    view: (doc, path) => h("label", { class: "field" }, label, h("textarea", { name: path + name, rows: 4 }, shown(doc))),
    change(values, path, opened) {
      const now = typed(values, path + name).replaceAll("\r\n", "\n");
      return now !== shown(opened) && { [name]: now.split("\n").map((line) => line.replaceAll("\t", " ").trim()).filter(Boolean) };
    },
  };
}

/**
 * @param {string} name
 * @param {string} label
 * @param {Options} options One with an empty id stands for null.
 * @param {string} [usual] What the server takes by default, if not the first.
 * @returns {Field}
 */
export function choice(name, label, options, usual = named(options)[0]?.id) {
  return {
    view: (doc, path) => select(label, options, { name: path + name, value: doc[name] ?? usual }),
    change: (values, path, opened) => typed(values, path + name) !== (opened[name] ?? usual) && { [name]: typed(values, path + name) || null },
  };
}

/** @type {(name: string, label: string, meaning?: {on?: unknown, off?: unknown, usual?: unknown}) => Field} */
export const flag = (name, label, { on = true, off = false, usual = off } = {}) => ({
  view: (doc, path) => checkbox(label, { name: path + name, checked: (doc[name] ?? usual) === on }),
  change: (values, path, opened) =>
    values.has(path + name) !== ((opened[name] ?? usual) === on) && { [name]: values.has(path + name) ? on : off },
});

/** @type {(name: string, label: string, options: Options, usual?: string[]) => Field} */
export const set = (name, label, options, usual = []) => ({
  view: (doc, path) => h("fieldset", { class: "checks" },
    h("legend", {}, label),
    named(options).map(({ id, name: words }) => checkbox(words, { name: path + name, value: id, checked: (doc[name] ?? usual).includes(id) }))),
  change(values, path, opened, now) {
    const ticked = values.getAll(path + name);
    const turned = named(options).map(({ id }) => id).filter((id) => ticked.includes(id) !== (opened[name] ?? usual).includes(id));
    const untouched = (now[name] ?? usual).filter((/** @type {string} */ id) => !turned.includes(id));
    return turned.length > 0 && { [name]: [...untouched, ...turned.filter((id) => ticked.includes(id))] };
  },
});

/**
 * The fields of an inner object.
 * @type {(name: string, fields: Field[]) => Field}
 */
export const within = (name, fields) => ({
  view: (doc, path) => showFields(fields, doc[name] ?? {}, `${path}${name}/`),
  change(values, path, opened, now) {
    const patch = changes(fields, values, opened[name] ?? {}, now[name] ?? {}, `${path}${name}/`);
    return !isEmpty(patch) && { [name]: patch };
  },
});

/**
 * The fields of an inner object that is there only if its box is ticked.
 * @type {(name: string, label: string, fields: Field[]) => Field}
 */
export const optional = (name, label, fields) => ({
  view: (doc, path) => h("div", { class: "optional" },
    checkbox(label, { name: path + name, checked: Boolean(doc[name]) }),
    h("div", { class: "fields" }, within(name, fields).view(doc, path))),
  change: (values, path, opened, now) => (values.has(path + name)
    ? within(name, fields).change(values, path, opened, now) || !opened[name] && { [name]: {} }
    : Boolean(opened[name]) && { [name]: null }),
});

/**
 * Fields that are folded away until they are wanted.
 * @type {(label: string, fields: Field[]) => Field}
 */
export const fold = (label, fields) => ({
  view: (doc, path) => h("details", {}, h("summary", {}, label), h("div", { class: "fields" }, showFields(fields, doc, path))),
  change: (values, path, opened, now) => changes(fields, values, opened, now, path),
});
