// The log, with the command that moved last on top, and the dice of each roll.
import { openRules } from "../dialogs/rules.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { words } from "../ui/words.js";
import { withoutRemedy } from "./figures.js";

/** @import {Fight} from "../fight.js" */

/** @param {Fight} fight */
export function logPanel(fight) {
  const commands = Map.groupBy(fight.events.toReversed(), (event) => event.command_id);
  return h("section", { id: "log", class: "panel log", "aria-label": "Log", tabindex: 0 },
    h("h2", {}, "Log"),
    h("ol", { reversed: true }, [...commands].map(([id, events]) => entry(fight, id, events.toReversed()))),
    fight.logStart > 0 && h("p", { class: "hint" }, "Download the transcript for what came before."));
}

/**
 * What happened last, for screens on which the log is out of sight. Its height never changes.
 * @param {Fight} fight
 */
export function latest({ events }) {
  const last = events.filter((event) => event.version === events.at(-1)?.version);
  const told = last.filter(({ type }) => !/^(prompt_|rolled|conditions_changed|rule_applied|command_resolved)/.test(type));
  const outcome = last.at(-1)?.outcome;
  const showLog = () => document.getElementById("log")?.focus();
  return button(h("span", {},
    outcome && outcome !== "done" && h("span", { class: "outcome", "data-outcome": outcome }, words(outcome)), " ",
    (told.length ? told : last).map(({ text }) => withoutRemedy(text)).join(" ") || "The log"), showLog, { class: "latest", title: "Go to the log" });
}

/**
 * @param {Fight} fight
 * @param {number} id
 * @param {Schema<"Event">[]} events All of one command.
 */
function entry(fight, id, events) {
  const undone = events.some((event) => event.undone);
  const outcome = undone ? "undone" : events.at(-1)?.outcome;
  const notable = outcome && outcome !== "done";
  const rules = new Set(events.map(({ rule }) => rule));
  const lines = events.filter((event) => isWorthALine(fight, event));
  return h("li", { key: id, "data-undone": undone, "data-type": events[0]?.type },
    (lines.length ? lines : events).map((event) =>
      h("p", { key: event.seq, "data-type": event.type }, faces(event), undone ? h("s", {}, withoutRemedy(event.text)) : withoutRemedy(event.text))),
    notable && h("footer", {},
      h("span", { class: "outcome", "data-outcome": outcome }, words(outcome)),
      button("Why?", () => openRules(fight, rules), { class: "quiet", title: "Show the rules behind this" })));
}

/**
 * Once a prompt is answered, the choice or the dice tell the story without it. `command_resolved` only carries the outcome.
 * @param {Fight} fight
 * @param {Schema<"Event">} event
 */
function isWorthALine(fight, event) {
  if (event.type === "prompt_opened") return event.undone || fight.encounter.prompts.some(({ id }) => id === event.data.prompt);
  return event.type === "prompt_closed" ? event.data.kind !== "dice" : event.type !== "command_resolved";
}

/**
 * The event's text says the same, so screen readers skip the dice.
 * @param {Schema<"Event">} event
 */
export function faces(event) {
  if (event.type !== "rolled" || !event.data.faces) return null;
  const { faces: shown, special_dice: special = 0, source } = event.data;
  return h("span", { class: "dice", "aria-hidden": true },
    shown.map((face, i) => h("b", { "data-special": i >= shown.length - special }, face)),
    source === "manual" && h("small", {}, "by hand"));
}
