vocabularies:
  warnings: [chosen_seed, imported]

paths:
  /v1/encounters:
    post:
      operationId: createEncounter
      tags: [Encounters]
      summary: Start an encounter
      description: >-
        Needs an API key, or with `campaign_id` that campaign's `gm` seat. The encounter begins in round 1, at version 1, and everyone in it has an
        action.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EncounterInput'
            examples:
              x-include: examples.createEncounter
      responses:
        '201':
          description: The new encounter.
          headers:
            Location:
              $ref: '#/components/headers/Location'
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
        x-errors: [400, 401, 403, 404, 409, 413, 422, 429, 503]
    get:
      operationId: listEncounters
      tags: [Encounters]
      summary: List your encounters
      description: >-
        Lists the encounters of an API key's owner, or of a campaign's seat, newest first. A page of large encounters
        ends early, at about 8 MiB, so go by `next`.
      parameters:
        - name: status
          in: query
          description: Only those with this status.
          schema:
            type: string
            enum: [active, ended]
        - name: ruleset
          in: query
          description: Only those of this game.
          schema:
            type: string
            enum: {x-include: vocabularies.rulesets}
        - name: external_id
          in: query
          description: Only those with this id of your own.
          schema:
            type: string
            maxLength: 200
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of encounters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterPage'
        x-errors: [401, 403, 422, 429, 503]

  /v1/encounters/{encounter_id}:
    get:
      operationId: getEncounter
      tags: [Encounters]
      summary: Get an encounter
      description: The state of the fight now, without what is secret from the caller.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: If-None-Match
          in: header
          description: The `ETag` that you last saw.
          schema:
            type: string
            maxLength: 1000
      responses:
        '200':
          description: The encounter.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Vary:
              $ref: '#/components/headers/Vary'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
        '304':
          description: It is still at that version.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        x-errors: [401, 404, 409, 422, 429, 503]
    delete:
      operationId: deleteEncounter
      tags: [Encounters]
      summary: Delete an encounter
      description: >-
        Game master only. Removes it for good, with its history and seats. To keep the history, send
        the `end` command instead. A retry of the request that made it then gets the same `id`, with
        no combatants.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: If-Match
          in: header
          description: 'Delete it only if it is at this version: `"7"` or `W/"7"`.'
          schema:
            type: string
            maxLength: 1000
      responses:
        '204':
          description: It is gone.
        x-errors: [401, 403, 404, 412, 422, 429, 503]

