// Modal dialogs. The browser traps the focus in one, and gives it back when it closes.
// None holds more than one form, so that no button discards what was typed for another.
import { button, form, submit } from "./controls.js";
import { h, render } from "./dom.js";
import { changes, showFields } from "./fields.js";
import { dismiss, drawNotices, tell } from "./notices.js";

/**
 * @import {View} from "./dom.js"
 * @import {Field} from "./fields.js"
 */

export class Dialog {
  #element = document.createElement("dialog");
  #heading;
  #closing = new AbortController();
  #isTypedIn = false;
  closed = this.#closing.signal;

  /** @param {string} heading */
  constructor(heading) {
    this.#heading = heading;
    this.#element.setAttribute("aria-label", heading);
    this.#element.addEventListener("close", () => {
      this.#element.remove();
      this.#closing.abort();
      drawNotices();
    });
    this.#element.addEventListener("input", () => (this.#isTypedIn = true));
    // A browser lets a second Escape through, whatever became of the first, unless the key itself is stopped.
    this.#element.addEventListener("keydown", (event) => event.key === "Escape" && this.#guard(event));
    this.#element.addEventListener("cancel", (event) => event.target === this.#element && this.#guard(event));
  }

  /**
   * Opens the dialog, or changes what it holds. Once closed, it stays so.
   * @param {View[]} content
   */
  show(...content) {
    if (this.closed.aborted) return;
    const close = button("Close", () => this.close(), { class: "quiet" });
    render(this.#element, [
      h("div", { class: "top" },
        h("header", {}, h("h2", {}, this.#heading), close),
        h("div", { class: "notices" }, ["alert", "status", "timer"].map((role) => h("div", { role, unmanaged: true })))),
      h("div", { class: "stack" }, content),
    ]);
    if (!this.#element.isConnected) document.body.appendChild(this.#element).showModal();
    drawNotices();
  }

  /**
   * Draws now, and whenever the source has a new state.
   * @param {EventTarget} source
   * @param {() => void} draw
   */
  keepUp(source, draw) {
    source.addEventListener("state", draw, { signal: this.closed });
    draw();
  }

  /**
   * A form that closes the dialog if its work succeeds.
   * @param {string} action
   * @param {(values: FormData) => unknown} work
   * @param {View[]} content
   */
  form(action, work, ...content) {
    return form({ class: "stack" }, this.closing(work), content, h("footer", {}, submit(action)));
  }

  /** What its form holds now. */
  get values() {
    return new FormData(this.#element.querySelector("form") ?? undefined);
  }

  close() {
    this.#element.close();
  }

  /**
   * Makes work close the dialog if it succeeds.
   * @template {unknown[]} Inputs
   * @param {(...inputs: Inputs) => unknown} work
   * @returns {(...inputs: Inputs) => Promise<void>}
   */
  closing(work) {
    return async (...inputs) => {
      await work(...inputs);
      this.close();
    };
  }

  /** @param {Event} event One that would close it. */
  #guard(event) {
    if (!this.#isTypedIn) return dismiss();
    event.preventDefault();
    tell("To discard what you have entered, press Close.");
  }
}

/**
 * Opens a form on a document.
 * @param {{heading: string, about?: string, action: string, fields: Field[], doc: () => Doc}} subject
 * @param {(patch: Doc) => unknown} save Gets what was changed.
 */
export function edit({ heading, about, action, fields, doc }, save) {
  const dialog = new Dialog(heading);
  const opened = doc();
  dialog.show(dialog.form(action, (values) => save(changes(fields, values, opened, doc())),
    about && h("p", {}, about),
    h("div", { class: "fields" }, showFields(fields, opened))));
}

/**
 * Asks before something that cannot be undone.
 * @param {string} action
 * @param {string} consequence
 * @param {() => unknown} work
 */
export function askFirst(action, consequence, work) {
  const dialog = new Dialog(`${action}?`);
  dialog.show(dialog.form(action, work, h("p", {}, consequence)));
}
