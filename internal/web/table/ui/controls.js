// Buttons, forms and labelled inputs.
import { h } from "./dom.js";
import { attempt } from "./notices.js";
import { title } from "./words.js";

/**
 * @import {Props, View} from "./dom.js"
 * @typedef {readonly (string | {id: string, name: string})[]} Options
 */

/** @type {(label: View, work: (event: Event) => unknown, props?: Props) => View} */
export const button = (label, work, props) => h("button", { type: "button", onclick: attempt(work), ...props }, label);

/** @type {(label: string, props?: Props) => View} */
export const submit = (label, props) => h("button", { class: "primary", ...props }, label);

/** @type {(label: string, props: Props, hint?: string) => View} */
export const input = (label, props, hint) =>
  h("label", { class: "field" }, label, h("input", { autocomplete: "off", ...props }), hint && h("small", {}, hint));

/** @type {(label: string, props: Props) => View} */
export const checkbox = (label, props) => h("label", { class: "check" }, h("input", { type: "checkbox", ...props }), label);

/** @param {Options} options */
export const named = (options) => options.map((option) => (typeof option === "string" ? { id: option, name: title(option) } : option));

/** @type {(label: string, options: Options, props: Props) => View} */
export const select = (label, options, props) =>
  h("label", { class: "field" }, label,
    h("select", props, named(options).map(({ id, name }) => h("option", { key: id, value: id }, name))));

/**
 * Makes a handler that is given what its input now holds.
 * @param {(value: string) => unknown} work
 */
export function withValue(work) {
  return attempt(({ target }) => target && "value" in target && work(String(target.value)));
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
 * @param {(values: FormData, submitter: HTMLElement | null) => unknown} work Not run again while it is still running.
 * @param {View[]} children
 */
export function form(props, work, ...children) {
  const onsubmit = attempt(async (event) => {
    event.preventDefault();
    const element = event.target;
    if (!(element instanceof HTMLFormElement && event instanceof SubmitEvent) || element.hasAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    for (const field of element.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
    try {
      await work(new FormData(element), event.submitter);
    } finally {
      element.removeAttribute("aria-busy");
    }
  });
  return h("form", { ...props, onsubmit }, children);
}
