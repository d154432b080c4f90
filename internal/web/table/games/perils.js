import { diceField, hits, ownDice, withFigures } from "../dialogs/figures.js";
import { changes, choice, flag, number, optional, text, typed, within } from "../ui/fields.js";
import { healthBar, stats } from "./gauges.js";

const diceFields = within("damage", hits.map((hit) => diceField(hit)));

/**
 * A stand-in is left out of its field, so whatever is typed is the group's own, even the same dice.
 * @type {import("../ui/fields.js").Field}
 */
const damageDice = {
  view: (options, path) => diceFields.view({ damage: ownDice(options) }, path),
  change(values, path, opened, now) {
    const { damage } = changes([diceFields], values, { damage: ownDice(opened) }, now, path);
    return withFigures(now, { damage });
  },
};

const figures = choice("figures", "Combat table and damage dice", [
  { id: "book", name: "From the book: ask me for each" },
  { id: "approximate", name: "Approximate: no book needed" },
]);

/** @type {import("./index.js").Game<Schema<"PerilsSheet">>} */
export const perils = {
  id: "perils",
  damageKinds: ["real", "subdual"],
  combatTable: true,

  sample: {
    pitch: "A wrestler and a thief must get past the watch without raising the alarm. It plays on approximate figures, so it needs no book.",
    encounter: {
      ruleset: "perils",
      name: "The postern gate",
      options: { figures: "approximate", variant: "alternative" },
      combatants: [
        { id: "brenna", name: "Brenna", initiative: 3, sheet: { ocv: 9, dcv: 6, hth: 4, damage_bonus: 3, hit_points: 28 } },
        {
          id: "sentry", name: "Sentry", initiative: 2, secret: true,
          sheet: { ocv: 5, dcv: 4, av: 3, guard: "parry", hit_points: 18, weapon: { name: "spear", skill: 2, damage_bonus: 1 } },
        },
        {
          id: "wick", name: "Wick", initiative: 4,
          sheet: { ocv: 6, dcv: 8, hth: 2, hit_points: 19, weapon: { name: "dagger", skill: 3 } },
        },
        { id: "ogre", name: "Gate ogre", initiative: 1, secret: true, sheet: { ocv: 8, dcv: 3, damage_bonus: 5, av: 1, size: 4, hit_points: 44 } },
      ],
    },
  },

  vitals(sheet) {
    const { hit_points: total, real_damage: real, subdual_damage: subdual } = sheet;
    const left = Math.max(0, total - real - subdual);
    const guard = sheet.guard !== "none" && `${sheet.guard}${sheet.guard_lost ? " lost" : ""}`;
    return {
      summary: `${left} of ${total} hit points`,
      bar: healthBar({ left, light: subdual, lost: real }),
      details: stats(real && `${real} real`, subdual && `${subdual} subdual`,
        `OCV ${sheet.ocv}`, `DCV ${sheet.dcv}`, `HTH ${sheet.hth}`, sheet.av && `AV ${sheet.av}`, guard, sheet.weapon?.name),
    };
  },

  conditions({ hit_points: total, real_damage: real, subdual_damage: subdual, dtv }) {
    if (total - real < (dtv ?? -Infinity)) return ["dead"];
    return real + subdual >= total ? ["down"] : [];
  },

  sheet: [
    number("ocv", "OCV", { required: true }),
    number("dcv", "DCV", { required: true }),
    number("hit_points", "Hit points", { required: true }),
    number("hth", "HTH skill"),
    number("damage_bonus", "Damage bonus"),
    number("av", "Armor value"),
    number("size", "Size", { placeholder: "2, human" }),
    choice("guard", "Guard", ["none", "shield", "parry"]),
    number("gauntlet_av", "Gauntlet armor"),
    number("dtv", "Death threshold", { placeholder: "cannot die" }),
    number("real_damage", "Real damage"),
    number("subdual_damage", "Subdual damage"),
    flag("cestus", "Cestus"),
    optional("weapon", "Has a weapon", [text("name", "Weapon"), number("skill", "Weapon skill"), number("damage_bonus", "Weapon bonus")]),
  ],

  // What the form shows is sent, changed or not, so that it overrules any house rules that are copied.
  opening: [{ ...figures, change: (values, path) => ({ figures: typed(values, `${path}figures`) }) }],
  options: [
    figures,
    choice("variant", "Wording", ["standard", "alternative"]),
    choice("improve", "A better grip", [{ id: "action", name: "Takes an action" }, { id: "free", name: "Is free" }]),
    damageDice,
  ],
  hold: [number("control", "Control", { required: true })],
  defaults: ["accept_hit", "reverse"],

  adjustments: () => [
    { under: "modifiers", name: "attack", label: "Attack roll (low is good)", acting: ["grapple", "improve", "escape", "act", "strike"] },
    { under: "modifiers", name: "damage", label: "Damage roll", acting: ["grapple", "improve", "squeeze", "escape", "strike"], answering: ["accept_hit"] },
    { under: "modifiers", name: "reversal_attack", label: "Reversal attack", answering: ["reverse"] },
    { under: "modifiers", name: "reversal_damage", label: "Reversal damage", answering: ["reverse"] },
  ],

  holdLabel: ({ control }) => (control === undefined ? { text: "holds" } : { figure: control, text: "control" }),
};
