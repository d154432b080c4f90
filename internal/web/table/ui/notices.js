// Tells the user what is being sent and what went wrong, and tells screen readers what happened.
import { byId, h, render } from "./dom.js";
import { explain } from "./errors.js";

/** @import {View} from "./dom.js" */

/** @type {Record<"alert" | "status" | "timer", View>} An alert stays until the user dismisses it or does something else. */
const shown = { alert: null, status: null, timer: null };
let onDismiss = () => {};

/** An open dialog covers the page, so it has places of its own. The topmost are used. */
export function drawNotices() {
  for (const [role, notice] of Object.entries(shown)) {
    const boxes = [...document.querySelectorAll(`.notices > [role=${role}]`)].filter((box) => !box.closest("dialog:not([open])"));
    for (const box of boxes) render(box, box === boxes.at(-1) && notice);
  }
}

export function dismiss() {
  shown.alert = null;
  onDismiss();
  drawNotices();
}

/**
 * Makes the listeners for a client, which keep on screen what it is sending and what became of that.
 * @param {{stop: () => void, dismiss: () => void}} controls
 */
export function listenTo(controls) {
  onDismiss = controls.dismiss;
  const statuses = {
    idle: null,
    sending: h("div", { key: "sending", class: "notice sending" }, "Sending…"),
    retrying: h("div", { class: "notice" },
      h("p", {}, "No answer yet. Trying again: it will count only once."),
      h("button", { type: "button", onclick: controls.stop }, "Stop trying")),
    offline: h("div", { class: "notice" }, h("p", {}, "The connection is lost. Trying again…")),
  };
  return {
    /** @param {keyof statuses} status */
    onStatus(status) {
      shown.status = statuses[status];
      drawNotices();
    },
    /** @param {Error | string} notice */
    onNotice: (notice) => (notice instanceof Error ? report(notice) : tell(notice)),
  };
}

/**
 * @param {string} text
 * @param {"notice" | "error"} [kind]
 */
export function tell(text, kind = "notice") {
  shown.alert = h("div", { class: kind }, h("p", {}, text), h("button", { class: "quiet", type: "button", onclick: dismiss }, "Dismiss"));
  drawNotices();
}

/**
 * Shows, in dialogs only, what is waiting behind them.
 * @param {string} text
 */
export function remind(text) {
  shown.timer = text && h("div", { class: "notice" }, h("p", {}, text));
  drawNotices();
}

/**
 * @param {unknown} error
 * @param {HTMLFormElement} [form]
 */
export function report(error, form) {
  tell(explain(error, form), "error");
  form?.querySelector("[aria-invalid]")?.scrollIntoView({ block: "center" }); // Clear of the error, which now takes room.
}

/**
 * Makes an event handler that reports its failure, and clears the last one.
 * @param {(event: Event) => unknown} work
 * @returns {import("./dom.js").Handler}
 */
export function attempt(work) {
  return async (event) => {
    dismiss();
    try {
      await work(event);
    } catch (error) {
      report(error, event.target instanceof HTMLFormElement ? event.target : undefined);
    }
  };
}

/** @param {string} text */
export function announce(text) {
  const news = byId("news");
  news.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (news.childElementCount > 20) news.firstElementChild?.remove();
}
