// The parts of PlanarAlly that the mod uses, as of its version 2026.1.2. It publishes no types.

/** A shape's number in this browser alone. Its global id is the same for everyone. */
export type LocalId = number;

export interface Sync {
  ui: boolean;
  server: boolean;
}

/** A bar on a token. */
export interface Tracker {
  uuid: string;
  name: string;
  value: number;
  maxvalue: number;
  visible: boolean;
  draw: boolean;
  primaryColor: string;
  secondaryColor: string;
}

/** An action returns whether to close the menu. */
export type MenuEntry = { title: string; action: () => boolean } | { title: string; subitems: MenuEntry[] };

export interface Properties {
  name: string;
  nameVisible: boolean;
  isInvisible: boolean;
  isDefeated: boolean;
}

export interface Host {
  getGlobalId(id: LocalId): string | undefined;
  getShape(id: LocalId): { layerName?: string } | undefined;
  ui: { shape: { registerContextMenuEntry(entries: (id: LocalId) => MenuEntry[]): void } };
  systems: {
    chat: { addMessage(id: string, author: string, markdown: string[], sync: boolean): void };
    players: { getCurrentPlayer(): { name: string } | undefined };
    properties: {
      setName(id: LocalId, name: string, sync: Sync): void;
      setIsInvisible(id: LocalId, invisible: boolean, sync: Sync): void;
      setIsDefeated(id: LocalId, defeated: boolean, sync: Sync): void;
    };
    trackers: {
      getAll(id: LocalId, includeParent: boolean): Tracker[];
      add(id: LocalId, tracker: Tracker, sync: Sync): void;
      remove(id: LocalId, uuid: string, sync: Sync): void;
    };
  };
  systemsState: {
    chat: { raw: { messages: { id: string }[] } };
    game: { raw: { boardInitialized: boolean; isConnected: boolean; isDm: boolean; roomCreator: string; roomName: string } };
    locationSettings: { raw: { activeLocation: number } };
    properties: { readonly: { data: Map<LocalId, Properties> } };
    selected: { reactive: { focus: LocalId | undefined; selected: Set<LocalId> } };
  };
}

type SetCounter = (value: number, direction: 0, options: { sync: boolean; updateEffects: boolean }) => void;

declare global {
  /** The initiative tracker, which is outside the mod interface. */
  const initiativeStore: {
    state: { roundCounter: number; turnCounter: number; locationData: { globalId: string }[] };
    setRoundCounter: SetCounter;
    setTurnCounter: SetCounter;
  };
}
