// Who is at the page, and what every screen needs.
import { follow } from "./api/stream.js";
import { report } from "./ui/notices.js";

export class Session {
  /**
   * @param {import("./api/client.js").Api} api
   * @param {Schema<"Me">} me
   * @param {Schema<"Ruleset">[]} rulesets
   */
  constructor(api, me, rulesets) {
    this.api = api;
    this.me = me;
    this.rulesets = rulesets;
  }

  get isGameMaster() {
    return this.me.role === "gm";
  }

  /** @param {string} id */
  ruleset(id) {
    return this.rulesets.find((ruleset) => ruleset.id === id);
  }

  /**
   * Whether the caller's seat was given this combatant.
   * @param {Schema<"Combatant">} combatant
   */
  plays({ id, character }) {
    return this.me.role === "player" && this.me.combatants.includes(this.me.campaign_id ? character ?? "" : id);
  }

  /** A seat with another role or other combatants has other secrets, so the page starts afresh. */
  async checkSeat() {
    if (JSON.stringify(await this.api.me()) !== JSON.stringify(this.me)) location.reload();
  }

  /** The newest fight of the seat's campaign that it plays in, or else the newest. */
  async presentFight() {
    const { items } = await this.api.encounters({ status: "active" });
    return items.find(({ combatants }) => combatants.some((combatant) => this.plays(combatant))) ?? items[0];
  }

  /**
   * Refreshes as a campaign's fights start and end, and at each sign of life between, which
   * is how changes to its characters and seats arrive. It throws once the caller is shut out.
   * @param {string} campaign
   * @param {() => Promise<unknown>} refresh
   */
  watch(campaign, refresh) {
    let queue = Promise.resolve();
    let queued = false;
    return follow({
      connect: (signal) => this.api.campaignStream(campaign, signal),
      message: () => {
        if (queued) return;
        queued = true;
        queue = queue.then(async () => {
          queued = false;
          await Promise.all([this.checkSeat(), refresh()]);
        }).catch(report);
      },
    });
  }
}
