// PlanarAlly's tokens, and which character each one stands for.
import type { Host, LocalId, Properties, Shape } from "./host";

export const thisBrowser = { ui: true, server: false };
export const everyone = { ui: true, server: true };

export interface Token extends Properties {
  id: string;
  localId: LocalId;
  shape: Shape;
  onDmLayer: boolean;
  /** Invisible, or on the game master's layer. */
  concealed: boolean;
}

/** A character or a combatant. One that is secret from this seat has no metadata. */
interface Someone {
  id: string;
  name: string;
  metadata?: Record<string, unknown>;
}

/** The tokens of the open location, as they are at one moment. */
export class Board {
  readonly tokens = new Map<string, Token>();

  constructor(host: Host) {
    for (const [localId, properties] of host.systemsState.properties.readonly.data) {
      const shape = host.getShape(localId);
      const id = shape && host.getGlobalId(localId);
      const onDmLayer = shape?.layerName === "dm";
      if (shape && id) this.tokens.set(id, { ...properties, id, localId, shape, onDmLayer, concealed: properties.isInvisible || onDmLayer });
    }
  }

  /**
   * A token's own creature has the token's id. Any other character lists its tokens in its metadata,
   * and where that is secret, its token is known by name, as it is to the people at the table.
   */
  tokenOf(someone: Someone): Token | undefined {
    const tied = [someone.id, ...tiesOf(someone)].map((id) => this.tokens.get(id)).find(Boolean);
    if (tied || someone.metadata) return tied;
    const namesakes = [...this.tokens.values()].filter(({ name, concealed }) => name === someone.name && !concealed);
    return namesakes.length === 1 ? namesakes[0] : undefined;
  }

  whoIs<T extends Someone[]>(localId: LocalId | undefined, candidates: T): T[number] | undefined {
    return localId === undefined ? undefined : candidates.find((someone) => this.tokenOf(someone)?.localId === localId);
  }
}

/** The ids of a character's tokens. It may have one in each of several locations. */
export function tiesOf({ metadata }: Someone): string[] {
  const ties = metadata?.planarally_tokens;
  return Array.isArray(ties) ? ties.filter((id) => typeof id === "string") : [];
}
