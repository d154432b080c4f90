paths:
  /v1/encounters/{encounter_id}/seats:
    post:
      operationId: createSeat
      tags: [Seats]
      summary: Give someone a seat
      description: >-
        Game master only. Makes a token that opens this encounter and no other. An encounter has at
        most 100 seats (`too_many_seats`).
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatInput'
            examples:
              player:
                summary: A player who controls Brenna
                value: {role: player, name: Player one, combatants: [brenna]}
              spectator:
                summary: Someone who only watches
                value: {role: spectator}
      responses:
        '201':
          description: The seat, with its token.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewSeat'
        x-errors: [400, 401, 403, 404, 409, 413, 422, 429, 503]
    get:
      operationId: listSeats
      tags: [Seats]
      summary: List the seats
      description: Game master only. Oldest first, and without their tokens.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of seats.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SeatPage'
        x-errors: [401, 403, 404, 422, 429, 503]

  /v1/encounters/{encounter_id}/seats/{seat_id}:
    patch:
      operationId: updateSeat
      tags: [Seats]
      summary: Change a seat
      description: Game master only. Changes its role, name, combatants or expiry.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - $ref: '#/components/parameters/SeatId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatPatch'
            examples:
              hand_over:
                summary: Let a player run the sentry too
                value: {combatants: [brenna, sentry]}
      responses:
        '200':
          description: The seat as it now is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
        x-errors: [400, 401, 403, 404, 409, 413, 422, 429, 503]
    delete:
      operationId: deleteSeat
      tags: [Seats]
      summary: Revoke a seat
      description: Game master only. Its token stops working, and its streams close.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - $ref: '#/components/parameters/SeatId'
      responses:
        '204':
          description: It is revoked.
        x-errors: [401, 403, 404, 422, 429, 503]

  /v1/encounters/{encounter_id}/seats/{seat_id}/token:
    post:
      operationId: replaceSeatToken
      tags: [Seats]
      summary: Give a seat a new token
      description: >-
        For a game master other than that seat. The old token stops working, and its streams close.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - $ref: '#/components/parameters/SeatId'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          description: The seat, with its new token.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewSeat'
        x-errors: [401, 403, 404, 422, 429, 503]

  /v1/me:
    get:
      operationId: getMe
      tags: [Seats]
      summary: Ask what a key or token is
      description: >-
        With this, a page that has only a token can find its encounter or campaign, and its combatants.
      responses:
        '200':
          description: The caller.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Me'
        x-errors: [401, 422, 429, 503]

problems:
  too_many_seats: {status: 409, meaning: The encounter or campaign has 100 seats.}

pages:
  seat: {of: seats}

fragments:
  AnySeat:
    type: object
    required: [id, role, name, combatants, expires_at, created_at]
    properties:
      id:
        type: string
        description: Chosen by the server.
        format: uuid
      role:
        $ref: '#/components/schemas/Role'
      name:
        type: string
        description: Empty if it has none.
      combatants:
        type: array
        description: Whom it controls.
        items:
          $ref: '#/components/schemas/CombatantId'
      expires_at:
        type: string
        nullable: true
        description: When its token stops working. Null for never.
        format: date-time
      created_at:
        type: string
        description: When it was made.
        format: date-time

  WithToken:
    required: [token]
    properties:
      token:
        type: string
        description: 'Send it as `Authorization: Bearer`. It is shown only here, so keep it.'

components:
  parameters:
    SeatId:
      name: seat_id
      in: path
      required: true
      description: The seat's id.
      schema:
        type: string

  schemas:
    Role:
      type: string
      description: >-
        A `gm` may do anything in the encounter, a `player` acts for its own combatants, and a
        `spectator` only reads.
      enum: [gm, player, spectator]

    Seat:
      x-include: fragments.AnySeat
      description: Someone's place at one encounter.
      required: [encounter_id]
      properties:
        encounter_id:
          type: string
          description: The one encounter that it opens.
          format: uuid

    NewSeat:
      x-include: [components.schemas.Seat, fragments.WithToken]
      description: A seat, with its token.

    SeatInput:
      x-include: components.schemas.SeatPatch
      description: A new seat.
      required: [role]

    SeatPatch:
      type: object
      description: Changes to a seat. What you leave out stays as it is, and so does the token.
      additionalProperties: false
      properties:
        role:
          type: string
          description: >-
            A `gm` may do anything in the encounter, a `player` acts for its own combatants, and a
            `spectator` only reads.
          enum: [gm, player, spectator]
        name:
          x-include: fragments.Line
          description: Who sits there. The log shows it with their commands.
        combatants:
          type: array
          description: 'For a `player`: whom it controls.'
          maxItems: 100
          items:
            $ref: '#/components/schemas/CombatantId'
        expires_at:
          type: string
          nullable: true
          description: >-
            When its token stops working and its streams close, or null for never. A seat that
            expires passes its expiry to the seats that it makes, and cannot make, extend, promote
            or give a token to one that would outlast it.
          format: date-time
          maxLength: 64
        campaign_id:
          type: string
          description: Ignored, so that a fetched seat can be posted back.
          x-ignored: true
          maxLength: 36
        id:
          type: string
          description: Ignored, so that a fetched seat can be posted back.
          x-ignored: true
          maxLength: 36
        encounter_id:
          type: string
          description: Ignored, so that a fetched seat can be posted back.
          x-ignored: true
          maxLength: 36
        created_at:
          type: string
          description: Ignored, so that a fetched seat can be posted back.
          x-ignored: true
          maxLength: 64
        token:
          type: string
          description: Ignored, so that a fetched seat can be posted back.
          x-ignored: true
          maxLength: 200

    Me:
      type: object
      description: What a key or token is.
      required: [kind, role, encounter_id, campaign_id, expires_at, combatants]
      properties:
        kind:
          type: string
          description: An API key, or the token of a seat.
          x-extensible-enum: [key, seat]
        role:
          $ref: '#/components/schemas/Role'
        owner:
          type: string
          description: 'For a key: whose it is.'
        encounter_id:
          type: string
          nullable: true
          description: The seat's encounter. Null for a key, and for a campaign's seat.
          format: uuid
        campaign_id:
          type: string
          nullable: true
          description: The campaign of a campaign's seat, or else null.
          format: uuid
        expires_at: {x-include: fragments.AnySeat.properties.expires_at}
        seat_id:
          type: string
          description: The seat's id.
          format: uuid
        name:
          type: string
          description: The seat's name.
        combatants:
          type: array
          description: Whom a player controls.
          items:
            $ref: '#/components/schemas/CombatantId'
