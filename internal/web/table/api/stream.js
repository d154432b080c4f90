// Follows server-sent events. It uses fetch because EventSource can neither send an API key
// nor tell a revoked seat from a lost connection, and gives up for good on a proxy's 502.
import { backOff, isFinal, patience, traffic } from "./transport.js";

/**
 * @typedef {object} Listener
 * @property {(signal: AbortSignal) => Promise<Response>} connect
 * @property {(message: Partial<Record<string, string>>) => void} message Gets each message's fields.
 * @property {(live: boolean) => void} [connection]
 * @property {() => boolean} [expecting] Whether a message is known to be due.
 */

// The server sends a comment every 15 seconds, so a longer silence is a dead connection.
const longestSilence = 25_000;

/**
 * Reconnects until the server refuses for good, and then throws its Refusal.
 * @param {Listener} listener
 * @returns {Promise<never>}
 */
export async function follow(listener) {
  const outage = { failed: true };
  for (let failures = 1; ; failures++) {
    // A browser has six connections to a server for all its tabs, so a hidden tab gives its own back.
    while (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
    }
    const attempt = new AbortController();
    const { signal } = attempt;
    document.addEventListener("visibilitychange", () => attempt.abort(), { signal });
    addEventListener("offline", () => attempt.abort(), { signal });
    let heard = Date.now();
    let live = false;
    const watchdog = setInterval(() => {
      if (Date.now() - heard > (live && !listener.expecting?.() ? longestSilence : patience)) attempt.abort();
    }, 1_000);
    try {
      for await (const message of messages(await listener.connect(signal))) {
        heard = Date.now();
        if (!live) {
          [live, failures] = [true, 1];
          traffic.forget(outage);
          listener.connection?.(true);
        }
        listener.message(message);
      }
    } catch (error) {
      if (isFinal(error)) {
        traffic.forget(outage);
        throw error;
      }
    } finally {
      clearInterval(watchdog);
      attempt.abort();
    }
    listener.connection?.(false);
    if (document.hidden) continue;
    traffic.note(outage);
    await backOff(failures);
  }
}

/** @param {Response} response */
async function* messages(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  while (reader) {
    const chunk = await reader.read();
    if (chunk.done) return;
    const blocks = (unfinished + chunk.value).split("\n\n");
    unfinished = blocks.pop() ?? "";
    for (const block of blocks) {
      yield Object.fromEntries(block.split("\n").map((line) => /^(\w+): ?(.*)/s.exec(line)?.slice(1) ?? []));
    }
  }
}
