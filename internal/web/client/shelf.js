// Keeps one caller's unsettled changes where the next page finds them.

/**
 * @import {Change} from "./outbox.js"
 * @typedef {Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">} Store
 */

export class Shelf {
  #store;
  #prefix;

  /**
   * @param {Store | undefined} store
   * @param {string} token The server knows a retry only from the same one. It is not stored.
   */
  constructor(store, token) {
    const digest = [...token].reduce((sum, character) => (Math.imul(sum, 31) + character.charCodeAt(0)) >>> 0, 0);
    this.#store = store;
    this.#prefix = `clinch.change.${digest}.`;
  }

  /** @returns {Change[]} Oldest first. */
  all() {
    const names = Array.from({ length: this.#store?.length ?? 0 }, (_, i) => this.#store?.key(i) ?? "");
    return names.filter((name) => name.startsWith(this.#prefix))
      .flatMap((name) => JSON.parse(this.#store?.getItem(name) ?? "[]"))
      .sort((a, b) => a.madeAt - b.madeAt);
  }

  /**
   * Each has an item of its own, so that tabs do not write over each other's.
   * @param {Change} change
   */
  put(change) {
    try {
      this.#store?.setItem(this.#prefix + change.key, JSON.stringify(change));
    } catch {
      // An archive can be too large to keep, and must be sent all the same.
    }
  }

  /** @param {Change} change */
  remove({ key }) {
    this.#store?.removeItem(this.#prefix + key);
  }
}
