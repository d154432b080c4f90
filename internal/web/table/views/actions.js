// The caller's actions: who acts, against whom, and a button for each thing the server offers.
import { editDefaults, editSheet } from "../dialogs/sheet.js";
import { button, checkbox, select, withValue } from "../ui/controls.js";
import { edit } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { merged, number, text } from "../ui/fields.js";
import { attempt } from "../ui/notices.js";
import { servedFields } from "../ui/served.js";
import { listed, title, words } from "../ui/words.js";
import { adjusters } from "./adjusters.js";
import { worthTelling } from "./card.js";
import { effectPicker } from "./effects.js";
import { healthInWords, leftOfTheTurn } from "./gauges.js";
import { moveButton, whyNoOdds } from "./odds.js";
import { tokenOf } from "./stage.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Moves} from "../moves.js"
 */

/** More names than this go in a list, which takes one line. */
const mostChips = 5;

/**
 * Nothing above the buttons changes its height when someone else acts.
 * @param {Fight} fight
 * @param {Moves} moves
 */
export function actionsPanel(fight, moves) {
  const { actors, targets, shown } = moves;
  const actor = fight.combatant(moves.actor);
  if (!actor) {
    return fight.session.me.role === "player" && h("p", { key: "absent", class: "panel hint" }, "Your character is not in this fight. You can watch until the game master brings it in.");
  }
  const usual = shown.filter(({ fold }) => !fold);
  const folds = Map.groupBy(shown.filter(({ fold }) => fold), ({ fold }) => fold);
  return h("section", { key: "actions", class: "panel stack actions", "aria-busy": moves.loading },
    h("div", {},
      h("h2", { id: "play", class: "one-line", tabindex: -1 }, `What does ${fight.nameOf(actor.id)} do?`),
      h("p", { class: "hint one-line" }, stateInWords(fight, actor)),
      h("p", { class: "hint" }, leftOfTheTurn(actor).join(" · "))),
    actors.length > 1 && picker(fight, "Acting", actors, actor.id, (id) => moves.chooseActor(id)),
    targets.length > 1 && picker(fight, "Against", targets, moves.target, (id) => moves.chooseTarget(id)),
    !usual.some((action) => moves.isGamble(action)) && !moves.loading && h("p", { class: "hint" }, whyIdle(fight, moves, actor)),
    buttons(fight, moves, usual),
    whyNoOdds(fight, shown.map((action) => moves.odds(action))),
    [...folds].map(([heading, actions]) => h("details", { key: heading, class: "rare" }, h("summary", {}, heading), buttons(fight, moves, actions))),
    effectPicker(fight, actor.id),
    adjusters(fight, moves, shown),
    tools(fight, moves, actor),
    sheetNotes(fight, actor));
}

/**
 * On a phone, the actor's card and its holds are out of sight.
 * @param {Fight} fight
 * @param {Schema<"Combatant">} actor
 */
function stateInWords(fight, actor) {
  const holders = fight.holdsOf(actor.id).filter(({ held }) => held === actor.id).map(({ holder }) => fight.nameOf(holder));
  return [healthInWords(actor), ...worthTelling(actor.conditions).map(words), holders.length > 0 && `held by ${listed(holders)}`].filter(Boolean).join(" · ");
}

/**
 * What the sheet leaves to the table.
 * @param {Fight} fight
 * @param {Schema<"Combatant">} actor
 */
function sheetNotes(fight, { id, sheet }) {
  const notes = (sheet && "notes" in sheet && sheet.notes) || [];
  return notes.length > 0 && h("details", { key: "notes", class: "rare" },
    h("summary", {}, `Notes on ${fight.nameOf(id)}`),
    h("ul", { class: "list notes" }, notes.map((note) => h("li", {}, note))));
}

/**
 * Gambles get a tile, with room for their odds. Sure things share a row below.
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Schema<"Action">[]} actions
 */
function buttons(fight, moves, actions) {
  const gambles = actions.filter((action) => moves.isGamble(action));
  return [
    h("div", { class: "tiles", "data-odds": gambles.some(({ odds }) => odds) }, gambles.map((action) => moveButton(fight, moves, { ...action, odds: moves.odds(action) }))),
    h("div", { class: "row" }, actions.filter((action) => !gambles.includes(action)).map((action) => (action.placeholders.length
      ? moveButton(fight, moves, { ...action, odds: undefined, label: `${openLabel(action)}…` }, () => complete(fight, moves, action))
      : moveButton(fight, moves, { ...action, odds: undefined })))),
  ];
}

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Schema<"Combatant">} actor
 */
