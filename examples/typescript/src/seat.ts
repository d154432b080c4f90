import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./contract";
import { follow, type Follower } from "./stream";

type Schemas = components["schemas"];
export type Command = Schemas["Command"];
export type Prompt = Schemas["Prompt"];

const retryDelaysMs = [250, 1000, 4000];
const deadlineMs = 10_000;

/** One person's place in one encounter. */
export class Seat {
  private constructor(
    private readonly api: Client<paths>,
    private readonly me: Schemas["Me"],
    private readonly encounterId: string,
    private readonly streamUrl: URL,
  ) {}

  /** A token is all it takes: the server says which encounter it opens. */
  static async join(server: string, token: string): Promise<Seat> {
    const baseUrl = server.replace(/\/+$/, "");
    const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
    const me = unwrap(await api.GET("/v1/me", { signal: deadline() }));
    if (me.encounter_id === null) throw new Error("That is an API key; use a seat's token.");

    // EventSource cannot set headers, so the token goes in the query.
    const query = new URLSearchParams({ token, state: "true" }).toString();
    return new Seat(api, me, me.encounter_id, new URL(`${baseUrl}/v1/encounters/${me.encounter_id}/stream?${query}`));
  }

  follow(follower: Follower): void {
    follow(this.streamUrl, follower, async () => {
      const reply = await this.api.GET("/v1/me", { signal: deadline() }).catch(() => undefined);
      return reply?.error?.code === "unauthorized";
    });
  }

  mayAnswer(prompt: Prompt): boolean {
    return this.me.role === "gm" || (!prompt.game_master && this.me.combatants.includes(prompt.combatant));
  }

  /** Every attempt has the same Idempotency-Key, so the command happens at most once. */
  async send(command: Command): Promise<Schemas["CommandResult"]> {
    const params = { path: { encounter_id: this.encounterId }, header: { "Idempotency-Key": randomKey() } };
    const post = () => this.api.POST("/v1/encounters/{encounter_id}/commands", { params, body: command, signal: deadline() });

    for (const delay of retryDelaysMs) {
      const reply = await post().catch(() => undefined);
      if (reply && reply.response.status < 500 && reply.response.status !== 429) return unwrap(reply);
      const retryAfter = Number(reply?.response.headers.get("Retry-After") ?? 0) * 1000;
      await new Promise((resolve) => setTimeout(resolve, Math.max(delay, retryAfter)));
    }
    return unwrap(await post());
  }
}

function unwrap<T>(reply: { data?: T; error?: Schemas["Problem"]; response: Response }): T {
  if (reply.data !== undefined) return reply.data;
  throw new Error(reply.error?.detail ?? `The server answered ${reply.response.status}.`);
}

/** A request that is never answered must fail, so that it can be tried again. */
function deadline(): AbortSignal {
  return AbortSignal.timeout(deadlineMs);
}

/** A page on plain HTTP has no crypto.randomUUID, except on localhost. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
