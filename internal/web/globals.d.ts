// The names that the pages' JSDoc uses. `npm run types` writes client/contract.d.ts.
import type { components } from "./client/contract.js";

declare global {
  /** A schema of api/openapi.yaml. */
  type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

  /** A document that a form edits, or a patch to one. The server checks its shape. */
  type Doc = Record<string, any>;

  /** What the seats of an encounter and of a campaign share. */
  type Seat = import("./client/client.js").Seat;

  function SwaggerUIBundle(settings: Record<string, unknown>): unknown;
}
