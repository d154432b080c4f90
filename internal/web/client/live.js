// One encounter, kept up to date over one stream.
import { encounterPath } from "./client.js";

/**
 * @import {Schema} from "./index.js"
 *
 * @typedef {object} Audience
 * @property {(encounter: Schema<"Encounter">) => void} [onState] Gets each newer version.
 * @property {(event: Schema<"Event">) => void} [onEvent] Gets each event once, in order.
 * @property {(live: boolean) => void} [onLive]
 * @property {() => void} [onPulse] Called when the seat or the campaign may have changed, and at least every 15 seconds.
 * @property {number} [after] The `seq` after which the events start. By default they all come.
 * @property {string | null} [campaign] Once the encounter has ended, the stream is spent on this, to pulse when the next one starts.
 */

export class LiveEncounter {
  #client;
  #audience;
  #after;
  /** The version that the stream has reached. A command's result can be ahead of it. */
  #streamed = 0;

  /**
   * @param {import("./client.js").Client} client
   * @param {Schema<"Encounter">} encounter
   * @param {Audience} audience
   */
  constructor(client, encounter, audience) {
    this.encounter = encounter;
    this.#client = client;
    this.#audience = audience;
    this.#after = audience.after ?? 0;
  }

  /**
   * Plays a move once, in the round that is on show, or else throws an error that says why not.
   * @param {Schema<"Command">} command
   */
  async send(command) {
    const result = await this.#client.send(this.encounter, command);
    this.adopt(result.encounter);
    return result;
  }

  /**
   * Takes a state unless it is old news. Each arrives twice for its sender, by the stream and as a result, in either order.
   * @param {Schema<"Encounter">} encounter
   */
  adopt(encounter) {
    if (encounter.version > this.encounter.version) this.#show(encounter);
  }

  /**
   * Follows it until the signal, and can be called again to go on from there.
   * It throws once the seat is revoked or the encounter is deleted.
   * @param {AbortSignal} [signal]
   */
  async follow(signal = new AbortController().signal) {
    const { campaign, onLive, onPulse = () => {} } = this.#audience;
    const finished = new AbortController();
    await this.#client.follow(`${encounterPath(this.encounter.id)}/stream?state=true`, {
      after: () => this.#after,
      expecting: () => this.#streamed < this.encounter.version,
      onLive: (live) => {
        onLive?.(live);
        if (live) onPulse();
      },
      onMessage: (message) => {
        this.#read(message);
        const { status, version } = this.encounter;
        if (campaign && status === "ended" && this.#streamed === version) finished.abort();
      },
    }, AbortSignal.any([signal, finished.signal]));
    if (campaign && finished.signal.aborted) await this.#client.watchCampaign(campaign, onPulse, signal);
  }

  /** @param {Schema<"Encounter">} encounter */
  #show(encounter) {
    this.encounter = encounter;
    this.#audience.onState?.(encounter);
  }

  /** @param {import("./stream.js").Message} message */
  #read({ id, event: name, data }) {
    const { onEvent, onPulse } = this.#audience;
    if (id) this.#after = Number(id);
    if (data && name === "state") {
      const encounter = JSON.parse(data);
      // A version comes twice when the seat has changed.
      if (encounter.version === this.#streamed) onPulse?.();
      // It goes back when a backup has been restored.
      if (encounter.version < this.#streamed) this.#show(encounter);
      else this.adopt(encounter);
      this.#streamed = encounter.version;
    } else if (data && !name) {
      onEvent?.(JSON.parse(data));
    } else if (!id) {
      onPulse?.();
    }
  }
}
