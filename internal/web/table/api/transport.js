// Gets a request through a bad network: each attempt has a deadline, and is repeated until it is answered.

/** An answer that is not a 2xx. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Schema<"Problem"> | undefined} problem Missing if a proxy answered.
   */
  constructor(status, problem) {
    super(problem?.detail ?? `The server answered with status ${status}.`);
    this.status = status;
    this.problem = problem;
  }
}

/** How many milliseconds a first attempt at a small request may take. */
export const patience = 5_000;

/**
 * Whether asking again would only bring the same refusal.
 * @param {unknown} error
 */
export function isFinal(error) {
  return error instanceof Refusal && error.status < 500 && error.status !== 408 && error.status !== 429;
}

/**
 * Waits longer after each failure, and for a different time on each device.
 * @param {number} failures
 */
export function backOff(failures) {
  return new Promise((resolve) => setTimeout(resolve, Math.min(250 * 2 ** failures, 3_000) * (0.5 + Math.random())));
}

/**
 * @typedef {object} Errand Something under way, which the user may need to know about.
 * @property {boolean} failed Whether an attempt has.
 * @property {() => void} [cancel] For one that the user asked for.
 */

/** Dispatches "change" as errands start, fail and end. */
class Traffic extends EventTarget {
  /** @type {Set<Errand>} */
  errands = new Set();

  /** @param {Errand} errand */
  note(errand) {
    this.errands.add(errand);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Errand} errand */
  forget(errand) {
    this.errands.delete(errand);
    this.dispatchEvent(new Event("change"));
  }
}

export const traffic = new Traffic();

/**
 * @template Result
 * @param {(signal: AbortSignal) => Promise<Result>} attempt Must be safe to repeat.
 * @param {{deadline?: number, signal?: AbortSignal, cancellable?: boolean}} terms
 * @returns {Promise<Result>}
 */
export async function persist(attempt, { deadline = patience, signal, cancellable }) {
  const user = new AbortController();
  const cancel = () => user.abort(new Error("It may have gone through. If you do the same again now, it counts only once."));
  const unwanted = AbortSignal.any(signal ? [signal, user.signal] : [user.signal]);
  /** @type {Errand} */
  const errand = { failed: false, cancel: cancellable ? cancel : undefined };
  try {
    for (let failures = 0; ; failures++) {
      traffic.note(errand);
      if (failures) await backOff(failures);
      try {
        // The server may only be slow, so later attempts get longer.
        return await attempt(AbortSignal.any([unwanted, AbortSignal.timeout(deadline * Math.min(failures + 1, 3))]));
      } catch (error) {
        unwanted.throwIfAborted();
        if (isFinal(error)) throw error;
        errand.failed = true;
      }
    }
  } finally {
    traffic.forget(errand);
  }
}
