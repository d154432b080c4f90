// The seat's log, in this browser's chat and no other.
import type { Host } from "./host";
import type { Log } from "./seat";

/** Posts what the chat lacks, so the log comes back after PlanarAlly reconnects and clears it. */
export function postLog({ systems, systemsState }: Host, log: Log): void {
  const posted = new Set(systemsState.chat.raw.messages.map(({ id }) => id));
  for (const { seq, text, undone } of log.events) {
    const id = `clinch-${log.fightId}-${seq}`;
    if (posted.has(id)) continue;
    // The chat reads Markdown, and the text holds users' names.
    const plain = text.trim().replace(/[!-/:-@[-`{-~]/g, "\\$&");
    systems.chat.addMessage(id, "Clinch", [undone ? `~~${plain}~~` : plain], false);
  }
}
