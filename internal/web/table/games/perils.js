import { choice, flag, number, optional, text } from "../ui/fields.js";

/** @type {import("./index.js").Game} */
export const perils = {
  id: "perils",

  sample: {
    pitch: "A wrestler and a thief must get past the watch without raising the alarm. It plays on approximate figures, so it needs no book.",
    encounter: {
      ruleset: "perils",
      name: "The postern gate",
      options: { figures: "approximate", variant: "alternative" },
      combatants: [
        { id: "brenna", name: "Brenna", initiative: 3, team: "Intruders", sheet: { ocv: 9, dcv: 6, hth: 4, damage_bonus: 3, hit_points: 28 } },
        {
          id: "sentry", name: "Sentry", initiative: 2, team: "Watch", secret: true,
          sheet: { ocv: 5, dcv: 4, av: 3, guard: "parry", hit_points: 18, weapon: { name: "spear", skill: 2, damage_bonus: 1 } },
        },
        {
          id: "wick", name: "Wick", initiative: 4, team: "Intruders",
          sheet: { ocv: 6, dcv: 8, hth: 2, hit_points: 19, weapon: { name: "dagger", skill: 3 } },
        },
        { id: "ogre", name: "Gate ogre", initiative: 1, team: "Watch", secret: true, sheet: { ocv: 8, dcv: 3, damage_bonus: 5, av: 1, size: 4, hit_points: 44 } },
      ],
    },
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
  questions: { accept_hit: "Take a blow to get past a parry", reverse: "Seize the holder after an escape" },
};