forms:
  Encounter:
    type: object
    description: One fight, as the caller may see it.
    x-read-only:
      [id, status, version, last_seq, round, turn, prompts, warnings, dice, created_at,
       updated_at]
    x-input-only: [seed, copy_from]
    x-patchable: [name, external_id, options, settings, metadata]
    properties:
      ruleset:
        type: string
        description: 'The game. Default: that of `campaign_id` or `copy_from`, without which it is required.'
        enum: {x-include: vocabularies.rulesets}
      name:
        x-include: fragments.Line
        description: 'A title for people to read. Default: empty.'
      external_id:
        type: string
        nullable: true
        description: >-
          Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        maxLength: 200
      options:
        $ref: '#/components/schemas/Options'
      settings:
        $ref: '#/components/schemas/Settings'
      metadata:
        $ref: '#/components/schemas/Metadata'
      combatants:
        type: array
        description: At most 100. More can join later, with `add_combatant`.
        maxItems: 100
        items:
          $ref: '#/components/schemas/Combatant'
      seed:
        type: string
        description: >-
          Any text. The same seed and commands give the same dice, which suits scripts and tests.
          Whoever knows it can foresee every roll, so the encounter has the warning `chosen_seed`.
        minLength: 1
        maxLength: 200
      copy_from:
        type: string
        description: >-
          The id of another of your encounters, whose ruleset, options and settings this one starts
          from. Any `options` and `settings` that you send are merged over them.
        minLength: 1
        maxLength: 36
      id:
        type: string
        description: Chosen by the server.
        format: uuid
      status:
        type: string
        description: An `ended` encounter can be read, but takes no more commands.
        x-extensible-enum: [active, ended]
      version:
        type: integer
        description: 1 when created, and 1 more for each accepted command.
      last_seq:
        type: integer
        description: The `seq` of the latest event. Open the stream after it to miss nothing.
      round:
        type: integer
        description: Starts at 1. Powers & Perils calls it a phase.
      turn:
        type: string
        nullable: true
        description: >-
          The id of the combatant whose turn it is. Null when nobody has it, or that combatant is
          hidden from the caller. In `free` order only a d20 game's `start_turn` sets it.
      grapples:
        type: array
        description: 'The active holds, oldest first. Default: none.'
        maxItems: 10000
        items:
          $ref: '#/components/schemas/Grapple'
      prompts:
        type: array
        description: >-
          What the waiting commands need, starting with the one that was sent or answered last.
        maxItems: 1000
        items:
          $ref: '#/components/schemas/Prompt'
      warnings:
        type: array
        description: What the people at the table should know about this encounter.
        items:
          $ref: '#/components/schemas/Warning'
      dice:
        $ref: '#/components/schemas/FairDice'
      created_at:
        type: string
        description: When it was created or imported.
        format: date-time
      updated_at:
        type: string
        description: When it last changed.
        format: date-time

  Settings:
    type: object
    description: How the table is run, whatever the game.
    properties:
      order:
        type: string
        description: >-
          With `free`, anyone who has an action may use it, which suits a tabletop with its own
          tracker. With `initiative`, only the combatant named in `turn` may. Default: `free`.
        enum: [free, initiative]
      declarations:
        type: boolean
        description: >-
          Whether a `grapple` needs a `declare` at the start of the round. The d20 games refuse true.
          Default: false.
      manual_dice:
        type: string
        description: >-
          Who may enter dice. `gm`: a game master for anyone, and a player for its own combatants
          whose `dice` is `manual`. `anyone`: also a player for any of its own. `nobody`: the server
          rolls everything that it has dice for. Default: `gm`.
        enum: [gm, anyone, nobody]
      modifiers:
        type: string
        description: >-
          Who may send modifiers. `anyone`: a game master, and a player for its own combatants.
          `gm`: only a game master. They always show in the roll's `terms`. Default: `anyone`.
        enum: [anyone, gm]
      sheets:
        type: string
        description: >-
          Who may patch a sheet. `anyone`: also a player, for its own combatants. Default: `gm`.
        enum: [gm, anyone]
      secret_odds:
        type: string
        description: >-
          Who gets odds, forecasts and advice that involve a secret combatant. With `anyone`, a patient
          player can work out its sheet from them. Hidden combatants stay out. Default: `gm`.
        enum: [gm, anyone]
      prompt_timeout_seconds:
        type: integer
        nullable: true
        description: >-
          How long a new prompt waits before the server sends an empty answer, up to a week. A game
          master's prompt waits for ever. Default: null, for no limit.
        minimum: 1
        maximum: 604800

  Options:
    description: A game's variants and tables, in the form of the encounter's ruleset.

# @hey-api/openapi-ts keeps the name Options for itself.
renamed:
  Options: RulesetOptions

pages:
  encounter: {of: encounters}

components:
  parameters:
    EncounterId:
      name: encounter_id
      in: path
      required: true
      description: The encounter's id.
      schema:
        type: string

  schemas:
    EncounterInput:
      description: A new encounter. Only `ruleset` is required, and with `campaign_id` or `copy_from` not even that.

    EncounterPatch:
      nullable: false
      description: >-
        A JSON merge patch (RFC 7396) of up to 64 KiB: objects are merged, lists are replaced, and
        null puts a field back to its default. The result must fit `EncounterInput`.

    Warning:
      type: object
      description: Something about the encounter that the table should know.
      required: [code, text]
      properties:
        code:
          type: string
          description: >-
            `chosen_seed`: someone can foresee the dice. `imported`: the earlier history came from
            an archive.
          x-extensible-enum: {x-include: vocabularies.warnings}
        text:
          type: string
          description: What it means, and what to do about it.

    FairDice:
      type: object
      description: >-
        Proof that the server's dice were fixed before play. Every die comes from a secret seed and
        a counter; `clinch verify` checks an exported encounter.
      required: [commitment, seed]
      properties:
        commitment:
          type: string
          description: The SHA-256 of the 32-byte seed, in hex.
        seed:
          type: string
          nullable: true
          description: >-
            The seed in hex, once the encounter has ended. It stays null for a seat from which any
            combatant was ever secret.
        earlier:
          type: array
          description: >-
            The seeds that were replaced because the database had been restored, oldest first. It is
            left out if there are none. A roll's `commitment` says which seed it came from.
          items:
            type: object
            required: [commitment, seed]
            properties:
              commitment: {x-include: components.schemas.FairDice.properties.commitment}
              seed: {x-include: components.schemas.FairDice.properties.seed}
