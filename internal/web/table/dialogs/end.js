// Ends a fight, and lets a campaign keep those who were typed in during it.
import { edit } from "../ui/dialog.js";
import { flag, merged, set } from "../ui/fields.js";
import { freshId } from "../ui/words.js";
import { marksOf } from "./muster.js";

const unfinished = " A move is still waiting for an answer, and will be left unfinished.";

/** @param {import("../fight.js").Fight} fight */
export function openEnd(fight) {
  const { api, campaign, encounter } = fight;
  // A copy from the bestiary has its original's mark.
  const guests = encounter.combatants.filter(({ character, metadata }) => campaign && !character && !metadata?.bestiary)
    .map(({ id, name }) => ({ id, name: fight.nameOf(id), keptAs: freshId(name) }));
  edit({
    heading: "End the fight?",
    about: `Every hold ends, and nothing more can be played or undone.${encounter.prompts.length ? unfinished : ""}`,
    action: "End the fight",
    fields: [
      ...encounter.campaign_id ? [flag("write_back", "The party keeps its wounds", { usual: true })] : [],
      ...guests.length ? [set("keep", "These are not in the campaign. Tick any who join the party:", guests)] : [],
    ],
    doc: () => ({}),
  }, async ({ keep = [], ...terms }) => {
    // It has ended already if this is a second try.
    if (fight.isActive) await fight.send({ type: "end", ...terms });
    for (const { id, keptAs } of guests) {
      const guest = keep.includes(id) && fight.combatant(id);
      if (!guest || !campaign) continue;
      const { name, sheet, initiative, secret, dice, choices, defaults, metadata } = guest;
      await api.putCharacter(campaign, keptAs, merged({ name, sheet, initiative, dice, choices, defaults, metadata }, { ...marksOf(false), secret }));
    }
  });
}
