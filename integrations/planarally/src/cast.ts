// The game master's side of a campaign: who is on the map, and who is in the fight.
//
// Ties are kept in Clinch, since every player can read and write what a mod keeps in PlanarAlly.
import { campaignPath, characterPath, type Schema } from "clinch";
import { shallowRef } from "vue";
import { Board, tiesOf, type Token } from "./board";
import type { Host } from "./host";
import { recall, remember } from "./memory";
import { rename, showNames, takeWaitingName } from "./names";
import type { Seat } from "./seat";

type Character = Schema<"Character">;

/** More would crowd the character's metadata. */
const maxTies = 10;

export class Cast {
  readonly characters = shallowRef<Character[]>([]);
  /** The characters that players' seats control. */
  readonly played = shallowRef<string[]>([]);

  constructor(
    private readonly host: Host,
    private readonly seat: Seat,
  ) {}

  async load(): Promise<void> {
    const { api, campaign } = this.seat;
    const [characters, seats] = await Promise.all([api.characters(campaign), api.seats(campaignPath(campaign))]);
    this.characters.value = characters;
    this.played.value = seats.flatMap(({ role, combatants }) => (role === "player" ? combatants : []));
  }

  characterOf(board: Board, { id }: Token): Character | undefined {
    return this.characters.value.find((character) => this.#tokenOf(board, character)?.id === id);
  }

  async startFight(): Promise<void> {
    await this.load();
    const board = new Board(this.host);
    const combatants = this.characters.value.flatMap((character) => {
      const token = board.tokenOf(character);
      return token ? arrival(character.id, token) : [];
    });
    if (combatants.length === 0) throw new Error("No token here is tied to a character. Right-click one to tie it.");
    // PlanarAlly's tracker keeps the order.
    const fight = { campaign_id: this.seat.campaign, external_id: this.seat.location, settings: { order: "free" }, combatants } as const;
    this.seat.adopt(await this.seat.api.createEncounter(fight));
  }

  async join(id: string, token: Token): Promise<void> {
    if (this.seat.fight) await this.seat.send({ type: "add_combatant", combatant: arrival(id, token) });
  }

  async tie(token: Token, character: Character): Promise<void> {
    await this.#addTie(character, token);
    rename(this.host, token.id, character.name);
    if (!this.seat.combatant(character.id)) await this.join(character.id, token);
  }

  /** Gives each token a creature of its own, which players cannot read and which asks no questions. */
  async create(tokens: Token[], name: string, { sheet, defaults, team }: Pick<Schema<"CharacterInput">, "sheet" | "defaults" | "team">): Promise<void> {
    for (const [i, token] of tokens.entries()) {
      const creature = { name: tokens.length > 1 ? `${name} ${i + 1}` : name, sheet, defaults, team, secret: true, choices: "auto" } as const;
      await this.seat.api.putCharacter(this.seat.campaign, token.id, creature satisfies Schema<"CharacterInput">);
      rename(this.host, token.id, creature.name);
      await this.join(token.id, token);
    }
    await this.load();
  }

  readStatBlock(text: string): Promise<Schema<"ImportedCharacter">> {
    return this.seat.api.importCharacter(new Blob([text]), this.seat.ruleset.value?.id ?? "");
  }

  /** A token's own creature is deleted. */
  async untie(token: Token, character: Character): Promise<void> {
    takeWaitingName(token.id);
    sessionStorage.removeItem(this.#sightingKey(character));
    if (character.id !== token.id) return this.#saveTies(character, tiesOf(character).filter((id) => id !== token.id));
    await this.seat.api.remove(characterPath(this.seat.campaign, character.id));
    await this.load();
  }

  /** Does what had to wait, and gives a token that Ctrl-Z has brought back its character again. */
  async step(board: Board): Promise<void> {
    showNames(this.host, board);
    for (const character of this.characters.value) {
      const waiting = board.tokens.get(localStorage.getItem(this.#waitingTieKey(character)) ?? "");
      if (waiting && !character.encounter_id && !this.seat.combatant(character.id)) await this.#addTie(character, waiting);
      else await this.#followUndo(board, character);
    }
  }

  /** A restored token has a new id, but the name and the place that it was deleted with. */
  async #followUndo(board: Board, character: Character): Promise<void> {
    const present = this.#tokenOf(board, character);
    if (present) this.#noteSighting(character, present);
    const last = recall(sessionStorage, this.#sightingKey(character), { id: "", likeness: "" });
    if (!last.id || board.tokens.has(last.id) || this.seat.fight?.prompts.length) return;

    const restored = [...board.tokens.values()].find((token) => likeness(token) === last.likeness && !this.characterOf(board, token));
    if (!restored) return;
    sessionStorage.removeItem(this.#sightingKey(character)); // It is tried once.
    const name = takeWaitingName(last.id);
    if (name) rename(this.host, restored.id, name);
    await this.#addTie(character, restored, last.id);
  }

  #noteSighting(character: Character, token: Token): void {
    remember(sessionStorage, this.#sightingKey(character), { id: token.id, likeness: likeness(token) });
  }

  /** A fight's ties are newer than the campaign's. */
  #tokenOf(board: Board, character: Character): Token | undefined {
    return board.tokenOf(this.seat.combatant(character.id) ?? character);
  }

  /** A character has one token in each location. It cannot change while it fights, so then only its combatant does. */
  async #addTie(character: Character, token: Token, replaced?: string): Promise<void> {
    const { tokens } = new Board(this.host);
    const ties = [token.id, ...tiesOf(character).filter((id) => id !== replaced && !tokens.has(id))].slice(0, maxTies);
    if (this.seat.combatant(character.id)) {
      await this.seat.send({ type: "update_combatant", target: character.id, patch: { metadata: { planarally_tokens: ties } } });
      localStorage.setItem(this.#waitingTieKey(character), token.id);
    } else {
      await this.#saveTies(character, ties);
    }
    this.#noteSighting(character, token);
  }

  async #saveTies(character: Character, ties: string[]): Promise<void> {
    localStorage.removeItem(this.#waitingTieKey(character));
    await this.seat.api.updateCharacter(this.seat.campaign, character.id, { metadata: { planarally_tokens: ties } });
    await this.load();
  }

  /** Holds a character's token, as it last stood on this map. */
  #sightingKey({ id }: Character): string {
    return `clinch.seen.${this.seat.campaign}.${this.seat.location}.${id}`;
  }

  /** Holds the token that a character is to get when its fight has ended. */
  #waitingTieKey({ id }: Character): string {
    return `clinch.tie.${this.seat.campaign}.${id}`;
  }
}

function likeness({ name, shape: { center, floorId } }: Token): string {
  return [name, floorId, center.x.toFixed(), center.y.toFixed()].join();
}

function arrival(character: string, token: Token) {
  return { character, hidden: token.concealed };
}
