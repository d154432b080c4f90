// Follows server-sent events. It uses fetch because EventSource can neither send an API key
// nor tell a revoked seat from a lost connection, and gives up for good on a proxy's 502.
import { isFinal } from "./transport.js";

/**
 * @typedef {Partial<Record<"id" | "event" | "data", string>>} Message A keep-alive has no fields.
 *
 * @typedef {object} Reader
 * @property {(message: Message) => void} onMessage
 * @property {(live: boolean) => void} [onLive]
 * @property {() => number} [after] Where to resume.
 * @property {() => boolean} [expecting] Whether a message is known to be due.
 */

/** As a multiple of the transport's patience. The server sends a keep-alive every 15 seconds, so a longer silence is a dead connection. */
const longestSilence = 5;

/**
 * Reconnects until the signal. If the server refuses for good, it throws the Refusal.
 * @param {import("./transport.js").Transport} transport
 * @param {string} path
 * @param {Reader} reader
 * @param {AbortSignal} [signal]
 */
export async function follow(transport, path, reader, signal = transport.closed) {
  const unwanted = AbortSignal.any([transport.closed, signal]);
  const outage = { failed: true };
  let failures = 0;
  const onLive = () => {
    failures = 0;
    transport.forget(outage);
    reader.onLive?.(true);
  };
  try {
    for (;;) {
      const error = await listen(transport, path, { ...reader, onLive }, unwanted).catch((cause) => cause);
      if (unwanted.aborted) return;
      if (isFinal(error)) throw error;
      reader.onLive?.(false);
      transport.note(outage);
      await transport.backOff(++failures, error, unwanted).catch(() => {});
    }
  } finally {
    transport.forget(outage);
  }
}

/**
 * Reads one connection until it ends or falls silent.
 * @param {import("./transport.js").Transport} transport
 * @param {string} path
 * @param {Reader} reader
 * @param {AbortSignal} unwanted
 */
async function listen(transport, path, { onMessage, onLive, after, expecting }, unwanted) {
  const { patience } = transport;
  const connection = new AbortController();
  let heard = Date.now();
  let live = false;
  const watchdog = setInterval(() => {
    if (Date.now() - heard > patience * (live && !expecting?.() ? longestSilence : 1)) connection.abort();
  }, patience / 5);
  try {
    const headers = after && { "Last-Event-ID": `${after()}` };
    const response = await transport.once(path, { headers }, AbortSignal.any([unwanted, connection.signal]));
    const chunks = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk; (chunk = await chunks?.read()) && !chunk.done;) {
      heard = Date.now();
      const blocks = (unfinished + chunk.value).split("\n\n");
      unfinished = blocks.pop() ?? "";
      for (const block of blocks) {
        unwanted.throwIfAborted();
        if (!live) onLive?.((live = true));
        onMessage(Object.fromEntries(block.split("\n").map((line) => /^(\w+): ?(.*)/s.exec(line)?.slice(1) ?? [])));
      }
    }
  } finally {
    clearInterval(watchdog);
    connection.abort();
  }
}
