paths:
  /v1/imports/character:
    post:
      operationId: importCharacter
      tags: [Files]
      summary: Read a character file or a stat block
      description: >-
        Turns a file into a combatant, and stores nothing. For the fifth edition it reads a pasted
        stat block; a monster from Open5e, dnd5eapi.co, 5etools, Fantasy Statblocks, Improved Initiative
        or Foundry VTT; and a player character from Foundry VTT or D&D Beyond. For Pathfinder's first
        edition it reads a pasted stat block. For Vampire it reads a
        character from Foundry VTT (system `wod5e` or `vtm5e`) or Progeny. Send the file itself (a stat block up to
        128 KiB), as with `curl --data-binary @monster.txt`. Show `notes` to the user: they name
        what the sheet lacks. Whoever is not a player's character is `secret`.
      parameters:
        - name: ruleset
          in: query
          description: >-
            The game being played. Only its files are read, and a refusal says what to send for it.
            Default: any game.
          schema:
            $ref: '#/components/schemas/RulesetId'
      requestBody:
        required: true
        content:
          text/plain:
            schema: {type: string, maxLength: 67108864}
            examples:
              statBlock:
                summary: A fifth-edition stat block, as pasted
                value: |
                  Reef Eel
                  Large Beast, Unaligned
                  AC 13
                  HP 30 (4d10 + 8)
                  Speed 30 ft.
                  STR 16 DEX 14 CON 14 INT 2 WIS 10 CHA 4
                  CR 1 (XP 200; PB +2)
                  Actions
                  Coil. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Bludgeoning damage,
                  and the target has the Grappled condition (escape DC 13).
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
