import { choice, flag, fold, number, optional, set, text } from "../ui/fields.js";
import { title } from "../ui/words.js";
import { attackList, damageField, series } from "./d20.js";

const sizes = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"];
const energies = ["acid", "cold", "electricity", "fire", "sonic"];
const conditions = set("conditions", "Conditions", ["flat_footed", "paralyzed", "prone", "staggered", "stunned", "unconscious"]);
const damage = damageField("damage", "Damage");
const workedOut = { placeholder: "worked out" };

/** @param {string} usual */
const largest = (usual) => choice("max_size", "Largest target", [{ id: "", name: usual }, ...sizes]);

/** @type {(name: string, label: string) => import("../ui/fields.js").Field} */
const wordList = (name, label) => series(name, label, { placeholder: "magic, silver", parse: String });

const resistances = series("resistances", "Resistances", {
  placeholder: "cold 10, fire 5",
  show: ({ type, amount }) => `${type} ${amount}`,
  parse(typed) {
    const [, type, amount] = /^([a-z]+)\s*(\d+)$/.exec(typed) ?? [];
    if (!type) throw new Error("Resistances: write each energy and its amount, such as cold 10, fire 5.");
    return /** @type {Doc} */ ({ type, amount: Number(amount) });
  },
});

const followUps = series("follow_ups", "Further swings", {
  placeholder: "6, 1",
  parse(typed) {
    if (!/^[+-]?\d+$/.test(typed)) throw new Error("Further swings: write the bonus of each after the first, such as 6, 1.");
    return Number(typed);
  },
});

const attack = [
  text("name", "Name"),
  number("to_hit", "To hit"),
  followUps,
  damage,
  number("threat", "Threatens from", { placeholder: "20" }),
  number("multiplier", "Multiplier", { placeholder: "2" }),
  choice("grip", "Grip", [{ id: "light", name: "Light or natural" }, "one_handed", "two_handed"], "one_handed"),
  wordList("counts_as", "Counts as"),
  flag("ranged", "Ranged"), flag("finesse", "Finesse"), flag("nonlethal", "Nonlethal"), flag("rake", "A rake"),
  optional("hold", "Grabs", [largest("Its own size"), number("limbs", "Limbs", { placeholder: "1" })]),
  optional("swallow", "Swallows whole", [
    largest("One size less"), damage, number("ac", "AC inside", { placeholder: "10" }), number("hit_points", "Damage to cut out", { placeholder: "a tenth" }),
  ]),
];

/** @type {import("./index.js").Game} */
export const pf1e = {
  id: "pf1e",
  characters: {
    file: "The text of a stat block, from its name to its CMB and CMD.",
    paste: "Paste a stat block",
    kept: ["damage_taken", "nonlethal_taken", "temporary_hit_points", "conditions", "dead", "bonds", "cut_open"],
    keptIfLacking: [],
  },

  sample: {
    pitch: "A wrestler and a locksmith wade into a cellar where something long has made its home.",
    encounter: {
      ruleset: "pf1e",
      name: "The flooded cellar",
      settings: { order: "initiative" },
      combatants: [
        {
          id: "runa", name: "Runa", initiative: 17, team: "Delvers",
          sheet: {
            hit_points: 48, ac: 17, strength: 18, dexterity: 14, constitution: 14, base_attack: 6, unarmed_damage: "1d8",
            features: ["improved_unarmed_strike", "improved_grapple", "greater_grapple"],
          },
        },
        {
          id: "eel", name: "Cellar eel", initiative: 12, team: "Cellar", secret: true,
          sheet: {
            hit_points: 68, size: "large", ac: 16, strength: 19, dexterity: 12, constitution: 15, base_attack: 5,
            constrict: [{ dice: "1d6+4", type: "bludgeoning" }],
            attacks: [{
              id: "bite", name: "Bite", to_hit: 8, grip: "light", damage: [{ dice: "1d8+6", type: "piercing" }],
              hold: {}, swallow: { damage: [{ dice: "1d6", type: "acid" }], ac: 13 },
            }],
          },
        },
        {
          id: "nib", name: "Nib", initiative: 9, team: "Delvers",
          sheet: {
            hit_points: 31, size: "small", ac: 18, strength: 10, dexterity: 18, base_attack: 4, escape_artist: 12,
            attacks: [{ id: "dagger", name: "Dagger", to_hit: 9, threat: 19, grip: "light", finesse: true, damage: [{ dice: "1d3+1", type: "piercing" }] }],
          },
        },
      ],
    },
  },

  sheet: [
    number("hit_points", "Hit points", { required: true }),
    choice("size", "Size", sizes, "medium"),
    number("base_attack", "Base attack", { placeholder: "0" }),
    number("speed", "Speed", { placeholder: "30" }),
    ...["strength", "dexterity", "constitution"].map((name) => number(name, title(name), { placeholder: "10" })),
    number("hands", "Free hands", { placeholder: "2" }),
    number("ac", "Armor Class", workedOut),
    number("flat_footed_ac", "Flat-footed AC", workedOut),
    number("cmb", "CMB", workedOut),
    number("cmd", "CMD", workedOut),
    number("grapple_cmb", "CMB to grapple", workedOut),
    number("grapple_cmd", "CMD against it", workedOut),
    number("escape_artist", "Escape Artist", { placeholder: "by Dexterity" }),
    text("unarmed_damage", "Unarmed damage", { placeholder: "1d3" }),
    damageField("constrict", "Constrict"),
    set("features", "Feats", ["improved_grapple", "greater_grapple", "improved_unarmed_strike", "combat_reflexes", "agile_maneuvers"]),
    fold("Wounds and conditions", [
      number("damage_taken", "Damage taken"), number("nonlethal_taken", "Nonlethal taken"), number("temporary_hit_points", "Temporary hit points"),
      number("bonds", "DC of its ropes", { placeholder: "not tied" }),
      flag("dies_at_zero", "Destroyed at 0"), flag("dead", "Dead"), flag("cut_open", "Cut open from inside"), conditions,
    ]),
    fold("Defenses", [
      resistances,
      optional("damage_reduction", "Damage reduction", [number("amount", "Amount"), wordList("except", "Except by"), flag("needs_all", "Only by all of those")]),
      set("immunities", "Immunities", [...energies, "critical_hits", "nonlethal", "grappled"]),
    ]),
    attackList(attack),
  ],
  questions: { opportunity: "Take an attack of opportunity", grab: "Grab on a hit", skill: "Escape with", reverse: "Then grapple the holder" },
  lendable: [conditions],
};
