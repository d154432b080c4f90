// The choices and physical dice that a command is waiting for.
import { button, form, numberField, select, submit } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { moveButton } from "./odds.js";
import { token } from "./stage.js";

/**
 * @import {Fight} from "../fight.js"
 * @import {Moves} from "../moves.js"
 */

const tableResults = /** @type {const} */ (["deadly", "severe", "hit", "shield", "miss"]);

/**
 * @param {Fight} fight
 * @param {Moves} moves
 */
export function promptsPanel(fight, moves) {
  const { prompts } = fight.encounter;
  const mine = prompts.some((prompt) => fight.mayAnswer(prompt));
  const awaited = prompts.map((prompt) => (prompt.game_master ? "the game master" : fight.nameOf(prompt.combatant)));
  return h("section", { key: "prompts", class: "panel stack prompts", "data-mine": mine },
    h("h2", { id: "play", tabindex: -1 }, mine && !fight.isGameMaster ? "Over to you" : `Waiting for ${awaited.join(" and ")}`),
    prompts.map((prompt) => {
      const combatant = fight.combatant(prompt.combatant);
      return h("div", { key: prompt.id, class: "stack prompt", role: "group", "aria-label": prompt.text },
        h("p", { class: "question" }, combatant && token(fight, combatant), prompt.text),
        fight.mayAnswer(prompt) && (prompt.options ? options(fight, moves, prompt) : dice(fight, prompt)));
    }));
}

/**
 * @param {Fight} fight
 * @param {Moves} moves
 * @param {Schema<"Prompt">} prompt
 */
function options(fight, moves, prompt) {
  const odds = moves.odds({ type: "answer", prompt: prompt.id })?.options;
  return h("div", { class: "tiles" }, prompt.options?.map(({ id, label }) =>
    moveButton(fight, { key: id, label, odds: odds?.find(({ choice }) => choice === id) },
      () => fight.send({ type: "answer", prompt: prompt.id, choice: id }))));
}

/**
 * A field for each die, and the other ways in which the prompt takes a roll.
 * @param {Fight} fight
 * @param {Schema<"Prompt">} prompt
 */
function dice(fight, { id, dice: groups = [], accepts = [] }) {
  /** @param {Schema<"DiceEntry">} [roll] */
  const answer = (roll) => fight.send({ type: "answer", prompt: id, roll });
  const each = groups.flatMap((group) => Array.from({ length: group.count }, () => group));
  const enter = submit("Enter", { class: null });
  return [
    accepts.includes("faces") && form({ class: "row faces" }, (values) => answer({ faces: values.all("face").map(Number) }),
      each.map(({ sides, kind }, i) => h("input", {
        name: "face", type: "number", inputmode: "numeric", min: 1, max: sides, required: true, placeholder: `d${sides}`,
        "data-kind": kind, "aria-label": `Die ${i + 1}, ${kind} d${sides}`,
      })),
      submit("Enter dice")),
    h("div", { class: "row extras" },
      accepts.includes("result") && form({ class: "row" }, (values) => answer({ result: values.oneOf("result", tableResults) }),
        select("Or the result on your table", "result", tableResults, ""), enter),
      /** @type {const} */ (["total", "successes"]).map((name) =>
        accepts.includes(name) && form({ class: "row" }, (values) => answer({ [name]: values.number(name) }),
          numberField(`Or the ${name}`, name, undefined, { required: true }), enter)),
      button("Let the server roll", () => answer())),
  ];
}
