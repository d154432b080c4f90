// A key holder's first screen: their campaigns, the games, and the fights that belong to no campaign.
import { linkTo, signOut } from "../address.js";
import { openingFields } from "../dialogs/figures.js";
import { games } from "../games/index.js";
import { button, filePicker } from "../ui/controls.js";
import { edit } from "../ui/dialog.js";
import { h, render } from "../ui/dom.js";
import { choice, merged, text } from "../ui/fields.js";
import { logo } from "./bar.js";
import { FightList } from "./fights.js";

/**
 * @param {Element} root
 * @param {import("../session.js").Session} session
 */
export async function showLobby(root, session) {
  const { api } = session;
  const campaigns = await api.campaigns();
  const loose = new FightList(session, null, draw);

  /** @param {Promise<Schema<"Encounter">>} made */
  const enter = async (made) => location.assign(linkTo({ encounter: (await made).id }));

  /** @param {string} ruleset */
  function startCampaign(ruleset) {
    const models = [...campaigns, ...loose.fights].filter((model) => model.ruleset === ruleset);
    const fields = [
      text("name", "Name", { required: true, autofocus: true }),
      ...openingFields(session.ruleset(ruleset)),
      ...models.length ? [choice("model", "House rules", [{ id: "", name: "The usual ones" }, ...models.map(({ id, name }) => ({ id, name: `As in ${name}` }))])] : [],
    ];
    edit({ heading: "A new campaign", action: "Create", fields, doc: () => ({}) }, async ({ name, model, options: chosen = {} }) => {
      const { options, settings } = models.find(({ id }) => id === model) ?? {};
      location.assign(linkTo({ campaign: (await api.createCampaign({ ruleset, name, options: merged(options, chosen), settings })).id }));
    });
  }

  /** @param {import("../games/index.js").Game} game */
  function startEmpty({ id: ruleset }) {
    const fields = openingFields(session.ruleset(ruleset));
    /** @param {Doc} chosen */
    const start = (chosen) => enter(api.createEncounter({ ruleset, name: "New fight", ...chosen }));
    return fields.length ? edit({ heading: "A new fight", action: "Start", fields, doc: () => ({}) }, start) : start({});
  }

  /** @param {import("../games/index.js").Game} game */
  function gameCard(game) {
    const { id, sample } = game;
    return h("section", { class: "panel game", "data-game": id },
      h("h3", {}, session.ruleset(id).name),
      h("p", {}, h("strong", {}, `${sample.encounter.name}. `), sample.pitch),
      h("div", { class: "row" },
        button("Start a campaign", () => startCampaign(id), { class: "primary" }),
        button("Play the sample", () => enter(api.createEncounter(sample.encounter))),
        button("Start empty", () => startEmpty(game))));
  }

  function draw() {
    render(root, [
      h("header", { class: "bar" },
        h("span", { class: "brand" }, logo, "Clinch"),
        h("nav", { class: "row tools" }, h("a", { class: "button quiet", href: "/docs" }, "API docs"), button("Sign out", signOut, { class: "quiet" }))),
      h("main", { class: "lobby stack" },
        h("h1", {}, "Who has hold of whom?"),
        h("p", { class: "lead" }, "Start a campaign, send each player one link, and let Clinch referee the grappling."),
        campaigns.length > 0 && [
          h("h2", {}, "Your campaigns"),
          h("div", { class: "games" }, campaigns.map(({ id, name, ruleset }) =>
            h("a", { key: id, class: "panel game campaign", href: linkTo({ campaign: id }), "data-game": ruleset },
              h("h3", {}, name || "Unnamed campaign"),
              h("p", { class: "hint" }, session.ruleset(ruleset).name)))),
        ],
        h("h2", {}, "Start something new"),
        h("div", { class: "games" }, games.map(gameCard)),
        h("section", { class: "panel" },
          h("header", {},
            h("h2", {}, "Fights outside a campaign"),
            filePicker("Import an archive", async (file) => enter(api.importEncounter(await file.text())))),
          loose.view()),
        h("footer", {}, session.rulesets.map(({ name, credit }) => h("p", { class: "hint" }, h("strong", {}, `${name}. `), credit)))),
    ]);
  }

  await loose.load();
}
