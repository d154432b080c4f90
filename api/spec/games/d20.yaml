# What the d20 games share. Each game's own part adds to it.
commands:
  strike:
    properties:
      attack:
        x-include: fragments.D20AttackId
        description: 'D20 games only: the id of one of the actor''s attacks. Default: `fists`.'
      using:
        type: string
        description: 'D20 games only: what to spend in place of the usual cost. A reaction may come out of turn.'
        enum: [reaction]

  pin:
    description: D20 games only. Pin someone that the actor grapples.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it is aimed at. Never the actor.

  release:
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: >-
          D20 games only: whom to let go. It may be left out when there is only one.

  walk:
    description: D20 games only. Move, and take any captives along. Its outcome is `done`.
    required: [actor, feet]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      feet:
        type: integer
        description: How far.
        minimum: 0
        maximum: 1000

  stand:
    description: D20 games only. Stop being `prone`. Its outcome is `done`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  end_turn:
    description: >-
      D20 games only. End the open turn, which is the actor's unless the command is forced. Its
      outcome is `done`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  start_turn:
    description: >-
      D20 games and game master only. End the open turn, and start another. Its outcome is
      `done`.
    required: [target]
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whose turn it is.

  next_round:
    description: >-
      In the d20 games it first ends the open turn, and runs every turn that nobody started.

  set_hold:
    properties:
      attack:
        x-include: fragments.D20AttackId
        description: 'D20 games only: take the figures of this attack''s `hold`.'

events:
  turn_started:
    description: 'D20 games: a turn began.'
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whose turn.

  turn_ended:
    description: 'D20 games: a turn ended.'
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whose turn.

  walked:
    description: 'D20 games: someone moved.'
    required: [actor, feet, dragged]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who did it.
      feet:
        type: integer
        description: How far.
      dragged:
        type: array
        description: The captives that came along.
        items:
          $ref: '#/components/schemas/CombatantId'

  escape_tried:
    description: The d20 games have it too, with only the `outcome`.

problems:
  incapacitated: {status: 409, meaning: The actor is incapacitated.}
  lacks_feature: {status: 409, meaning: That needs another feature or edition.}
  out_of_reach: {status: 409, meaning: 'One of the two has been swallowed, or the target is past the attack''s reach.'}
  no_free_limb: {status: 409, meaning: Every hand or limb that could do it is holding someone.}
  not_prone: {status: 409, meaning: The actor is already standing.}
  no_movement: {status: 409, meaning: The actor cannot move that far now.}

fragments:
  HoldState:
    attack:
      type: string
      description: >-
        D20 games only: the id of the attack that took it, or `fists`. Left out when the holder
        is secret from the caller.
    pinned:
      type: boolean
      description: 'D20 games only: whether a `pin` is on.'
    swallowed:
      type: boolean
      description: 'D20 games only: whether the captive is inside the holder.'

  D20Amount:
    type: string
    format: amount
    minLength: 1
    maxLength: 120

  D20AttackId:
    x-include: fragments.Line
    minLength: 1

components:
  schemas:
    DiceEntry:
      properties:
        natural:
          type: integer
          description: The die that counted. It goes beside the `total` of a d20, and never alone.
          minimum: 1
          maximum: 20
