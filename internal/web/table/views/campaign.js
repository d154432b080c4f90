// A campaign between fights: its fights, party, bestiary and house rules.
import { linkTo } from "../address.js";
import { campaignPath, characterPath } from "../../client/index.js";
import { hasTable } from "../dialogs/figures.js";
import { isBeast, marksOf, openNewFight } from "../dialogs/muster.js";
import { openReimport } from "../dialogs/reimport.js";
import { openSeats } from "../dialogs/seats.js";
import { openSettings, tableInUse } from "../dialogs/settings.js";
import { editDefaults, editSheet, openNewcomer } from "../dialogs/sheet.js";
import { gameOf } from "../games/index.js";
import { button } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { h, render } from "../ui/dom.js";
import { tell } from "../ui/notices.js";
import { topBar } from "./bar.js";
import { card, worthTelling } from "./card.js";
import { FightList } from "./fights.js";

/**
 * @param {import("../session.js").Session} session
 * @param {string} campaign
 * @param {import("../ui/dom.js").View} [more]
 */
export async function openCampaignSeats(session, campaign, more) {
  const party = (await session.api.characters(campaign)).filter((character) => !isBeast(character));
  await openSeats(session, campaignPath(campaign), party, [h("p", { class: "hint" }, "Each link lasts for the whole campaign."), more]);
}

/**
 * @param {Element} root
 * @param {import("../session.js").Session} session
 * @param {string} id
 * @param {() => Promise<void>} moveOn Leaves for a fight that has begun, if the caller should.
 */
export async function showCampaign(root, session, id, moveOn) {
  const { api, me, isGameMaster } = session;
  let [campaign, characters] = await Promise.all([api.campaign(id), api.characters(id)]);
  const [game, ruleset] = [gameOf(campaign), session.ruleset(campaign.ruleset)];
  const fights = new FightList(session, id, draw);

  async function refresh() {
    [campaign, characters] = await Promise.all([api.campaign(id), api.characters(id), moveOn()]);
    await fights.load();
  }

  /** @param {boolean} bestiary */
  function add(bestiary) {
    const heading = bestiary ? "Add to the bestiary" : "Add to the party";
    if (game) openNewcomer(session, game, { heading, preset: marksOf(bestiary) }, (character) => api.putCharacter(id, character.id, character).then(refresh));
  }

  /** @param {Schema<"Character">} character */
  function characterCard(character) {
    const { name, encounter_id: busy } = character;
    const current = () => characters.find((other) => other.id === character.id) ?? character;
    /** @param {Doc} patch */
    const save = (patch) => api.updateCharacter(id, character.id, patch).then(refresh);
    const remove = () => askFirst(`Delete ${name}`, "It leaves the campaign for good. Past fights keep it.", () => api.remove(characterPath(id, character.id)).then(refresh));
    /** @type {(label: string, work: () => unknown) => import("../ui/dom.js").View} */
    const tool = (label, work) => button(label, work, { class: "quiet", "aria-label": `${label}: ${name}` });
    return card(character, {
      place: characters.indexOf(character),
      tags: [me.combatants.includes(character.id) && "you", ...worthTelling(character.conditions ?? []), character.secret && "secret", character.hidden && "hidden"],
      footer: h("footer", { class: "row tools" }, busy
        ? h("a", { class: "button quiet", href: linkTo({ encounter: busy }) }, "In a fight")
        : isGameMaster && game && [
          tool("Edit", () => editSheet(game, current, save)),
          tool("Defaults", () => editDefaults(ruleset, current, save)),
          game.characters && tool("Import", () => openReimport(session, game, current, save)),
          tool("Delete", remove),
        ]),
    });
  }

  /** @type {(heading: string, bestiary: boolean, empty: string) => import("../ui/dom.js").View} */
  const roster = (heading, bestiary, empty) => {
    const members = characters.filter((character) => isBeast(character) === bestiary);
    return h("section", { class: "stage", "aria-label": heading },
      h("header", {}, h("h2", {}, heading), isGameMaster && button(bestiary ? "Add a creature" : "Add a character", () => add(bestiary))),
      members.length ? h("div", { class: "free" }, members.map(characterCard)) : h("p", { class: "hint" }, empty));
  };

  function draw() {
    const remove = () => askFirst("Delete this campaign", "Its fights, characters and seats go with it, for good.", async () => {
      await api.remove(campaignPath(id));
      location.assign(linkTo());
    });
    const active = fights.fights.some(({ status }) => status === "active");
    const editRules = () => openSettings(session, "House rules", () => campaign, async (patch) => {
      await api.updateCampaign(id, patch).then(refresh);
      if (active) tell("These rules start with the next fight. To change the one under way, use its Settings.");
    });
    const up = me.kind === "key" ? { href: linkTo(), label: "Campaigns" } : undefined;
    render(root, [
      topBar(session, { name: campaign.name || "Unnamed campaign", ruleset: campaign.ruleset, up },
        isGameMaster && button("Seats", () => openCampaignSeats(session, id), { class: "quiet" }),
        me.kind === "key" && button("Delete", remove, { class: "quiet", "aria-label": "Delete this campaign" })),
      h("main", { class: "lobby stack" },
        !isGameMaster && h("p", { class: "notice" }, linkTo() === location.hash
          ? "No fight is under way. The next one opens here by itself."
          : h("a", { href: linkTo() }, active ? "Go to the present fight" : "Wait for the next fight")),
        h("section", { class: "panel" },
          h("header", {}, h("h2", {}, "Fights"), isGameMaster && button("Start a fight", () => openNewFight(session, id), { class: "primary" })),
          fights.view()),
        roster("The party", false, "Characters keep their wounds from one fight to the next."),
        isGameMaster && roster("Bestiary", true, "A fight gets fresh copies of these, as many as you like."),
        h("section", { class: "panel" },
          h("header", {}, h("h2", {}, "House rules"), isGameMaster && button("Change the rules", editRules)),
          h("p", { class: "hint" }, rulesInBrief(ruleset, campaign).join(" · ")),
          hasTable(ruleset) && h("p", { class: "hint" }, tableInUse(campaign) || "No combat table has been entered."))),
    ]);
  }

  await fights.load();
  await session.watch(id, refresh);
}

/**
 * @param {Schema<"Ruleset">} ruleset
 * @param {Schema<"Campaign">} campaign
 */
function rulesInBrief({ option_fields: fields }, { options, settings: { order, prompt_timeout_seconds: seconds } }) {
  return [
    ...fields.flatMap((field) => field.options?.filter(({ id }) => id === Reflect.get(options, field.name)).map(({ label }) => `${field.label}: ${label}`) ?? []),
    `Turn order: ${order}`,
    seconds ? `${seconds} seconds to answer` : "No limit on the time to answer",
  ];
}
