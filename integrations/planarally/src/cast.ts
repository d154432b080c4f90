// The game master's side of a campaign: who is on the map, and who is in the fight.
//
// Ties are kept in Clinch, since every player can read and write what a mod keeps in PlanarAlly.
import { campaignPath, characterPath, type Schema } from "clinch";
import { shallowRef } from "vue";
import { Board, everyone, tiesOf, type Token } from "./board";
import type { Host } from "./host";
import { recall, remember } from "./memory";
import type { Seat } from "./seat";

type Character = Schema<"Character">;

/** What has to wait: the names for tokens, and the tokens for characters. */
type Errands = Record<"names" | "ties", Record<string, string | undefined>>;

/** More would crowd the character's metadata. */
const maxTies = 10;

export class Cast {
  readonly characters = shallowRef<Character[]>([]);
  /** The characters that players' seats control. */
  readonly played = shallowRef<string[]>([]);
  /** Each character's token, as it last stood on the map. */
  readonly #lastSeen = new Map<string, { id: string; likeness: string }>();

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

  async startFight(): Promise<void> {
    await this.load();
    const board = new Board(this.host);
    const combatants = this.characters.value.flatMap((character) => {
      const token = board.tokenOf(character);
      return token ? arrival(character.id, token) : [];
    });
    if (combatants.length === 0) throw new Error("No token here is tied to a character. Right-click one to tie it.");
    // PlanarAlly's tracker keeps the order.
    const fight = { campaign_id: this.seat.campaign, external_id: this.seat.place, settings: { order: "free" }, combatants } as const;
    this.seat.adopt(await this.seat.api.createEncounter(fight));
  }

  async join(id: string, token: Token): Promise<void> {
    if (this.seat.fight) await this.seat.send({ type: "add_combatant", combatant: arrival(id, token) });
  }

  async tie(token: Token, character: Character): Promise<void> {
    const isFighting = this.seat.combatant(character.id) !== undefined;
    if (isFighting) await this.#moveTie(character, token);
    else await this.#setTies(character, this.#tiesWith(character, token));
    this.#rename(token, character.name);
    if (!isFighting) await this.join(character.id, token);
  }

  /** Does what had to wait, and gives a token that Ctrl-Z has brought back its character again. */
  async step(board: Board): Promise<void> {
    const { names, ties } = this.#errands();
    for (const [id, name] of Object.entries(names)) {
      const token = board.tokens.get(id);
      if (name && token && !token.concealed) this.#rename(token, name);
    }
    for (const character of this.characters.value) {
      const restored = this.#restored(board, character);
      const waiting = character.encounter_id ? undefined : board.tokens.get(ties[character.id] ?? "");
      if (restored && this.seat.combatant(character.id)) await this.#moveTie(character, restored.token, restored.was);
      else if (restored) await this.#setTies(character, this.#tiesWith(character, restored.token, restored.was));
      else if (waiting) await this.#setTies(character, this.#tiesWith(character, waiting));
    }
  }

  /** Who a token is. A fight's ties are newer than the campaign's. */
  characterOf(board: Board, { localId }: Token): Character | undefined {
    return this.characters.value.find((character) => board.tokenOf(this.seat.combatant(character.id) ?? character)?.localId === localId);
  }

  /** A restored token has a new id, but the name and the place that it was deleted with. */
  #restored(board: Board, character: Character): { token: Token; was: string } | undefined {
    const present = board.tokenOf(this.seat.combatant(character.id) ?? character);
    if (present) this.#lastSeen.set(character.id, { id: present.id, likeness: likeness(present) });
    const last = this.#lastSeen.get(character.id);
    if (present || !last || board.tokens.has(last.id) || this.seat.fight?.prompts.length) return undefined;

    const token = [...board.tokens.values()].find((token) => likeness(token) === last.likeness && !this.characterOf(board, token));
    if (token) this.#lastSeen.delete(character.id); // It is tried once.
    return token && { token, was: last.id };
  }

  /** A character cannot change while it fights, so it gets the tie when the fight has ended. */
  async #moveTie(character: Character, token: Token, was?: string): Promise<void> {
    await this.seat.send({ type: "update_combatant", target: character.id, patch: { metadata: { planarally_tokens: this.#tiesWith(character, token, was) } } });
    this.#note(({ ties }) => (ties[character.id] = token.id));
  }

  /** A character has one token in each location. */
  #tiesWith(character: Character, token: Token, was?: string): string[] {
    const { tokens } = new Board(this.host);
    return [token.id, ...tiesOf(character).filter((id) => id !== was && !tokens.has(id))].slice(0, maxTies);
  }

  /** PlanarAlly sends a new name to every player, so a concealed token keeps its old one until it is shown. */
  #rename({ id, localId }: Token, name: string): void {
    const concealed = new Board(this.host).tokens.get(id)?.concealed ?? true;
    if (!concealed) this.host.systems.properties.setName(localId, name, everyone);
    this.#note(({ names }) => (names[id] = concealed ? name : undefined));
  }

  #errands(): Errands {
    return recall<Errands>(localStorage, `clinch.errands.${this.seat.campaign}`, { names: {}, ties: {} });
  }

  #note(change: (errands: Errands) => unknown): void {
    const errands = this.#errands();
    change(errands);
    remember(localStorage, `clinch.errands.${this.seat.campaign}`, errands);
  }

  /** Gives each token a creature of its own, which players cannot read and which asks no questions. */
  async create(tokens: Token[], name: string, { sheet, defaults, team }: Pick<Schema<"CharacterInput">, "sheet" | "defaults" | "team">): Promise<void> {
    for (const [i, token] of tokens.entries()) {
      const creature = { name: tokens.length > 1 ? `${name} ${i + 1}` : name, sheet, defaults, team, secret: true, choices: "auto" } as const;
      await this.seat.api.putCharacter(this.seat.campaign, token.id, creature satisfies Schema<"CharacterInput">);
      this.#rename(token, creature.name);
      await this.join(token.id, token);
    }
    await this.load();
  }

  async readStatBlock(text: string): Promise<Schema<"ImportedCharacter">> {
    const { api } = this.seat;
    const { ruleset } = await api.campaign(this.seat.campaign);
    return api.importCharacter(new Blob([text]), ruleset);
  }

  /** A token's own creature is deleted. */
  async untie(token: Token, character: Character): Promise<void> {
    this.#note(({ names }) => (names[token.id] = undefined));
    if (character.id !== token.id) return this.#setTies(character, tiesOf(character).filter((id) => id !== token.id));
    await this.seat.api.remove(characterPath(this.seat.campaign, character.id));
    await this.load();
  }

  async #setTies({ id }: Character, ties: string[]): Promise<void> {
    this.#note((errands) => (errands.ties[id] = undefined));
    await this.seat.api.updateCharacter(this.seat.campaign, id, { metadata: { planarally_tokens: ties } });
    await this.load();
  }
}

function likeness({ name, shape: { center, floorId } }: Token): string {
  return [name, floorId, center.x.toFixed(), center.y.toFixed()].join();
}

function arrival(character: string, token: Token) {
  return { character, hidden: token.concealed };
}
