vocabularies:
  outcomes: [done, held, missed, hit]
  strikes_with: [fists, weapon]
  dice_entries: [faces, total]

paths:
  /v1/encounters/{encounter_id}/commands:
    post:
      operationId: sendCommand
      tags: [Play]
      summary: Send a command
      description: |
        The one way to change an encounter. One request plays a whole action: the server
        rolls the dice, applies the rules and stores the result.

        If a rule needs a choice or a manual roll that the command did not bring, `status`
        is `waiting` and `encounter.prompts` says what is needed. Carry on with
        `{"type": "answer", "prompt": "<its id>", "choice": "dodge"}`, or with
        `"roll": {"faces": [42]}` in place of `choice`. Until then the command claims the
        combatants that it names, and everyone linked to them by holds. Another command that
        would claim one of them is refused with `prompt_pending`; the rest go through. Those
        that move the round or the turn, or patch `options` or `settings`, claim everyone.

        Commands that arrive together apply one after another. The examples, in order,
        play one fight on each example of `POST /v1/encounters`. They enter their dice so
        that they always go the same way; leave `dice` out and the server rolls.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - name: If-Match
          in: header
          description: >-
            Apply the command only if the encounter is at this version: `"7"` or `W/"7"`. A replay
            by `Idempotency-Key` comes first.
          schema:
            type: string
            maxLength: 1000
        - name: Prefer
          in: header
          description: >-
            With `return=minimal`, the response is a `MinimalCommandResult`: it leaves out
            `encounter`, which suits a client that follows the stream. Other preferences are ignored.
          schema:
            type: string
            maxLength: 1000
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
            examples:
              x-include: examples.sendCommand
      responses:
        '200':
          description: The command was accepted and stored.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Preference-Applied:
              description: >-
                `return=minimal` when the body is a `MinimalCommandResult`. A replay is in the form
                of the first response.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        x-errors: [400, 401, 403, 404, 409, 412, 413, 422, 429, 503]

