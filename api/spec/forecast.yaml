paths:
  /v1/encounters/{encounter_id}/forecast:
    post:
      operationId: calculateForecast
      tags: [Play]
      summary: See where a plan leads, round by round
      description: >-
        Changes nothing, and any seat may ask. In each round the plan's commands are tried in order,
        and one that the rules would refuse is skipped. In a game with turns, a combatant's turn
        starts before its first command and ends after its last. Open choices go as in odds. The
        chances come from the same rules as play. The forecast covers those that the plan names, and
        everyone linked to them by holds. If one of them is secret from the caller, it is a 403,
        unless `settings.secret_odds` is `anyone`; if a waiting command has claimed one, a 409
        `prompt_pending`. Past 400,000 steps of work, the response is a 422 `odds_too_large`, unless
        `estimate` is set.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForecastPlan'
            examples:
              x-include: examples.calculateForecast
      responses:
        '200':
          description: The forecast.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
        x-errors: [400, 401, 403, 404, 409, 413, 422, 429, 503]

examples:
  calculateForecast:
    struggle:
      summary: Brenna grapples and squeezes, and the sentry tries to get free
      value:
        rounds: 3
        plan:
          - {type: grapple, actor: brenna, target: sentry}
          - {type: squeeze, actor: brenna}
          - {type: escape, actor: sentry, choices: {sentry: {reverse: 'no'}}}
    fight:
      summary: Brenna keeps grappling, and everyone else does what is sensible
      value:
        rounds: 5
        plan: [{type: grapple, actor: brenna, target: sentry}]
        others: routine
        estimate: true

fragments:
  Accuracy:
    required: [method, margin]
    properties:
      method:
        type: string
        description: A sampled forecast is the same for the same request and state, and owes nothing to the encounter's dice.
        x-extensible-enum: [exact, sampled]
      margin:
        type: number
        description: >-
          0 if exact. Otherwise each chance is this near the truth at least 95 times in 100. It is
          at most 0.02, unless the fight is so vast that fewer samples had to do.
        format: double

components:
  schemas:
    ForecastPlan:
      type: object
      description: What to keep up, and for how long.
      additionalProperties: false
      required: [rounds, plan]
      properties:
        rounds:
          type: integer
          description: The first is the rest of the present round, and `next_round` comes between.
          minimum: 1
          maximum: 10
        plan:
          type: array
          description: Commands of kind `play`, by anyone, with no `dice` or `force`. It may be empty only with `others`.
          maxItems: 40
          items:
            $ref: '#/components/schemas/Command'
        others:
          type: string
          description: >-
            With `routine`, the forecast also covers everyone who has a `team`, and whoever has no
            command in the plan plays its game's routine. They go after the plan, by initiative.
          enum: [routine]
        rest:
          type: string
          description: With `routine`, whoever has commands in the plan spends what they leave of its turn by its routine.
          enum: [routine]
        against:
          type: array
          description: Foes of the plan's actors. The forecast covers these, in place of everyone who has a `team`.
          maxItems: 100
          items:
            $ref: '#/components/schemas/CombatantId'
        by_initiative:
          type: boolean
          description: The plan's actors do not go first. An open turn is finished, and then everyone goes by initiative.
        estimate:
          type: boolean
          description: Sample a forecast that is too large to be exact, and do not refuse it.
        sample:
          type: boolean
          description: Sample it at once, without trying to be exact.

    Forecast:
      type: object
      description: Where a plan leads.
      required: [rounds]
      properties:
        rounds:
          type: array
          description: One for each round asked for, in order.
          items:
            $ref: '#/components/schemas/RoundForecast'
        warnings:
          x-include: fragments.FigureWarnings
      x-include: fragments.Accuracy

    RoundForecast:
      type: object
      description: The position once every turn of a round has ended, before `next_round`.
      required: [round, combatants, teams]
      properties:
        round:
          type: integer
          description: The round's number in the encounter.
        combatants:
          type: array
          description: In the encounter's order.
          items:
            $ref: '#/components/schemas/CombatantForecast'
        teams:
          type: array
          description: Each team of which the forecast covers every member.
          items:
            $ref: '#/components/schemas/TeamForecast'

    TeamForecast:
      type: object
      description: How one team may stand by then.
      required: [team, down]
      properties:
        team:
          type: string
          description: The `team` of its members.
        down:
          type: number
          description: The chance that all of it is down.
          format: double

    CombatantForecast:
      type: object
      description: How one combatant may stand by then.
      required: [id, mean_damage, free, conditions]
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        mean_damage:
          type: number
          description: The average damage taken since the forecast's start, of all kinds together.
          format: double
        free:
          type: number
          description: The chance that it is in nobody's hold, and not down.
          format: double
        conditions:
          type: array
          description: Each condition that it may have. One that it cannot have is left out.
          items:
            $ref: '#/components/schemas/ConditionOdds'

    ConditionOdds:
      type: object
      description: The chance of having one condition. In a sampled forecast its `fraction` is empty.
      required: [condition]
      properties:
        condition:
          $ref: '#/components/schemas/Condition'
      x-include: fragments.Chance
