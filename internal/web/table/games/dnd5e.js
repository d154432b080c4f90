import { choice, flag, fold, lines, number, optional, set, text, within } from "../ui/fields.js";
import { unchosen } from "../ui/served.js";
import { title } from "../ui/words.js";
import { attackList, damageField } from "./d20.js";

const abilities = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const sizes = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
const damageTypes = ["acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant", "slashing", "thunder"];
const conditions = [
  "blinded", "charmed", "deafened", "frightened", "incapacitated", "invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious",
];
const holdConditions = ["blinded", "poisoned", "restrained"];
const qualities = ["magical", "silvered", "adamantine"];

const damage = damageField("damage", "Damage");
const save = [choice("ability", "Ability", [unchosen, ...abilities]), number("dc", "DC")];
const largest = choice("max_size", "Largest target", [{ id: "", name: "Any" }, ...sizes]);
const ongoing = optional("ongoing", "Hurts each round", [
  choice("when", "When", [
    unchosen, { id: "holder_start", name: "Holder's turn starts" }, { id: "holder_end", name: "Holder's turn ends" }, { id: "held_start", name: "Captive's turn starts" },
  ]),
  damage,
]);
const afterSave = optional("save", "After a failed save", save);
const rescue = optional("rescue", "Others can pull the captive free", [number("dc", "DC", { placeholder: "0 for no check" }), damage]);
const ownConditions = set("conditions", "Conditions", conditions);

const hold = optional("hold", "Grapples", [
  number("escape_dc", "Escape DC"), largest, number("limbs", "Limbs", { placeholder: "1" }), set("conditions", "The captive is", holdConditions), ongoing,
  fold("More about the grapple", [
    number("hits", "Hits needed", { placeholder: "1" }),
    flag("escape_disadvantage", "Hard to escape"), flag("strength_disadvantage", "Saps Strength"),
    flag("instead_of_damage", "In place of damage"), flag("attaches", "Only attaches itself"),
    afterSave, rescue,
    optional("limb", "The limb can be cut", [number("ac", "Armor Class"), number("hit_points", "Hit points"), set("immunities", "Immunities", damageTypes)]),
  ]),
]);

const swallow = optional("swallow", "Swallows", [
  largest, number("capacity", "Room for", { placeholder: "1" }), number("escape_dc", "Escape DC", { placeholder: "no escape" }),
  flag("engulfs", "Engulfs, with no grapple"), set("conditions", "The captive is", holdConditions, ["blinded", "restrained"]),
  afterSave,
  optional("regurgitate", "Can be made to cough up", [number("damage", "By damage of"), number("dc", "DC")]),
  rescue, ongoing,
]);

const rider = optional("rider", "Gives conditions", [
  ownConditions, largest,
  choice("until", "Until", [
    { id: "", name: "It is ended" }, { id: "attacker_start", name: "Attacker's turn starts" }, { id: "attacker_end", name: "Attacker's turn ends" },
    { id: "target_start", name: "Target's turn starts" }, { id: "target_end", name: "Target's turn ends" }, { id: "hold_ends", name: "The hold ends" },
  ]),
  number("rounds", "Rounds"), number("escape_dc", "Escape DC", { placeholder: "no escape" }),
  flag("repeat_save", "Saves again each turn"), flag("rescuable", "Others can free it"), afterSave,
]);

const attack = [
  text("name", "Name"),
  number("to_hit", "To hit"),
  damage,
  choice("cost", "Costs", [{ id: "attack", name: "One attack" }, "action", { id: "bonus", name: "Bonus action" }, { id: "legendary", name: "Legendary action" }]),
  number("reach", "Reach", { placeholder: "5" }),
  flag("ranged", "Ranged"),
  optional("save", "A save in place of a roll to hit", [...save, flag("half", "Half on a success")]),
  hold, swallow, rider,
  fold("Against its captives", [
    choice("against_held", "It has", [{ id: "", name: "No edge" }, "advantage", { id: "hit", name: "A sure hit" }]),
    damageField("held_damage", "Extra damage"), flag("only_held", "Only on a captive"), flag("all_held", "On all of them at once"),
  ]),
  fold("More about the attack", [
    largest, number("hands", "Hands needed", { placeholder: "0" }), number("legendary_cost", "Legendary cost", { placeholder: "1" }),
    set("counts_as", "Counts as", qualities), text("note", "Note"),
  ]),
];

/** @type {(name: string, label: string) => import("../ui/fields.js").Field} */
const mundane = (name, label) => optional(name, label, [set("types", "Of these types", damageTypes), set("unless", "Unless they are", qualities, ["magical"])]);

/** Wild Shape leaves the druid its mind, its training and its way of dying. */
const mind = ["intelligence", "wisdom", "charisma"];
const keptInShape = [...mind, "proficiency", "dies_at_zero", "legendary_actions", "legendary_resistances", "notes"];