commands:
  grapple:
    description: Try to take hold of someone. Spends the action.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it is aimed at. Never the actor.

  strike:
    description: Make a normal attack. Spends the action.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it is aimed at. Never the actor.
      with:
        type: string
        description: 'What it is made with, of those that the game has. Default: `fists`.'
        enum: {x-include: vocabularies.strikes_with}

  act:
    description: Spends the action on something other than the grapple.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  escape:
    description: Someone held tries to get free. Spends the action.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      from:
        $ref: '#/components/schemas/CombatantId'
        description: Which holder. It may be left out when there is only one.

  declare:
    description: >-
      Announce the intent to grapple. With `settings.declarations` it is required, comes before
      anyone acts in the round, and binds; otherwise it only goes into the log. Its outcome is
      `done`.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it is aimed at. Never the actor.

  pass:
    description: Spend the action on nothing. Its outcome is `done`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  release:
    description: Let go, at any time and without spending the action. Its outcome is `done`.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.

  roll:
    description: >-
      Roll any dice into the history, under the name `free`, without spending the action. Its
      outcome is `done`.
    required: [actor, expression]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who does it.
      expression:
        x-include: fragments.DiceExpression
        description: >-
          Dice and whole numbers joined by + or -, such as `2d6+1`, `1d8+1d4`, `d%` or `4d6kh3`, in
          which `kh` keeps the highest and `kl` the lowest. At most 100 dice in 10 groups, of up to
          1,000 sides.
      label:
        x-include: fragments.Line
        description: What the roll is for.

  answer:
    description: >-
      Answer a prompt, such as `{"type": "answer", "prompt": "...", "choice": "dodge"}`. With
      neither `choice` nor `roll`, the default is taken or the server rolls. It may also bring
      `choices`, `dice` and `modifiers` for what comes later. Its outcome is that of the command
      which was waiting.
    required: [prompt]
    properties:
      prompt:
        type: string
        description: The `id` of one of the encounter's `prompts`.
        minLength: 1
        maxLength: 200
      choice:
        type: string
        description: 'For a `choice` prompt: the `id` of one of its `options`.'
        minLength: 1
        maxLength: 64
      roll:
        $ref: '#/components/schemas/DiceEntry'

  next_round:
    description: >-
      Game master only. Start the next round, in which everyone who is not `down` has an action. Its
      outcome is `done`.

  separate:
    description: >-
      Game master only. End every hold that someone is in, on either side. Its outcome is `done`.
    required: [target]
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom to pull free.
      from:
        $ref: '#/components/schemas/CombatantId'
        description: Ends only the holds between this one and the target.

  set_hold:
    description: >-
      Game master only. Start a hold without a roll, or correct one. Its outcome is `done`.
    required: [holder, held]
    properties:
      holder:
        $ref: '#/components/schemas/CombatantId'
        description: Who holds.
      held:
        $ref: '#/components/schemas/CombatantId'
        description: Who is held.

  hurt:
    description: >-
      Game master only. Deal damage from outside the fight, past armor. Its outcome is `done`.
    required: [target, amount, kind]
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Who takes it.
      amount:
        type: integer
        description: How much.
        minimum: 0
        maximum: 9999
      kind:
        type: string
        description: One of the game's own; see `DamageKind`.
        enum: {x-include: vocabularies.damage_kinds}

  heal:
    description: >-
      Game master only. Take damage off, with no halving and never past full health. Its outcome is
      `done`.
    required: [target, amount, kind]
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Who is healed.
      amount:
        type: integer
        description: How much, at most.
        minimum: 0
        maximum: 9999
      kind:
        type: string
        description: One of the game's own; see `DamageKind`.
        enum: {x-include: vocabularies.damage_kinds}

  add_combatant:
    description: >-
      Game master only. Bring someone into the fight, with an action. An encounter holds at most
      100. Its outcome is `done`.
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/JoiningInput'

  update_combatant:
    description: >-
      Change a combatant: arm it, hide it, or correct its sheet. A player may patch only its own
      combatants: their `choices`, `defaults` and Vampire's `sheet.ask`, and the rest of their `sheet`
      if `settings.sheets` allows. A patch of only `choices` and `defaults` goes through while the combatant is waited for. Its outcome is
      `done`.
    required: [target, patch]
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom to change.
      patch:
        $ref: '#/components/schemas/CombatantPatch'

  remove_combatant:
    description: >-
      Game master only. Take someone out of the fight, which ends its holds. Its outcome is `done`.
      It comes off the encounter's seats, and a newcomer with its id shares nothing with it.
    required: [target]
    properties:
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom to remove.

  update_encounter:
    description: >-
      Game master only. Change the encounter's name, external id, options, settings or metadata. Its
      outcome is `done`.
    required: [patch]
    properties:
      patch:
        $ref: '#/components/schemas/EncounterPatch'

  undo:
    description: >-
      Game master only. Take back the command that was sent or answered last, with its answers. It
      can be repeated at least 100 commands back, but not past an import. It makes a new version;
      what it undid stays in the history with `undone: true`, and no die is rolled the same way
      again. Its outcome is `done`.
    properties:
      command_id:
        type: integer
        description: Take back this command instead. It must still be waiting.
        minimum: 1
        maximum: 1000000

  end:
    description: >-
      Game master only. Close the encounter for good. Holds end, prompts close, and the seed of the
      dice is revealed. Its outcome is `done`.
    properties:
      write_back:
        type: boolean
        description: >-
          Whether a campaign's characters keep their `sheet`, `name`, `team`, `secret`, `dice`,
          `choices` and `defaults` as they now
          are, less what lasts only for a scene. Either way they are free again. Default: true.

fragments:
  CommandResult:
    type: object
    required: [command_id, status, outcome, version, events, rolls]
    properties:
      command_id:
        x-include: fragments.CommandId
      status:
        type: string
        description: >-
          That of this command, whatever others are waiting. A `waiting` one needs answers to the
          first of `encounter.prompts`.
        x-extensible-enum: [resolved, waiting]
      outcome:
        type: string
        nullable: true
        description: How it ended. Null while it waits.
        x-extensible-enum: {x-include: vocabularies.outcomes}
      version:
        type: integer
        description: The encounter's new version.
      events:
        type: array
        description: The new events.
        items:
          $ref: '#/components/schemas/Event'
      rolls:
        type: array
        description: The new rolls.
        items:
          $ref: '#/components/schemas/Roll'

  DiceExpression: {type: string, minLength: 1, maxLength: 120}

  CommandId:
    type: integer
    description: >-
      The command that it belongs to: the version which that command first made. An answer has the
      id of the command that it carries on.

  EveryCommand:
    properties:
      force:
        $ref: '#/components/schemas/Force'
      choices:
        $ref: '#/components/schemas/Choices'
      dice:
        $ref: '#/components/schemas/EnteredDice'
      modifiers:
        $ref: '#/components/schemas/Modifiers'

