paths:
  /v1/encounters/{encounter_id}/actions:
    get:
      operationId: listActions
      tags: [Play]
      summary: List what can be done now
      description: >-
        The commands that the rules would accept from this caller now, each ready to post. Post one
        as it is, even if you do not know its `type`.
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
      required: [label, command]
      properties:
        label:
          type: string
          description: Text for a button.
        command:
          $ref: '#/components/schemas/ReadyCommand'
          description: Post it as it is.

    # Another name for Command, whose `type` openapi-typescript would drop inside an allOf.
    ReadyCommand:
      $ref: '#/components/schemas/Command'
