// Who is at the page, and what every screen needs.
import { Refusal } from "../client/index.js";
import { whileVisible } from "./visibility.js";

export class Session {
  /**
   * @param {import("../client/index.js").Client} api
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
    const ruleset = this.rulesets.find((known) => known.id === id);
    if (!ruleset) throw new Error("The server has gained a game. Reload the page.");
    return ruleset;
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
   * Makes a listener for a stream's pulses, which are how changes to seats and characters arrive.
   * @param {() => Promise<unknown>} [refresh] Runs one at a time, and once for all the pulses that came meanwhile.
   */
  onPulse(refresh) {
    /** @type {Promise<unknown>} */
    let queue = Promise.resolve();
    let queued = false;
    return () => {
      if (queued) return;
      queued = true;
      queue = queue.then(() => {
        queued = false;
        return Promise.all([this.me.kind === "seat" && this.checkSeat(), refresh?.()]);
      }).catch((error) => error instanceof Refusal || reportError(error)); // The stream meets a refusal too.
    };
  }

  /**
   * Follows a campaign between its fights. It throws once the caller is shut out.
   * @param {string} campaign
   * @param {() => Promise<unknown>} refresh
   */
  watch(campaign, refresh) {
    const onPulse = this.onPulse(refresh);
    return whileVisible((signal) => this.api.watchCampaign(campaign, onPulse, signal));
  }
}
