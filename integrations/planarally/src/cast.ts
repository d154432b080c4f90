// The game master's side of a campaign: who is on the map, and who is in the fight.
//
// Ties are kept in Clinch, since every player can read and write what a mod keeps in PlanarAlly.
import { shallowRef } from "vue";
import { body, ok, type Schema } from "./api";
import { Board, everyone, tiesOf, type Token } from "./board";
import type { Host } from "./host";
import type { Seat } from "./seat";

type Character = Schema<"Character">;

const characterPath = "/v1/campaigns/{campaign_id}/characters/{character_id}";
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
    const params = { path: this.seat.campaign, query: { limit: 1000 } };
    const [characters, seats] = await Promise.all([
      body(this.seat.api.GET("/v1/campaigns/{campaign_id}/characters", { params })),
      body(this.seat.api.GET("/v1/campaigns/{campaign_id}/seats", { params })),
    ]);
    this.characters.value = characters.items;
    this.played.value = seats.items.flatMap(({ role, combatants }) => (role === "player" ? combatants : []));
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
    const fight = { ...this.seat.campaign, external_id: this.seat.place, settings: { order: "free" }, combatants } as const;
    this.seat.adopt(await body(this.seat.api.POST("/v1/encounters", { body: fight })));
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
      await ok(this.seat.api.PUT(characterPath, { params: this.#params(token.id), body: creature }));
      this.host.systems.properties.setName(token.localId, creature.name, everyone);
      await this.join(token.id, token);
    }
    await this.load();
  }

  async readStatBlock(text: string): Promise<Schema<"ImportedCharacter">> {
    const [imported, campaign] = await Promise.all([
      body(this.seat.api.POST("/v1/imports/character", { body: text, bodySerializer: String, headers: { "Content-Type": "text/plain" } })),
      body(this.seat.api.GET("/v1/campaigns/{campaign_id}", { params: { path: this.seat.campaign } })),
    ]);
    if (imported.ruleset !== campaign.ruleset) throw new Error(`That character is for ${imported.ruleset}, but this campaign plays ${campaign.ruleset}.`);
    return imported;
  }

  /** A token's own creature is deleted. */
  async untie(token: Token, character: Character): Promise<void> {
    if (character.id !== token.id) return this.#setTies(character, tiesOf(character).filter((id) => id !== token.id));
    await ok(this.seat.api.DELETE(characterPath, { params: this.#params(character.id) }));
    await this.load();
  }

  async #setTies({ id }: Character, ties: string[]): Promise<void> {
    await ok(this.seat.api.PATCH(characterPath, { params: this.#params(id), body: { metadata: { planarally_tokens: ties } } }));
    await this.load();
  }

  #params(id: string) {
    return { path: { ...this.seat.campaign, character_id: id } };
  }
}

function arrival(character: string, token: Token) {
  return { character, hidden: token.concealed };
}
