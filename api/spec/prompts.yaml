components:
  schemas:
    Prompt:
      type: object
      description: >-
        A choice or a roll that a command is waiting for. Send an `answer` command. When two sides
        roll at once, both have a prompt.
      required: [id, command_id, combatant, kind, name, text, game_master]
      properties:
        id:
          type: string
          description: Opaque. It stays the same while the prompt is open, and is never used again.
        command_id:
          x-include: fragments.CommandId
        combatant:
          $ref: '#/components/schemas/CombatantId'
          description: Whose choice or roll it is.
        kind:
          type: string
          description: Whether to answer with a `choice` or a `roll`.
          x-extensible-enum: [choice, dice]
        name:
          type: string
          description: >-
            The name of the choice or roll, such as `defense` or `attack`. It is `secret` where the
            name would tell of a sheet that is secret from the caller.
        text:
          type: string
          description: The question, ready to show.
        rule:
          $ref: '#/components/schemas/RuleId'
        game_master:
          type: boolean
          description: Whether only a game master may answer. A game master may answer any prompt.
        expires_at:
          type: string
          nullable: true
          description: >-
            When the server will send an empty answer. Null without
            `settings.prompt_timeout_seconds`, for a game master's prompt, and once that answer has
            been refused.
          format: date-time
        options:
          type: array
          description: >-
            For a choice: what is on offer. Left out when the combatant is secret from the caller.
          items:
            $ref: '#/components/schemas/PromptOption'
        default:
          type: string
          description: 'For a choice: the option that an empty answer takes, if it has one.'
        dice:
          type: array
          description: >-
            For a roll: the dice, in the order in which to give their faces. Left out when the
            combatant is secret from the caller.
          items:
            $ref: '#/components/schemas/DiceGroup'
        accepts:
          type: array
          description: 'For a roll: the fields of `DiceEntry` that fit it.'
          items:
            type: string
            x-extensible-enum: {x-include: vocabularies.dice_entries}

    PromptOption:
      type: object
      description: One possible answer.
      required: [id, label]
      properties:
        id:
          type: string
          description: What to send as `choice`.
        label:
          type: string
          description: Text for a button.

    DiceGroup:
      type: object
      description: Some dice of one sort.
      required: [count, sides, kind]
      properties:
        count:
          type: integer
          description: How many.
        sides:
          type: integer
          description: Sides on each.
        kind:
          $ref: '#/components/schemas/DieKind'
