// Sends the commands that nobody asked for in so many words: those worked out from the map.
import { Refusal, type Schema } from "clinch";
import type { Seat } from "./seat";

export class Courier {
  /** The version at which a command had to wait. */
  readonly #deferred = new Map<string, number>();

  constructor(
    private readonly seat: Seat,
    private readonly tell: (notice: string) => void,
  ) {}

  /** The version keeps two game masters' browsers from both sending it. */
  async send(command: Schema<"Command">, fight: Schema<"Encounter">): Promise<"sent" | "deferred" | "refused"> {
    const key = JSON.stringify([fight.id, command]);
    if (this.#deferred.get(key) === fight.version) return "deferred";
    try {
      await this.seat.sendIfUnchanged(fight, command);
      return "sent";
    } catch (error) {
      if (!(error instanceof Refusal) || !error.problem) return "deferred";
      if (error.problem.status === 412 || error.problem.code === "prompt_pending") {
        this.#deferred.set(key, fight.version);
        return "deferred";
      }
      this.tell(error.message);
      return "refused";
    }
  }
}
