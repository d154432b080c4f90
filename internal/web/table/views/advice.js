// The server's advice: each thing that the actor could keep doing, and a chart of one of them.
import { NoOdds } from "../no-odds.js";
import { select, withValue } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { listed } from "../ui/words.js";
import { chart, estimated, figure } from "./chart.js";
import { whyNoOdds } from "./odds.js";

/**
 * @import {Adviser} from "../adviser.js"
 * @import {Fight} from "../fight.js"
 */

const goals = [{ id: "free", name: "Get free" }, { id: "win", name: "Win" }, { id: "survive", name: "Survive" }];

const measures = /** @type {const} */ (["free", "down", "foes_down"]);

/**
 * It is there even with no advice to give, so that the adviser can tell when it comes into sight.
 * @param {Fight} fight
 * @param {Adviser} adviser
 */
export function advicePanel(fight, adviser) {
  const { actor, advice, status } = adviser;
  if (!actor) return h("section", { id: "advice", hidden: true });
  const known = advice instanceof NoOdds ? undefined : advice;
  const onchange = withValue((goal) => adviser.choose({ goal }));
  return h("section", { id: "advice", class: "panel stack advice", "aria-busy": status === "coming" },
    h("header", {},
      h("h3", {}, `What should ${fight.nameOf(actor)} keep doing?`),
      known && select("Goal", goals, { name: "goal", value: adviser.goal || known.goal, onchange })),
    known?.options.length ? comparison(fight, adviser, known) : whyNone(fight, adviser));
}

/**
 * @param {Fight} fight
 * @param {Adviser} adviser
 */
function whyNone(fight, { actor, advice, status, isHeldUp }) {
  if (status !== "fresh") return h("p", { class: "hint" }, isHeldUp ? "Waiting for an answer first." : "Working it out…");
  return advice instanceof NoOdds ? whyNoOdds(fight, [advice]) : h("p", { class: "hint" }, `${fight.nameOf(actor)} can do nothing for now.`);
}

/**
 * @param {Fight} fight
 * @param {Adviser} adviser
 * @param {Schema<"Advice">} advice
 */
function comparison(fight, adviser, { foes, options }) {
  const shown = options.find(({ label }) => label === adviser.picked) ?? options[0];
  if (!shown) return null;
  const isFresh = adviser.status === "fresh";
  const headings = { free: "Free", down: "Down", foes_down: foes.length > 1 ? "Foes down" : "Foe down" };
  /** @type {(option: typeof options[number], measure: typeof measures[number]) => (number | undefined)[]} */
  const chances = ({ rounds }, measure) => rounds.map((round) => (isFresh ? round[measure] : undefined));
  const name = fight.nameOf(adviser.actor);
  const timing = fight.encounter.settings.order === "initiative" ? "keeps at it on each turn" : "goes first and keeps at it";
  return [
    h("table", { class: "options" },
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, `By round ${shown.rounds.at(-1)?.round}`),
        measures.map((measure) => h("th", { scope: "col" }, headings[measure])))),
      h("tbody", {}, options.map((option, place) => h("tr", { key: option.label },
        h("th", { scope: "row" }, h("label", {},
          h("input", { type: "radio", name: "option", checked: option === shown, onchange: () => adviser.choose({ picked: option.label }) }),
          option.label,
          place === 0 && isFresh && h("strong", { class: "best" }, " Best"))),
        measures.map((measure) => h("td", {}, figure(chances(option, measure).at(-1)))))))),
    chart(shown.rounds, measures.map((measure) => ({ measure, label: headings[measure], chances: chances(shown, measure) })), shown.label),
    h("p", { class: "hint" },
      `If ${name} ${timing}, and nobody else joins in. `,
      `${listed(foes.map((id) => fight.nameOf(id)))} will fight by the game's routine, as will ${name} with what is left of each turn. `,
      "Free means in nobody's hold, and not down.",
      estimated(Math.max(...options.map(({ margin }) => margin)))),
  ];
}