components:
  schemas:
    Command:
      description: >-
        Something that happens in an encounter, told apart by `type`. A ruleset refuses, with a 422,
        the commands and fields that belong to another.
      discriminator:
        propertyName: type

    CommandType:
      type: string
      description: The `type` of a command.

    LoggedCommandType:
      type: string
      description: >-
        The `type` of a command, or `secret` where that would tell of a sheet that is secret from
        the caller.

    CommandResult:
      x-include: fragments.CommandResult
      description: What an accepted command did. All of it is already stored.
      required: [command_id, status, outcome, version, events, rolls, encounter]
      properties:
        x-include: fragments.CommandResult.properties
        encounter:
          $ref: '#/components/schemas/Encounter'

    MinimalCommandResult:
      x-include: fragments.CommandResult
      description: 'A `CommandResult` without `encounter`, for `Prefer: return=minimal`.'

    Outcome:
      type: string
      description: How a command ended. Each command lists the outcomes that it can have.
      x-extensible-enum: {x-include: vocabularies.outcomes}

    Force:
      type: boolean
      description: >-
        Game master only. Lifts `no_action`, `not_your_turn`, `not_declared`, `too_late`, `too_soon`
        and `once_per_round` for this command, and the log shows it.

    Choices:
      type: object
      description: |
        Choices made ahead, so that the command need not wait: by combatant id, then by
        the name of the choice. One is unused if the rules stop short of it. One that this
        type of command never asks of that combatant is a 422, and so is an unknown
        combatant or value. A key has at most 64 characters.

        | game | choice | values, the default first |
        |---|---|---|
      maxProperties: 100
      additionalProperties:
        type: object
        maxProperties: 20
        additionalProperties:
          type: string
          minLength: 1
          maxLength: 64
      example: {tomas: {defense: dodge}}

    EnteredDice:
      type: object
      description: >-
        Dice rolled somewhere else: by combatant id, then by the name of the roll. The `roll`
        command's is `free`. An entry is unused if the rules stop short of it. One for a roll that
        this type of command never has that combatant make is a 422. One that does not fit its
        roll is a 422, unless the command has already waited or the server has rolled for it, or an
        earlier roll in it involved someone who is secret from the sender: then it is asked for
        again, as a prompt. `settings.manual_dice` says who may enter dice. A key has at most 64
        characters.
      maxProperties: 100
      additionalProperties:
        type: object
        maxProperties: 20
        additionalProperties:
          $ref: '#/components/schemas/DiceEntry'
      example: {brenna: {attack: {faces: [42]}}}

    Modifiers:
      type: object
      description: >-
        Situational bonuses and penalties: by combatant id, then by the name of the roll. One
        that this type of command could never use is a 422.
        `settings.modifiers` says who may send them. A key has at most 64 characters.
      maxProperties: 100
      additionalProperties:
        type: object
        maxProperties: 20
        additionalProperties:
          type: integer
          minimum: -100
          maximum: 100
      example: {ilse: {pool: 2}}

    DiceEntry:
      type: object
      description: One roll. Send exactly one of these fields.
      additionalProperties: false
      properties:
        faces:
          type: array
          description: >-
            What each die shows. A d100 is one face, from 1 to 100; a d10's 0 is 10, and a d100's 00
            is 100.
          minItems: 1
          maxItems: 200
          items:
            type: integer
            minimum: 1
            maximum: 1000
            x-must-be: so enter a d10's 0 as 10, and a d100's 00 as 100
        total:
          type: integer
          description: The whole expression with its bonuses.
          minimum: -999
          maximum: 101000
