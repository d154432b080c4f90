paths:
  /v1/imports/character:
    post:
      operationId: importCharacter
      tags: [Files]
      summary: Read a character file
      description: >-
        Turns a Vampire character from Foundry VTT (system `wod5e` or `vtm5e`) or from Progeny into
        a combatant. It stores nothing. Send the exported file itself, as with `curl --data-binary
        @actor.json`.
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string, maxLength: 67108864}
            examples:
              foundry:
                summary: A Foundry actor, cut down to what matters here
                value: |
                  {
                    "name": "Ilse",
                    "type": "vampire",
                    "system": {
                      "attributes": {"strength": {"value": 4}, "dexterity": {"value": 2}, "stamina": {"value": 3}},
                      "skills": {"brawl": {"value": 3}},
                      "health": {"max": 6},
                      "willpower": {"max": 5},
                      "hunger": {"value": 2}
                    },
                    "items": []
                  }
          application/octet-stream:
            schema:
              type: string
              description: The file, up to 64 MiB. Any content type will do.
              maxLength: 67108864
              format: binary
      responses:
        '200':
          description: The combatant.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCharacter'
        x-errors: [400, 401, 403, 413, 422, 429, 503]

forms:
  WholeCombatant:
    x-include: forms.Combatant
    description: A `CombatantInput` that has its sheet.
    required: [id, sheet]

components:
  schemas:
    ImportedCharacter:
      type: object
      description: A character, ready to post in `combatants` or with `add_combatant`.
      required: [ruleset, combatant, notes]
      properties:
        ruleset:
          $ref: '#/components/schemas/RulesetId'
        combatant:
          $ref: '#/components/schemas/WholeCombatantInput'
        notes:
          type: array
          description: Whatever was assumed or left out, in sentences to show to the user.
          items:
            type: string
