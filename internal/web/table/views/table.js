// The screen on which a fight is played.
import { address, linkTo } from "../address.js";
import { Adviser } from "../adviser.js";
import { encounterPath } from "../../client/index.js";
import { openNewCombatant } from "../dialogs/combatant.js";
import { openDownloads } from "../dialogs/downloads.js";
import { openEnd } from "../dialogs/end.js";
import { openNewFight } from "../dialogs/muster.js";
import { openSeats } from "../dialogs/seats.js";
import { openSettings } from "../dialogs/settings.js";
import { hasSides, openVictory } from "../dialogs/victory.js";
import { Moves } from "../moves.js";
import { button } from "../ui/controls.js";
import { byId, h, render } from "../ui/dom.js";
import { announce, remind, tell } from "../ui/notices.js";
import { actionsPanel } from "./actions.js";
import { advicePanel } from "./advice.js";
import { topBar } from "./bar.js";
import { openCampaignSeats } from "./campaign.js";
import { latest, logPanel } from "./log.js";
import { awaited, isUrgent, promptsPanel, reminder } from "./prompts.js";
import { stagePanel } from "./stage.js";

/** @import {Fight} from "../fight.js" */

/** @type {Partial<Record<string, string>>} The server's own words are for programmers. */
const warningTexts = {
  chosen_seed: "The dice were given a seed, so whoever knows it can foresee every roll.",
  stand_in_table: "Lines of the combat table that have not been entered are approximate. The game master can import the book's under Settings.",
  stand_in_damage: "Some damage dice are approximate. The game master can enter the book's under Settings.",
};

/**
 * @param {Element} root
 * @param {Fight} fight
 */
export function showTable(root, fight) {
  const moves = new Moves(fight);
  const adviser = new Adviser(fight);
  let frame = 0;
  let lastPrompt = "";
  /** @type {string[]} */
  let seenPrompts = [];

  function draw() {
    frame = 0;
    const focused = document.activeElement;
    adviser.update(moves.actor, moves.target);
    render(root, [
      bar(fight),
      h("main", { class: "table", "data-version": fight.encounter.version },
        roundBar(fight),
        latest(fight),
        h("div", { class: "stack play" }, fight.isActive
          ? [promptsPanel(fight, moves, true), actionsPanel(fight, moves), promptsPanel(fight, moves, false)]
          : aftermath(fight)),
        h("div", { class: "stack field-of-play" },
          stagePanel(fight, moves),
          advicePanel(fight, adviser), // Last, so that no card moves as it comes and goes.
          fight.encounter.warnings.map(({ code, text }) => h("p", { class: "hint warning" }, warningTexts[code] ?? text))),
        logPanel(fight)),
    ]);

    if (!document.querySelector("dialog")) seenPrompts = fight.encounter.prompts.map(({ id }) => id);
    remind(reminder(fight, moves, seenPrompts));
    const prompt = fight.encounter.prompts.find((open) => isUrgent(fight, moves, open))?.id ?? "";
    const isTyping = focused?.isConnected && focused.matches(".prompt input");
    if (prompt && prompt !== lastPrompt && !isTyping) {
      const group = document.getElementById(`prompt-${prompt}`);
      (group?.querySelector("form")?.querySelector("input") ?? group)?.focus({ preventScroll: true });
      group?.closest("section")?.scrollIntoView({ block: "nearest" });
    } else if (focused && !focused.isConnected) {
      // A button often goes once it is used. The keyboard then carries on from the next thing to do.
      document.getElementById("play")?.focus({ preventScroll: true });
    }
    lastPrompt = prompt;
  }

  fight.addEventListener("change", () => (frame ||= requestAnimationFrame(draw)));
  fight.onNews((event) => {
    announce(event.text);
    if (event.type === "prompt_closed" && event.data.timed_out && !fight.isGameMaster && fight.controls(event.data.combatant)) tell(event.text);
  });
  setInterval(() => fight.encounter.prompts.some((prompt) => prompt.expires_at) && fight.changed(), 1_000);
  draw();
  adviser.watch(byId("advice"));
}

/** @param {Fight} fight */
function bar(fight) {
  const { session, encounter, campaign } = fight;
  const quiet = { class: "quiet" };
  const ownSeats = () => openSeats(session, encounterPath(fight.id), fight.encounter.combatants.map(({ id }) => ({ id, name: fight.nameOf(id) })),
    h("p", { class: "hint" }, "Each link opens this one fight."));
  const seats = () => (campaign ? openCampaignSeats(session, campaign, button("Seats for this fight only", ownSeats, quiet)) : ownSeats());
  const settings = () => openSettings(session, "Settings", () => fight.encounter, (patch) => fight.send({ type: "update_encounter", patch }), campaign);

  return topBar(session, {
    name: encounter.name || "Unnamed fight",
    ruleset: encounter.ruleset,
    up: campaign ? { href: linkTo({ campaign }), label: "Campaign" } : address.token ? undefined : { href: linkTo(), label: "Lobby" },
    status: h("span", { class: "connection", "data-live": fight.live }, fight.live ? "Live" : "Connecting…"),
  },
  fight.isGameMaster && button("Seats", seats, quiet),
  fight.isEditable && button("Settings", settings, quiet),
  button("Download", () => openDownloads(fight), quiet),
  fight.isEditable && button("End", () => openEnd(fight), quiet));
}

/** @param {Fight} fight */
function roundBar(fight) {
  const { game, encounter: { round, turn, prompts } } = fight;
  const news = [turn && `${fight.nameOf(turn)} is up`, prompts.length > 0 && awaited(fight, prompts)];
  return h("header", { class: "round" },
    h("h2", { class: "one-line" }, `Round ${round}`, h("small", {}, news.filter(Boolean).join(" · "))),
    fight.isEditable && h("div", { class: "row" },
      hasSides(fight) && button("Who would win?", () => openVictory(fight)),
      game && button("Add combatant", () => openNewCombatant(fight, game)),
      button("Undo", () => fight.send({ type: "undo" })),
      button("Next round", () => fight.send({ type: "next_round" }), { class: "primary" })));
}

/** @param {Fight} fight */
function aftermath({ session, api, id, campaign, isGameMaster, encounter: { dice } }) {
  const again = async () => location.assign(linkTo({ encounter: (await api.createEncounter({ copy_from: id, name: "New fight" })).id }));
  return h("section", { class: "panel stack" },
    h("h2", { id: "play", tabindex: -1 }, "The fight is over"),
    campaign && !isGameMaster && (address.encounter
      ? h("a", { href: linkTo() }, "Go to the present fight")
      : h("p", {}, "The next one opens here by itself.")),
    h("div", { class: "row" }, campaign
      ? isGameMaster && button("Start the next fight", () => openNewFight(session, campaign), { class: "primary" })
      : !address.token && button("Start another with these rules", again, { class: "primary" })),
    dice.seed && h("p", { class: "hint" }, "The server's dice can be checked against their seed: ", h("code", {}, dice.seed)));
}
