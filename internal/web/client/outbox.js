// Makes each change once, or says why not, across lost replies and reloads.
import { whyTooLate } from "./occasion.js";
import { Shelf } from "./shelf.js";
import { Refusal, Stopped } from "./transport.js";

/**
 * @import {Occasion} from "./occasion.js"
 * @import {Transport} from "./transport.js"
 *
 * @typedef {object} Keeping
 * @property {import("./shelf.js").Store} [storage] Such as localStorage. Without it, a reload forgets what was being sent.
 * @property {(notice: Error | string) => void} [onNotice] Gets what the user must be told, and no promise can tell them.
 *
 * @typedef {object} Wish
 * @property {"POST" | "PUT" | "PATCH" | "DELETE"} method
 * @property {string} path
 * @property {string} [body]
 * @property {string} name Such as "Your move (grapple)".
 * @property {Occasion} [occasion] For a command.
 *
 * @typedef {object} Progress
 * @property {string} key Its Idempotency-Key.
 * @property {number} madeAt
 * @property {boolean} [unanswered] Whether an attempt may have gone through unseen.
 * @property {boolean} [stopped] Whether it was given up, with its outcome unknown.
 * @property {string} [refusal] Kept until the user has seen it.
 *
 * @typedef {Wish & Progress} Change
 */

/** Play has moved on by then. It must stay below the day for which the server knows a retry. */
const lifetime = 60 * 60_000;

const countedOnce = "You asked for that twice, and it counted once. Do it again if you meant both.";

/** crypto.randomUUID is missing on plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {Change} change */
const isExpired = ({ madeAt }) => Date.now() - madeAt > lifetime;

/**
 * The same command in another round is another move.
 * @type {(a: Wish, b: Wish) => boolean}
 */
const isSame = (a, b) => a.method === b.method && a.path === b.path && a.body === b.body && a.occasion?.round === b.occasion?.round;

export class Outbox {
  #transport;
  #shelf;
  #onNotice;
  /** @type {Map<Change, Promise<any>>} */
  #underWay = new Map();
  /** @type {Set<Change>} Those that were stopped, or refused late. */
  #unsettled = new Set();

  /**
   * @param {Transport} transport
   * @param {Keeping & {token: string}} keeping
   */
  constructor(transport, { token, storage, onNotice = () => {} }) {
    this.#transport = transport;
    this.#shelf = new Shelf(storage, token);
    this.#onNotice = onNotice;
  }

  /** Takes up what earlier pages left, and tells what becomes of it. */
  async resume() {
    await Promise.allSettled(this.#shelf.all().map(async (change) => {
      if (change.stopped || change.refusal) {
        if (isExpired(change)) return this.#drop(change);
        this.#unsettled.add(change);
        return change.refusal && this.#onNotice(new Error(change.refusal));
      }
      await this.#start({ ...change, unanswered: true }).then(
        () => this.#onNotice(`${change.name} from before this page loaded has gone through.`),
        (error) => this.#transport.closed.aborted || this.#onNotice(error));
    }));
  }

  /**
   * Resolves with the server's answer. Asking again for a change whose outcome is not known is a retry.
   * @param {Wish} wish
   * @returns {Promise<any>}
   */
  async send(wish) {
    for (const [other, answer] of this.#underWay) {
      if (isSame(other, wish)) return answer.then((result) => (this.#onNotice(countedOnce), result));
      if (wish.occasion && other.path === wish.path) throw new Error(`${wish.name} was not sent, because the one before it is still on its way.`);
    }
    this.dismiss();
    // Only a POST would do more the second time.
    const earlier = [...this.#unsettled].find((other) => other.method === "POST" && isSame(other, wish) && !isExpired(other));
    if (earlier) this.#drop(earlier);
    return this.#start({ ...wish, key: earlier?.key ?? newKey(), madeAt: Date.now(), unanswered: Boolean(earlier) }, Boolean(earlier));
  }

  /** Forgets the refusals that the user has now seen. */
  dismiss() {
    for (const change of this.#unsettled) if (change.refusal) this.#drop(change);
  }

  /**
   * @param {Change} change
   * @param {boolean} [isRepeat]
   */
  #start(change, isRepeat) {
    this.#shelf.put(change);
    const answer = this.#deliver(change).then(({ result, replayed }) => {
      // The user has moved on, and can see what became of any change that they stopped.
      for (const other of this.#unsettled) if (other.stopped) this.#drop(other);
      this.#drop(change);
      if (isRepeat && replayed) this.#onNotice(countedOnce);
      return result;
    }, (error) => {
      throw this.#transport.closed.aborted ? error : this.#fail(change, error);
    }).finally(() => this.#underWay.delete(change));
    this.#underWay.set(change, answer);
    return answer;
  }

  /**
   * A move names the version that it is for. If the server has another, and no reply to replay,
   * the move has not been played, and no attempt that is still on its way can be.
   * @param {Change} change
   */
  async #deliver(change) {
    const { occasion } = change;
    let version = occasion?.needs === "nothing" ? undefined : occasion?.version;
    for (;;) {
      try {
        return await this.#post(change, version);
      } catch (error) {
        if (!(occasion && error instanceof Refusal && error.status === 412)) throw error;
      }
      const now = await this.#transport.ask(`/encounters/${occasion.id}`, {}, { stoppable: true });
      const reason = whyTooLate(occasion, now);
      if (reason) throw new Error(`${change.name} was not played: ${reason}.`);
      version = now.version;
    }
  }

  /**
   * @param {Change} change
   * @param {number} [version]
   */
  #post(change, version) {
    const { method, path, body, key } = change;
    const headers = { "Idempotency-Key": key, ...(version && { "If-Match": `"${version}"` }) };
    return this.#transport.persist(async (signal, failures) => {
      change.unanswered ||= failures > 0;
      if (isExpired(change)) throw new Stopped();
      const response = await this.#transport.once(path, { method, body, headers }, signal).catch((error) => {
        // An attempt whose answer was lost may have deleted it.
        if (method !== "DELETE" || error.problem?.status !== 404) throw error;
      });
      return { result: method === "DELETE" ? undefined : await response?.json(), replayed: response?.headers.has("Idempotent-Replayed") };
    }, { bytes: body?.length, stoppable: true });
  }

  /**
   * Returns the error for the user.
   * @param {Change} change
   * @param {Error} error
   */
  #fail(change, error) {
    this.#drop(change);
    if (error instanceof Stopped && isExpired(change)) return new Error(`${change.name} had no answer for an hour. Look whether it went through.`);
    if (error instanceof Stopped) {
      this.#keep({ ...change, stopped: true });
      return new Error(`${change.name} may have gone through. If you do the same again ${change.occasion ? "in this round" : "now"}, it counts only once.`);
    }
    // It comes as the connection returns, which may also take the user to another page.
    if (change.unanswered) this.#keep({ ...change, refusal: error instanceof Refusal ? `${change.name} was refused: ${error.message}` : error.message });
    return error;
  }

  /** @param {Change} change */
  #keep(change) {
    this.#unsettled.add(change);
    this.#shelf.put(change);
  }

  /** @param {Change} change */
  #drop(change) {
    this.#unsettled.delete(change);
    this.#shelf.remove(change);
  }
}
