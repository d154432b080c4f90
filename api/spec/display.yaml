# What lets a client show a game that it does not know.
fragments:
  Gauges:
    type: array
    description: >-
      Quantities for bars or rows of boxes. The first is `health`: the hit points or empty boxes
      left. The game's others come and go as they matter.
    items:
      $ref: '#/components/schemas/Gauge'

  Stats:
    type: string
    description: A line of its main figures, to show beside its name.
    maxLength: 1000

  Adjustments:
    type: array
    description: >-
      The modifiers, and the choices that are not prompted for, which the caller could add to the
      command. Left out if there are none.
    items:
      $ref: '#/components/schemas/Adjustment'

  CommandResult:
    properties:
      changes:
        type: array
        description: >-
          What this step changed in the `sheet` and `conditions` of combatants that the caller may
          see, for a tabletop to write to its own tokens.
        items:
          $ref: '#/components/schemas/Change'

forms:
  Combatant:
    description: So are `gauges` and `stats`.
    x-read-only: [gauges, stats]
    x-optional: [gauges, stats]
    properties:
      gauges: {x-include: fragments.Gauges}
      stats: {x-include: fragments.Stats}

  Character:
    x-read-only: [gauges, stats, conditions]
    x-optional: [gauges, stats, conditions]
    properties:
      gauges: {x-include: fragments.Gauges}
      stats: {x-include: fragments.Stats}
      conditions:
        type: array
        description: What follows from its sheet.
        items:
          $ref: '#/components/schemas/Condition'

components:
  schemas:
    Gauge:
      type: object
      description: A quantity between 0 and a maximum.
      required: [id, name, value, max]
      properties:
        id:
          type: string
          description: Unique on its combatant.
        name:
          type: string
          description: Text to show.
        value:
          type: integer
          description: How much there is.
        max:
          type: integer
          description: How much there can be.
        wounds:
          type: array
          description: >-
            For a gauge that `hurt` and `heal` change: each kind of damage that it counts, gravest
            first. Together they may pass `max`.
          items:
            $ref: '#/components/schemas/Wound'
        of_turn:
          type: boolean
          description: True for one that turns use up and refill, such as the attacks that are left.

    Wound:
      type: object
      description: All the damage of one kind.
      required: [kind, amount]
      properties:
        kind:
          $ref: '#/components/schemas/DamageKind'
        amount:
          type: integer
          description: How much. It may be 0.

    Change:
      type: object
      description: One value that a command changed.
      required: [combatant, path, from, to]
      properties:
        combatant:
          $ref: '#/components/schemas/CombatantId'
          description: Whose it is.
        path:
          type: string
          description: A JSON pointer into the combatant. A list changes whole.
          example: /sheet/damage_taken
        from:
          $ref: '#/components/schemas/ChangedValue'
        to:
          $ref: '#/components/schemas/ChangedValue'

    ChangedValue:
      description: Any JSON value. Null stands for none.

    Grapple:
      properties:
        label:
          type: string
          description: A few words to show, such as `DC 14, Claw`, without what is secret from the caller.
        tight:
          type: boolean
          description: Whether it does more than keep its captive in place, as a pin does.

    Adjustment:
      type: object
      description: A value that may be put in a command, at `[field][combatant][name]`.
      required: [field, combatant, name, label, bonus]
      properties:
        field:
          type: string
          description: One of `modifiers` is a whole number, and one of `choices` the id of an option.
          x-extensible-enum: [modifiers, choices]
        combatant:
          $ref: '#/components/schemas/CombatantId'
          description: Whose it is.
        name:
          type: string
          description: The name of the roll or the choice.
        label:
          type: string
          description: Text to show.
        options:
          type: array
          description: For a choice.
          items:
            $ref: '#/components/schemas/PromptOption'
        bonus:
          type: boolean
          description: Whether a player needs `settings.modifiers` to be `anyone`.

    Action:
      properties:
        adjustments: {x-include: fragments.Adjustments}
        extras:
          type: array
          description: >-
            Optional fields of the command that could change its result as things stand, such as a
            strike's `distance`. Left out if there are none.
          items:
            $ref: '#/components/schemas/FormField'
        fold:
          type: string
          description: 'For one that is seldom wanted: a heading to fold it away under.'

    Prompt:
      properties:
        adjustments:
          x-include: fragments.Adjustments
          description: >-
            For a choice: what its combatant could still add to the command, beside the answer. Left
            out if there is nothing, or the combatant is secret from the caller.
        words:
          type: array
          description: >-
            For a roll: the values of the field in `accepts` that is not `faces`. Left out if that
            takes a number.
          items:
            $ref: '#/components/schemas/PromptOption'
        range:
          $ref: '#/components/schemas/NumberRange'
          description: >-
            For a roll that takes a number: what its dice could come to, with the bonuses that are
            known. A total outside it may be a slip, or a bonus from elsewhere.

    NumberRange:
      type: object
      description: The whole numbers from one to another.
      required: [min, max]
      properties:
        min:
          type: integer
          description: The lowest.
        max:
          type: integer
          description: The highest.

    FormField:
      type: object
      description: A field for a person to fill in.
      required: [name, label, kind]
      properties:
        name:
          type: string
          description: Its name in the JSON.
        label:
          type: string
          description: Text to show.
        kind:
          type: string
          description: A whole number, a string, a boolean, or the id of an option.
          x-extensible-enum: [number, text, flag, choice]
        required:
          type: boolean
          description: True if a form should insist on it.
        default:
          type: string
          description: What leaving it out means, in words.
        options:
          type: array
          description: For a choice.
          items:
            $ref: '#/components/schemas/PromptOption'
        'on':
          type: boolean
          description: True for a flag that is on unless it is sent as false.

    Ruleset:
      required: [damage_kinds, option_fields, turns]
      properties:
        damage_kinds:
          type: array
          description: What `hurt` and `heal` take as `kind`. The first is the one to use if nobody says.
          items:
            $ref: '#/components/schemas/DamageKind'
        option_fields:
          type: array
          description: Those of its options that a form can set.
          items:
            $ref: '#/components/schemas/FormField'
        turns:
          type: boolean
          description: >-
            Whether turns are started and ended, with `start_turn` and `end_turn`. Such a game has no
            `settings.declarations`.

    RulesetCommand:
      properties:
        fields:
          type: array
          description: >-
            What to ask a person for, besides the combatants that it names. If it is left out, an
            action's `placeholders` say.
          items:
            $ref: '#/components/schemas/FormField'

    RulesetChoice:
      required: [may_default]
      properties:
        may_default:
          type: boolean
          description: Whether a combatant's `defaults` may have it.
