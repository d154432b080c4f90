vocabularies:
  die_kinds: [regular]

paths:
  /v1/encounters/{encounter_id}/rolls:
    get:
      operationId: listRolls
      tags: [History]
      summary: List the rolls
      description: >-
        Every roll so far, oldest first. For a spreadsheet, send `format=csv` or `Accept: text/csv`:
        that gives every matching roll, unless you send `limit`. A page of large rolls ends early, at
        about 2 MiB, so go by `next`.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: combatant
          in: query
          description: Only this combatant's.
          schema:
            $ref: '#/components/schemas/CombatantId'
        - name: round
          in: query
          description: Only those of this round.
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
        - name: source
          in: query
          description: Only those that the server rolled, or only those entered.
          schema:
            type: string
            enum: [server, manual]
        - name: format
          in: query
          description: Overrides `Accept`, which a link cannot set.
          schema:
            type: string
            enum: [json, csv]
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of rolls, or a spreadsheet.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollPage'
            text/csv:
              schema:
                description: >-
                  A header, then one row for each roll. For a roll made at the table, `entered`
                  names the column that was typed in: `faces`, `total` (which holds successes too)
                  or `result`.
                x-include: fragments.RollPageAsText
        x-errors: [401, 404, 422, 429, 503]

pages:
  roll: {of: rolls}

components:
  schemas:
    Roll:
      type: object
      description: >-
        One roll of the dice. Its numbers are left out when they are secret from the caller, or not
        known because only a result was entered.
      required: [id, command_id, version, round, combatant, name, rule, source, undone, created_at]
      properties:
        id:
          type: integer
          description: From 1 in each encounter.
        command_id:
          x-include: fragments.CommandId
        version:
          type: integer
          description: The version that recorded it.
        round:
          type: integer
          description: The round in which it was rolled.
        combatant:
          $ref: '#/components/schemas/CombatantId'
          description: Who rolled.
        combatant_name:
          type: string
          description: Its name at the time.
        name:
          type: string
          description: Which roll of its command it is, such as `attack` or `pool`.
        rule:
          $ref: '#/components/schemas/RuleId'
        label:
          type: string
          description: What a `roll` command said it was for.
        source:
          type: string
          description: Whether the server rolled it, or someone entered it.
          x-extensible-enum: [server, manual]
        expression:
          type: string
          description: What was rolled, such as `1d10+3`.
        dice:
          type: array
          description: Each die.
          items:
            $ref: '#/components/schemas/Die'
        terms:
          type: array
          description: Every bonus and penalty.
          items:
            $ref: '#/components/schemas/Term'
        total:
          type: integer
          description: What it came to, such as an adjusted d20 or d100, damage, or successes.
        commitment:
          type: string
          description: 'For a server roll: the SHA-256, in hex, of the seed that it came from.'
        counter:
          type: integer
          description: >-
            For a server roll: the counter that, with the seed, gives its dice. Each roll has its
            own.
        undone:
          type: boolean
          description: Whether `undo` took it back.
        created_at:
          type: string
          description: When it was recorded.
          format: date-time

    Die:
      type: object
      description: One die as it fell.
      required: [sides, face, kind]
      properties:
        sides:
          type: integer
          description: How many sides it has.
        face:
          type: integer
          description: What it shows.
        kind:
          $ref: '#/components/schemas/DieKind'

    DieKind:
      type: string
      description: Most dice are `regular`.
      x-extensible-enum: {x-include: vocabularies.die_kinds}

    Term:
      type: object
      description: A bonus or a penalty.
      required: [label, value]
      properties:
        label:
          type: string
          description: Where it comes from.
        value:
          type: integer
          description: What it adds.
