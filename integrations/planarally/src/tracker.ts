// PlanarAlly's initiative tracker.

/** A moment of a fight. With no token, it is the start of the round, before any turn. */
export interface Position {
  round: number;
  token?: string;
}

/** The tracker as it is at one moment. */
export class Tracker {
  /** The ids of its tokens. */
  readonly order;
  readonly round;
  readonly turn;
  readonly #numbered;

  constructor({ roundCounter, turnCounter, locationData } = initiativeStore.state) {
    this.order = locationData.map(({ globalId }) => globalId);
    this.round = roundCounter;
    this.turn = turnCounter;
    this.#numbered = locationData.filter(({ initiative }) => typeof initiative === "number").map(({ globalId }) => globalId);
  }

  get position(): Position {
    return { round: this.round, token: this.order[this.turn] };
  }

  hasNumberFor(token: string): boolean {
    return this.#numbered.includes(token);
  }

  /** Negative if the first is earlier. */
  compare(a: Position, b: Position): number {
    return a.round - b.round || this.#place(a) - this.#place(b);
  }

  after(position: Position): Position {
    const token = this.order[this.#place(position) + 1];
    return { round: token ? position.round : position.round + 1, token };
  }

  moveTo(position: Position): void {
    const turn = Math.max(0, this.#place(position));
    const options = { sync: true, updateEffects: false };
    if (position.round !== this.round) initiativeStore.setRoundCounter(position.round, 0, options);
    if (turn !== this.turn) initiativeStore.setTurnCounter(turn, 0, options);
  }

  #place({ token = "" }: Position): number {
    return this.order.indexOf(token);
  }
}
