// When a move may be played. One that was held up on its way must not surprise the table later.

/**
 * @import {Schema} from "./index.js"
 *
 * @typedef {object} Occasion The encounter as the user saw it when they made a move.
 * @property {string} id
 * @property {number} version
 * @property {number} round
 * @property {string | null} turn
 * @property {"version" | "turn" | "round" | "nothing"} needs What must be the same when it is played.
 */

/**
 * @param {Schema<"Command">} command
 * @param {Schema<"Encounter">} encounter
 * @returns {Occasion}
 */
export function occasionOf(command, { id, version, round, turn }) {
  return { id, version, round, turn, needs: needsOf(command, turn) };
}

/**
 * @param {Schema<"Command">} command
 * @param {string | null} turn
 * @returns {Occasion["needs"]}
 */
function needsOf(command, turn) {
  // These name the prompt or the command that they are for, and the server knows if that still waits.
  if (command.type === "answer" || (command.type === "undo" && command.command_id)) return "nothing";
  if (command.type === "undo") return "version";
  return command.type === "start_turn" || ("actor" in command && command.actor === turn) ? "turn" : "round";
}

/**
 * Says why it is too late for a move, now that the encounter has changed, or returns nothing.
 * @param {Occasion} occasion
 * @param {Schema<"Encounter">} now
 */
export function whyTooLate({ needs, round, turn }, now) {
  if (needs === "version") return "someone else acted first";
  if (now.round !== round) return `it was meant for round ${round}, and this is round ${now.round}`;
  return needs === "turn" && now.turn !== turn ? "the turn that it was meant for is over" : undefined;
}
