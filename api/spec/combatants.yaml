vocabularies:
  conditions: [holding, held, down]

forms:
  Combatant:
    type: object
    description: >-
      Someone in the fight. `sheet`, `effects`, `defaults` and `metadata` are left out when it is
      secret from the caller.
    x-read-only: [conditions, has_action, effects]
    x-optional: [sheet, effects, defaults, metadata]
    properties:
      id:
        $ref: '#/components/schemas/CombatantId'
      sheet:
        $ref: '#/components/schemas/Sheet'
      name:
        x-include: fragments.Line
        description: 'What the log calls it. Default: the id.'
      initiative:
        type: number
        description: >-
          The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was
          added first. Default: 0.
        format: double
        minimum: -9999
        maximum: 9999
      dice:
        type: string
        description: >-
          With `server`, the server rolls whatever a command did not bring. With `manual`, the
          command waits for the dice to be entered. Default: `server`.
        enum: [server, manual]
      choices:
        type: string
        description: >-
          With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
          is taken. Default: `ask`.
        enum: [ask, auto]
      defaults:
        type: object
        description: >-
          Options that replace the rules' own defaults wherever they are on offer, by the name of
          the choice. A game master's choices and `edge` cannot have one. Default: none.
        maxProperties: 20
        additionalProperties:
          type: string
          minLength: 1
          maxLength: 64
        example: {defense: brawl}
      team:
        x-include: fragments.Line
        nullable: true
        description: >-
          The list of actions leaves out attacks on those of the same team. Default: null.
      hidden:
        type: boolean
        description: >-
          Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
          between it and another combatant reveals it. Nobody in a hold can be hidden. Default:
          false.
      secret:
        type: boolean
        description: >-
          Hides its sheet, metadata and dice, and every number worked out from them, from seats that
          neither control it nor are `gm`. Default: false.
      metadata:
        $ref: '#/components/schemas/Metadata'
      conditions:
        type: array
        description: What is true of it now.
        items:
          $ref: '#/components/schemas/Condition'
      effects:
        type: array
        description: Its effects, oldest first. `conditions` counts them, and `sheet` does not.
        items:
          $ref: '#/components/schemas/Effect'
      has_action:
        type: boolean
        description: Whether it still has this round's action.

  Sheet:
    description: A combatant's stats and damage, in the form of the encounter's ruleset.

components:
  schemas:
    CombatantInput:
      description: Someone to add to a fight.
      required: [id]

    CombatantPatch:
      nullable: false
      properties:
        id:
          description: It cannot change. It is accepted so that a fetched combatant can serve as a patch.
      description: >-
        A JSON merge patch (RFC 7396) of up to 64 KiB: objects are merged, lists are replaced, and
        null puts a field back to its default. The result must fit `CombatantInput`. A Vampire
        `health` that equals its default follows what it came from, unless the patch sets it.

    CombatantId:
      type: string
      description: The id that you gave a combatant, unique in its encounter.
      minLength: 1
      maxLength: 64
      pattern: ^[A-Za-z0-9_.-]+$
      x-must-be: made of the letters a to z and A to Z, digits, "-", "_" and "."

    Condition:
      type: string
      description: >-
        A state that follows from the sheet, effects and holds, fit for a status icon. Every game has
        `holding`, `held` and `down`.
      x-extensible-enum: {x-include: vocabularies.conditions}

    DamageKind:
      type: string
      x-extensible-enum: {x-include: vocabularies.damage_kinds}
      description: A kind of damage.
