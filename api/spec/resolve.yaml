tags:
  - name: One call
    description: For a tabletop that keeps its own state. Nothing is stored.

paths:
  /v1/resolve:
    post:
      operationId: resolve
      tags: [One call]
      summary: Settle one command, and store nothing
      description: >-
        For a tabletop that keeps its own state. It takes a key or any seat. Actions and turns
        are not counted, as if the command had `force`. Post the response's `combatants` and `grapples` back with
        the next command. If `status` is `waiting`, send the same request again, with the `seed` and
        one more of `answers`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResolveInput'
            examples: {x-include: examples.resolve}
      responses:
        '200':
          description: What came of it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Resolution'
        x-errors: [400, 401, 409, 413, 422, 429, 503]

  /v1/resolve/odds:
    post:
      operationId: resolveOdds
      tags: [One call]
      summary: Work out the odds of one call
      description: >-
        The exact odds of the command, or with `answers` those of the last answer, within the same
        bounds as an encounter's.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResolveInput'
            examples: {x-include: examples.resolve}
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        x-errors: [400, 401, 409, 413, 422, 429, 503]

  /v1/resolve/actions:
    post:
      operationId: resolveActions
      tags: [One call]
      summary: List what one call could do
      description: The commands that `POST /v1/resolve` would accept from the actor, each ready to post.
      parameters:
        - name: odds
          in: query
          description: Adds `odds` to each action, as for an encounter's list.
          schema:
            type: boolean
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResolveActionsInput'
            examples:
              dnd5e_held:
                summary: What a captive can do
                value: {x-include: fragments.InACrabsClaw, actor: hero}
      responses:
        '200':
          description: A page of actions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActionPage'
        x-errors: [400, 401, 413, 422, 429, 503]

fragments:
  KeptFight:
    type: object
    additionalProperties: false
    required: [ruleset, combatants]
    properties:
      ruleset:
        $ref: '#/components/schemas/RulesetId'
      options:
        $ref: '#/components/schemas/OptionsInput'
      combatants:
        type: array
        description: Those whom the command concerns, and everyone in a hold with them.
        maxItems: 100
        items:
          $ref: '#/components/schemas/KeptCombatantInput'
      grapples:
        type: array
        description: 'The holds among them, oldest first. Default: none.'
        maxItems: 1000
        items:
          $ref: '#/components/schemas/GrappleInput'
      round:
        type: integer
        description: 'Your own round, for the events to name. Default: 1.'
        minimum: 1
        maximum: 99999
      seed:
        type: string
        description: >-
          Any text. The same seed gives the same dice, so send one again only with `answers`.
          Default: a new one.
        minLength: 1
        maxLength: 200

  AnyCount: {minimum: 0, maximum: 2147483647}

  Memory:
    type: object
    description: For the server's own use. Post it back as it is.
    additionalProperties: true

  InACrabsClaw:
    ruleset: dnd5e
    combatants:
      - {id: hero, sheet: {hit_points: 28, athletics: 5}}
      - id: crab
        sheet:
          hit_points: 18
          attacks: [{id: claw, to_hit: 4, damage: [{dice: 1d6+2, type: bludgeoning}], hold: {escape_dc: 12}}]
    grapples: [{holder: crab, held: hero, attack: claw}]

examples:
  resolve:
    dnd5e_escape:
      summary: An escape, with the tabletop's own d20
      value:
        x-include: fragments.InACrabsClaw
        command: {type: escape, actor: hero, dice: {hero: {check: {faces: [11]}}}}

forms:
  KeptCombatant:
    type: object
    description: A combatant that your tabletop keeps. Nothing in it is secret from you.
    required: [id, sheet]
    x-read-only: [conditions, has_action, character, gauges, stats]
    x-optional: [memory]
    properties:
      x-include: forms.Combatant.properties
      effects:
        description: 'Its effects, oldest first, each as `apply_effect` takes it. Default: none.'
        maxItems: 20
      choices:
        description: >-
          With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
          is taken. Default: `auto`.
      memory: {x-include: fragments.Memory}

