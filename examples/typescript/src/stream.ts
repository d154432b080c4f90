import type { components } from "./contract";

export type Encounter = components["schemas"]["Encounter"];
export type LogEvent = components["schemas"]["Event"];

export interface Follower {
  onEvent(event: LogEvent): void;
  onState(encounter: Encounter): void;
  /** The seat was revoked, or the encounter deleted. */
  onClosed(): void;
}

const reopenDelayMs = 1000;

/**
 * Tells the log from its start, then live. EventSource resumes a broken connection by itself, but
 * gives up on an error status, such as a proxy's 502 during a restart, and does not say which it
 * was. So `isRefused` finds out whether to open it again.
 */
export function follow(url: URL, follower: Follower, isRefused: () => Promise<boolean>): void {
  let lastSeq = 0;

  function open(): void {
    url.searchParams.set("after", String(lastSeq));
    const stream = new EventSource(url);
    stream.addEventListener("message", (message: MessageEvent<string>) => {
      const data: unknown = JSON.parse(message.data);
      if (!isLogEvent(data)) return;
      lastSeq = data.seq;
      follower.onEvent(data);
    });
    stream.addEventListener("state", (message: MessageEvent<string>) => {
      const data: unknown = JSON.parse(message.data);
      if (isEncounter(data)) follower.onState(data);
    });
    stream.addEventListener("error", () => {
      if (stream.readyState === EventSource.CLOSED) void reopen();
    });
  }

  async function reopen(): Promise<void> {
    if (await isRefused()) follower.onClosed();
    else setTimeout(open, reopenDelayMs);
  }

  open();
}

// OpenAPI 3.0 cannot type a stream's messages. These two recognise them, and
// trust the contract for the other fields, as openapi-fetch does for responses.

function isLogEvent(data: unknown): data is LogEvent {
  return data instanceof Object && "seq" in data && "text" in data;
}

function isEncounter(data: unknown): data is Encounter {
  return data instanceof Object && "combatants" in data && "prompts" in data;
}
