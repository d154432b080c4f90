// The parts of PlanarAlly that the mod uses, as of its version 2026.1.2. It publishes no types.

/** A shape's number in this browser alone. Its global id is the same for everyone. */
export type LocalId = number;

export interface Sync {
  ui: boolean;
  server: boolean;
}

export interface Point {
  x: number;
  y: number;
}

export interface Shape {
  layerName?: string;
  floorId?: number;
  center: Point;
  /** In cells. */
  getSize(gridType: string): Point;
}

/** A bar on a token, which PlanarAlly calls a tracker. */
export interface Bar {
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
  getShape(id: LocalId): Shape | undefined;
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
      getAll(id: LocalId, includeParent: boolean): Bar[];
      add(id: LocalId, bar: Bar, sync: Sync): void;
      update(id: LocalId, uuid: string, change: Partial<Bar>, sync: Sync): void;
      /** What a copy of the token gets, and what the server does. */
      export(id: LocalId): Bar[];
      toServerShape(id: LocalId, shape: { trackers: { secondary_color: string }[] }): void;
      remove(id: LocalId, uuid: string, sync: Sync): void;
    };
  };
  systemsState: {
    chat: { raw: { messages: { id: string }[] } };
    floors: { currentFloor: { value: { id: number } | undefined } };
    game: { raw: { boardInitialized: boolean; isConnected: boolean; isDm: boolean; roomCreator: string; roomName: string } };
    locationSettings: { raw: { activeLocation: number; gridType: Setting<string>; unitSize: Setting<number>; unitSizeUnit: Setting<string> } };
    properties: { readonly: { data: Map<LocalId, Properties> } };
    selected: { reactive: { focus: LocalId | undefined; selected: Set<LocalId> } };
  };
}

interface Setting<T> {
  value: T;
}

type SetCounter = (value: number, direction: 0, options: { sync: boolean; updateEffects: boolean }) => void;

declare global {
  // These are outside the mod interface.

  /** Where a point of the map is in the window. */
  function g2l(point: Point): Point;

  const initiativeStore: {
    state: { roundCounter: number; turnCounter: number; editLock?: string; locationData: { globalId: string; initiative?: number | null }[] };
    setRoundCounter: SetCounter;
    setTurnCounter: SetCounter;
  };
}
