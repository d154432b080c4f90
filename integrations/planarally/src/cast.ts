// The game master's side of a campaign: who is on the map, and who is in the fight.
//
// Ties are kept in Clinch, since every player can read and write what a mod keeps in PlanarAlly.
import { campaignPath, characterPath, type Schema } from "clinch";
import { shallowRef } from "vue";
import { Board, everyone, tiesOf, type Token } from "./board";
import type { Host } from "./host";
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
    const { tokens } = new Board(this.host);
    await this.#setTies(character, [token.id, ...tiesOf(character).filter((id) => !tokens.has(id))].slice(0, maxTies));
    this.host.systems.properties.setName(token.localId, character.name, everyone);
    await this.join(character.id, token);
  }

  /** Gives each token a creature of its own, which players cannot read and which asks no questions. */
  async create(tokens: Token[], name: string, { sheet, defaults, team }: Pick<Schema<"CharacterInput">, "sheet" | "defaults" | "team">): Promise<void> {
    for (const [i, token] of tokens.entries()) {
      const creature = { name: tokens.length > 1 ? `${name} ${i + 1}` : name, sheet, defaults, team, secret: true, choices: "auto" } as const;
      await this.seat.api.putCharacter(this.seat.campaign, token.id, creature satisfies Schema<"CharacterInput">);
      this.host.systems.properties.setName(token.localId, creature.name, everyone);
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
    if (character.id !== token.id) return this.#setTies(character, tiesOf(character).filter((id) => id !== token.id));
    await this.seat.api.remove(characterPath(this.seat.campaign, character.id));
    await this.load();
  }

  async #setTies({ id }: Character, ties: string[]): Promise<void> {
    await this.seat.api.updateCharacter(this.seat.campaign, id, { metadata: { planarally_tokens: ties } });
    await this.load();
  }
}

function arrival(character: string, token: Token) {
  return { character, hidden: token.concealed };
}