function whyIdle(fight, moves, { id, name, has_action: hasAction, conditions }) {
  const { turn, prompts, settings } = fight.encounter;
  if (conditions.includes("down")) return `${name} is down.`;
  if (!hasAction) return `${name} has no action left this round.`;
  if (settings.order === "initiative" && turn !== id) return turn ? `It is not ${name}'s turn.` : "The round is over.";
  if (prompts.length && moves.targets.some((other) => moves.canAimAt(other.id))) return `${fight.nameOf(moves.target)} is busy. Wait, or pick someone else.`;
  if (prompts.length) return "Waiting for an answer first.";
  return "Nothing to roll for here.";
}

/**
 * A label that names an example, such as "Move 5 meters", gives way to the bare command.
 * @param {Schema<"Action">} action
 */
function openLabel({ label, command }) {
  return "target" in command || !/\d/.test(label) ? label : title(command.type);
}

/**
 * Asks for the fields whose values the server gave only as examples. An example is sent only if its field shows it.
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Schema<"Action">} action
 */
function complete(fight, moves, action) {
  const { command, placeholders } = action;
  const own = fight.about(command.type)?.fields;
  const base = own ? merged(command, Object.fromEntries(placeholders.map((name) => [name, null]))) : command;
  const fields = own ? servedFields(own) : placeholders.map((name) => {
    const example = Reflect.get(command, name);
    return (typeof example === "number" ? number : text)(name, name === "expression" ? "Dice" : title(name), { placeholder: example, autofocus: true });
  });
  edit({ heading: openLabel(action), action: "Do it", fields, doc: () => ({}) }, (patch) => moves.send({ ...action, command: merged(base, patch) }));
}

/**
 * @param {Fight} fight
 * @param {string} legend
 * @param {Schema<"Combatant">[]} combatants
 * @param {string} chosen
 * @param {(id: string) => void} choose
 */
function picker(fight, legend, combatants, chosen, choose) {
  if (combatants.length > mostChips) {
    const options = combatants.map(({ id, conditions }) => ({ id, name: fight.nameOf(id) + (conditions.includes("down") ? " (down)" : "") }));
    return h("div", { key: `${legend} list`, class: "picker" }, select(legend, options, { name: legend, value: chosen, onchange: withValue(choose) }));
  }
  return h("div", { key: legend, class: "picker", role: "radiogroup", "aria-label": legend },
    h("span", {}, legend),
    h("div", {}, combatants.map(({ id }) => {
      const radio = { type: "radio", class: "unseen", name: legend, value: id, checked: id === chosen, onchange: () => choose(id) };
      return h("label", { key: id }, h("input", radio), tokenOf(fight, id), fight.nameOf(id));
    })));
}

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Schema<"Combatant">} actor
 */
function tools(fight, moves, actor) {
  const { game, ruleset, isGameMaster, encounter } = fight;
  const current = () => fight.combatant(actor.id) ?? actor;
  /** @param {Doc} patch */
  const save = (patch) => fight.update(actor.id, patch);
  const manual = actor.dice === "manual";
  const switchDice = attempt((event) => {
    event.preventDefault(); // The box follows the server.
    return save({ dice: manual ? "server" : "manual" });
  });
  const quiet = { class: "quiet" };
  return h("footer", { class: "row tools" },
    isGameMaster && [
      checkbox("Physical dice", { checked: manual, onclick: switchDice }),
      checkbox("Force", { checked: moves.forcing, title: "Sets aside turns and spent actions, for one move", onchange: () => moves.force(!moves.forcing) }),
      ruleset.turns && encounter.turn !== actor.id && button("Start its turn", () => fight.send({ type: "start_turn", target: actor.id }), quiet),
    ],
    button("Defaults", () => editDefaults(ruleset, current, save), quiet),
    game && !isGameMaster && encounter.settings.sheets === "anyone" && button("Edit the sheet", () => editSheet(game, current, save, true), quiet));
}
