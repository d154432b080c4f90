forms:
  Joining:
    x-include: forms.Combatant
    description: >-
      Someone to add to a fight. Give an `id` and a `sheet`; or in a campaign's encounter, name a
      character in `character` or `copy_of`, and then any other fields are a merge patch of it. Only
      an API key or the campaign's `gm` seat may name a character.
    properties:
      count:
        type: integer
        description: >-
          Adds this many, with a number after each id and name: `thug-1` and "Thug 1", and so on.
        minimum: 1
        maximum: 100
      copy_of:
        $ref: '#/components/schemas/CombatantId'
        description: >-
          A character to copy, as from a bestiary. A copy is never busy or written back, and no seat
          of the campaign controls it. Its `id` is the character's, unless you give one.

  Combatant:
    x-optional: [character]
    x-read-only: [character]
    properties:
      character:
        type: string
        nullable: true
        description: The id of the campaign's character that it is, or null.

components:
  schemas:
    JoiningInput:
      properties:
        character:
          x-include: components.schemas.CombatantId
          nullable: true
          x-ignored: false
          description: >-
            The character itself, under its own id. It is busy (`character_busy`) until the encounter
            ends or is deleted, or its arrival is undone. One that was removed returns as it left.
        defaults:
          additionalProperties: {nullable: true}
        sheet:
          $ref: '#/components/schemas/JoiningSheet'

    JoiningSheet:
      description: A whole sheet; or beside `character` or `copy_of`, changes to one.

    EncounterInput:
      properties:
        combatants:
          items:
            $ref: '#/components/schemas/JoiningInput'
