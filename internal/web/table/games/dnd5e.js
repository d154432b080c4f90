import { choice, flag, fold, number, optional, set, text, within } from "../ui/fields.js";
import { list } from "../ui/list.js";
import { slug, title } from "../ui/words.js";
import { healthBar, stats } from "./gauges.js";

const abilities = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];
const sizes = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
const damageTypes = ["acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic", "piercing", "poison", "psychic", "radiant", "slashing", "thunder"];
const conditions = ["blinded", "incapacitated", "paralyzed", "poisoned", "prone", "restrained", "stunned", "unconscious"];
const holdConditions = ["blinded", "poisoned", "restrained"];
const unset = { id: "", name: "Choose…" };
const tussles = ["grapple", "shove", "pin"];

const damage = text("damage", "Damage", {
  placeholder: "2d6+3 slashing, 1d4 acid",
  show: (parts) => parts.map((/** @type {Doc} */ { dice, type }) => `${dice} ${type}`).join(", "),
  parse: (typed) => typed.toLowerCase().split(",").filter((part) => part.trim()).map((part) => {
    const [, dice, type] = /^\s*(.+?)\s+([a-z]+)\s*$/.exec(part) ?? [];
    if (!type) throw new Error("Write damage as dice and a type, such as 2d6+3 slashing, 1d4 acid.");
    return { dice, type };
  }),
});
const save = [choice("ability", "Ability", [unset, ...abilities]), number("dc", "DC")];
const largest = choice("max_size", "Largest target", [{ id: "", name: "Any" }, ...sizes]);
const ongoing = optional("ongoing", "Hurts each round", [
  choice("when", "When", [
    unset, { id: "holder_start", name: "Holder's turn starts" }, { id: "holder_end", name: "Holder's turn ends" }, { id: "held_start", name: "Captive's turn starts" },
  ]),
  damage,
]);

const attack = [
  text("name", "Name"),
  number("to_hit", "To hit"),
  damage,
  choice("cost", "Costs", [{ id: "attack", name: "One attack" }, "action", { id: "bonus", name: "Bonus action" }]),
  number("reach", "Reach", { placeholder: "5" }),
  choice("against_held", "On its captive", [{ id: "", name: "As usual" }, "advantage", { id: "hit", name: "Always hits" }]),
  flag("ranged", "Ranged"),
  flag("only_held", "Only on its captive"),
  optional("save", "A save in place of a roll to hit", [...save, flag("half", "Half on a success")]),
  optional("hold", "Grapples", [
    number("escape_dc", "Escape DC"), largest, number("limbs", "Limbs", { placeholder: "1" }), set("conditions", "The captive is", holdConditions),
    flag("escape_disadvantage", "Hard to escape"), flag("instead_of_damage", "In place of damage"), ongoing,
  ]),
  optional("swallow", "Swallows", [
    largest, number("capacity", "Room for", { placeholder: "1" }), set("conditions", "The captive is", holdConditions, ["blinded", "restrained"]),
    optional("save", "After a failed save", save),
    optional("regurgitate", "Can be made to cough up", [number("damage", "By damage of"), number("dc", "DC")]),
    ongoing,
  ]),
];

/** @type {import("./index.js").Game<Schema<"Dnd5eSheet">>} */
export const dnd5e = {
  id: "dnd5e",
  damageKinds: ["untyped", ...damageTypes],
  characters: {
    file: "A character from D&D Beyond or Foundry VTT, or a monster as text or JSON.",
    paste: "Paste a stat block",
    kept: ["damage_taken", "temporary_hit_points", "exhaustion", "death_successes", "death_failures", "legendary_resistances_used", "conditions", "dead"],
    keptIfLacking: ["notes"],
  },
  turns: true,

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

  vitals(sheet) {
    const { hit_points: total, damage_taken: lost, temporary_hit_points: extra } = sheet;
    return {
      summary: `${total - lost} of ${total} hit points${extra ? `, +${extra}` : ""}`,
      bar: healthBar({ left: total - lost, extra, lost }),
      details: stats(title(sheet.size), sheet.ac !== null && `AC ${sheet.ac}`, `Str ${sheet.strength}`, `Dex ${sheet.dexterity}`),
    };
  },

  conditions(sheet) {
    if (sheet.dead || sheet.exhaustion >= 6) return ["dead"];
    return [...sheet.damage_taken >= sheet.hit_points ? ["down"] : [], ...sheet.conditions];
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
      flag("dies_at_zero", "Dies at 0"), flag("dead", "Dead"), set("conditions", "Conditions", conditions),
    ]),
    fold("Saves and resistances", [
      within("saves", abilities.map((name) => number(name, `${title(name)} save`))),
      ...["resistances", "vulnerabilities", "immunities"].map((name) => set(name, title(name), damageTypes)),
      set("condition_immunities", "Condition immunities", ["grappled", ...conditions]),
    ]),
    list("attacks", "attack", attack, ({ name = "" }, others) => {
      const id = slug(name, "attack");
      return id === "fists" || others.some((other) => other.id === id) ? `${id}-${others.length + 1}` : id;
    }),
  ],

  options: [choice("edition", "Edition", ["2024", "2014"])],
  hold: [number("escape_dc", "Escape DC", { placeholder: "the holder's" })],
  rare: { label: "With a bonus action or a reaction", includes: ({ using }) => Boolean(using) },
  counted: (dice) => (dice.every(({ sides }) => sides === 20) ? dice.slice(0, 1) : dice),
  defaults: ["ability", "grab"],

  adjustments({ edition }) {
    const contests = edition === "2014" ? [...tussles, "escape"] : [];
    const saves = edition === "2014" ? ["effect"] : [...tussles, "effect"];
    /** @type {(occasions: string[], ...questions: string[]) => {opposing: string[], answering: string[]}} */
    const resisting = (occasions, ...questions) => ({ opposing: occasions, answering: occasions.includes("grapple") ? ["ability", ...questions] : questions });
    return [
      {
        under: "choices", name: "edge", label: "Roll with", isModifier: true, options: ["advantage", "disadvantage"],
        acting: [...contests, "strike", "escape"], ...resisting([...contests, ...saves], "escape"),
      },
      { under: "modifiers", name: "attack", label: "Attack roll", acting: ["strike"] },
      { under: "modifiers", name: "damage", label: "Damage", acting: ["strike", "effect"] },
      { under: "modifiers", name: "check", label: "Check", acting: [...contests, "escape"], ...resisting(contests, "escape") },
      { under: "modifiers", name: "save", label: "Save", ...resisting(saves) },
    ];
  },
  question: ({ name, rule }) => (rule === "dnd5e.escape" ? "escape" : name),
  occasion: ({ type, attack: id }, actor) => (actor?.attacks.find((known) => known.id === id)?.to_hit === null ? "effect" : type),

  holdLabel: ({ attack: id, escape_dc: dc, swallowed, pinned }, holder) => ({
    figure: dc ? `DC ${dc}` : undefined,
    text: swallowed ? "swallowed" : pinned ? "pins" : holder?.attacks.find((known) => known.id === id)?.name ?? "grapples",
    tight: swallowed || pinned,
  }),
};
