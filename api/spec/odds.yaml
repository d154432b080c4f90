paths:
  /v1/encounters/{encounter_id}/odds:
    post:
      operationId: calculateOdds
      tags: [Play]
      summary: Work out the odds of a command
      description: >-
        Changes nothing, and refuses whatever sending the command would refuse. The odds are exact,
        and come from the same rules as play. Entered dice count as given, and the odds of an
        `answer` are those of the waiting command. Odds that involve a combatant who is secret from
        the caller are a 403, unless `settings.secret_odds` is `anyone`. Past 400,000 steps of work,
        far above real play, the response is a 422 `odds_too_large`. A server that is busy with other
        odds answers 429.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
            examples:
              x-include: examples.calculateOdds
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        x-errors: [400, 401, 403, 404, 409, 413, 422, 429, 503]

problems:
  figures_needed: {status: 409, meaning: The odds need a figure from the game's book that `options` lacks.}
  odds_too_large: {status: 422, meaning: The odds would take too much work.}

fragments:
  Chance:
    required: [probability, fraction]
    properties:
      probability:
        type: number
        description: From 0 to 1, rounded.
        format: double
      fraction:
        type: string
        description: >-
          Exact and in lowest terms, such as `11/20`; certainty is `1/1`. Its numbers can be far
          too long for a float.
  Odds:
    required: [outcomes, assumed, damage, control]
    properties:
      outcomes:
        type: array
        description: Every possible outcome. The fractions sum to 1.
        items:
          $ref: '#/components/schemas/OutcomeOdds'
      assumed:
        type: array
        description: The choices that were taken as made.
        items:
          $ref: '#/components/schemas/AssumedChoice'
      damage:
        type: array
        description: For each combatant who may be hurt.
        items:
          $ref: '#/components/schemas/DamageOdds'
      control:
        type: array
        description: 'Powers & Perils: for each hold that may result.'
        items:
          $ref: '#/components/schemas/ControlOdds'
      warnings:
        x-include: fragments.FigureWarnings
  FigureWarnings:
    type: array
    description: Present when the encounter's options make figures approximate.
    items:
      $ref: '#/components/schemas/Warning'

components:
  schemas:
    Odds:
      type: object
      description: The exact odds of a command.
      x-include: fragments.Odds
      properties:
        options:
          type: array
          description: >-
            The odds under each option, when the command is an `answer` to a choice prompt and has
            no `choice`. If together they take over 2 seconds, the response is `odds_too_large`.
          items:
            $ref: '#/components/schemas/OptionOdds'

    OptionOdds:
      type: object
      description: The odds if one option is chosen.
      required: [choice, label]
      properties:
        choice:
          type: string
          description: The option's id.
        label:
          type: string
          description: The option's label.
      x-include: fragments.Odds

    OutcomeOdds:
      type: object
      description: The chance of one outcome.
      required: [outcome]
      properties:
        outcome:
          $ref: '#/components/schemas/Outcome'
      x-include: fragments.Chance

    ValueOdds:
      type: object
      description: The chance of one amount.
      required: [value]
      properties:
        value:
          type: integer
          description: The amount.
      x-include: fragments.Chance

    AssumedChoice:
      type: object
      description: >-
        An open choice. It takes the command's `choices` where they are on offer, and otherwise its
        default.
      required: [combatant, name, choice]
      properties:
        combatant:
          $ref: '#/components/schemas/CombatantId'
        name:
          type: string
          description: The name of the choice.
        choice:
          type: string
          description: The option taken.

    DamageOdds:
      type: object
      description: The damage that one combatant takes, of all kinds together.
      required: [combatant, mean, values, kinds]
      properties:
        combatant:
          $ref: '#/components/schemas/CombatantId'
        mean:
          type: number
          description: The average.
          format: double
        values:
          type: array
          description: Every possible amount. The fractions sum to 1.
          items:
            $ref: '#/components/schemas/ValueOdds'
        kinds:
          type: array
          description: The same, for each kind alone.
          items:
            $ref: '#/components/schemas/DamageKindOdds'

    DamageKindOdds:
      type: object
      description: The damage of one kind that a combatant takes.
      required: [kind, mean, values]
      properties:
        kind:
          $ref: '#/components/schemas/DamageKind'
        mean:
          type: number
          description: The average.
          format: double
        values:
          type: array
          description: Every possible amount. The fractions sum to 1.
          items:
            $ref: '#/components/schemas/ValueOdds'

    ControlOdds:
      type: object
      description: The control of one hold after the command, where 0 means no hold.
      required: [holder, held, mean, values]
      properties:
        holder:
          $ref: '#/components/schemas/CombatantId'
        held:
          $ref: '#/components/schemas/CombatantId'
        mean:
          type: number
          description: The average.
          format: double
        values:
          type: array
          description: Every possible amount. The fractions sum to 1.
          items:
            $ref: '#/components/schemas/ValueOdds'
