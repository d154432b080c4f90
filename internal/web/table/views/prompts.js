// The choices and physical dice that commands are waiting for.
import { NoOdds } from "../no-odds.js";
import { button, form, input, select, submit } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { typed } from "../ui/fields.js";
import { servedOptions, unchosen } from "../ui/served.js";
import { listed } from "../ui/words.js";
import { adjusters } from "./adjusters.js";
import { figuresForPrompt, withoutRemedy } from "./figures.js";
import { faces } from "./log.js";
import { moveButton, whyNoOdds } from "./odds.js";
import { tokenOf } from "./stage.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Moves} from "../moves.js"
 */

/**
 * Whether a prompt should interrupt the caller. A game master may answer any, but is not pulled away
 * by those that are put to players, nor from choosing a monster's move.
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Schema<"Prompt">} prompt
 */
export function isUrgent(fight, moves, prompt) {
  if (!fight.isGameMaster) return fight.mayAnswer(prompt);
  if (prompt.game_master || prompt.combatant === moves.actor || prompt.command_id === fight.lastCommand) return true;
  const isChoosing = fight.isGameMastersOwn(moves.actor) && fight.combatant(moves.actor)?.has_action;
  return fight.isGameMastersOwn(prompt.combatant) && !isChoosing;
}

/**
 * @param {Fight} fight
 * @param {Schema<"Prompt">[]} prompts
 */
export function awaited(fight, prompts) {
  const names = prompts.map((prompt) => (prompt.game_master ? "the game master" : fight.nameOf(prompt.combatant)));
  return `Waiting for ${listed(names)}`;
}

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {boolean} urgent Which of the prompts to show.
 */
export function promptsPanel(fight, moves, urgent) {
  const prompts = fight.encounter.prompts.filter((prompt) => isUrgent(fight, moves, prompt) === urgent);
  return prompts.length > 0 && h("section", { key: `prompts ${urgent}`, class: "panel stack prompts", "data-mine": urgent },
    h("h2", {}, urgent && !fight.isGameMaster ? "Over to you" : awaited(fight, prompts)),
    prompts.map((prompt) => h("div", { key: prompt.id, id: `prompt-${prompt.id}`, class: "stack prompt", role: "group", tabindex: -1, "aria-label": withoutRemedy(prompt.text) },
      h("p", { class: "question" }, tokenOf(fight, prompt.combatant), withoutRemedy(prompt.text)),
      fight.mayAnswer(prompt) && (prompt.options ? options(fight, moves, prompt) : dice(fight, prompt)),
      figuresForPrompt(fight, prompt),
      h("div", { class: "row tools" },
        prompt.expires_at && h("span", { class: "outcome", role: "timer" }, countdown(fight, prompt)),
        fight.isGameMaster && button("Take the move back", () => fight.send({ type: "undo", command_id: prompt.command_id }), { class: "quiet" })))));
}

/**
 * Words for the prompts that must not go unseen behind a dialog, if there are any.
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {string[]} seen The ids of those that were on show before the dialog, which may be there to answer one.
 */
export function reminder(fight, moves, seen) {
  const [first, ...others] = fight.encounter.prompts.filter((prompt) =>
    (prompt.expires_at ? fight.mayAnswer(prompt) : !seen.includes(prompt.id) && isUrgent(fight, moves, prompt)));
  if (!first) return "";
  return `${awaited(fight, [first, ...others])}${first.expires_at ? `: ${countdown(fight, first)}` : ""}. Close this to answer.`;
}

/**
 * @param {Fight} fight
 * @param {Schema<"Prompt">} prompt
 */
function countdown({ api }, { expires_at: deadline, kind }) {
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline ?? "") - api.now()) / 1000));
  const left = seconds < 120 ? `${seconds} s` : seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
  return `${left} left, then ${kind === "dice" ? "the server rolls" : "the default is taken"}`;
}

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Schema<"Prompt">} prompt
 */
function options(fight, moves, prompt) {
  const answer = fight.answerTo(prompt);
  const odds = moves.odds(answer);
  const expectsOdds = !prompt.missing && !fight.encounter.combatants.some(({ id }) => fight.withholdsOdds(id));
  // A re-roll is chosen by the dice, which a narrow screen's log has out of sight.
  const roll = fight.events.findLast((event) => event.type === "rolled" && event.command_id === prompt.command_id && event.data.combatant === prompt.combatant);
  return [
    roll && h("p", { class: "hint last-roll" }, faces(roll), roll.text),
    h("div", { class: "tiles", "data-odds": expectsOdds }, prompt.options?.map(({ id, label }) => moveButton(fight, moves, {
      ...fight.answerTo(prompt, id),
      label: prompt.expires_at && id === prompt.default ? `${label} (the default)` : label,
      odds: odds instanceof NoOdds ? odds : odds?.options?.find(({ choice }) => choice === id),
    }))),
    adjusters(fight, moves, [answer]),
    whyNoOdds(fight, [odds]),
  ];
}

/**
 * One form, with a field for each die and for each other way in which the prompt takes a roll.
 * @param {Fight} fight
 * @param {Schema<"Prompt">} prompt
 */
function dice(fight, { id, dice: groups = [], accepts = [], words, range }) {
  /** @param {Doc} [roll] */
  const answer = (roll) => fight.send({ type: "answer", prompt: id, roll });
  const each = groups.flatMap((group) => Array.from({ length: group.count }, () => group));
  const hasDice = accepts.includes("faces");
  const shortcuts = accepts.filter((name) => name !== "faces");

  /** @param {FormData} values */
  function enter(values) {
    const shown = each.map((_, i) => typed(values, `faces/${i}`));
    const [shortcut, ...others] = shortcuts.filter((name) => typed(values, name));
    if (!shortcut) return answer({ faces: each.map(({ sides }, i) => faceOf(shown[i] ?? "", sides)) });
    if (others.length || shown.some(Boolean)) throw new Error(`Enter the dice or the ${shortcut}, not both.`);
    if (words) return answer({ [shortcut]: typed(values, shortcut) });

    const value = Number(typed(values, shortcut));
    const send = () => answer({ [shortcut]: value });
    if (!range || value >= range.min && value <= range.max) return send();
    return askFirst(`Enter ${value}`, `This roll gives ${range.min} to ${range.max}, with the bonuses that are known here. Go on only if another accounts for the rest.`, send);
  }

  return form({ class: "stack" }, enter,
    hasDice && h("div", { class: "row faces" }, each.map(({ sides, kind }, i) => h("input", {
      name: `faces/${i}`, inputmode: "numeric", autocomplete: "off", placeholder: `d${sides}`, "data-kind": kind, "aria-label": `Die ${i + 1}, ${kind} d${sides}`,
    }))),
    h("div", { class: "row extras" },
      shortcuts.map((name) => (words
        ? select(`Or the ${name} on your table`, [unchosen, ...servedOptions(words)], { name })
        : input(`${hasDice ? "Or the" : "The"} ${name === "total" ? "total, with bonuses" : name}`, { name, type: "number", required: !hasDice }))),
      submit("Enter dice"),
      hasDice && button("Let the server roll", () => answer())));
}

/**
 * A d10 shows its 10 as 0, and a d100 its 100 as 00.
 * @param {string} shown
 * @param {number} sides
 */
function faceOf(shown, sides) {
  const digits = shown.normalize("NFKC");
  const face = /^0+$/.test(digits) && [10, 100].includes(sides) ? sides : Number(digits);
  if (!Number.isInteger(face) || face < 1 || face > sides) throw new Error(`Enter what each die shows: a d${sides} goes from 1 to ${sides}.`);
  return face;
}
