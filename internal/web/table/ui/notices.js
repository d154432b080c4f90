// Tells the user what went wrong, and tells screen readers what happened.
import { Refusal, traffic } from "../api/transport.js";
import { byId, h, render } from "./dom.js";

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Refusal) {
    if (error.status === 412) return "Someone else acted first. Look at the log, and try again.";
    const further = error.problem?.errors?.filter(({ detail }) => !error.message.includes(detail)) ?? [];
    return [error.message, ...further.map(({ pointer, detail }) => `${pointer}: ${detail}`)].join("\n");
  }
  return error instanceof Error ? error.message : String(error);
}

/**
 * An open dialog covers the page, so it has places of its own.
 * @param {"alert" | "status"} role
 */
function noticeBox(role) {
  const layer = [...document.querySelectorAll("body, dialog[open]")].at(-1);
  return layer?.querySelector(`:scope > .notices > [role=${role}]`) ?? byId("news");
}

/** Keeps on screen whether something is being sent, or the server is out of reach. */
export function showTraffic() {
  function draw() {
    const errands = [...traffic.errands];
    const asked = errands.filter(({ cancel }) => cancel);
    const stop = h("button", { type: "button", onclick: () => asked.forEach(({ cancel }) => cancel?.()) }, "Stop trying");
    const notice = asked.some(({ failed }) => failed)
      ? h("div", { class: "notice" }, h("p", {}, "No answer yet. Trying again: it will count only once."), stop)
      : errands.some(({ failed }) => failed)
        ? h("div", { class: "notice" }, h("p", {}, "The connection is lost. Trying again…"))
        : asked.length > 0 && h("div", { key: "sending", class: "notice sending" }, "Sending…");
    const top = noticeBox("status");
    for (const box of document.querySelectorAll(".notices > [role=status]")) render(box, box === top && notice);
  }
  traffic.addEventListener("change", draw);
  addEventListener("close", draw, { capture: true });
}

/** @param {unknown} error */
export function report(error) {
  const box = noticeBox("alert");
  const dismiss = h("button", { class: "quiet", type: "button", onclick: () => render(box, null) }, "Dismiss");
  render(box, h("div", { class: "error" }, h("p", {}, explain(error)), dismiss));
}

/**
 * Makes an event handler that reports its failure, and clears the last one.
 * @param {(event: Event) => unknown} work
 * @returns {import("./dom.js").Handler}
 */
export function attempt(work) {
  return async (event) => {
    render(noticeBox("alert"), null);
    try {
      await work(event);
    } catch (error) {
      report(error);
    }
  };
}

/** @param {string} text */
export function announce(text) {
  const news = byId("news");
  news.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (news.childElementCount > 20) news.firstElementChild?.remove();
}
