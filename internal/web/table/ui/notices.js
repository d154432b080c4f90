// Tells the user what is being sent and what went wrong, and tells screen readers what happened.
import { traffic } from "../api/transport.js";
import { byId, h, render } from "./dom.js";
import { explain } from "./errors.js";

/**
 * An open dialog covers the page, so it has places of its own.
 * @param {"alert" | "status"} role
 * @param {import("./dom.js").View} notice Shown in the topmost, in place of any other.
 */
function post(role, notice) {
  const boxes = [...document.querySelectorAll(`.notices > [role=${role}]`)].filter((box) => !box.closest("dialog:not([open])"));
  for (const box of boxes) render(box, box === boxes.at(-1) && notice);
}

/** Keeps on screen whether something is being sent, or the server is out of reach. */
export function showTraffic() {
  let wasFailing = false;
  function draw() {
    const errands = [...traffic.errands];
    const asked = errands.filter(({ cancel }) => cancel);
    const failing = errands.some(({ failed }) => failed);
    const stop = h("button", { type: "button", onclick: () => asked.forEach(({ cancel }) => cancel?.()) }, "Stop trying");
    if (asked.some(({ failed }) => failed)) {
      post("status", h("div", { class: "notice" }, h("p", {}, "No answer yet. Trying again: it will count only once."), stop));
    } else if (failing) {
      post("status", h("div", { class: "notice" }, h("p", {}, "The connection is lost. Trying again…")));
    } else {
      post("status", asked.length > 0 && h("div", { key: "sending", class: "notice sending" }, "Sending…"));
    }
    if (wasFailing && !failing) post("alert", null);
    wasFailing = failing;
  }
  traffic.addEventListener("change", draw);
  addEventListener("close", draw, { capture: true });
}

/** Play moves on, so an error outside a dialog does not stay for good. */
let fading = 0;

/**
 * @param {unknown} error
 * @param {HTMLFormElement} [form]
 */
export function report(error, form) {
  const dismiss = h("button", { class: "quiet", type: "button", onclick: () => post("alert", null) }, "Dismiss");
  post("alert", h("div", { class: "error" }, h("p", {}, explain(error, form)), dismiss));
  clearTimeout(fading);
  if (!document.querySelector("dialog[open]")) fading = setTimeout(() => post("alert", null), 15_000);
}

/**
 * Makes an event handler that reports its failure, and clears the last one.
 * @param {(event: Event) => unknown} work
 * @returns {import("./dom.js").Handler}
 */
export function attempt(work) {
  return async (event) => {
    post("alert", null);
    try {
      await work(event);
      post("alert", null);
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
