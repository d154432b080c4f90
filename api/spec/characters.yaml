paths:
  /v1/campaigns/{campaign_id}/characters:
    get:
      operationId: listCharacters
      tags: [Campaigns]
      summary: List a campaign's characters
      description: >-
        Oldest first. A seat that is not `gm` gets its own, and those that are neither secret nor
        hidden, here or in the encounter that they are in.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of characters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterPage'
        x-errors: [401, 404, 422, 429, 503]

  /v1/campaigns/{campaign_id}/characters/{character_id}:
    put:
      operationId: putCharacter
      tags: [Campaigns]
      summary: Create or replace a character
      description: >-
        Game master only. A campaign has at most 1,000 (`too_many_characters`). One that is in an
        encounter cannot be replaced (`character_busy`).
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/CharacterId'
        - x-include: fragments.IfVersion
        - name: If-None-Match
          in: header
          description: With `*`, go ahead only if there is no such character yet.
          schema:
            type: string
            maxLength: 1000
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CharacterInput'
            examples:
              brenna:
                summary: A Powers & Perils character
                value: {name: Brenna, sheet: {ocv: 9, dcv: 6, hit_points: 24}}
      responses:
        '200':
          x-include: fragments.StoredCharacter
          description: It is replaced.
        '201':
          x-include: fragments.StoredCharacter
          description: It is created.
        x-errors: [400, 401, 403, 404, 409, 412, 413, 422, 429, 503]
    get:
      operationId: getCharacter
      tags: [Campaigns]
      summary: Get a character
      description: >-
        As it was before the encounter that it is in, if any. One that the caller's list leaves out
        is a 404.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/CharacterId'
      responses:
        '200':
          description: The character.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
        x-errors: [401, 404, 422, 429, 503]
    patch:
      operationId: updateCharacter
      tags: [Campaigns]
      summary: Change a character
      description: >-
        Game master only. While it is in an encounter (`character_busy`), send `update_combatant`
        there instead.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/CharacterId'
        - x-include: fragments.IfVersion
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CharacterPatch'
            examples:
              rested:
                summary: Heal between fights
                value: {sheet: {real_damage: 0}}
      responses:
        '200':
          x-include: fragments.StoredCharacter
          description: The character as it now is.
        x-errors: [400, 401, 403, 404, 409, 412, 413, 422, 429, 503]
    delete:
      operationId: deleteCharacter
      tags: [Campaigns]
      summary: Delete a character
      description: >-
        Game master only, and not while it is in an encounter (`character_busy`). Seats lose it, so
        that they do not control the next character with its id.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/CharacterId'
        - x-include: fragments.IfVersion
      responses:
        '204':
          description: It is gone.
        x-errors: [401, 403, 404, 409, 412, 422, 429, 503]

problems:
  character_busy: {status: 409, meaning: The character is in an active encounter.}
  too_many_characters: {status: 409, meaning: 'The campaign has 1,000 characters.'}

fragments:
  StoredCharacter:
    headers:
      x-include: fragments.StoredHeaders
    content:
      application/json:
        schema:
          $ref: '#/components/schemas/Character'

forms:
  Character:
    type: object
    description: A combatant that lasts from one encounter to the next, or one to make copies of.
    required: [sheet]
    x-read-only: [version, encounter_id, created_at, updated_at]
    properties:
      id:
        $ref: '#/components/schemas/CombatantId'
        description: The one in its path.
      sheet: {x-include: forms.Combatant.properties.sheet}
      name: {x-include: forms.Combatant.properties.name}
      initiative: {x-include: forms.Combatant.properties.initiative}
      dice: {x-include: forms.Combatant.properties.dice}
      choices: {x-include: forms.Combatant.properties.choices}
      defaults: {x-include: forms.Combatant.properties.defaults}
      team: {x-include: forms.Combatant.properties.team}
      secret: {x-include: forms.Combatant.properties.secret}
      hidden: {x-include: forms.Combatant.properties.hidden}
      metadata: {x-include: forms.Combatant.properties.metadata}
      version:
        type: integer
        description: >-
          1 more each time that it is replaced, patched or written back. It starts at 1, or above
          the version of every character that the campaign has deleted.
      encounter_id:
        type: string
        nullable: true
        description: The active encounter that it is in.
        format: uuid
      created_at: {x-include: forms.Campaign.properties.created_at}
      updated_at: {x-include: forms.Campaign.properties.updated_at}

pages:
  character: {of: characters}

components:
  parameters:
    CharacterId:
      name: character_id
      in: path
      required: true
      description: The id that you give the character. It is also its id as a combatant.
      example: brenna
      schema:
        type: string

  schemas:
    CharacterPatch:
      nullable: false
      description: >-
        A JSON merge patch (RFC 7396) of up to 64 KiB, as for a combatant. The result must fit
        `CharacterInput`.
