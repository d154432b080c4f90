// Modal dialogs. The browser traps the focus in one, and gives it back when it closes.
import { button } from "./controls.js";
import { h, render } from "./dom.js";

/** @import {View} from "./dom.js" */

export class Dialog {
  #element = document.createElement("dialog");
  #heading;

  /** @param {string} heading */
  constructor(heading) {
    this.#heading = heading;
    this.#element.setAttribute("aria-label", heading);
    this.#element.addEventListener("close", () => this.#element.remove());
  }

  /**
   * Opens the dialog, or changes what it holds.
   * @param {View[]} content
   */
  show(...content) {
    const close = button("Close", () => this.close(), { class: "quiet" });
    render(this.#element, [
      h("header", {}, h("h2", {}, this.#heading), close),
      h("div", { class: "stack" }, content),
      h("div", { class: "notices" }, h("div", { role: "alert", unmanaged: true }), h("div", { role: "status", unmanaged: true })),
    ]);
    if (!this.#element.isConnected) document.body.appendChild(this.#element).showModal();
  }

  close() {
    this.#element.close();
  }

  /**
   * Makes work close the dialog if it succeeds.
   * @template Input
   * @param {(input: Input) => unknown} work
   * @returns {(input: Input) => Promise<void>}
   */
  closing(work) {
    return async (input) => {
      await work(input);
      this.close();
    };
  }
}

/**
 * Asks before something that cannot be undone.
 * @param {string} action
 * @param {string} consequence
 * @param {() => unknown} work
 */
export function askFirst(action, consequence, work) {
  const dialog = new Dialog(`${action}?`);
  dialog.show(h("p", {}, consequence), h("div", {}, button(action, dialog.closing(work), { class: "primary" })));
}

/**
 * Shows what an importer assumed or left out.
 * @param {string} summary
 * @param {string[]} notes
 */
export function importNotes(summary, notes) {
  return h("div", { class: "notice", role: "status" },
    h("strong", {}, summary),
    notes.length > 0 && h("ul", {}, notes.map((note) => h("li", {}, note))));
}
