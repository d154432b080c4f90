// The ways in which the page talks to the API, each of them safe to repeat.
import { Refusal, isFinal, patience, persist } from "./transport.js";

/** @typedef {Record<string, string>} Fields */

/** Random text that will never come up again. crypto.randomUUID is missing on plain HTTP. */
export function unique() {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

export class Http {
  #authorization;
  /** @type {Map<string, {key: string, answer?: Promise<any>}>} Changes whose outcome is not known, by what they ask. */
  #unsettled = new Map();

  /** @param {string} credential An API key or a seat's token. */
  constructor(credential) {
    // A header cannot hold every character that may be pasted.
    this.#authorization = `Bearer ${credential.trim().replace(/[^ -~]/g, "?")}`;
  }

  /**
   * Makes one attempt.
   * @param {string} path
   * @param {{method?: string, body?: BodyInit, headers?: Fields, signal: AbortSignal}} init
   */
  async once(path, init) {
    const type = init.body ? { "Content-Type": "application/json" } : undefined;
    const headers = { Authorization: this.#authorization, ...type, ...init.headers };
    const response = await fetch(`/v1${path}`, { ...init, headers, cache: "no-store" });
    if (!response.ok) throw new Refusal(response.status, await response.json().catch(() => undefined));
    return response;
  }

  /**
   * Gets something, or with a question posts one that changes nothing.
   * @param {string} path
   * @param {AbortSignal} [signal]
   * @param {object} [question]
   */
  read(path, signal, question) {
    const init = question && { method: "POST", body: JSON.stringify(question) };
    return persist(async (limit) => (await this.once(path, { ...init, signal: limit })).json(), { signal });
  }

  /**
   * @param {string} path
   * @param {Fields} [filter]
   * @param {AbortSignal} [signal]
   */
  async everyPage(path, filter, signal) {
    const query = new URLSearchParams({ ...filter, limit: "1000" });
    const items = [];
    for (;;) {
      const page = await this.read(`${path}?${query}`, signal);
      items.push(...page.items);
      if (!page.next) return items;
      query.set("after", page.next);
    }
  }

  /** @param {string} path */
  download(path) {
    return persist(async (signal) => (await this.once(path, { signal })).blob(), { deadline: 6 * patience, cancellable: true });
  }

  /**
   * Has an importer read a file, which stores nothing.
   * @param {string} path
   * @param {Blob} file
   */
  async upload(path, file) {
    const init = { method: "POST", body: await file.arrayBuffer(), headers: { "Content-Type": "application/octet-stream" } };
    return persist(async (signal) => (await this.once(path, { ...init, signal })).json(), termsFor(file.size));
  }

  /** @param {string} path */
  async remove(path) {
    try {
      await persist((signal) => this.once(path, { method: "DELETE", signal }), termsFor(0));
    } catch (error) {
      // An attempt whose answer was lost may have removed it.
      if (!(error instanceof Refusal && error.status === 404)) throw error;
    }
  }

  /**
   * Changes something, once. Until its outcome is known, asking for the same change again
   * joins the first request or takes over its Idempotency-Key.
   * @param {"POST" | "PUT" | "PATCH"} method
   * @param {string} path
   * @param {string | undefined} body
   * @param {Fields} [conditions]
   */
  store(method, path, body, conditions) {
    const asked = `${method} ${path} ${body}`;
    const change = this.#unsettled.get(asked) ?? { key: unique() + unique() };
    this.#unsettled.set(asked, change);
    const init = { method, body, headers: { ...conditions, "Idempotency-Key": change.key } };
    change.answer ??= persist(async (signal) => (await this.once(path, { ...init, signal })).json(), termsFor(body?.length ?? 0))
      .then((answer) => {
        // The user has moved on, and can see what became of any change that they gave up on.
        for (const [other, { answer: awaited }] of this.#unsettled) if (other === asked || !awaited) this.#unsettled.delete(other);
        return answer;
      }, (error) => {
        change.answer = undefined;
        if (isFinal(error)) this.#unsettled.delete(asked);
        throw error;
      });
    return change.answer;
  }
}

/**
 * Allows for a link of 100 kB a second.
 * @param {number} bytes
 */
function termsFor(bytes) {
  return { deadline: patience + Math.ceil(bytes / 100), cancellable: true };
}
