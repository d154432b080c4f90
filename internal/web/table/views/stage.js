// The picture of who holds whom.
import { openCombatant } from "../dialogs/combatant.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listed } from "../ui/words.js";
import { card, token, worthTelling } from "./card.js";
import { effectList } from "./effects.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Moves} from "../moves.js"
 */

/** With more than this many, cards show only what is needed at a glance. */
const crowd = 8;

/**
 * @param {Fight} fight
 * @param {string} id
 */
export function tokenOf(fight, id) {
  return token(fight.combatant(id)?.name ?? id, fight.encounter.combatants.findIndex((combatant) => combatant.id === id));
}

/**
 * @param {Fight} fight
 * @param {Moves} moves
 */
export function stagePanel(fight, moves) {
  const { combatants, grapples, settings } = fight.encounter;
  const drawn = new Set();
  /**
   * Someone in a chain of holds comes up twice, and the second time is only a name.
   * @param {string} id
   */
  function figure(id) {
    const combatant = fight.combatant(id);
    if (!combatant || drawn.has(id)) return h("p", { class: "card again" }, tokenOf(fight, id), fight.nameOf(id));
    drawn.add(id);
    return combatantCard(fight, moves, combatant);
  }

  const fans = [...Map.groupBy(grapples, ({ holder }) => holder)].filter(([, holds]) => holds.length > 1);
  const piles = Map.groupBy(grapples.filter((hold) => !fans.some(([holder]) => holder === hold.holder)), ({ held }) => held);
  const free = combatants.filter(({ id }) => fight.holdsOf(id).length === 0);
  const teams = Map.groupBy(free, ({ team }) => team ?? "");

  return h("section", { class: "stage", "aria-labelledby": "stage", "data-crowd": combatants.length > crowd },
    h("h2", { id: "stage", class: "unseen" }, "Combatants"),
    settings.order === "initiative" && turnOrder(fight),
    fans.map(([holder, holds]) => clinch(fight, "fan", holds, figure(holder),
      h("div", { class: "spokes" }, holds.map((hold) => h("div", { key: hold.id, class: "hold" }, holdArrow(hold), figure(hold.held)))))),
    [...piles].map(([held, holds]) => clinch(fight, "pile", holds,
      h("div", { class: "spokes" }, holds.map((hold) => h("div", { key: hold.id, class: "hold" }, figure(hold.holder), holdArrow(hold)))), figure(held))),
    [...teams].map(([team, members]) => h("div", { key: `team ${team}`, class: "team" },
      (team || teams.size > 1) && h("p", {}, team || "No team", members.length > 3 && ` · ${members.length}`),
      h("div", { class: "free" }, members.map(({ id }) => figure(id))))),
    combatants.length === 0 && h("p", { class: "panel hint" }, "Nobody is here yet."));
}

/** @param {Fight} fight */
function turnOrder(fight) {
  const { combatants, turn } = fight.encounter;
  const living = combatants.filter(({ conditions }) => !conditions.includes("dead"));
  return h("ol", { class: "order", "aria-label": "Turn order" }, living.toSorted((a, b) => b.initiative - a.initiative).map(({ id }) =>
    h("li", { key: id, "aria-current": id === turn, title: fight.nameOf(id) },
      tokenOf(fight, id),
      h("span", { class: living.length > crowd && id !== turn && "unseen" }, fight.nameOf(id)))));
}

/**
 * @param {Fight} fight
 * @param {"fan" | "pile"} shape One holder with several captives, or one captive with its holders.
 * @param {Schema<"Grapple">[]} holds
 * @param {import("../ui/dom.js").View[]} sides
 */
function clinch(fight, shape, holds, ...sides) {
  /** @param {"holder" | "held"} side */
  const names = (side) => listed(holds.map((hold) => fight.nameOf(hold[side])));
  const key = `${shape} ${holds[0]?.[shape === "fan" ? "holder" : "held"]}`;
  return h("div", { key, class: `clinch ${shape}`, role: "group", "aria-label": `${names("holder")} holding ${names("held")}` }, sides);
}

/** @param {Schema<"Grapple">} hold */
function holdArrow({ label = "Held", tight }) {
  const figuresInBold = label.replace(/(?<=\d),/, "").split(/(\d+)/).map((part, i) => (i % 2 ? h("strong", {}, part) : part));
  return h("div", { class: "hold-arrow", "data-tight": tight }, h("span", {}, figuresInBold));
}

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Schema<"Combatant">} combatant
 */
function combatantCard(fight, moves, combatant) {
  const { encounter } = fight;
  const { id, conditions, hidden } = combatant;
  const name = fight.nameOf(id);
  const act = () => {
    moves.chooseActor(id);
    document.getElementById("play")?.focus();
  };
  return card(combatant, {
    place: encounter.combatants.findIndex((other) => other.id === id),
    current: encounter.turn === id,
    heading: fight.isActive && fight.controls(id) && moves.actors.length > 1
      ? button(name, act, { class: "name", title: `Act as ${name}`, "aria-pressed": moves.actor === id || "false" })
      : name,
    tags: [
      fight.session.plays(combatant) && "you",
      fight.isActive && combatant.has_action && "ready",
      encounter.prompts.some((prompt) => prompt.combatant === id && !prompt.game_master) && "awaited",
      ...worthTelling(conditions),
      hidden ? "hidden" : combatant.secret && "secret",
    ],
    tool: fight.isEditable && button("Edit", () => openCombatant(fight, combatant), { class: "quiet", "aria-label": `Edit ${name}` }),
    footer: [
      effectList(fight, combatant),
      fight.isEditable && hidden && button("Reveal", () => fight.update(id, { hidden: false }), { "aria-label": `Reveal ${name}` }),
    ],
  });
}
