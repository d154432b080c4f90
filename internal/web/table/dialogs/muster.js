// Brings a campaign's characters, and copies from its bestiary, into a fight.
import { linkTo } from "../address.js";
import { checkbox, input } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { changes, showFields, typed } from "../ui/fields.js";
import { freshId } from "../ui/words.js";
import { openingFields } from "./figures.js";

/**
 * What a new character starts with.
 * @param {boolean} bestiary
 */
export const marksOf = (bestiary) => ({ team: bestiary ? "Foes" : "Party", secret: bestiary, metadata: { bestiary } });

/**
 * The API has only characters. The page marks those that are there to be copied, and
 * guesses for those that another program made.
 * @param {Schema<"Character">} character
 */
export function isBeast({ metadata, secret, hidden }) {
  return Boolean(metadata?.bestiary ?? (secret || hidden));
}

/** @type {(id: string, name: string, usual: number) => import("../ui/dom.js").View} */
const initiativeField = (id, name, usual) =>
  input("Initiative", { name: `initiative ${id}`, type: "number", step: "any", placeholder: usual, "aria-label": `Initiative: ${name}` });

/** @type {(values: FormData, id: string) => {initiative?: number}} */
const initiativeOf = (values, id) => (typed(values, `initiative ${id}`) ? { initiative: Number(typed(values, `initiative ${id}`)) } : {});

/**
 * @param {Schema<"Character">[]} characters
 * @param {Schema<"Encounter">} [fight] If it has begun.
 */
function muster(characters, fight) {
  const present = fight?.combatants;
  /**
   * A second wave of "Thug" is "Thug B", so that its numbers can start again.
   * @param {string} name
   */
  const waveOf = (name) => [name, ...[..."BCDEFGHJK"].map((letter) => `${name} ${letter}`)]
    .find((wave) => !present?.some((other) => other.name === wave || other.name === `${wave} 1`));
  const party = characters.filter((character) => !isBeast(character));
  const beasts = characters.filter(isBeast).map((beast) => ({ ...beast, copyId: freshId(beast.name) }));

  /** @param {Schema<"Character">} member */
  function memberRow({ id, name, conditions, initiative, encounter_id: where }) {
    // One who was removed from this fight still belongs to it, and can come back.
    const busy = Boolean(where) && (where !== fight?.id || present?.some(({ character }) => character === id));
    const dead = conditions?.includes("dead");
    const label = busy ? `${name} (in a fight)` : dead ? `${name} (dead)` : name;
    return h("li", { class: "muster" },
      checkbox(label, { name: "party", value: id, checked: !fight && !busy && !dead, disabled: busy }),
      !busy && initiativeField(id, name, initiative));
  }

  return {
    view: [
      h("ul", { class: "list", "aria-label": "The party" }, party.map(memberRow)),
      h("ul", { class: "list" }, beasts.map(({ id, name, hidden, initiative }) => h("li", { class: "muster" },
        input(name, { name: `count ${id}`, type: "number", min: 0, max: 100, placeholder: "How many?" }),
        initiativeField(id, name, initiative),
        checkbox("In ambush", { name: "hidden", value: id, checked: hidden, "aria-label": `${name}: in ambush` })))),
      characters.length === 0 && h("p", { class: "hint" }, "The campaign has no party or bestiary yet."),
    ],
    /** @param {FormData} values */
    read: (values) => [
      ...values.getAll("party").map((id) => ({ character: String(id), ...initiativeOf(values, String(id)) })),
      ...beasts.flatMap(({ id, copyId, name }) => {
        const count = Number(typed(values, `count ${id}`));
        return count ? [{ copy_of: id, id: copyId, name: waveOf(name), hidden: values.getAll("hidden").includes(id), ...initiativeOf(values, id), ...(count > 1 && { count }) }] : [];
      }),
    ],
  };
}

/**
 * @param {import("../session.js").Session} session
 * @param {string} campaign
 */
export async function openNewFight(session, campaign) {
  const { api } = session;
  const [rules, characters] = await Promise.all([api.campaign(campaign), api.characters(campaign)]);
  const { view, read } = muster(characters);
  const opening = openingFields(session.ruleset(rules.ruleset));
  const dialog = new Dialog("Start a fight");
  dialog.show(dialog.form("Start", async (values) => {
    const { id } = await api.createEncounter({ campaign_id: campaign, name: typed(values, "name"), combatants: read(values), ...changes(opening, values, rules) });
    location.assign(linkTo({ encounter: id }));
  }, input("Name", { name: "name", required: true, autofocus: true }), showFields(opening, rules), view));
}

/**
 * @param {import("../fight.js").Fight} fight
 * @param {string} campaign
 * @param {Dialog} opener Closes with this one.
 */
export async function openReinforcements(fight, campaign, opener) {
  const { view, read } = muster(await fight.api.characters(campaign), fight.encounter);
  const dialog = new Dialog("From the campaign");
  /** Each is a command of its own, so after a refusal only the rest are sent again. */
  const added = new Set();
  dialog.show(dialog.form("Bring them in", async (values) => {
    for (const combatant of read(values)) {
      const who = "character" in combatant ? combatant.character : combatant.id;
      if (!added.has(who)) await fight.send({ type: "add_combatant", combatant });
      added.add(who);
    }
    opener.close();
  }, view));
}
