vocabularies:
  effect_endings: [dismissed, expired, source_lost, hold_ended, saved, escaped, encounter_ended]

commands:
  apply_effect:
    description: >-
      Put an effect on someone, in place of any with the same `id`. A combatant has at most 20. Where
      `settings.modifiers` allows, a player may apply presets to its own combatants, with no
      `modifiers` or `sheet`, and replace only what a player applied. Its outcome is `done`.
    required: [target, effect]
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Who bears it.
      effect:
        $ref: '#/components/schemas/EffectInput'

  end_effect:
    description: >-
      End an effect. A player may end only those that a player applied to its own combatants. Its
      outcome is `done`.
    required: [target, effect_id]
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Who bears it.
      effect_id:
        $ref: '#/components/schemas/EffectId'

events:
  effect_applied:
    description: An effect began, or replaced one with the same id.
    required: [combatant, effect_id]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Who bears it.
      effect_id:
        $ref: '#/components/schemas/EffectId'

  effect_ended:
    description: An effect ended.
    required: [combatant, effect_id, reason]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Who bore it.
      effect_id:
        $ref: '#/components/schemas/EffectId'
      reason:
        type: string
        description: Why.
        x-extensible-enum: {x-include: vocabularies.effect_endings}

forms:
  Effect:
    type: object
    description: >-
      Something that changes a combatant for a while. The first of `rounds`, `source`, `held_by`,
      `until`, `save` and `escape` to come about ends it, and so does the end of the encounter. `until`
      is for the d20 games, and `save` and `escape` for the fifth edition.
    x-optional:
      [preset, amount, modifiers, sheet, rounds, source, held_by, until, save, escape, secret_of,
       by_player]
    properties:
      id:
        $ref: '#/components/schemas/EffectId'
        description: 'Unique on its bearer. Default: the preset.'
      name:
        x-include: fragments.Line
        description: 'What the log and the rolls call it. Default: the preset''s name, or the id.'
      preset:
        type: string
        description: The `id` of one of the ruleset's `presets`, which fills in the other fields.
        minLength: 1
        maxLength: 64
      amount:
        type: integer
        description: The preset's figure, such as a bonus or a DC, if it takes one.
        minimum: 0
        maximum: 99
      modifiers:
        type: object
        description: >-
          What it adds to every roll of a name. Where the roll is a sum, it may add dice, whose faces
          come after the roll's own: up to 20 dice in 4 groups, for all of a combatant's effects.
        maxProperties: 20
        additionalProperties:
          description: A whole number, or dice such as `1d4` or `-1d4`.
          anyOf:
            - {type: integer, minimum: -100, maximum: 100}
            - {x-include: fragments.DiceExpression}
        example: {attack: 1d4, damage: 2}
      sheet:
        $ref: '#/components/schemas/EffectSheet'
      rounds:
        type: integer
        description: It ends at this many more `next_round`s.
        minimum: 1
        maximum: 99999
      source:
        $ref: '#/components/schemas/CombatantId'
        description: It ends when this combatant is down or removed. Left out if hidden from the caller.
      held_by:
        $ref: '#/components/schemas/CombatantId'
        description: It ends with this combatant's hold on the bearer.
      until:
        $ref: '#/components/schemas/EffectUntil'
      save:
        $ref: '#/components/schemas/EffectSave'
      escape:
        $ref: '#/components/schemas/EffectEscape'
      secret_of:
        type: string
        description: >-
          The `id` of the combatant whose figures `amount` and each `dc` are. While it is secret,
          callers who do not control it get neither this field nor those. Once it is removed this reads
          `(removed)`, and only game masters get them. Default: a secret `source`.
        minLength: 1
        maxLength: 64
      by_player:
        type: boolean
        description: >-
          The bearer's players may end or replace it. Default: true if a player applies it.

  EffectUntil:
    type: object
    description: >-
      It ends as someone's next turn starts or ends, or when that one is dead or removed. Left out if
      that one is hidden from the caller.
    required: [when]
    x-optional: [under_way]
    properties:
      when:
        type: string
        description: Which end of the turn.
        enum: [turn_start, turn_end]
      of:
        $ref: '#/components/schemas/CombatantId'
        description: 'Whose turn. Default: the bearer.'
      under_way:
        type: boolean
        description: >-
          For `turn_end`: that turn has started. Send true to mean a turn that is open now. Default:
          false.

  EffectSave:
    type: object
    description: Its bearer saves at the end of each of its turns, and a success ends it.
    required: [ability]
    x-optional: [dc]
    properties:
      ability:
        x-include: fragments.EffectAbility
        description: Which of the game's saves, such as `wisdom`.
      dc:
        x-include: fragments.EffectDC

  EffectEscape:
    type: object
    description: '`escape` with its `effect_id` ends it, on a success.'
    x-optional: [ability, dc, rescue]
    properties:
      ability:
        x-include: fragments.EffectAbility
        description: What the check must use, such as `strength`. Without it, it is as any escape.
      dc:
        x-include: fragments.EffectDC
      rescue:
        type: boolean
        description: 'Whether another may try too, with `rescue`. Default: false.'

fragments:
  EffectAbility: {type: string, minLength: 1, maxLength: 64}

  EffectDC:
    type: integer
    description: What the roll must reach. A request must have it; a response lacks it where it is secret.
    minimum: 1
    maximum: 99

components:
  schemas:
    EffectId:
      type: string
      description: The id of one of a combatant's effects.
      minLength: 1
      maxLength: 200
      pattern: ^[A-Za-z0-9_.-]+$
      x-must-be: made of the letters a to z and A to Z, digits, "-", "_" and "."

    EffectSheet:
      type: object
      description: Fields that lie over the bearer's sheet, oldest effect first.
      additionalProperties: true

    EffectSheetInput:
      anyOf:
        - $ref: '#/components/schemas/SheetPatch'
      description: >-
        Fields to lay over the bearer's sheet, oldest effect first. A list of words is added to, any
        other field is replaced whole, and null stands for its default. The ruleset's `fixed_fields`
        are refused.

    Ruleset:
      required: [presets, fixed_fields]
      properties:
        presets:
          type: array
          description: Its named effects, for `apply_effect`.
          items:
            $ref: '#/components/schemas/RulesetPreset'
        fixed_fields:
          type: array
          description: The fields of its sheet that no effect may have, such as wounds and maximum health.
          items:
            type: string

    RulesetPreset:
      type: object
      description: One of a game's named effects.
      required: [id, name, summary]
      properties:
        id:
          type: string
          description: What to send as `preset`.
        name:
          type: string
          description: Its title.
        summary:
          type: string
          description: What it does.
        amount:
          type: string
          description: What `amount` stands for. Left out if it takes none.
        default_amount:
          type: integer
          description: The `amount` when none is sent. Left out if one is required.
