tags:
  - name: Campaigns
    description: 'A campaign is a group''s lasting table: its house rules, characters and seats.'

paths:
  /v1/campaigns:
    post:
      operationId: createCampaign
      tags: [Campaigns]
      summary: Start a campaign
      description: Needs an API key.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignInput'
            examples:
              friday:
                summary: A table that plays in order of initiative
                value: {ruleset: perils, name: Friday nights, settings: {order: initiative}}
      responses:
        '201':
          x-include: fragments.StoredCampaign
          description: The new campaign.
          headers:
            Location:
              $ref: '#/components/headers/Location'
        x-errors: [400, 401, 403, 409, 413, 422, 429, 503]
    get:
      operationId: listCampaigns
      tags: [Campaigns]
      summary: List your campaigns
      description: Needs an API key. Lists its owner's campaigns, newest first. A page of large ones ends early.
      parameters:
        - name: ruleset
          in: query
          description: Only those of this game.
          schema:
            type: string
            enum: {x-include: vocabularies.rulesets}
        - name: external_id
          in: query
          description: Only those with this id of your own.
          schema:
            type: string
            maxLength: 200
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of campaigns.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignPage'
        x-errors: [401, 403, 422, 429, 503]

  /v1/campaigns/{campaign_id}:
    get:
      operationId: getCampaign
      tags: [Campaigns]
      summary: Get a campaign
      description: Each of its seats may read it.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - name: If-None-Match
          in: header
          description: The `ETag` that you last saw.
          schema:
            type: string
            maxLength: 1000
      responses:
        '200':
          description: The campaign.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
        '304':
          description: It is still at that version.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        x-errors: [401, 404, 422, 429, 503]
    patch:
      operationId: updateCampaign
      tags: [Campaigns]
      summary: Change a campaign
      description: Game master only. Encounters that have started keep their own options and settings.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - x-include: fragments.IfVersion
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CampaignPatch'
            examples:
              real_dice:
                summary: Let players enter their own dice
                value: {settings: {manual_dice: anyone}}
      responses:
        '200':
          x-include: fragments.StoredCampaign
          description: The campaign as it now is.
        x-errors: [400, 401, 403, 404, 409, 412, 413, 422, 429, 503]
    delete:
      operationId: deleteCampaign
      tags: [Campaigns]
      summary: Delete a campaign
      description: >-
        Needs an API key. Removes it for good, with its characters, seats and encounters. The
        encounters go one by one, so after a 5xx some may be gone: send it again.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - x-include: fragments.IfVersion
      responses:
        '204':
          description: It is gone.
        x-errors: [401, 403, 404, 412, 422, 429, 503]

  /v1/campaigns/{campaign_id}/stream:
    get:
      operationId: streamCampaign
      tags: [Campaigns]
      summary: Follow a campaign's encounters
      description: |
        Server-sent events, each with a `CampaignNews` as its `data`: one for each active
        encounter on connecting, oldest first, and then one as each encounter starts, ends
        or is deleted. There is nothing to resume, so after reconnecting forget the
        encounters that are not named again.

        It keeps alive, closes and answers `retry:` as an encounter's stream does.
      security:
        - bearer: []
        - seatToken: []
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - name: token
          in: query
          description: >-
            A seat's token, since `EventSource` cannot set headers. An API key is refused here.
          schema:
            type: string
            maxLength: 200
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                $ref: '#/components/schemas/CampaignNews'
        x-errors: [401, 404, 422]

  /v1/campaigns/{campaign_id}/seats:
    post:
      operationId: createCampaignSeat
      tags: [Campaigns]
      summary: Give someone a seat for the whole campaign
      description: >-
        Game master only. The seat has its role in every encounter of the campaign, and its
        `combatants` are characters. A `gm` seat may also start encounters and manage characters
        and seats. A campaign has at most 100 seats (`too_many_seats`).
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatInput'
            examples:
              player:
                summary: The player of Brenna
                value: {role: player, name: Player one, combatants: [brenna]}
      responses:
        '201':
          x-include: fragments.NewCampaignSeat
        x-errors: [400, 401, 403, 404, 409, 413, 422, 429, 503]
    get:
      operationId: listCampaignSeats
      tags: [Campaigns]
      summary: List a campaign's seats
      description: Game master only. Oldest first, and without their tokens.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of seats.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignSeatPage'
        x-errors: [401, 403, 404, 422, 429, 503]

  /v1/campaigns/{campaign_id}/seats/{seat_id}:
    patch:
      operationId: updateCampaignSeat
      tags: [Campaigns]
      summary: Change a campaign's seat
      description: Game master only. Changes its role, name, characters or expiry.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/SeatId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SeatPatch'
            examples:
              guest:
                summary: Let a seat lapse
                value: {expires_at: '2099-01-01T00:00:00Z'}
      responses:
        '200':
          description: The seat as it now is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignSeat'
        x-errors: [400, 401, 403, 404, 409, 413, 422, 429, 503]
    delete:
      operationId: deleteCampaignSeat
      tags: [Campaigns]
      summary: Revoke a campaign's seat
      description: Game master only. Its token stops working, and its streams close.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/SeatId'
      responses:
        '204':
          description: It is revoked.
        x-errors: [401, 403, 404, 422, 429, 503]

  /v1/campaigns/{campaign_id}/seats/{seat_id}/token:
    post:
      operationId: replaceCampaignSeatToken
      tags: [Campaigns]
      summary: Give a campaign's seat a new token
      description: >-
        For a game master other than that seat. The old token stops working, and its streams close.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/SeatId'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200':
          x-include: fragments.NewCampaignSeat
        x-errors: [401, 403, 404, 422, 429, 503]

  /v1/encounters:
    get:
      parameters:
        - name: campaign_id
          in: query
          description: Only those of this campaign.
          schema:
            type: string
            format: uuid
            maxLength: 36

