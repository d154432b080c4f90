paths:
  /v1/encounters/{encounter_id}/export:
    get:
      operationId: exportEncounter
      tags: [Files]
      summary: Export an encounter
      description: >-
        Game master only. The state and the whole history as one document, which holds the seed of
        the dice only after `end`. Seats are not part of it. A server that is busy with other
        exports and large imports answers 429.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
      responses:
        '200':
          description: The archive.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Archive'
        x-errors: [401, 403, 404, 409, 422, 429, 503]

  /v1/imports/encounter:
    post:
      operationId: importEncounter
      tags: [Files]
      summary: Import an encounter
      description: >-
        Needs an API key. Post an export as it is, up to 64 MiB. It becomes a new encounter with the
        warning `imported` and one more version, whose event is `encounter_imported`. Unless it has
        ended, it gets a fresh seed. Its history is loaded, not replayed. `undo` stops at the import: a
        command that was waiting can still be answered, or taken back by its `command_id`, and its
        deadlines start again. The file may be
        indented, and in UTF-8 or UTF-16.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArchiveInput'
            examples: {x-include: examples.importEncounter}
      responses:
        '201':
          description: The new encounter.
          headers:
            Location:
              $ref: '#/components/headers/Location'
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
        x-errors: [400, 401, 403, 409, 413, 422, 429, 503]

fragments:
  AnyObject: {type: object, additionalProperties: true}

  FirstVersion:
    command_id: 1
    version: 1
    outcome: done
    sent_by: {role: gm}
    undone: false
    created_at: '2026-01-31T20:00:00Z'

components:
  schemas:
    Archive:
      type: object
      description: >-
        A whole encounter with its history. It holds secrets, so it is for game masters. An import
        takes up to 64 MiB in all, 4 MiB for `encounter`, `state` or one command, and 256 KiB for
        one event, roll or hold.
      required: [format, encounter, state, commands, events, rolls, grapples]
      properties:
        format:
          type: integer
          description: >-
            The layout of the archive, now 3. Older layouts always import; a newer one is a 422 that
            points here.
          minimum: 1
        encounter:
          $ref: '#/components/schemas/Encounter'
        state:
          type: object
          description: >-
            What `encounter` does not show, such as the round's counts and any waiting command. For
            the server's own use. Keep it as it is.
          additionalProperties: true
        commands:
          type: array
          description: Every accepted command and answer.
          items:
            $ref: '#/components/schemas/ArchivedCommand'
        events:
          type: array
          description: The whole log.
          items:
            $ref: '#/components/schemas/ArchivedEvent'
        rolls:
          type: array
          description: Every roll.
          items:
            $ref: '#/components/schemas/ArchivedRoll'
        grapples:
          type: array
          description: Every hold.
          items:
            $ref: '#/components/schemas/ArchivedGrapple'

    ArchiveInput:
      type: object
      description: An `Archive`, as this version or any earlier one exported it.
      required: {x-include: components.schemas.Archive.required}
      properties:
        format: {x-include: components.schemas.Archive.properties.format}
        encounter: {x-include: fragments.AnyObject}
        state: {x-include: fragments.AnyObject}
        commands: {type: array, items: {x-include: fragments.AnyObject}}
        events: {type: array, items: {x-include: fragments.AnyObject}}
        rolls: {type: array, items: {x-include: fragments.AnyObject}}
        grapples: {type: array, items: {x-include: fragments.AnyObject}}

    ArchivedCommand:
      type: object
      description: A command as it was sent.
      required: [version, command_id, type, body, outcome, sent_by, undone, created_at]
      properties:
        version:
          type: integer
          description: The version that it made.
        command_id:
          x-include: fragments.CommandId
        type:
          type: string
          description: >-
            The `type` of the command, or `create` or `import` for the versions that those made, or
            `timeout_refused` where a prompt timed out and the server's answer was refused, or
            `reseed` where the dice got a fresh seed after a restore.
        body:
          type: object
          description: >-
            The command itself. For an `import` or a `reseed`, the `commitment` and `seed` that the
            encounter had until then; the seed is null unless it had ended.
          additionalProperties: true
        outcome:
          type: string
          nullable: true
          description: Null if it had to wait.
          x-extensible-enum: {x-include: vocabularies.outcomes}
        sent_by:
          $ref: '#/components/schemas/Sender'
        undone:
          type: boolean
          description: Whether `undo` took it back.
        created_at:
          type: string
          description: When it was accepted.
          format: date-time

    ArchivedEvent:
      description: An event, with a record of what in it is secret.
      allOf:
        - $ref: '#/components/schemas/Event'
        - type: object
          properties:
            secrecy:
              description: What is hidden from whom. For the server's own use. Keep it as it is.

    ArchivedRoll:
      description: A roll, with a record of what in it is secret.
      allOf:
        - $ref: '#/components/schemas/Roll'
        - type: object
          properties:
            secrecy:
              description: What is hidden from whom. For the server's own use. Keep it as it is.

    ArchivedGrapple:
      description: A hold, with a record of who in it is secret.
      allOf:
        - $ref: '#/components/schemas/Grapple'
        - type: object
          properties:
            secret:
              type: array
              description: The secret combatants whose numbers it holds.
              items:
                $ref: '#/components/schemas/CombatantId'

examples:
  importEncounter:
    just_begun:
      summary: An encounter in which nothing has happened yet
      value:
        format: 1
        encounter:
          ruleset: vampire
          name: Behind the club
          status: active
          version: 1
          last_seq: 1
          round: 1
          combatants:
            - {id: ilse, name: Ilse, has_action: true, sheet: {strength: 4, dexterity: 2, stamina: 3}}
            - {id: tomas, name: Tomas, has_action: true, sheet: {strength: 2, dexterity: 3, stamina: 2}}
          dice: {commitment: 4e730302c7adc3dde7b2e5db269790f414f4ea6cee8b9731c9deb6dcd1f9a66e, seed: null}
        state: {}
        commands:
          - type: create
            body: {}
            x-include: fragments.FirstVersion
        events:
          - seq: 1
            type: encounter_created
            round: 1
            rule: common.table
            text: The encounter begins.
            data: {ruleset: vampire}
            x-include: fragments.FirstVersion
        rolls: []
        grapples: []
