// Requests and streams that outlast a restart of Clinch.
import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./contract";

export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

/** A token is kept with its server, so that it is never sent to another. */
export interface Link {
  server: string;
  token: string;
}

const retryDelaysMs = [250, 1000, 4000];
const deadlineMs = 15_000;
const reconnectDelayMs = 2000;
/** A script cannot see the keep-alives, so a quiet stream is opened again in case it is dead. */
const longestSilenceMs = 60_000;

export class Refusal extends Error {
  constructor(readonly problem: Schema<"Problem">) {
    super(problem.detail);
  }

  get isPassing(): boolean {
    return isPassing(this.problem.status);
  }
}

/** Whether the same request may succeed in a moment. */
function isPassing(status: number): boolean {
  return status >= 500 || status === 429;
}

export function readLink(text: string): Link {
  const [, server, fragment] = /(https?:\/\/[^\s#?]+?)\/table\/?#([^\s>]+)/.exec(text) ?? [];
  const token = new URLSearchParams(fragment).get("token");
  if (!server || !token) throw new Error("That is not a campaign link. One looks like https://clinch.example/table#token=…");
  return { server, token };
}

export function connect({ server, token }: Link): Client<paths> {
  return createClient<paths>({ baseUrl: server, headers: { Authorization: `Bearer ${token}` }, fetch: fetchWithRetries });
}

/** Every attempt has the same Idempotency-Key, so a change is made at most once. */
async function fetchWithRetries(request: Request): Promise<Response> {
  // Browsers withhold randomUUID from a PlanarAlly on plain HTTP.
  if (request.method !== "GET") request.headers.set("Idempotency-Key", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  const attempt = () => fetch(request.clone(), { signal: AbortSignal.timeout(deadlineMs) });
  for (const delay of retryDelaysMs) {
    const response = await attempt().catch(() => undefined);
    if (response && !isPassing(response.status)) return response;
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  return attempt().catch(() => {
    throw new Error(`Clinch does not answer at ${new URL(request.url).origin}.`);
  });
}

export async function ok<T>(request: Promise<{ data?: T; error?: Schema<"Problem">; response: Response }>): Promise<T | undefined> {
  const { data, error, response } = await request;
  if (response.ok) return data;
  throw error?.detail ? new Refusal(error) : new Error(`${new URL(response.url).origin} answered ${response.status}. Is it Clinch?`);
}

/** As `ok`, for a response that has a body. */
export async function body<T>(request: Parameters<typeof ok<T>>[0]): Promise<T> {
  const data = await ok(request);
  if (data === undefined) throw new Error("Clinch sent an empty answer.");
  return data;
}

type Listeners = Partial<Record<"open" | "error" | "message" | "state", (data: unknown) => void>>;

/** Follows a stream until the signal. EventSource alone would give up on a proxy's 502. */
export function listen(url: () => string, signal: AbortSignal, listeners: Listeners): void {
  if (signal.aborted) return;
  const stream = new EventSource(url());
  let timer: number | undefined;
  const close = () => {
    stream.close();
    clearTimeout(timer);
    signal.removeEventListener("abort", close);
  };
  const reopenAfter = (ms: number) => {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      close();
      listen(url, signal, listeners);
    }, ms);
  };
  signal.addEventListener("abort", close);
  reopenAfter(longestSilenceMs);

  for (const name of ["open", "error", "message", "state"] as const) {
    stream.addEventListener(name, (event: Event) => {
      if (name === "error") stream.close();
      reopenAfter(name === "error" ? reconnectDelayMs : longestSilenceMs);
      listeners[name]?.("data" in event && typeof event.data === "string" ? JSON.parse(event.data) : undefined);
    });
  }
}
