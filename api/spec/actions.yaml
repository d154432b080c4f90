paths:
  /v1/encounters/{encounter_id}/actions:
    get:
      operationId: listActions
      tags: [Play]
      summary: List what can be done now
      description: >-
        The commands that the rules would accept from this caller now, each ready to post. Post one
        as it is, even if you do not know its `type`. Attacks on the actor's own `team` are left out,
        unless `target` names one of it.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: actor
          in: query
          description: Only what this combatant can do.
          schema:
            $ref: '#/components/schemas/CombatantId'
        - name: target
          in: query
          description: Only what is aimed at this combatant.
          schema:
            $ref: '#/components/schemas/CombatantId'
        - name: kind
          in: query
          description: Only actions of this kind.
          schema:
            type: string
            enum: [play, answer, table]
        - name: type
          in: query
          description: Only commands of this `type`.
          schema:
            type: string
            maxLength: 64
        - name: force
          in: query
          description: Game master only. What `force` would allow, with `force` set in each move.
          schema:
            type: boolean
        - name: odds
          in: query
          description: >-
            Adds `odds` to each action. The page shares one bound of 400,000 steps of work and
            4 MiB of odds, so filter a long list.
          schema:
            type: boolean
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of actions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActionPage'
        x-errors: [401, 403, 404, 409, 422, 429, 503]

pages:
  action: {of: actions}

components:
  schemas:
    Action:
      type: object
      description: Something that the caller may do now.
      required: [label, kind, command, placeholders]
      properties:
        label:
          type: string
          description: Text for a button.
        command:
          $ref: '#/components/schemas/ReadyCommand'
          description: Post it as it is.
        kind:
          type: string
          description: >-
            `play` for a game's own commands, `pass` and `release`; `answer`; and `table` for the
            rest.
          x-extensible-enum: [play, answer, table]
        placeholders:
          type: array
          description: The fields of `command` whose values are only examples, for a person to replace.
          items:
            type: string
        note:
          type: string
          description: Text to show beside the button, such as what an attack does that Clinch does not.
        odds:
          $ref: '#/components/schemas/Odds'
          description: With `odds=true`, unless they are secret or past the page's bound.

    # Another name for Command, whose `type` openapi-typescript would drop inside an allOf.
    ReadyCommand:
      $ref: '#/components/schemas/Command'
