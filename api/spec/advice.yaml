paths:
  /v1/encounters/{encounter_id}/advice:
    get:
      operationId: getAdvice
      tags: [Play]
      summary: Compare what a combatant could keep doing
      description: >-
        Changes nothing. For each thing that the actor could keep spending its action on, it gives a
        forecast against those in a hold with it, or `target`, who play their game's routine. The
        caller must be able to see the actor's sheet. Other secrets, and waiting commands, count as
        they do for a forecast.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: actor
          in: query
          required: true
          description: Whom to advise.
          schema:
            $ref: '#/components/schemas/CombatantId'
        - name: target
          in: query
          description: The foe. It is needed if the actor is in no hold, and has several.
          schema:
            $ref: '#/components/schemas/CombatantId'
        - name: rounds
          in: query
          description: 'The first is the rest of the present round. Default: 5.'
          schema:
            type: integer
            minimum: 1
            maximum: 10
        - name: goal
          in: query
          description: >-
            What makes an option best, in the last round: the highest `free`, the highest `foes_down`
            (`win`) or the lowest `down` (`survive`). The default is `free` for someone held, and
            otherwise `win`.
          schema:
            type: string
            enum: [free, win, survive]
      responses:
        '200':
          description: The advice.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
        x-errors: [401, 403, 404, 409, 422, 429, 503]

components:
  schemas:
    Advice:
      type: object
      description: What a combatant could keep doing, and where each leads.
      required: [goal, foes, options]
      properties:
        goal:
          type: string
          description: The goal by which the options are ordered.
          x-extensible-enum: [free, win, survive]
        foes:
          type: array
          description: Those whom `foes_down` is about.
          items:
            $ref: '#/components/schemas/CombatantId'
        options:
          type: array
          description: The best first. There are none for someone who cannot act.
          items:
            $ref: '#/components/schemas/AdviceOption'
        warnings:
          x-include: fragments.FigureWarnings

    AdviceOption:
      type: object
      description: One thing to keep doing. Whenever the rules refuse it, the actor plays its routine.
      required: [label, command, forecast, rounds]
      properties:
        label:
          type: string
          description: The words on its button.
        command:
          $ref: '#/components/schemas/Command'
          description: The move to make now, or as soon as the actor has its turn and its action.
        forecast:
          $ref: '#/components/schemas/ForecastPlan'
          description: The body for `POST …/forecast` that gives these figures.
        rounds:
          type: array
          description: One for each round asked for, in order.
          items:
            $ref: '#/components/schemas/Prospects'
      x-include: fragments.Accuracy

    Prospects:
      type: object
      description: The actor's chances by the end of a round.
      required: [round, free, down, foes_down]
      properties:
        round:
          type: integer
          description: The round's number in the encounter.
        free:
          type: number
          description: That it is in nobody's hold, and not down.
          format: double
        down:
          type: number
          description: That it is down.
          format: double
        foes_down:
          type: number
          description: That all of `foes` are down.
          format: double
