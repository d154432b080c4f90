vocabularies:
  end_reasons: [released, escaped, holder_down, dead, removed, encounter_ended]

paths:
  /v1/encounters/{encounter_id}/grapples:
    get:
      operationId: listGrapples
      tags: [History]
      summary: List the holds
      description: Every hold so far, oldest first, including those that ended or were undone.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: active
          in: query
          description: Only the holds that are in force (true), or only the others (false).
          schema:
            type: boolean
        - name: combatant
          in: query
          description: Only those with this combatant on either side.
          schema:
            $ref: '#/components/schemas/CombatantId'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of holds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GrapplePage'
        x-errors: [401, 404, 422, 429, 503]

pages:
  grapple: {of: holds}

fragments:
  AboutHold:
    required: [grapple, holder, held]
    properties:
      grapple:
        type: integer
        description: The hold's id.
      holder:
        $ref: '#/components/schemas/CombatantId'
        description: Who holds.
      held:
        $ref: '#/components/schemas/CombatantId'
        description: Who is held.

components:
  schemas:
    Grapple:
      type: object
      description: One hold, of one holder on one captive. Several holders make several holds.
      required: [id, holder, held, started_round, ended_round, end_reason, undone]
      properties:
        id:
          type: integer
          description: From 1 in each encounter.
        holder:
          $ref: '#/components/schemas/CombatantId'
          description: Who holds.
        held:
          $ref: '#/components/schemas/CombatantId'
          description: Who is held.
        started_round:
          type: integer
          description: The round in which it began, or 0 if the encounter started with it.
        ended_round:
          type: integer
          nullable: true
          description: Null until it ends.
        end_reason:
          type: string
          nullable: true
          description: Why it ended. Null until it does.
          x-extensible-enum: {x-include: vocabularies.end_reasons}
        undone:
          type: boolean
          description: Whether `undo` took back the command that started it.
        x-include: fragments.HoldState