/** @type {import("./index.js").Game} */
export const dnd5e = {
  id: "dnd5e",
  characters: {
    file: "A character from D&D Beyond or Foundry VTT, or a monster as text or JSON.",
    paste: "Paste a stat block",
    kept: ["damage_taken", "temporary_hit_points", "exhaustion", "death_successes", "death_failures", "legendary_resistances_used", "conditions", "dead"],
    keptIfLacking: ["notes"],
  },
  shape: {
    name: "Wild Shape",
    about: "It takes the beast's body and attacks. Its mind and hit points stay its own: enter any that it gains as temporary ones, on its sheet.",
    sheet: (own, beast) => ({
      ...Object.fromEntries(Object.entries(beast).filter(([name]) => !keptInShape.includes(name))),
      saves: Object.fromEntries(abilities.map((name) => [name, (mind.includes(name) ? own : beast).saves?.[name]])),
    }),
  },

  sample: {
    pitch: "Something with four arms has the ferry by the rail, and wants the passengers too.",
    encounter: {
      ruleset: "dnd5e",
      name: "The night ferry",
      settings: { order: "initiative" },
      combatants: [
        {
          id: "lurker", name: "River lurker", initiative: 18, team: "River", secret: true,
          sheet: {
            hit_points: 76, size: "huge", ac: 13, strength: 19, dexterity: 10, constitution: 16, hands: 0, attacks_per_action: 3, dies_at_zero: true,
            attacks: [
              {
                id: "arm", name: "Arm", to_hit: 7, reach: 15, damage: [{ dice: "1d6+2", type: "bludgeoning" }],
                hold: { escape_dc: 14, limbs: 4, max_size: "large", conditions: ["restrained"] },
              },
              {
                id: "gulp", name: "Gulp", to_hit: 7, cost: "action", only_held: true, damage: [{ dice: "1d10+4", type: "piercing" }],
                swallow: { max_size: "medium", ongoing: { when: "holder_start", damage: [{ dice: "2d4", type: "acid" }] }, regurgitate: { damage: 10, dc: 15 } },
              },
            ],
          },
        },
        {
          id: "oda", name: "Oda", initiative: 14, team: "Ferry",
          sheet: {
            hit_points: 49, ac: 16, strength: 18, dexterity: 12, constitution: 16, proficiency: 3, athletics: 7, attacks_per_action: 2, features: ["grappler"],
            attacks: [{ id: "boathook", name: "Boathook", to_hit: 7, damage: [{ dice: "1d8+4", type: "piercing" }] }],
          },
        },
        {
          id: "pell", name: "Pell", initiative: 11, team: "Ferry",
          sheet: {
            hit_points: 33, size: "small", ac: 15, strength: 8, dexterity: 18, proficiency: 3, acrobatics: 7,
            attacks: [{ id: "knife", name: "Knife", to_hit: 7, damage: [{ dice: "1d4+4", type: "slashing" }] }],
          },
        },
        { id: "ferryman", name: "Ferryman", initiative: 6, team: "Ferry", choices: "auto", sheet: { hit_points: 16, strength: 14, athletics: 4 } },
      ],
    },
  },

  sheet: [
    number("hit_points", "Hit points", { required: true }),
    number("ac", "Armor Class", { placeholder: "by Dexterity" }),
    choice("size", "Size", sizes, "medium"),
    number("speed", "Speed", { placeholder: "30" }),
    ...abilities.map((name) => number(name, title(name), { placeholder: "10" })),
    number("athletics", "Athletics", { placeholder: "by Strength" }),
    number("acrobatics", "Acrobatics", { placeholder: "by Dexterity" }),
    number("proficiency", "Proficiency", { placeholder: "2" }),
    number("attacks_per_action", "Attacks an action", { placeholder: "1" }),
    number("hands", "Free hands", { placeholder: "2" }),
    text("unarmed_damage", "Unarmed damage", { placeholder: "1" }),
    set("features", "Features", ["grappler", "martial_arts", "powerful_build", "raging"]),
    fold("Wounds and conditions", [
      number("damage_taken", "Damage taken"), number("temporary_hit_points", "Temporary hit points"),
      number("exhaustion", "Exhaustion"), number("death_successes", "Death saves made"), number("death_failures", "Death saves failed"),
      flag("dies_at_zero", "Dies at 0"), flag("dead", "Dead"), ownConditions,
    ]),
    fold("Saves and resistances", [
      within("saves", abilities.map((name) => number(name, `${title(name)} save`))),
      ...["resistances", "vulnerabilities", "immunities"].map((name) => set(name, title(name), damageTypes)),
      mundane("mundane_resistances", "Resists mundane attacks"), mundane("mundane_immunities", "Immune to mundane attacks"),
      set("condition_immunities", "Condition immunities", ["grappled", ...conditions]),
    ]),
    fold("Legendary powers and notes", [
      number("legendary_actions", "Legendary actions"), number("legendary_resistances", "Legendary resistances"), number("legendary_resistances_used", "Resistances used"),
      lines("notes", "Notes, one to a line"),
    ]),
    attackList(attack),
  ],
  questions: { ability: "Resist or escape with", grab: "Grab on a hit", resist: "Use a legendary resistance" },
  lendable: [ownConditions],
};
