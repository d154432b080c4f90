// Names tokens as Clinch's log does. PlanarAlly sends a new name to every player, so a concealed token's has to wait.
import { Board, everyone } from "./board";
import type { Host } from "./host";

const keyOf = (token: string) => `clinch.name.${token}`;

export function rename(host: Host, token: string, name: string): void {
  localStorage.setItem(keyOf(token), name);
  showNames(host, new Board(host));
}

export function showNames({ systems }: Host, board: Board): void {
  for (const { id, localId, concealed } of board.tokens.values()) {
    const name = concealed ? undefined : takeWaitingName(id);
    if (name) systems.properties.setName(localId, name, everyone);
  }
}

/** Returns the name that a token was still to get, and forgets it. */
export function takeWaitingName(token: string): string | null {
  const name = localStorage.getItem(keyOf(token));
  localStorage.removeItem(keyOf(token));
  return name;
}
