paths:
  /v1/encounters/{encounter_id}/forecast:
    post:
      operationId: calculateForecast
      tags: [Play]
      summary: See where a plan leads, round by round
      description: >-
        Changes nothing, and any seat may ask. In each round the plan's commands are tried in order,
        whoever's turn it is, and one that the rules would refuse is skipped. Open choices go as in
        odds. The chances are exact, and come from the same rules as play. The forecast covers those
        that the plan names, and everyone linked to them by holds. If one of them is secret from the
        caller, it is a 403, unless `settings.secret_odds` is `anyone`; if a waiting command has
        claimed one, a 409 `prompt_pending`. Past 400,000 steps of work, the answer is a 422
        `odds_too_large`.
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
          description: Commands of kind `play`, by anyone, with no `dice` or `force`.
          minItems: 1
          maxItems: 8
          items:
            $ref: '#/components/schemas/Command'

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

    RoundForecast:
      type: object
      description: The position after one round's plan, before `next_round`.
      required: [round, combatants]
      properties:
        round:
          type: integer
          description: The round's number in the encounter.
        combatants:
          type: array
          description: In the encounter's order.
          items:
            $ref: '#/components/schemas/CombatantForecast'

    CombatantForecast:
      type: object
      description: How one combatant may stand by then.
      required: [id, mean_damage, conditions]
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        mean_damage:
          type: number
          description: The average damage taken since the forecast's start, of all kinds together.
          format: double
        conditions:
          type: array
          description: Each condition that it may have. One that it cannot have is left out.
          items:
            $ref: '#/components/schemas/ConditionOdds'

    ConditionOdds:
      type: object
      description: The chance of having one condition.
      required: [condition]
      properties:
        condition:
          $ref: '#/components/schemas/Condition'
      x-include: fragments.Chance
