// Gets a request through a bad network: each attempt has a deadline, and is repeated until it is answered.

/**
 * @import {Schema} from "./index.js"
 *
 * @typedef {"idle" | "sending" | "retrying" | "offline"} Status
 *   What the user asked for is `sending`, and `retrying` once an attempt has failed. `offline` is for anything else that fails.
 *
 * @typedef {object} Connection
 * @property {string} token An API key or a seat's token.
 * @property {string} [server] Its address, if that is not the page's own.
 * @property {(status: Status) => void} [onStatus]
 * @property {AbortSignal} [signal] Ends everything, as closing the page would.
 * @property {number} [patience] How many milliseconds a first attempt may take. Every other wait follows from it.
 *
 * @typedef {{method?: string, body?: string | ArrayBuffer, headers?: Record<string, string>}} Call
 * @typedef {{bytes?: number, signal?: AbortSignal, stoppable?: boolean}} Terms More bytes get a longer deadline.
 * @typedef {{failed: boolean, stop?: () => void}} Errand Something under way. The user can stop those that they asked for.
 */

/** An answer that is not a 2xx. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Schema<"Problem">} [problem] Missing if a proxy answered.
   * @param {number} [retryAfter] In seconds.
   */
  constructor(status, problem, retryAfter = 0) {
    super(problem?.detail ?? `The server answered with status ${status}.`);
    this.status = status;
    this.problem = problem;
    this.retryAfter = retryAfter;
  }
}

/** The end of a request whose outcome is not known. */
export class Stopped extends Error {}

/**
 * Whether asking again would only bring the same refusal. A proxy that cannot reach the server
 * may answer with any status, so it is believed only about a request's size.
 * @param {unknown} error
 */
export function isFinal(error) {
  if (!(error instanceof Refusal)) return false;
  return error.problem ? error.status < 500 && error.status !== 408 && error.status !== 429 : error.status === 413;
}

/** The slowest link that a deadline allows for. */
const bytesPerMillisecond = 100;

export class Transport {
  #server;
  #authorization;
  #onStatus;
  /** @type {Set<Errand>} */
  #errands = new Set();
  /** By how many milliseconds the server's clock is ahead of this device's. */
  skew = 0;

  /** @param {Connection} connection */
  constructor({ token, server = "", onStatus, signal = new AbortController().signal, patience = 5_000 }) {
    this.#server = server.replace(/\/+$/, "");
    // A header cannot hold every character that may be pasted.
    this.#authorization = `Bearer ${token.trim().replace(/[^ -~]/g, "?")}`;
    this.#onStatus = onStatus;
    this.closed = signal;
    this.patience = patience;
  }

  /**
   * Makes one attempt.
   * @param {string} path What follows /v1.
   * @param {Call} call
   * @param {AbortSignal} signal
   */
  async once(path, call, signal) {
    const headers = { Authorization: this.#authorization, ...(call.body && { "Content-Type": "application/json" }), ...call.headers };
    const response = await fetch(`${this.#server}/v1${path}`, { ...call, headers, signal, cache: "no-store" });
    // The header is cut to whole seconds, so a small difference is only noise.
    const skew = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now();
    if (Math.abs(skew - this.skew) > 1_500) this.skew = skew;
    if (response.ok) return response;
    const text = await response.text();
    const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
    throw new Refusal(response.status, isProblem ? JSON.parse(text) : undefined, Number(response.headers.get("Retry-After")) || 0);
  }

  /**
   * Repeats a request until it is answered, and returns its JSON.
   * @param {string} path
   * @param {Call} call
   * @param {Terms} [terms]
   */
  ask(path, call, terms) {
    return this.persist(async (signal) => (await this.once(path, call, signal)).json(), terms);
  }

  /**
   * Repeats an attempt until it succeeds, is refused for good, or is stopped.
   * @template Result
   * @param {(signal: AbortSignal, failures: number) => Promise<Result>} attempt
   * @param {Terms} [terms]
   * @returns {Promise<Result>}
   */
  async persist(attempt, { bytes = 0, signal, stoppable } = {}) {
    const user = new AbortController();
    const unwanted = AbortSignal.any([this.closed, user.signal, signal ?? user.signal]);
    /** @type {Errand} */
    const errand = { failed: false, stop: stoppable ? () => user.abort(new Stopped("You stopped it.")) : undefined };
    this.note(errand);
    try {
      for (let failures = 0; ; failures++) {
        const late = new AbortController();
        // The server may only be slow, so later attempts get longer.
        const timer = setTimeout(() => late.abort(), (this.patience + bytes / bytesPerMillisecond) * Math.min(failures + 1, 3));
        try {
          return await attempt(AbortSignal.any([unwanted, late.signal]), failures);
        } catch (error) {
          unwanted.throwIfAborted();
          if (isFinal(error) || error instanceof Stopped) throw error;
          errand.failed = true;
          this.note(errand);
          await this.backOff(failures + 1, error, unwanted);
        } finally {
          clearTimeout(timer);
        }
      }
    } finally {
      this.forget(errand);
    }
  }

  /**
   * Waits longer after each failure, and for a different time on each device.
   * @param {number} failures
   * @param {unknown} error The last of them.
   * @param {AbortSignal} signal
   */
  async backOff(failures, error, signal) {
    const usual = this.patience * Math.min(2 ** failures / 20, 0.6) * (0.5 + Math.random());
    const asked = error instanceof Refusal ? error.retryAfter * 1_000 : 0;
    const over = new AbortController();
    await new Promise((resolve) => {
      const timer = setTimeout(resolve, Math.max(usual, asked));
      signal.addEventListener("abort", () => resolve(clearTimeout(timer)), { signal: over.signal });
    });
    over.abort();
    signal.throwIfAborted();
  }

  stop() {
    for (const { stop } of this.#errands) stop?.();
  }

  /** @param {Errand} errand */
  note(errand) {
    this.#errands.add(errand);
    this.#tell();
  }

  /** @param {Errand} errand */
  forget(errand) {
    if (this.#errands.delete(errand)) this.#tell();
  }

  #tell() {
    const errands = [...this.#errands];
    if (errands.some(({ stop, failed }) => stop && failed)) this.#onStatus?.("retrying");
    else if (errands.some(({ failed }) => failed)) this.#onStatus?.("offline");
    else this.#onStatus?.(errands.some(({ stop }) => stop) ? "sending" : "idle");
  }
}
