// A combatant's effects: those that it bears, and the buttons that give it another.
import { openOwnEffect, openPreset, openShape } from "../dialogs/effect.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { title } from "../ui/words.js";

/** @import {Fight} from "../fight.js" */

/** @type {(fight: Fight, bearer: string) => boolean} */
const mayApply = (fight, bearer) => fight.isActive && fight.controls(bearer) && fight.mayModify;

/**
 * Each way in which an effect will end.
 * @param {Fight} fight
 * @param {string} bearer
 * @param {Schema<"Effect">} effect
 */
function timeLeft(fight, bearer, { rounds, until, held_by: holder, save, escape }) {
  const whose = until?.of && until.of !== bearer ? `${fight.nameOf(until.of)}'s` : "its";
  /** @param {{dc?: number}} trial */
  const dc = (trial) => (trial.dc ? ` DC ${trial.dc}` : "");
  return [
    rounds && (rounds === 1 ? "this round" : `${rounds} rounds`),
    until && `until ${whose} turn ${until.when === "turn_start" ? "starts" : "ends"}`,
    holder && `while ${fight.nameOf(holder)} holds`,
    save && `${title(save.ability)} save${dc(save)}`,
    escape && `escape${dc(escape)}`,
  ].filter(Boolean).join(", ");
}

/**
 * @param {Fight} fight
 * @param {Schema<"Combatant">} bearer
 */
export function effectList(fight, { id: target, effects = [] }) {
  return effects.length > 0 && h("ul", { class: "effects", "aria-label": "Effects" }, effects.map((effect) => {
    const { id, name, amount } = effect;
    const preset = fight.ruleset.presets.find((known) => known.id === effect.preset);
    const mayEnd = fight.isActive && (fight.isGameMaster || effect.by_player && fight.controls(target));
    const label = amount === undefined || effect.save || effect.escape ? name : `${name} ${amount}`;
    return h("li", { key: id, title: preset?.summary },
      h("span", {},
        preset && mayEnd && mayApply(fight, target)
          ? button(label, () => openPreset(fight, target, preset, effect), { class: "name", "aria-label": `Change ${label} for ${fight.nameOf(target)}` })
          : h("strong", {}, label),
        " ", timeLeft(fight, target, effect)),
      mayEnd && button("×", () => fight.send({ type: "end_effect", target, effect_id: id }),
        { class: "quiet", "aria-label": `End ${name} for ${fight.nameOf(target)}` }));
  }));
}

/**
 * A preset is one tap, unless it needs a figure.
 * @param {Fight} fight
 * @param {string} target
 */
export function effectPicker(fight, target) {
  const { game, isGameMaster, ruleset: { presets } } = fight;
  return mayApply(fight, target) && (isGameMaster || presets.length > 0) && h("details", { key: "effects", class: "rare" },
    h("summary", {}, `Give ${fight.nameOf(target)} an effect`),
    h("div", { class: "row" },
      presets.map((preset) => (preset.amount && preset.default_amount === undefined
        ? button(`${preset.name}…`, () => openPreset(fight, target, preset), { title: preset.summary })
        : button(preset.name, () => fight.send({ type: "apply_effect", target, effect: { preset: preset.id } }), { title: preset.summary }))),
      isGameMaster && [
        game?.shape && button(`${game.shape.name}…`, () => openShape(fight, target)),
        button("Make one up…", () => openOwnEffect(fight, target)),
      ]));
}