components:
  schemas:
    ResolveInput:
      x-include: fragments.KeptFight
      description: A fight as your tabletop keeps it, and one command.
      required: [command]
      properties:
        command:
          $ref: '#/components/schemas/ReadyCommand'
          description: Any but `answer`, `undo`, `add_combatant` and `update_encounter`.
        answers:
          type: array
          description: 'The answers so far, in order. Default: none.'
          maxItems: 100
          items:
            $ref: '#/components/schemas/ResolveAnswer'

    ResolveActionsInput:
      x-include: fragments.KeptFight
      description: A fight as your tabletop keeps it, and one of its combatants.
      required: [actor]
      properties:
        actor:
          $ref: '#/components/schemas/CombatantId'
          description: Whose actions to list.

    ResolveAnswer:
      type: object
      description: >-
        An answer to the first of the prompts that were open. With neither `choice` nor `roll`, the
        default is taken or the server rolls.
      additionalProperties: false
      properties:
        x-include: commands.answer.properties
        prompt:
          description: The `id` of another open prompt, to answer that one.
        choices: {x-include: fragments.EveryCommand.properties.choices}
        dice: {x-include: fragments.EveryCommand.properties.dice}
        modifiers: {x-include: fragments.EveryCommand.properties.modifiers}

    GrappleInput:
      type: object
      description: >-
        A hold that was taken in an earlier round: `holder`, `held`, and any other fields of
        `set_hold`. One that was fetched or returned can be posted whole: its id, rounds, ending and
        label are ignored. At most 1,000 are taken.
      additionalProperties: false
      properties:
        x-include: [components.schemas.Grapple.properties, commands.set_hold.properties]
        id: {x-include: fragments.AnyCount}
        started_round: {x-include: fragments.AnyCount}
        ended_round: {x-include: fragments.AnyCount}
        end_reason: {maxLength: 64}
        label: {maxLength: 1000}
        memory: {x-include: fragments.Memory}

    KeptGrapple:
      type: object
      description: >-
        A hold to post back. Its figures may be edited. To take them from another attack, send only
        `holder`, `held` and `attack`.
      required: [holder, held, label, tight, memory]
      properties:
        holder: {x-include: components.schemas.Grapple.properties.holder}
        held: {x-include: components.schemas.Grapple.properties.held}
        label: {x-include: components.schemas.Grapple.properties.label}
        tight: {x-include: components.schemas.Grapple.properties.tight}
        x-include: fragments.HoldState
        memory: {x-include: fragments.Memory}

    Resolution:
      type: object
      description: >-
        What one call's command has done, from its start. While it waits, `changes` is empty, and
        `combatants` and `grapples` are as you sent them.
      required: [status, outcome, events, rolls, changes, prompts, warnings, seed, round, combatants, grapples]
      properties:
        status:
          x-include: fragments.CommandResult.properties.status
          description: A `waiting` one needs an answer to the first of `prompts`.
        outcome: {x-include: fragments.CommandResult.properties.outcome}
        events:
          x-include: fragments.CommandResult.properties.events
          description: All of them so far, so a call with more answers repeats those of the last.
        rolls:
          x-include: fragments.CommandResult.properties.rolls
          description: All of them so far.
        changes:
          x-include: fragments.CommandResult.properties.changes
          description: What to write to your own tokens.
        prompts:
          type: array
          description: What it waits for.
          items:
            $ref: '#/components/schemas/Prompt'
        warnings: {x-include: forms.Encounter.properties.warnings}
        seed:
          type: string
          description: The one that you sent, or a new one. Send it with `answers`.
        round:
          type: integer
          description: The one that you sent, or after `next_round` the next.
        combatants:
          type: array
          description: To post back.
          items:
            $ref: '#/components/schemas/KeptCombatant'
        grapples:
          type: array
          description: To post back.
          items:
            $ref: '#/components/schemas/KeptGrapple'
