// A key holder's first screen: start a fight, or go back to one.
import { encounterLink, forgetKey } from "../address.js";
import { games } from "../games/index.js";
import { button, filePicker } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { h, render } from "../ui/dom.js";
import { logo } from "./entrance.js";

/**
 * @param {Element} root
 * @param {import("../api/client.js").Api} api
 * @param {Schema<"Ruleset">[]} rulesets
 */
export async function showLobby(root, api, rulesets) {
  let { items: fights, next } = await api.encounters(null);

  /** @param {string} id */
  const rulesetOf = (id) => rulesets.find((ruleset) => ruleset.id === id);
  /** @param {Promise<Schema<"Encounter">>} made */
  const enter = async (made) => location.assign(encounterLink((await made).id));

  async function loadMore() {
    const page = await api.encounters(next);
    fights = [...fights, ...page.items];
    next = page.next;
    draw();
  }

  /** @param {Schema<"Encounter">} fight */
  function remove(fight) {
    askFirst("Delete this fight", "Its log, rolls and seats go with it, for good.", async () => {
      await api.deleteEncounter(fight.id);
      fights = fights.filter(({ id }) => id !== fight.id);
      draw();
    });
  }

  function signOut() {
    forgetKey();
    location.reload();
  }

  /** @param {import("../games/index.js").Game} game */
  function gameCard({ id, sample }) {
    return h("section", { class: "panel game", "data-game": id },
      h("h2", {}, rulesetOf(id)?.name),
      h("p", {}, h("strong", {}, `${sample.encounter.name}. `), sample.pitch),
      h("div", { class: "row" },
        button("Play the sample", () => enter(api.createEncounter(sample.encounter)), { class: "primary" }),
        button("Start empty", () => enter(api.createEncounter({ ruleset: id, name: "New fight" })))),
      h("p", { class: "hint" }, rulesetOf(id)?.credit));
  }

  /** @param {Schema<"Encounter">} fight */
  function fightRow(fight) {
    const name = fight.name || "Unnamed fight";
    const when = new Date(fight.updated_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const progress = fight.status === "active" ? `round ${fight.round}` : fight.status;
    return h("li", { key: fight.id },
      h("div", {},
        h("a", { href: encounterLink(fight.id) }, name),
        h("p", { class: "hint" }, [rulesetOf(fight.ruleset)?.name, progress, when].join(" · "))),
      button("Delete", () => remove(fight), { class: "quiet", "aria-label": `Delete ${name}` }));
  }

  function draw() {
    render(root, [
      h("header", { class: "bar" },
        h("span", { class: "brand" }, logo, "Clinch"),
        h("nav", { class: "row" }, h("a", { href: "/docs" }, "API docs"), button("Sign out", signOut, { class: "quiet" }))),
      h("main", { class: "lobby stack" },
        h("h1", {}, "Who has hold of whom?"),
        h("p", { class: "lead" }, "Start a fight, send each player a link, and let Clinch referee the grappling."),
        h("div", { class: "games" }, games.map(gameCard)),
        h("section", { class: "panel" },
          h("header", {}, h("h2", {}, "Your fights"), filePicker("Import an archive", async (file) => enter(api.importEncounter(await file.text())))),
          fights.length ? h("ul", { class: "list" }, fights.map(fightRow)) : h("p", { class: "hint" }, "None yet."),
          next && button("Show older", loadMore))),
    ]);
  }

  draw();
}
