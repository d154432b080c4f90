import { choice, flag, fold, number, optional, set, text } from "../ui/fields.js";
import { title, words } from "../ui/words.js";
import { stats, track } from "./gauges.js";

const lastingPowers = ["prowess", "relentless_grasp", "fist_of_caine", "toughness", "feral_weapons"];
const conflicts = ["grapple", "strike", "contest"];
const beforeTheRoll = { acting: [...conflicts, "check"], opposing: conflicts };

/** @type {import("./index.js").Game<Schema<"VampireSheet">>} */
export const vampire = {
  id: "vampire",
  damageKinds: ["superficial", "aggravated", "willpower_superficial", "willpower_aggravated"],
  characters: {
    file: "A JSON file from Foundry VTT or Progeny.",
    kept: ["superficial", "aggravated", "willpower_superficial", "willpower_aggravated", "hunger", "staked", "active_powers", "ask"],
    keptIfLacking: ["weapon", "armor"],
  },

  sample: {
    pitch: "Two Kindred settle a debt in an alley, and the club's bouncer comes to look.",
    encounter: {
      ruleset: "vampire",
      name: "Behind the club",
      combatants: [
        {
          id: "ilse", name: "Ilse", initiative: 3,
          sheet: {
            strength: 4, dexterity: 2, stamina: 3, brawl: 3, athletics: 1, potence: 2, willpower: 5, hunger: 2,
            grappling_specialty: true, powers: ["prowess"],
          },
        },
        {
          id: "tomas", name: "Tomas", initiative: 2,
          sheet: { strength: 3, dexterity: 3, stamina: 2, brawl: 2, athletics: 2, powers: ["feral_weapons"] },
        },
        {
          id: "bouncer", name: "Bouncer", initiative: 1, secret: true, choices: "auto",
          sheet: {
            kind: "mortal", strength: 3, dexterity: 2, stamina: 3, brawl: 2, melee: 2,
            weapon: { name: "baton", rating: 2, sharp: false },
          },
        },
      ],
    },
  },

  vitals: (sheet) => ({
    summary: `${sheet.health - sheet.superficial - sheet.aggravated} of ${sheet.health} Health`,
    bar: track("Health", sheet.health, { aggravated: sheet.aggravated, superficial: sheet.superficial }),
    details: [
      track("Willpower", sheet.willpower, { aggravated: sheet.willpower_aggravated, superficial: sheet.willpower_superficial }),
      sheet.kind === "vampire" && track("Hunger", 5, { filled: sheet.hunger }),
      stats(`Str ${sheet.strength}`, `Dex ${sheet.dexterity}`, `Brawl ${sheet.brawl}`, sheet.weapon?.name, ...sheet.active_powers.map(words)),
    ],
  }),

  conditions: ({ health, superficial, aggravated }) => (aggravated >= health ? ["down"] : superficial + aggravated >= health ? ["impaired"] : []),

  sheet: [
    choice("kind", "Kind", ["vampire", "mortal"]),
    ...["strength", "dexterity", "stamina"].map((name) => number(name, title(name), { required: true })),
    ...["brawl", "athletics", "melee", "firearms", "potence", "fortitude", "blood_potency", "hunger"].map((name) => number(name, title(name))),
    number("health", "Health", { placeholder: "Stamina + 3", hint: "Empty it to follow a new Stamina." }),
    ...["superficial", "aggravated", "armor", "willpower", "willpower_superficial", "willpower_aggravated"].map((name) => number(name, title(name))),
    flag("grappling_specialty", "Grappling specialty"),
    optional("weapon", "Has a weapon", [
      text("name", "Weapon"),
      number("rating", "Weapon rating"),
      choice("kind", "Weapon kind", ["one_handed", "two_handed", "firearm"]),
      flag("sharp", "Sharp", { usual: true }),
    ]),
    set("ask", "Stop at each roll to offer", [{ id: "surge", name: "A Blood Surge" }, { id: "reroll", name: "A Willpower re-roll" }]),
    fold("Powers", [set("powers", "Known", ["lethal_body", "resilience", ...lastingPowers]), set("active_powers", "Active", lastingPowers)]),
  ],

  options: [choice("printing", "Printing", ["current", "2018"]), choice("claws_in_hold", "Claws in a hold", ["aggravated", "base"])],
  hold: [flag("immobilized", "Immobilized")],
  defaults: ["defense", "disengage", "surge", "reroll", "maneuver", "escape", "lethal"],
  commands: {
    check: [
      text("label", "What for?", { autofocus: true }),
      number("pool", "Dice", { required: true }),
      number("difficulty", "Difficulty", { placeholder: "1" }),
      flag("hunger", "With Hunger dice", { usual: true }),
    ],
  },

  adjustments: () => [
    { under: "modifiers", name: "pool", label: "Extra dice", ...beforeTheRoll, answering: ["disengage", "defense", "surge"] },
    {
      under: "choices", name: "surge", label: "Blood Surge", options: ["yes", "no"], ...beforeTheRoll, answering: ["disengage", "defense"],
      suits: ({ kind, hunger }) => kind === "vampire" && hunger < 5,
    },
    {
      under: "choices", name: "reroll", label: "Willpower re-roll", ...beforeTheRoll, answering: ["disengage", "defense", "surge"],
      options: ["failures", { id: "criticals", name: "For a critical" }, { id: "avoid_messy", name: "To avoid a mess" }, "none"],
    },
    {
      under: "choices", name: "lethal", label: "Lethal powers", options: [{ id: "no", name: "Hold back" }, { id: "yes", name: "Use" }],
      acting: ["strike", "contest"], opposing: conflicts, answering: ["defense", "maneuver"],
      suits: ({ powers }) => ["lethal_body", "feral_weapons", "fist_of_caine"].some((power) => powers.includes(power)),
    },
  ],

  holdLabel: ({ immobilized }) => ({ text: immobilized ? "immobilizes" : "holds", tight: immobilized }),
};
