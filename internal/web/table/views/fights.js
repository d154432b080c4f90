// A list of fights, newest first, that is read a page at a time.
import { linkTo } from "../address.js";
import { encounterPath } from "../../client/index.js";
import { button } from "../ui/controls.js";
import { askFirst } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { title } from "../ui/words.js";

const woundsAreLost = " It is still under way, so the party's wounds from it are lost too. To keep them, end it first.";

export class FightList {
  /** @type {Schema<"Encounter">[]} */
  fights = [];
  #wanted = 10;
  #more = false;

  /**
   * @param {import("../session.js").Session} session
   * @param {string | null} campaign With null, it lists the fights that belong to none.
   * @param {() => void} draw
   */
  constructor(session, campaign, draw) {
    this.session = session;
    this.campaign = campaign;
    this.draw = draw;
  }

  async load() {
    const fights = [];
    let after = "";
    do {
      const page = await this.session.api.encounters({ ...(this.campaign && { campaign_id: this.campaign }), ...(after && { after }) });
      fights.push(...page.items.filter((fight) => fight.campaign_id === this.campaign));
      after = page.next ?? "";
    } while (after && fights.length < this.#wanted);
    this.fights = fights;
    this.#more = Boolean(after);
    this.draw();
  }

  view() {
    const older = () => {
      this.#wanted = this.fights.length + 10;
      return this.load();
    };
    return [
      this.fights.length ? h("ul", { class: "list" }, this.fights.map((fight) => this.#row(fight))) : h("p", { class: "hint" }, "None yet."),
      this.#more && button("Show older", older),
    ];
  }

  /** @param {Schema<"Encounter">} fight */
  #row({ id, name: given, ruleset, status, round, combatants, warnings, created_at: created }) {
    const { session } = this;
    const name = given || "Unnamed fight";
    const when = new Date(created).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const cast = combatants.slice(0, 3).map((combatant) => combatant.name).join(", ") + (combatants.length > 3 ? ` and ${combatants.length - 3} more` : "");
    const tags = [status === "active" ? ["ready", `round ${round}`] : ["over", title(status)], warnings.some(({ code }) => code === "imported") && ["secret", "Imported"]];
    const losesWounds = status === "active" && this.campaign;
    const remove = () => askFirst("Delete this fight", `The log, rolls and seats of ${name} go with it, for good.${losesWounds ? woundsAreLost : ""}`, async () => {
      await session.api.remove(encounterPath(id));
      await this.load();
    });
    return h("li", { key: id },
      h("div", {},
        h("div", { class: "row" },
          h("a", { href: linkTo({ encounter: id }) }, name),
          h("ul", { class: "tags" }, tags.map((tag) => tag && h("li", { "data-tag": tag[0] }, tag[1])))),
        h("p", { class: "hint" }, [!this.campaign && session.ruleset(ruleset).name, cast, when].filter(Boolean).join(" · "))),
      session.me.kind === "key" && button("Delete", remove, { class: "quiet", "aria-label": `Delete ${name}` }));
  }
}