fragments:
  IfVersion:
    name: If-Match
    in: header
    description: Go ahead only if it is still at the version of this `ETag`.
    schema:
      type: string
      maxLength: 1000

  StoredHeaders:
    ETag:
      $ref: '#/components/headers/ETag'
    Idempotent-Replayed:
      $ref: '#/components/headers/Idempotent-Replayed'

  StoredCampaign:
    headers:
      x-include: fragments.StoredHeaders
    content:
      application/json:
        schema:
          $ref: '#/components/schemas/Campaign'

  NewCampaignSeat:
    description: The seat, with its token.
    headers:
      Idempotent-Replayed:
        $ref: '#/components/headers/Idempotent-Replayed'
    content:
      application/json:
        schema:
          $ref: '#/components/schemas/NewCampaignSeat'

forms:
  Campaign:
    type: object
    description: A group's lasting table. Its encounters start from its options and settings.
    required: [ruleset]
    x-read-only: [id, version, created_at, updated_at]
    properties:
      ruleset:
        type: string
        description: The game. It cannot change.
        enum: {x-include: vocabularies.rulesets}
      name: {x-include: forms.Encounter.properties.name}
      external_id: {x-include: forms.Encounter.properties.external_id}
      options: {x-include: forms.Encounter.properties.options}
      settings: {x-include: forms.Encounter.properties.settings}
      metadata: {x-include: forms.Encounter.properties.metadata}
      id: {x-include: forms.Encounter.properties.id}
      version:
        type: integer
        description: >-
          1 when created, and 1 more for each patch. Its characters, seats and encounters do not
          change it.
      created_at:
        type: string
        description: When it was created.
        format: date-time
      updated_at: {x-include: forms.Encounter.properties.updated_at}

  Encounter:
    # An archive of the first release has none.
    x-optional: [campaign_id]
    properties:
      campaign_id:
        type: string
        nullable: true
        description: >-
          The campaign that it belongs to, whose ruleset, options and settings it starts from.
          Default: none.
        format: uuid
        maxLength: 36

pages:
  campaign: {of: campaigns}
  campaign_seat: {of: a campaign's seats}

components:
  parameters:
    CampaignId:
      name: campaign_id
      in: path
      required: true
      description: The campaign's id.
      schema:
        type: string

  schemas:
    CampaignPatch:
      nullable: false
      description: >-
        A JSON merge patch (RFC 7396) of up to 64 KiB: objects are merged, lists are replaced, and
        null puts a field back to its default. The result must fit `CampaignInput`.

    CampaignNews:
      type: object
      description: How one of a campaign's encounters stands.
      required: [encounter_id, status]
      properties:
        encounter_id:
          type: string
          description: The encounter's id.
          format: uuid
        status:
          type: string
          description: What has become of it.
          x-extensible-enum: [active, ended, deleted]

    CampaignSeat:
      x-include: fragments.AnySeat
      description: Someone's place in every encounter of a campaign.
      required: [campaign_id]
      properties:
        campaign_id:
          type: string
          description: The campaign that it opens.
          format: uuid
        combatants:
          description: The characters that it controls.

    NewCampaignSeat:
      x-include: [components.schemas.CampaignSeat, fragments.WithToken]
      description: A campaign's seat, with its token.
