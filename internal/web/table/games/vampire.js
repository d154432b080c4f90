import { choice, flag, fold, number, optional, set, text } from "../ui/fields.js";
import { title } from "../ui/words.js";

const lastingPowers = ["prowess", "relentless_grasp", "fist_of_caine", "toughness", "feral_weapons"];
const ask = set("ask", "Stop at each roll to offer", [{ id: "surge", name: "A Blood Surge" }, { id: "reroll", name: "A Willpower re-roll" }]);

/** @type {import("./index.js").Game} */
export const vampire = {
  id: "vampire",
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

  sheet: [
    choice("kind", "Kind", ["vampire", "mortal"]),
    ...["strength", "dexterity", "stamina"].map((name) => number(name, title(name), { required: true })),
    ...["brawl", "athletics", "melee", "firearms", "potence", "fortitude", "blood_potency", "hunger"].map((name) => number(name, title(name))),
    number("health", "Health", { placeholder: "Stamina + 3", hint: "Empty it to follow a new Stamina." }),
    ...["superficial", "aggravated", "armor", "willpower", "willpower_superficial", "willpower_aggravated"].map((name) => number(name, title(name))),
    flag("grappling_specialty", "Grappling specialty"),
    flag("staked", "Staked"),
    optional("weapon", "Has a weapon", [
      text("name", "Weapon"),
      number("rating", "Weapon rating"),
      choice("kind", "Weapon kind", ["one_handed", "two_handed", "firearm"]),
      flag("sharp", "Sharp", { usual: true }),
    ]),
    ask,
    fold("Powers", [set("powers", "Known", ["lethal_body", "resilience", ...lastingPowers]), set("active_powers", "Active", lastingPowers)]),
  ],
  questions: {
    defense: "Defend with", disengage: "Let go to defend", surge: "Blood Surge", reroll: "Willpower re-roll",
    maneuver: "On winning, as holder", escape: "On winning, when held", lethal: "Use lethal powers",
  },
  preferences: [ask],
};
