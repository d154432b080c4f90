// Buttons, forms and labelled fields.
import { byId, h } from "./dom.js";
import { attempt } from "./notices.js";
import { title } from "./words.js";

/** @import {Props, View} from "./dom.js" */

/**
 * @param {View} label
 * @param {(event: Event) => unknown} work
 * @param {Props} [props]
 */
export function button(label, work, props) {
  return h("button", { type: "button", onclick: attempt(work), ...props }, label);
}

/** @type {(label: string, props?: Props) => View} */
export const submit = (label, props) => h("button", { class: "primary", ...props }, label);

/** @type {(label: string, name: string, value?: string, props?: Props) => View} */
export const textField = (label, name, value, props) =>
  h("label", { class: "field" }, label, h("input", { name, value, autocomplete: "off", ...props }));

/** @type {(label: string, name: string, value?: number | null, props?: Props) => View} */
export const numberField = (label, name, value, props) =>
  textField(label, name, value?.toString(), { type: "number", ...props });

/** @type {(label: string, name: string, checked?: boolean, props?: Props) => View} */
export const checkbox = (label, name, checked, props) =>
  h("label", { class: "check" }, h("input", { type: "checkbox", name, checked, ...props }), label);

/**
 * @param {string} label
 * @param {string} name
 * @param {readonly (string | {id: string, name: string})[]} options
 * @param {string} [chosen] If empty, the user must choose.
 */
export function select(label, name, options, chosen) {
  const named = options.map((option) => (typeof option === "string" ? { id: option, name: title(option) } : option));
  const items = named.map((option) => h("option", { value: option.id, selected: option.id === chosen }, option.name));
  return h("label", { class: "field" }, label, h("select", { name, required: chosen === "" }, chosen === "" && h("option", { value: "" }, "Choose…"), items));
}

/**
 * @param {string} label
 * @param {(file: File) => Promise<unknown>} use
 */
export function filePicker(label, use) {
  const onchange = attempt(async ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.[0]) return;
    // Cleared, so that the same file can be picked again once it is mended.
    await use(target.files[0]).finally(() => (target.value = ""));
  });
  return h("label", { class: "button" }, label, h("input", { type: "file", class: "unseen", onchange }));
}

/**
 * @param {Props} props
 * @param {(values: Values) => unknown} work Not run again while it is still running.
 * @param {View[]} children
 */
export function form(props, work, ...children) {
  const onsubmit = attempt(async (event) => {
    event.preventDefault();
    const element = event.target;
    if (!(element instanceof HTMLFormElement) || element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    try {
      await work(new Values(element));
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return h("form", { ...props, onsubmit }, children);
}

/**
 * The merge patch that turns one reading of a form into another. Play goes on while a
 * form is open, so a field that was left alone must not be sent.
 * @template {object} Reading
 * @param {Reading} before
 * @param {Reading} after
 * @returns {object}
 */
export function changes(before, after) {
  /** @type {(value: unknown) => value is object} */
  const merges = (value) => value instanceof Object && !Array.isArray(value);
  return Object.fromEntries(Object.entries(after).flatMap(([name, now]) => {
    const was = Reflect.get(before, name);
    if (JSON.stringify(was) === JSON.stringify(now)) return [];
    return [[name, merges(was) && merges(now) ? changes(was, now) : now ?? null]];
  }));
}

/**
 * What a form of the open dialog holds now.
 * @param {string} id
 */
export function valuesOf(id) {
  return new Values(/** @type {HTMLFormElement} */ (byId(id)));
}

/** What a form's fields hold. The server checks the ranges. */
export class Values {
  #data;

  /** @param {HTMLFormElement} element */
  constructor(element) {
    this.#data = new FormData(element);
  }

  /** @param {string} name */
  all(name) {
    return this.#data.getAll(name).map(String);
  }

  /** @param {string} name */
  text(name) {
    return this.all(name).join().trim();
  }

  /** @param {string} name */
  checked(name) {
    return this.#data.has(name);
  }

  /** @param {string} name */
  number(name) {
    return Number(this.text(name));
  }

  /** @param {string} name */
  optionalNumber(name) {
    return this.text(name) === "" ? undefined : this.number(name);
  }

  /**
   * @template {string} Option
   * @param {string} name
   * @param {readonly Option[]} options
   */
  oneOf(name, options) {
    const chosen = options.find((option) => option === this.text(name));
    if (!chosen) throw new Error(`Choose one of: ${options.join(", ")}.`);
    return chosen;
  }
}
