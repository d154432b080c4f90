# Code generated from api/spec by `make generate`. DO NOT EDIT.
openapi: 3.0.3
info:
  title: Clinch
  version: 1.0.0
  description: |
    Clinch referees grappling in tabletop role-playing games. You say who tries what. It
    rolls the dice or takes yours, applies the rules, and keeps the history.

    A *ruleset* is a game: the fifth edition or Pathfinder, which are the *d20 games*,
    Powers & Perils or Vampire. An *encounter* is one fight between *combatants*, each
    with a *sheet*. A *hold* is a holder's grip on its captive; holds are listed as
    `grapples`. A *command* changes an encounter, and may wait for the answer to a *prompt*.

    ## A first fight

    1. Send your API key with each request, as `Authorization: Bearer <key>`.
    2. `POST /v1/encounters` with a ruleset and some combatants.
    3. `POST /v1/encounters/{encounter_id}/commands` with
       `{"type": "grapple", "actor": "brenna", "target": "sentry"}`.
    4. Show the `text` of the `events` that come back. If `status` is `waiting`, answer
       `encounter.prompts`.
    5. Ask `GET /v1/encounters/{encounter_id}/actions` what can be done next.

    ## Who may do what

    An API key is game master of its owner's encounters; anyone else's is a 404. A
    *seat* is a token for one encounter or one campaign, as a `gm`, a `player` or a
    `spectator`. Give seats to browsers, and keep the key to yourself. CORS is open to any
    origin unless the server is set otherwise.

    A `secret` combatant's numbers are left out of everything that goes to a seat which
    neither controls it nor is `gm`. Outcomes, conditions and the damage that others
    take stay public, so players can still make guesses.

    ## Errors and retries

    Every error is `application/problem+json`, with a stable `code` and a `detail`
    that says how to mend the request. An unknown field or query parameter is an
    error, and so is a key that appears twice in one object. Null for an optional field
    means its default.

    A 2xx means that the change is stored, and a 4xx that nothing changed. After a 5xx
    or a lost connection you cannot know, so send an `Idempotency-Key` and retry with
    the same one.

    ## Lists

    A list is `{items, next}`, oldest first unless it says otherwise. While `next` is
    not null, send it as `after` to get more.

    ## How this API grows

    Nothing here will be removed or change its meaning, but things will be added.
    **Ignore fields, event types and vocabulary values that you do not know.** Any
    vocabulary can grow, whether today's values stand under `x-extensible-enum` or, so
    that they can be posted back, under `enum`. A new game adds new forms of sheet,
    options and command.

    ## Limits

    | what | at most |
    |---|---|
    | a request body | 1 MiB, or 64 MiB for a game master's import |
    | nesting of JSON | 64 levels |
    | a `patch`, or `options` and `settings` each with `copy_from` | 64 KiB |
    | combatants in an encounter | 100; over its life, 2,000 secret ones |
    | an encounter's setup and combatants, as JSON | 1 MiB; with holds and waiting commands, 2 MiB |
    | commands in an encounter | 10,000, or 60 MiB of history, so that every export imports, or 256 MiB stored for retries and undo |
    | streams of an encounter, or of a campaign | 500 for each role on each server, of which one seat may have 400 |
    | streams in all | 10,000 on each server, of which one owner may have 8,000 |
    | a character file | 500,000 JSON values; 8 MiB unless it is in UTF-8 |
    | encounters, campaigns and stored bytes of an owner | as the server is set |
    | requests a second for each key or seat | as the server is set |

    Each route and field states its own limits. No string may hold the character NUL.
servers:
  - url: /
    description: The server that gave you this document.
security:
  - bearer: []
tags:
  - name: Encounters
    description: 'An encounter is one fight: its combatants, their holds and the round.'
  - name: Play
    description: Commands change an encounter. Actions, odds and advice help to pick one.
  - name: History
    description: Everything that has happened, to read or to follow live.
  - name: Seats
    description: Tokens for the people at the table.
  - name: Files
    description: Archives, characters and combat tables.
  - name: Rulesets
    description: The games, and the rules that are applied.
  - name: Service
    description: Probes, metrics and pages.
  - name: Campaigns
    description: 'A campaign is a group''s lasting table: its house rules, characters and seats.'
  - name: One call
    description: For a tabletop that keeps its own state. Nothing is stored.
paths:
  /v1/encounters/{encounter_id}/actions:
    get:
      operationId: listActions
      tags: [Play]
      summary: List what can be done now
      description: >-
        The commands that the rules would accept from this caller now, each ready to post. Post one as
        it is, even if you do not know its `type`. Attacks on the actor's own `team` are left out, unless
        `target` names one of it.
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
            Adds `odds` to each action. The page shares one bound of 400,000 steps of work and 4 MiB of
            odds, so filter a long list.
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/advice:
    get:
      operationId: getAdvice
      tags: [Play]
      summary: Compare what a combatant could keep doing
      description: >-
        Changes nothing. For each thing that the actor could keep spending its action on, it gives a forecast
        against those in a hold with it, or `target`, who play their game's routine. The caller must be
        able to see the actor's sheet. Other secrets, and waiting commands, count as they do for a forecast.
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
            (`win`) or the lowest `down` (`survive`). The default is `free` for someone held, and otherwise
            `win`.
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/export:
    get:
      operationId: exportEncounter
      tags: [Files]
      summary: Export an encounter
      description: >-
        Game master only. The state and the whole history as one document, which holds the seed of the
        dice only after `end`. Seats are not part of it. A server that is busy with other exports and
        large imports answers 429.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
      responses:
        '200':
          description: The archive.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Archive'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/imports/encounter:
    post:
      operationId: importEncounter
      tags: [Files]
      summary: Import an encounter
      description: >-
        Needs an API key. Post an export as it is, up to 64 MiB. It becomes a new encounter with the warning
        `imported` and one more version, whose event is `encounter_imported`. Unless it has ended, it
        gets a fresh seed. Its history is loaded, not replayed. `undo` stops at the import: a command
        that was waiting can still be answered, or taken back by its `command_id`, and its deadlines start
        again. The file may be indented, and in UTF-8 or UTF-16.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ArchiveInput'
            examples:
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
                      - id: ilse
                        name: Ilse
                        has_action: true
                        sheet:
                          strength: 4
                          dexterity: 2
                          stamina: 3
                      - id: tomas
                        name: Tomas
                        has_action: true
                        sheet:
                          strength: 2
                          dexterity: 3
                          stamina: 2
                    dice:
                      commitment: 4e730302c7adc3dde7b2e5db269790f414f4ea6cee8b9731c9deb6dcd1f9a66e
                      seed: null
                  state: {}
                  commands:
                    - type: create
                      body: {}
                      command_id: 1
                      version: 1
                      outcome: done
                      sent_by:
                        role: gm
                      undone: false
                      created_at: '2026-01-31T20:00:00Z'
                  events:
                    - seq: 1
                      type: encounter_created
                      round: 1
                      rule: common.table
                      text: The encounter begins.
                      data:
                        ruleset: vampire
                      command_id: 1
                      version: 1
                      outcome: done
                      sent_by:
                        role: gm
                      undone: false
                      created_at: '2026-01-31T20:00:00Z'
                  rolls: []
                  grapples: []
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
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
                value:
                  ruleset: perils
                  name: Friday nights
                  settings:
                    order: initiative
      responses:
        '201':
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Location:
              $ref: '#/components/headers/Location'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: The new campaign.
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
    get:
      operationId: listCampaigns
      tags: [Campaigns]
      summary: List your campaigns
      description: Needs an API key. Lists its owner's campaigns, newest first. A page of large ones ends
        early.
      parameters:
        - name: ruleset
          in: query
          description: Only those of this game.
          schema:
            type: string
            enum: [dnd5e, perils, pf1e, vampire]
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
    patch:
      operationId: updateCampaign
      tags: [Campaigns]
      summary: Change a campaign
      description: Game master only. Encounters that have started keep their own options and settings.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - name: If-Match
          in: header
          description: Go ahead only if it is still at the version of this `ETag`.
          schema:
            type: string
            maxLength: 1000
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
                value:
                  settings:
                    manual_dice: anyone
      responses:
        '200':
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Campaign'
          description: The campaign as it now is.
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/VersionMismatch'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
    delete:
      operationId: deleteCampaign
      tags: [Campaigns]
      summary: Delete a campaign
      description: >-
        Needs an API key. Removes it for good, with its characters, seats and encounters. The encounters
        go one by one, so after a 5xx some may be gone: send it again.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - name: If-Match
          in: header
          description: Go ahead only if it is still at the version of this `ETag`.
          schema:
            type: string
            maxLength: 1000
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '412':
          $ref: '#/components/responses/VersionMismatch'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/campaigns/{campaign_id}/seats:
    post:
      operationId: createCampaignSeat
      tags: [Campaigns]
      summary: Give someone a seat for the whole campaign
      description: >-
        Game master only. The seat has its role in every encounter of the campaign, and its `combatants`
        are characters. A `gm` seat may also start encounters and manage characters and seats. A campaign
        has at most 100 seats (`too_many_seats`).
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
                value:
                  role: player
                  name: Player one
                  combatants: [brenna]
      responses:
        '201':
          description: The seat, with its token.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewCampaignSeat'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
                value:
                  expires_at: '2099-01-01T00:00:00Z'
      responses:
        '200':
          description: The seat as it now is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CampaignSeat'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
          description: The seat, with its token.
          headers:
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NewCampaignSeat'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        - name: status
          in: query
          description: Only those with this status.
          schema:
            type: string
            enum: [active, ended]
        - name: ruleset
          in: query
          description: Only those of this game.
          schema:
            type: string
            enum: [dnd5e, perils, pf1e, vampire]
        - name: external_id
          in: query
          description: Only those with this id of your own.
          schema:
            type: string
            maxLength: 200
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      operationId: listEncounters
      tags: [Encounters]
      summary: List your encounters
      description: >-
        Lists the encounters of an API key's owner, or of a campaign's seat, newest first. A page of large
        encounters ends early, at about 8 MiB, so go by `next`.
      responses:
        '200':
          description: A page of encounters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EncounterPage'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
    post:
      operationId: createEncounter
      tags: [Encounters]
      summary: Start an encounter
      description: >-
        Needs an API key, or with `campaign_id` that campaign's `gm` seat. The encounter begins in round
        1, at version 1, and everyone in it has an action.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EncounterInput'
            examples:
              perils:
                summary: 'Powers & Perils: a wrestler and a sentry'
                value:
                  ruleset: perils
                  name: The postern gate
                  options:
                    figures: approximate
                    variant: alternative
                  combatants:
                    - id: brenna
                      name: Brenna
                      sheet:
                        ocv: 9
                        dcv: 6
                        hth: 4
                        damage_bonus: 3
                        hit_points: 28
                    - id: sentry
                      name: Sentry
                      sheet:
                        ocv: 5
                        dcv: 4
                        av: 3
                        guard: parry
                        hit_points: 18
              dnd5e:
                summary: 'Fifth edition: a fighter, a giant crab and a leech'
                value:
                  ruleset: dnd5e
                  name: The tide pool
                  combatants:
                    - id: oda
                      name: Oda
                      choices: auto
                      sheet:
                        hit_points: 44
                        ac: 16
                        strength: 18
                        athletics: 7
                        attacks_per_action: 2
                        features: [grappler]
                    - id: crab
                      name: Crab
                      choices: auto
                      sheet:
                        hit_points: 20
                        ac: 14
                        dies_at_zero: true
                        attacks:
                          - id: claw
                            to_hit: 4
                            damage:
                              - dice: 1d6+2
                                type: bludgeoning
                            hold:
                              escape_dc: 12
                              limbs: 2
                    - id: leech
                      name: Leech
                      choices: auto
                      sheet:
                        hit_points: 4
                        size: tiny
                        attacks:
                          - id: bite
                            hold:
                              attaches: true
                              escape_dc: 0
                              rescue:
                                dc: 0
              pf1e:
                summary: 'Pathfinder: a wrestler, her friend and a giant eel'
                value:
                  ruleset: pf1e
                  name: The flooded cellar
                  combatants:
                    - id: runa
                      name: Runa
                      choices: auto
                      sheet:
                        hit_points: 48
                        ac: 17
                        strength: 18
                        dexterity: 14
                        base_attack: 6
                        features: [improved_unarmed_strike, improved_grapple]
                    - id: wick
                      name: Wick
                      choices: auto
                      sheet:
                        hit_points: 30
                        size: small
                        dexterity: 16
                        base_attack: 3
                    - id: eel
                      name: Eel
                      choices: auto
                      sheet:
                        hit_points: 52
                        size: large
                        strength: 18
                        base_attack: 4
                        attacks:
                          - id: bite
                            to_hit: 7
                            grip: light
                            damage:
                              - dice: 1d8+6
                                type: piercing
                            hold: {}
                            swallow:
                              damage:
                                - dice: 1d6
                                  type: acid
                              ac: 12
              vampire:
                summary: 'Vampire: two Kindred in an alley'
                value:
                  ruleset: vampire
                  name: Behind the club
                  combatants:
                    - id: ilse
                      name: Ilse
                      sheet:
                        strength: 4
                        dexterity: 2
                        stamina: 3
                        brawl: 3
                        potence: 2
                        powers: [prowess]
                    - id: tomas
                      name: Tomas
                      sheet:
                        strength: 2
                        dexterity: 3
                        stamina: 2
                        brawl: 1
                        athletics: 2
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
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/campaigns/{campaign_id}/characters:
    get:
      operationId: listCharacters
      tags: [Campaigns]
      summary: List a campaign's characters
      description: >-
        Oldest first. A seat that is not `gm` gets its own, and those that are neither secret nor hidden,
        here or in the encounter that they are in.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of characters.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CharacterPage'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/campaigns/{campaign_id}/characters/{character_id}:
    put:
      operationId: putCharacter
      tags: [Campaigns]
      summary: Create or replace a character
      description: >-
        Game master only. A campaign has at most 1,000 (`too_many_characters`). One that is in an encounter
        cannot be replaced (`character_busy`).
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/CharacterId'
        - name: If-Match
          in: header
          description: Go ahead only if it is still at the version of this `ETag`.
          schema:
            type: string
            maxLength: 1000
        - name: If-None-Match
          in: header
          description: With `*`, go ahead only if there is no such character yet.
          schema:
            type: string
            maxLength: 1000
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CharacterInput'
            examples:
              brenna:
                summary: A Powers & Perils character
                value:
                  name: Brenna
                  sheet:
                    ocv: 9
                    dcv: 6
                    hit_points: 24
      responses:
        '200':
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: It is replaced.
        '201':
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: It is created.
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/VersionMismatch'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
    get:
      operationId: getCharacter
      tags: [Campaigns]
      summary: Get a character
      description: >-
        As it was before the encounter that it is in, if any. One that the caller's list leaves out is
        a 404.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/CharacterId'
      responses:
        '200':
          description: The character.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
    patch:
      operationId: updateCharacter
      tags: [Campaigns]
      summary: Change a character
      description: >-
        Game master only. While it is in an encounter (`character_busy`), send `update_combatant` there
        instead.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/CharacterId'
        - name: If-Match
          in: header
          description: Go ahead only if it is still at the version of this `ETag`.
          schema:
            type: string
            maxLength: 1000
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CharacterPatch'
            examples:
              rested:
                summary: Heal between fights
                value:
                  sheet:
                    real_damage: 0
      responses:
        '200':
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Character'
          description: The character as it now is.
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/VersionMismatch'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
    delete:
      operationId: deleteCharacter
      tags: [Campaigns]
      summary: Delete a character
      description: >-
        Game master only, and not while it is in an encounter (`character_busy`). Seats lose it, so that
        they do not control the next character with its id.
      parameters:
        - $ref: '#/components/parameters/CampaignId'
        - $ref: '#/components/parameters/CharacterId'
        - name: If-Match
          in: header
          description: Go ahead only if it is still at the version of this `ETag`.
          schema:
            type: string
            maxLength: 1000
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/VersionMismatch'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/commands:
    post:
      operationId: sendCommand
      tags: [Play]
      summary: Send a command
      description: |
        The one way to change an encounter. One request plays a whole action: the server
        rolls the dice, applies the rules and stores the result.

        If a rule needs a choice or a manual roll that the command did not bring, `status`
        is `waiting` and `encounter.prompts` says what is needed. Carry on with
        `{"type": "answer", "prompt": "<its id>", "choice": "dodge"}`, or with
        `"roll": {"faces": [42]}` in place of `choice`. Until then the command claims the
        combatants that it names, and everyone linked to them by holds. Another command that
        would claim one of them is refused with `prompt_pending`; the rest go through. Those
        that move the round or the turn, or patch `options` or `settings`, claim everyone.

        Commands that arrive together apply one after another. The examples, in order,
        play one fight on each example of `POST /v1/encounters`. They enter their dice so
        that they always go the same way; leave `dice` out and the server rolls.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - $ref: '#/components/parameters/IdempotencyKey'
        - name: If-Match
          in: header
          description: >-
            Apply the command only if the encounter is at this version: `"7"` or `W/"7"`. A replay by
            `Idempotency-Key` comes first.
          schema:
            type: string
            maxLength: 1000
        - name: Prefer
          in: header
          description: >-
            With `return=minimal`, the response is a `MinimalCommandResult`: it leaves out `encounter`,
            which suits a client that follows the stream. Other preferences are ignored.
          schema:
            type: string
            maxLength: 1000
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
            examples:
              declare:
                summary: Brenna says whom she will grab
                value:
                  type: declare
                  actor: brenna
                  target: sentry
              dnd5e_grapple:
                summary: 'Fifth edition: Oda grapples the crab, which fails its save'
                value:
                  type: grapple
                  actor: oda
                  target: crab
                  dice:
                    crab:
                      save:
                        faces: [4]
              dnd5e_shove:
                summary: With her second attack she turns it on its back
                value:
                  type: shove
                  actor: oda
                  target: crab
                  dice:
                    crab:
                      save:
                        total: 9
              dnd5e_walk:
                summary: She drags it 10 feet
                value:
                  type: walk
                  actor: oda
                  feet: 10
              dnd5e_start_turn:
                summary: The tabletop's tracker moves on to the crab
                value:
                  type: start_turn
                  target: crab
              dnd5e_escape:
                summary: It wriggles free
                value:
                  type: escape
                  actor: crab
                  dice:
                    crab:
                      check:
                        faces: [18]
              dnd5e_stand:
                summary: It rights itself
                value:
                  type: stand
                  actor: crab
              dnd5e_end_turn:
                summary: Its turn is over
                value:
                  type: end_turn
                  actor: crab
              dnd5e_strike:
                summary: As she steps back, it catches her in a claw
                value:
                  type: strike
                  actor: crab
                  target: oda
                  attack: claw
                  using: reaction
                  dice:
                    crab:
                      attack:
                        faces: [16]
                      damage:
                        faces: [3]
              dnd5e_edition:
                summary: The table goes back to the 2014 rules
                value:
                  type: update_encounter
                  patch:
                    options:
                      edition: '2014'
              dnd5e_set_hold:
                summary: She has hold of it too
                value:
                  type: set_hold
                  holder: oda
                  held: crab
              dnd5e_pin:
                summary: The game master lets her pin it at once
                value:
                  type: pin
                  actor: oda
                  target: crab
                  force: true
                  dice:
                    oda:
                      check:
                        total: 19
                    crab:
                      check:
                        total: 8
              dnd5e_teleport:
                summary: Her ring takes her out of its claw
                value:
                  type: teleport
                  actor: oda
              dnd5e_attach:
                summary: The leech has fastened on to the crab
                value:
                  type: set_hold
                  holder: leech
                  held: crab
                  attack: bite
              dnd5e_rescue:
                summary: She takes pity, and picks it off
                value:
                  type: rescue
                  actor: oda
                  target: crab
                  force: true
              dnd5e_save:
                summary: A wave breaks over her
                value:
                  type: save
                  actor: oda
                  ability: strength
                  dc: 15
                  dice:
                    oda:
                      save:
                        total: 9
              dnd5e_hurt:
                summary: It throws her on the rocks
                value:
                  type: hurt
                  target: oda
                  amount: 44
                  kind: bludgeoning
              dnd5e_death_save:
                summary: She rolls a 20 on her death save, and comes round
                value:
                  type: death_save
                  actor: oda
                  dice:
                    oda:
                      save:
                        total: 20
                        natural: 20
              grapple:
                summary: She takes hold with a severe hit, for 13 control
                value:
                  type: grapple
                  actor: brenna
                  target: sentry
                  dice:
                    brenna:
                      attack:
                        result: severe
                      damage:
                        total: 13
              squeeze:
                summary: She squeezes, and her die shows 4
                value:
                  type: squeeze
                  actor: brenna
                  dice:
                    brenna:
                      damage:
                        faces: [4]
              escape:
                summary: The sentry loosens her grip
                value:
                  type: escape
                  actor: sentry
                  dice:
                    sentry:
                      attack:
                        result: hit
                      damage:
                        total: 4
              next_round:
                summary: Round 2
                value:
                  type: next_round
              improve:
                summary: She tries for a better grip, with a bonus
                value:
                  type: improve
                  actor: brenna
                  dice:
                    brenna:
                      attack:
                        faces: [35]
                      damage:
                        total: 8
                  modifiers:
                    brenna:
                      attack: -5
              act:
                summary: The sentry works an arm free
                value:
                  type: act
                  actor: sentry
                  dice:
                    sentry:
                      attack:
                        result: hit
              strike:
                summary: He punches her
                value:
                  type: strike
                  actor: sentry
                  target: brenna
                  with: fists
                  dice:
                    sentry:
                      attack:
                        result: hit
                      damage:
                        total: 3
              release:
                summary: She lets go
                value:
                  type: release
                  actor: brenna
              recover_guard:
                summary: The game master lets him pick up his weapon, though his action is spent
                value:
                  type: recover_guard
                  actor: sentry
                  force: true
              roll:
                summary: Any other roll
                value:
                  type: roll
                  actor: brenna
                  expression: 2d6+1
                  label: Listen for the patrol
              add_combatant:
                summary: A hound joins in
                value:
                  type: add_combatant
                  combatant:
                    id: hound
                    choices: auto
                    secret: true
                    sheet:
                      ocv: 4
                      dcv: 5
                      size: 1
                      hit_points: 9
              pass:
                summary: It spends its action barking
                value:
                  type: pass
                  actor: hound
              update_combatant:
                summary: Brenna is healed, and draws a dagger
                value:
                  type: update_combatant
                  target: brenna
                  patch:
                    sheet:
                      subdual_damage: 0
                      weapon:
                        name: dagger
                        skill: 2
              set_hold:
                summary: The hound has her by the sleeve
                value:
                  type: set_hold
                  holder: hound
                  held: brenna
                  control: 5
              separate:
                summary: It is dragged off
                value:
                  type: separate
                  target: hound
              hurt:
                summary: The sentry falls down the steps
                value:
                  type: hurt
                  target: sentry
                  amount: 4
                  kind: real
              undo:
                summary: He does not, after all
                value:
                  type: undo
              heal:
                summary: The sentry gets his breath back
                value:
                  type: heal
                  target: sentry
                  amount: 2
                  kind: subdual
              remove_combatant:
                summary: The hound runs away
                value:
                  type: remove_combatant
                  target: hound
              update_encounter:
                summary: Take turns from now on
                value:
                  type: update_encounter
                  patch:
                    settings:
                      order: initiative
              end:
                summary: The fight is over
                value:
                  type: end
              pf1e_strike:
                summary: 'Pathfinder: the eel bites Wick, and grabs him'
                value:
                  type: strike
                  actor: eel
                  target: wick
                  attack: bite
                  dice:
                    eel:
                      attack:
                        faces: [12]
                      damage:
                        faces: [2]
                      check:
                        faces: [9]
              pf1e_aid:
                summary: Runa prises at its jaws
                value:
                  type: aid
                  actor: runa
                  target: wick
                  dice:
                    runa:
                      attack:
                        faces: [7]
              pf1e_escape:
                summary: Even so, he cannot get out
                value:
                  type: escape
                  actor: wick
                  dice:
                    wick:
                      check:
                        faces: [6]
              pf1e_next_round:
                summary: The round ends
                value:
                  type: next_round
              pf1e_swallow:
                summary: It swallows him
                value:
                  type: swallow
                  actor: eel
                  target: wick
                  dice:
                    eel:
                      check:
                        faces: [8]
                      damage:
                        faces: [1]
              pf1e_grapple:
                summary: Runa wraps her arms round it
                value:
                  type: grapple
                  actor: runa
                  target: eel
                  dice:
                    runa:
                      check:
                        faces: [15]
              pf1e_maintain:
                summary: The game master lets her drag it out of the water at once
                value:
                  type: maintain
                  actor: runa
                  target: eel
                  effect: move
                  force: true
                  dice:
                    runa:
                      check:
                        total: 25
              pf1e_tie:
                summary: And tie it in a knot
                value:
                  type: tie
                  actor: runa
                  target: eel
                  force: true
                  dice:
                    runa:
                      check:
                        faces: [20]
              vampire_activate:
                summary: 'Vampire: Ilse rouses Prowess'
                value:
                  type: activate
                  actor: ilse
                  power: prowess
                  dice:
                    ilse:
                      rouse:
                        faces: [7]
              vampire_grapple:
                summary: 'Vampire: she grabs Tomas, who tries to dodge'
                value:
                  type: grapple
                  actor: ilse
                  target: tomas
                  choices:
                    tomas:
                      defense: dodge
                  dice:
                    ilse:
                      pool:
                        successes: 4
                    tomas:
                      pool:
                        successes: 1
              vampire_next_round:
                summary: 'Vampire: round 2'
                value:
                  type: next_round
              vampire_contest:
                summary: 'Vampire: she wins the contest and pins him'
                value:
                  type: contest
                  actor: ilse
                  choices:
                    ilse:
                      maneuver: immobilize
                  dice:
                    ilse:
                      pool:
                        successes: 3
                    tomas:
                      pool:
                        successes: 2
              vampire_round_three:
                summary: 'Vampire: round 3'
                value:
                  type: next_round
              vampire_act:
                summary: 'Vampire: the game master lets him try a Discipline'
                value:
                  type: act
                  actor: tomas
                  target: ilse
                  description: Meets her eyes and tells her to back off
                  choices:
                    tomas:
                      allow: 'yes'
              vampire_move:
                summary: 'Vampire: she steps back, and so lets go'
                value:
                  type: move
                  actor: ilse
                  meters: 2
              vampire_strike:
                summary: 'Vampire: she lunges and bites'
                value:
                  type: strike
                  actor: ilse
                  target: tomas
                  with: bite
                  choices:
                    tomas:
                      defense: dodge
                  dice:
                    ilse:
                      pool:
                        successes: 5
                    tomas:
                      pool:
                        successes: 2
              vampire_mend:
                summary: 'Vampire: Tomas mends what he can'
                value:
                  type: mend
                  actor: tomas
                  dice:
                    tomas:
                      rouse:
                        faces: [8]
              vampire_check:
                summary: 'Vampire: he resists a frenzy'
                value:
                  type: check
                  actor: tomas
                  pool: 4
                  difficulty: 2
                  hunger: false
                  label: Frenzy
              vampire_rouse:
                summary: 'Vampire: Ilse rouses the Blood to look alive'
                value:
                  type: rouse
                  actor: ilse
              vampire_deactivate:
                summary: 'Vampire: and lets Prowess lapse'
                value:
                  type: deactivate
                  actor: ilse
                  power: prowess
              vampire_apply_effect:
                summary: 'Vampire: Tomas gets sand in his eyes'
                value:
                  type: apply_effect
                  target: tomas
                  effect:
                    id: sand
                    name: Sand in the eyes
                    modifiers:
                      pool: -2
                    rounds: 2
              vampire_end_effect:
                summary: 'Vampire: and blinks it away'
                value:
                  type: end_effect
                  target: tomas
                  effect_id: sand
      responses:
        '200':
          description: The command was accepted and stored.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Idempotent-Replayed:
              $ref: '#/components/headers/Idempotent-Replayed'
            Preference-Applied:
              description: >-
                `return=minimal` when the body is a `MinimalCommandResult`. A replay is in the form of
                the first response.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CommandResult'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '412':
          $ref: '#/components/responses/VersionMismatch'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}:
    get:
      operationId: getEncounter
      tags: [Encounters]
      summary: Get an encounter
      description: The state of the fight now, without what is secret from the caller.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: If-None-Match
          in: header
          description: The `ETag` that you last saw.
          schema:
            type: string
            maxLength: 1000
      responses:
        '200':
          description: The encounter.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
            Cache-Control:
              $ref: '#/components/headers/Cache-Control'
            Vary:
              $ref: '#/components/headers/Vary'
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Encounter'
        '304':
          description: It is still at that version.
          headers:
            ETag:
              $ref: '#/components/headers/ETag'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
    delete:
      operationId: deleteEncounter
      tags: [Encounters]
      summary: Delete an encounter
      description: >-
        Game master only. Removes it for good, with its history and seats. To keep the history, send the
        `end` command instead. A retry of the request that made it then gets the same `id`, with no combatants.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: If-Match
          in: header
          description: 'Delete it only if it is at this version: `"7"` or `W/"7"`.'
          schema:
            type: string
            maxLength: 1000
      responses:
        '204':
          description: It is gone.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '412':
          $ref: '#/components/responses/VersionMismatch'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/events:
    get:
      operationId: listEvents
      tags: [History]
      summary: Read the log
      description: >-
        Every event so far, oldest first. For a transcript, send `format=text` or `Accept: text/plain`:
        that gives the whole log, unless you send `limit`. A page of large events ends early, at about
        2 MiB, so go by `next`.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: format
          in: query
          description: Overrides `Accept`, which a link cannot set.
          schema:
            type: string
            enum: [json, text]
        - $ref: '#/components/parameters/Limit'
        - name: after
          in: query
          description: The `next` of the page before, or the `seq` of the last event that you have.
          schema:
            type: string
            maxLength: 200
      responses:
        '200':
          description: A page of events, or a transcript.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EventPage'
            text/plain:
              schema:
                description: The text of each event.
                type: string
                allOf:
                  - required: [items, next]
                    properties:
                      items:
                        type: array
                        items:
                          $ref: '#/components/schemas/Event'
                      next:
                        type: string
                        nullable: true
                        description: Send it as `after` for the next page. Null on the last.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/stream:
    get:
      operationId: streamEvents
      tags: [History]
      summary: Follow the log live
      description: |
        Server-sent events. Each message has the event's `seq` as its `id`, and the
        `Event` as its `data`. It has no event name, so `onmessage` sees them all. None is
        lost, repeated, out of order or sent before it is stored.

        The stream starts after `Last-Event-ID`, or else after `after`, or else from now.
        It opens with an `id:` line for that point; unless you named it, that is in an empty
        message named `start`, as some readers keep no other id. A comment comes every 15
        seconds. A reader that falls behind is dropped, and resumes where it was. When a
        seat is revoked or the encounter deleted, its streams close.

        `EventSource` gives up on any status but 200. So a server that is stopping, is
        without its database, is over the rate limit or has no room for another stream
        answers 200 with `retry:`, and closes. A proxy may still answer 502: then open a new
        stream, with `after`.
      security:
        - bearer: []
        - seatToken: []
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: after
          in: query
          description: Start after the event with this `seq`; 0 gives the whole log.
          example: 0
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
        - name: state
          in: query
          description: >-
            After the last event of each version, or of a run being caught up on, also send the `Encounter`
            as a message named `state`. It is also sent when the role or combatants of the caller's seat
            change, and on reconnecting with `Last-Event-ID`.
          schema:
            type: boolean
        - name: token
          in: query
          description: >-
            A seat's token, since `EventSource` cannot set headers. An API key is refused here.
          schema:
            type: string
            maxLength: 200
        - name: Last-Event-ID
          in: header
          description: The last `seq` received. `EventSource` sends it when it reconnects.
          schema:
            type: integer
            minimum: 0
            maximum: 2147483647
      responses:
        '200':
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
                description: >-
                  Messages whose data is an `Event`, or an `Encounter` for those named `state`.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/forecast:
    post:
      operationId: calculateForecast
      tags: [Play]
      summary: See where a plan leads, round by round
      description: >-
        Changes nothing, and any seat may ask. In each round the plan's commands are tried in order, and
        one that the rules would refuse is skipped. In a game with turns, a combatant's turn starts before
        its first command and ends after its last. Open choices go as in odds. The chances come from the
        same rules as play. The forecast covers those that the plan names, and everyone linked to them
        by holds. If one of them is secret from the caller, it is a 403, unless `settings.secret_odds`
        is `anyone`; if a waiting command has claimed one, a 409 `prompt_pending`. Past 400,000 steps
        of work, the response is a 422 `odds_too_large`, unless `estimate` is set.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ForecastPlan'
            examples:
              struggle:
                summary: Brenna grapples and squeezes, and the sentry tries to get free
                value:
                  rounds: 3
                  plan:
                    - type: grapple
                      actor: brenna
                      target: sentry
                    - type: squeeze
                      actor: brenna
                    - type: escape
                      actor: sentry
                      choices:
                        sentry:
                          reverse: 'no'
              fight:
                summary: Brenna keeps grappling, and everyone else does what is sensible
                value:
                  rounds: 5
                  plan:
                    - type: grapple
                      actor: brenna
                      target: sentry
                  others: routine
                  estimate: true
      responses:
        '200':
          description: The forecast.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Forecast'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/imports/character:
    post:
      operationId: importCharacter
      tags: [Files]
      summary: Read a character file or a stat block
      description: >-
        Turns a file into a combatant, and stores nothing. For the fifth edition it reads a pasted stat
        block; a monster from Open5e, dnd5eapi.co, 5etools, Fantasy Statblocks, Improved Initiative or
        Foundry VTT; and a player character from Foundry VTT or D&D Beyond. For Pathfinder's first edition
        it reads a pasted stat block. For Vampire it reads a character from Foundry VTT (system `wod5e`
        or `vtm5e`) or Progeny. Send the file itself (a stat block up to 128 KiB), as with `curl --data-binary
        @monster.txt`. Show `notes` to the user: they name what the sheet lacks. Whoever is not a player's
        character is `secret`.
      parameters:
        - name: ruleset
          in: query
          description: >-
            The game being played. Only its files are read, and a refusal says what to send for it. Default:
            any game.
          schema:
            $ref: '#/components/schemas/RulesetId'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
              maxLength: 67108864
            examples:
              statBlock:
                summary: A fifth-edition stat block, as pasted
                value: |
                  Reef Eel
                  Large Beast, Unaligned
                  AC 13
                  HP 30 (4d10 + 8)
                  Speed 30 ft.
                  STR 16 DEX 14 CON 14 INT 2 WIS 10 CHA 4
                  CR 1 (XP 200; PB +2)
                  Actions
                  Coil. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Bludgeoning damage,
                  and the target has the Grappled condition (escape DC 13).
              foundry:
                summary: A Foundry actor, cut down to what matters here
                value: |
                  {
                    "name": "Ilse",
                    "type": "vampire",
                    "system": {
                      "attributes": {"strength": {"value": 4}, "dexterity": {"value": 2}, "stamina": {"value": 3}},
                      "skills": {"brawl": {"value": 3}},
                      "health": {"max": 6},
                      "willpower": {"max": 5},
                      "hunger": {"value": 2}
                    },
                    "items": []
                  }
          application/octet-stream:
            schema:
              type: string
              description: The file, up to 64 MiB. Any content type will do.
              maxLength: 67108864
              format: binary
      responses:
        '200':
          description: The combatant.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCharacter'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/odds:
    post:
      operationId: calculateOdds
      tags: [Play]
      summary: Work out the odds of a command
      description: >-
        Changes nothing, and refuses whatever sending the command would refuse. The odds are exact, and
        come from the same rules as play. Entered dice count as given, and the odds of an `answer` are
        those of the waiting command. Odds that involve a combatant who is secret from the caller are
        a 403, unless `settings.secret_odds` is `anyone`. Past 400,000 steps of work, far above real play,
        the response is a 422 `odds_too_large`. A server that is busy with other odds answers 429.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Command'
            examples:
              grapple:
                summary: Brenna's chance of taking hold
                value:
                  type: grapple
                  actor: brenna
                  target: sentry
              vampire_grapple:
                summary: 'Vampire: Ilse''s chance if Tomas fights back'
                value:
                  type: grapple
                  actor: ilse
                  target: tomas
                  choices:
                    tomas:
                      defense: brawl
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/resolve:
    post:
      operationId: resolve
      tags: [One call]
      summary: Settle one command, and store nothing
      description: >-
        For a tabletop that keeps its own state. It takes a key or any seat. Actions and turns are not
        counted, as if the command had `force`. Post the response's `combatants` and `grapples` back with
        the next command. If `status` is `waiting`, send the same request again, with the `seed` and one
        more of `answers`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResolveInput'
            examples:
              dnd5e_escape:
                summary: An escape, with the tabletop's own d20
                value:
                  ruleset: dnd5e
                  combatants:
                    - id: hero
                      sheet:
                        hit_points: 28
                        athletics: 5
                    - id: crab
                      sheet:
                        hit_points: 18
                        attacks:
                          - id: claw
                            to_hit: 4
                            damage:
                              - dice: 1d6+2
                                type: bludgeoning
                            hold:
                              escape_dc: 12
                  grapples:
                    - holder: crab
                      held: hero
                      attack: claw
                  command:
                    type: escape
                    actor: hero
                    dice:
                      hero:
                        check:
                          faces: [11]
      responses:
        '200':
          description: What came of it.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Resolution'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/resolve/odds:
    post:
      operationId: resolveOdds
      tags: [One call]
      summary: Work out the odds of one call
      description: >-
        The exact odds of the command, or with `answers` those of the last answer, within the same bounds
        as an encounter's.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResolveInput'
            examples:
              dnd5e_escape:
                summary: An escape, with the tabletop's own d20
                value:
                  ruleset: dnd5e
                  combatants:
                    - id: hero
                      sheet:
                        hit_points: 28
                        athletics: 5
                    - id: crab
                      sheet:
                        hit_points: 18
                        attacks:
                          - id: claw
                            to_hit: 4
                            damage:
                              - dice: 1d6+2
                                type: bludgeoning
                            hold:
                              escape_dc: 12
                  grapples:
                    - holder: crab
                      held: hero
                      attack: claw
                  command:
                    type: escape
                    actor: hero
                    dice:
                      hero:
                        check:
                          faces: [11]
      responses:
        '200':
          description: The odds.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Odds'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/resolve/actions:
    post:
      operationId: resolveActions
      tags: [One call]
      summary: List what one call could do
      description: The commands that `POST /v1/resolve` would accept from the actor, each ready to post.
      parameters:
        - name: odds
          in: query
          description: Adds `odds` to each action, as for an encounter's list.
          schema:
            type: boolean
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResolveActionsInput'
            examples:
              dnd5e_held:
                summary: What a captive can do
                value:
                  ruleset: dnd5e
                  combatants:
                    - id: hero
                      sheet:
                        hit_points: 28
                        athletics: 5
                    - id: crab
                      sheet:
                        hit_points: 18
                        attacks:
                          - id: claw
                            to_hit: 4
                            damage:
                              - dice: 1d6+2
                                type: bludgeoning
                            hold:
                              escape_dc: 12
                  grapples:
                    - holder: crab
                      held: hero
                      attack: claw
                  actor: hero
      responses:
        '200':
          description: A page of actions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ActionPage'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/rolls:
    get:
      operationId: listRolls
      tags: [History]
      summary: List the rolls
      description: >-
        Every roll so far, oldest first. For a spreadsheet, send `format=csv` or `Accept: text/csv`: that
        gives every matching roll, unless you send `limit`. A page of large rolls ends early, at about
        2 MiB, so go by `next`.
      parameters:
        - $ref: '#/components/parameters/EncounterId'
        - name: combatant
          in: query
          description: Only this combatant's.
          schema:
            $ref: '#/components/schemas/CombatantId'
        - name: round
          in: query
          description: Only those of this round.
          schema:
            type: integer
            minimum: 1
            maximum: 2147483647
        - name: source
          in: query
          description: Only those that the server rolled, or only those entered.
          schema:
            type: string
            enum: [server, manual]
        - name: format
          in: query
          description: Overrides `Accept`, which a link cannot set.
          schema:
            type: string
            enum: [json, csv]
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of rolls, or a spreadsheet.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RollPage'
            text/csv:
              schema:
                description: >-
                  A header, then one row for each roll. For a roll made at the table, `entered` names
                  the column that was typed in: `faces`, `total` (which holds successes too) or `result`.
                type: string
                allOf:
                  - required: [items, next]
                    properties:
                      items:
                        type: array
                        items:
                          $ref: '#/components/schemas/Roll'
                      next:
                        type: string
                        nullable: true
                        description: Send it as `after` for the next page. Null on the last.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/rulesets:
    get:
      operationId: listRulesets
      tags: [Rulesets]
      summary: List the games
      description: Needs no key.
      security: []
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/After'
      responses:
        '200':
          description: A page of rulesets.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RulesetPage'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/rulesets/{ruleset_id}:
    get:
      operationId: getRuleset
      tags: [Rulesets]
      summary: Read a game's rules
      description: >-
        Needs no key. Gives its default options, its commands and every rule, with Clinch's own rulings
        kept apart from the authors' text.
      security: []
      parameters:
        - name: ruleset_id
          in: path
          required: true
          description: The ruleset's id, such as `perils`.
          schema:
            type: string
      responses:
        '200':
          description: The ruleset.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ruleset'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/encounters/{encounter_id}/seats:
    post:
      operationId: createSeat
      tags: [Seats]
      summary: Give someone a seat
      description: >-
        Game master only. Makes a token that opens this encounter and no other. An encounter has at most
        100 seats (`too_many_seats`).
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
                value:
                  role: player
                  name: Player one
                  combatants: [brenna]
              spectator:
                summary: Someone who only watches
                value:
                  role: spectator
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
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
                value:
                  combatants: [brenna, sentry]
      responses:
        '200':
          description: The seat as it now is.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/Conflict'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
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
        '401':
          $ref: '#/components/responses/Unauthorized'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /healthz:
    get:
      operationId: getHealth
      tags: [Service]
      summary: Check that the server is alive
      description: Does not touch the database.
      security: []
      responses:
        '200':
          description: It is alive.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        default:
          $ref: '#/components/responses/Unexpected'
  /readyz:
    get:
      operationId: getReadiness
      tags: [Service]
      summary: Check that the server can serve
      description: Fails while the database is away or the server is stopping.
      security: []
      responses:
        '200':
          description: It is ready.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /metrics:
    get:
      operationId: getMetrics
      tags: [Service]
      summary: Read the metrics
      description: Needs an API key of the owner `default`, or of the one that the operator has named.
      responses:
        '200':
          description: The metrics.
          content:
            text/plain:
              schema:
                type: string
                description: Prometheus's text format.
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
  /openapi.yaml:
    get:
      operationId: getContract
      tags: [Service]
      summary: Get this contract
      description: Generate a client from it.
      security: []
      responses:
        '200':
          description: This document.
          content:
            application/yaml:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Unexpected'
  /docs:
    get:
      operationId: getDocs
      tags: [Service]
      summary: Browse this contract
      description: A page from which to try every route. It works offline.
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Unexpected'
  /table:
    get:
      operationId: getTable
      tags: [Service]
      summary: Play in a browser
      description: A page for running and joining fights, built on this API.
      security: []
      responses:
        '200':
          description: The page.
          content:
            text/html:
              schema:
                type: string
        default:
          $ref: '#/components/responses/Unexpected'
  /v1/imports/combat-table:
    post:
      operationId: importCombatTable
      tags: [Files]
      summary: Read a combat table
      description: >-
        Turns a Powers & Perils combat table, as an `.xlsx` workbook or as text, into `options.combat_table`.
        It stores nothing. Columns may be in any order, and parted by commas, semicolons, tabs, bars or
        spaces. A line may be a band (`-2 to +2`). A cell is the highest roll (`14`) or a range (`05-14`),
        or a dash where the result cannot occur. Lines may be missing. Ranges that overlap or leave out
        a roll are a 422 that names the row and column.
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
              maxLength: 1048576
            examples:
              csv:
                summary: Three lines, with made-up figures
                value: |
                  Line,Deadly,Severe,Hit,Shield Hit
                  -1,01-03,04-12,13-38,39-53
                  0,01-04,05-13,14-40,41-55
                  +1,01-04,05-14,15-42,43-57
          application/octet-stream:
            schema:
              type: string
              description: The workbook or the text, up to 1 MiB. Any content type will do.
              maxLength: 1048576
              format: binary
      responses:
        '200':
          description: The table.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ImportedCombatTable'
        '400':
          $ref: '#/components/responses/MalformedJson'
        '401':
          $ref: '#/components/responses/Unauthorized'
        '403':
          $ref: '#/components/responses/Forbidden'
        '413':
          $ref: '#/components/responses/TooLarge'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
        default:
          $ref: '#/components/responses/Unexpected'
components:
  securitySchemes:
    bearer:
      type: http
      scheme: bearer
      description: An API key, or a seat's token.
    seatToken:
      type: apiKey
      in: query
      name: token
      description: A seat's token, for streams alone.
  headers:
    ETag:
      description: The version, in quotes.
      schema:
        type: string
        example: '"7"'
    Location:
      required: true
      description: The path of what was created.
      schema:
        type: string
    Idempotent-Replayed:
      description: >-
        `true` when this is the stored response to an earlier request with the same `Idempotency-Key`.
      schema:
        type: string
    Retry-After:
      description: Seconds to wait before trying again.
      schema:
        type: integer
    Cache-Control:
      description: '`private, no-cache`: keep it, but ask again with `If-None-Match`.'
      schema:
        type: string
    Vary:
      description: Includes `Authorization`, since each seat has its own view.
      schema:
        type: string
  parameters:
    Limit:
      name: limit
      in: query
      description: 'The most items to return. Default: 100.'
      schema:
        type: integer
        minimum: 1
        maximum: 1000
    After:
      name: after
      in: query
      description: The `next` of the page before.
      schema:
        type: string
        maxLength: 200
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: >-
        Makes a retry safe. For 24 hours, the same key and body from the same caller to the same path
        get the first 2xx response again, and nothing happens twice. The same key with another body is
        a 422 `idempotency_key_reused`.
      schema:
        type: string
        minLength: 1
        maxLength: 255
    CampaignId:
      name: campaign_id
      in: path
      required: true
      description: The campaign's id.
      schema:
        type: string
    CharacterId:
      name: character_id
      in: path
      required: true
      description: The id that you give the character. It is also its id as a combatant.
      example: brenna
      schema:
        type: string
    EncounterId:
      name: encounter_id
      in: path
      required: true
      description: The encounter's id.
      schema:
        type: string
    SeatId:
      name: seat_id
      in: path
      required: true
      description: The seat's id.
      schema:
        type: string
  schemas:
    Metadata:
      type: object
      description: >-
        Anything of your own, such as a token id. The server stores it and never reads it. At most 1 KiB,
        not counting spaces between values or escapes, and 32 levels deep.
      additionalProperties: true
      x-max-bytes: 1024
      x-max-depth: 32
    MetadataPatch:
      type: object
      nullable: true
      description: >-
        Merged into the metadata, where a null removes a key. The result must fit `Metadata`.
      additionalProperties: true
      x-omitempty: true
    Action:
      type: object
      description: Something that the caller may do now.
      required: [label, kind, command, placeholders]
      properties:
        label:
          type: string
          description: Text for a button.
        command:
          description: Post it as it is.
          allOf:
            - $ref: '#/components/schemas/ReadyCommand'
        kind:
          type: string
          description: >-
            `play` for a game's own commands, `pass` and `release`; `answer`; and `table` for the rest.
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
          description: With `odds=true`, unless they are secret or past the page's bound.
          allOf:
            - $ref: '#/components/schemas/Odds'
        adjustments:
          type: array
          description: >-
            The modifiers, and the choices that are not prompted for, which the caller could add to the
            command. Left out if there are none.
          items:
            $ref: '#/components/schemas/Adjustment'
        extras:
          type: array
          description: >-
            Optional fields of the command that could change its result as things stand, such as a strike's
            `distance`. Left out if there are none.
          items:
            $ref: '#/components/schemas/FormField'
        fold:
          type: string
          description: 'For one that is seldom wanted: a heading to fold it away under.'
    ReadyCommand:
      $ref: '#/components/schemas/Command'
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
          type: array
          description: Present when the encounter's options make figures approximate.
          items:
            $ref: '#/components/schemas/Warning'
    AdviceOption:
      type: object
      description: One thing to keep doing. Whenever the rules refuse it, the actor plays its routine.
      required: [label, command, forecast, rounds, method, margin]
      properties:
        label:
          type: string
          description: The words on its button.
        command:
          description: The move to make now, or as soon as the actor has its turn and its action.
          allOf:
            - $ref: '#/components/schemas/Command'
        forecast:
          description: The body for `POST …/forecast` that gives these figures.
          allOf:
            - $ref: '#/components/schemas/ForecastPlan'
        rounds:
          type: array
          description: One for each round asked for, in order.
          items:
            $ref: '#/components/schemas/Prospects'
        method:
          type: string
          description: A sampled forecast is the same for the same request and state, and owes nothing
            to the encounter's dice.
          x-extensible-enum: [exact, sampled]
        margin:
          type: number
          description: >-
            0 if exact. Otherwise each chance is this near the truth at least 95 times in 100. It is at
            most 0.02, unless the fight is so vast that fewer samples had to do.
          format: double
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
    Archive:
      type: object
      description: >-
        A whole encounter with its history. It holds secrets, so it is for game masters. An import takes
        up to 64 MiB in all, 4 MiB for `encounter`, `state` or one command, and 256 KiB for one event,
        roll or hold.
      required:
        - format
        - encounter
        - state
        - commands
        - events
        - rolls
        - grapples
      properties:
        format:
          type: integer
          description: >-
            The layout of the archive, now 3. Older layouts always import; a newer one is a 422 that points
            here.
          minimum: 1
        encounter:
          $ref: '#/components/schemas/Encounter'
        state:
          type: object
          description: >-
            What `encounter` does not show, such as the round's counts and any waiting command. For the
            server's own use. Keep it as it is.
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
      required:
        - format
        - encounter
        - state
        - commands
        - events
        - rolls
        - grapples
      properties:
        format:
          type: integer
          description: >-
            The layout of the archive, now 3. Older layouts always import; a newer one is a 422 that points
            here.
          minimum: 1
        encounter:
          type: object
          additionalProperties: true
        state:
          type: object
          additionalProperties: true
        commands:
          type: array
          items:
            type: object
            additionalProperties: true
        events:
          type: array
          items:
            type: object
            additionalProperties: true
        rolls:
          type: array
          items:
            type: object
            additionalProperties: true
        grapples:
          type: array
          items:
            type: object
            additionalProperties: true
    ArchivedCommand:
      type: object
      description: A command as it was sent.
      required:
        - version
        - command_id
        - type
        - body
        - outcome
        - sent_by
        - undone
        - created_at
      properties:
        version:
          type: integer
          description: The version that it made.
        command_id:
          type: integer
          description: >-
            The command that it belongs to: the version which that command first made. An answer has the
            id of the command that it carries on.
        type:
          type: string
          description: >-
            The `type` of the command, or `create` or `import` for the versions that those made, or `timeout_refused`
            where a prompt timed out and the server's answer was refused, or `reseed` where the dice got
            a fresh seed after a restore.
        body:
          type: object
          description: >-
            The command itself. For an `import` or a `reseed`, the `commitment` and `seed` that the encounter
            had until then; the seed is null unless it had ended.
          additionalProperties: true
        outcome:
          type: string
          nullable: true
          description: Null if it had to wait.
          x-extensible-enum:
            - done
            - held
            - missed
            - hit
            - resisted
            - shoved
            - still_held
            - shed
            - escaped
            - swallowed
            - pinned
            - passed
            - failed
            - warded
            - felled
            - no_control
            - regripped
            - lost_grip
            - squeezed
            - loosened
            - reversed
            - may_act
            - blocked
            - countered
            - kept
            - bound
            - repelled
            - traded
            - tied
            - damaged
            - bitten
            - fed
            - immobilized
            - released
            - broke_free
            - turned
            - denied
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
    CampaignPatch:
      type: object
      description: >-
        A JSON merge patch (RFC 7396) of up to 64 KiB: objects are merged, lists are replaced, and null
        puts a field back to its default. The result must fit `CampaignInput`.
      additionalProperties: false
      properties:
        ruleset:
          type: string
          description: The game. It cannot change.
          enum: [dnd5e, perils, pf1e, vampire, null]
          nullable: true
          x-omitempty: true
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'A title for people to read.'
          nullable: true
          x-omitempty: true
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
          maxLength: 200
          x-omitempty: true
        options:
          $ref: '#/components/schemas/OptionsPatch'
        settings:
          $ref: '#/components/schemas/SettingsPatch'
        metadata:
          $ref: '#/components/schemas/MetadataPatch'
        id:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        version:
          type: integer
          minimum: -2147483648
          maximum: 2147483647
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        created_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        updated_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
      nullable: false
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
      type: object
      required:
        - id
        - role
        - name
        - combatants
        - expires_at
        - created_at
        - campaign_id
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
          description: The characters that it controls.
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
        campaign_id:
          type: string
          description: The campaign that it opens.
          format: uuid
      description: Someone's place in every encounter of a campaign.
    NewCampaignSeat:
      type: object
      required:
        - id
        - role
        - name
        - combatants
        - expires_at
        - created_at
        - campaign_id
        - token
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
          description: The characters that it controls.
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
        campaign_id:
          type: string
          description: The campaign that it opens.
          format: uuid
        token:
          type: string
          description: 'Send it as `Authorization: Bearer`. It is shown only here, so keep it.'
      description: A campaign's seat, with its token.
    CharacterPatch:
      type: object
      description: >-
        A JSON merge patch (RFC 7396) of up to 64 KiB, as for a combatant. The result must fit `CharacterInput`.
      additionalProperties: false
      properties:
        id:
          description: The one in its path.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/SheetPatch'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it.'
          nullable: true
          x-omitempty: true
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
          minimum: -9999
          maximum: 9999
          nullable: true
          x-omitempty: true
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual, null]
          nullable: true
          x-omitempty: true
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto, null]
          nullable: true
          x-omitempty: true
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
            nullable: true
          example:
            defense: brawl
          nullable: true
          x-omitempty: true
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
          x-omitempty: true
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
          nullable: true
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
          nullable: true
          x-omitempty: true
        metadata:
          $ref: '#/components/schemas/MetadataPatch'
        version:
          type: integer
          minimum: -2147483648
          maximum: 2147483647
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        encounter_id:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
        created_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        updated_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
      nullable: false
    CombatantInput:
      type: object
      description: Someone to add to a fight.
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/SheetInput'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `ask`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
      required: [id]
    CombatantPatch:
      type: object
      description: >-
        A JSON merge patch (RFC 7396) of up to 64 KiB: objects are merged, lists are replaced, and null
        puts a field back to its default. The result must fit `CombatantInput`. A Vampire `health` that
        equals its default follows what it came from, unless the patch sets it.
      additionalProperties: false
      properties:
        id:
          description: It cannot change. It is accepted so that a fetched combatant can serve as a patch.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/SheetPatch'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it.'
          nullable: true
          x-omitempty: true
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
          minimum: -9999
          maximum: 9999
          nullable: true
          x-omitempty: true
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual, null]
          nullable: true
          x-omitempty: true
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto, null]
          nullable: true
          x-omitempty: true
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
            nullable: true
          example:
            defense: brawl
          nullable: true
          x-omitempty: true
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
          nullable: true
          x-omitempty: true
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
          nullable: true
          x-omitempty: true
        metadata:
          $ref: '#/components/schemas/MetadataPatch'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
      nullable: false
    CombatantId:
      type: string
      description: The id that you gave a combatant, unique in its encounter.
      minLength: 1
      maxLength: 64
      pattern: ^[A-Za-z0-9_.-]+$
      x-must-be: made of the letters a to z and A to Z, digits, "-", "_" and "."
    Condition:
      type: string
      description: >-
        A state that follows from the sheet, effects and holds, fit for a status icon. Every game has
        `holding`, `held` and `down`. The fifth edition adds its own conditions, `swallowed` and `dead`,
        and lists those that one includes as well. Powers & Perils adds `may_act` and `dead`. Pathfinder
        adds its sheet's conditions, `grappled`, `pinned`, `bound`, `swallowed`, `helpless` and `dead`.
        Vampire adds `immobilized`, `impaired`, `torpor` and `staked`.
      x-extensible-enum:
        - holding
        - held
        - down
        - blinded
        - incapacitated
        - paralyzed
        - poisoned
        - prone
        - restrained
        - stunned
        - unconscious
        - grappled
        - swallowed
        - dead
        - charmed
        - deafened
        - frightened
        - invisible
        - petrified
        - may_act
        - pinned
        - bound
        - flat_footed
        - staggered
        - helpless
        - immobilized
        - impaired
        - torpor
        - staked
    DamageKind:
      type: string
      x-extensible-enum:
        - acid
        - bludgeoning
        - cold
        - fire
        - force
        - lightning
        - necrotic
        - piercing
        - poison
        - psychic
        - radiant
        - slashing
        - thunder
        - untyped
        - real
        - subdual
        - electricity
        - sonic
        - nonlethal
        - superficial
        - aggravated
        - willpower_superficial
        - willpower_aggravated
      description: A kind of damage. The fifth edition has its 13 types of damage, and `untyped`. Powers
        & Perils has `real` and `subdual` damage. Pathfinder has `untyped`, three physical types and five
        energies, and for `hurt` and `heal` also `nonlethal`. Vampire has `superficial` and `aggravated`
        for Health, and `willpower_superficial` and `willpower_aggravated`.
    Command:
      description: >-
        Something that happens in an encounter, told apart by `type`. A ruleset refuses, with a 422, the
        commands and fields that belong to another.
      discriminator:
        propertyName: type
        mapping:
          grapple: '#/components/schemas/GrappleCommand'
          strike: '#/components/schemas/StrikeCommand'
          act: '#/components/schemas/ActCommand'
          escape: '#/components/schemas/EscapeCommand'
          declare: '#/components/schemas/DeclareCommand'
          pass: '#/components/schemas/PassCommand'
          release: '#/components/schemas/ReleaseCommand'
          roll: '#/components/schemas/RollCommand'
          answer: '#/components/schemas/AnswerCommand'
          next_round: '#/components/schemas/NextRoundCommand'
          separate: '#/components/schemas/SeparateCommand'
          set_hold: '#/components/schemas/SetHoldCommand'
          hurt: '#/components/schemas/HurtCommand'
          heal: '#/components/schemas/HealCommand'
          add_combatant: '#/components/schemas/AddCombatantCommand'
          update_combatant: '#/components/schemas/UpdateCombatantCommand'
          remove_combatant: '#/components/schemas/RemoveCombatantCommand'
          update_encounter: '#/components/schemas/UpdateEncounterCommand'
          undo: '#/components/schemas/UndoCommand'
          end: '#/components/schemas/EndCommand'
          apply_effect: '#/components/schemas/ApplyEffectCommand'
          end_effect: '#/components/schemas/EndEffectCommand'
          pin: '#/components/schemas/PinCommand'
          walk: '#/components/schemas/WalkCommand'
          stand: '#/components/schemas/StandCommand'
          end_turn: '#/components/schemas/EndTurnCommand'
          start_turn: '#/components/schemas/StartTurnCommand'
          shove: '#/components/schemas/ShoveCommand'
          rescue: '#/components/schemas/RescueCommand'
          teleport: '#/components/schemas/TeleportCommand'
          save: '#/components/schemas/SaveCommand'
          death_save: '#/components/schemas/DeathSaveCommand'
          improve: '#/components/schemas/ImproveCommand'
          squeeze: '#/components/schemas/SqueezeCommand'
          recover_guard: '#/components/schemas/RecoverGuardCommand'
          maintain: '#/components/schemas/MaintainCommand'
          tie: '#/components/schemas/TieCommand'
          swallow: '#/components/schemas/SwallowCommand'
          aid: '#/components/schemas/AidCommand'
          contest: '#/components/schemas/ContestCommand'
          activate: '#/components/schemas/ActivateCommand'
          deactivate: '#/components/schemas/DeactivateCommand'
          check: '#/components/schemas/CheckCommand'
          rouse: '#/components/schemas/RouseCommand'
          mend: '#/components/schemas/MendCommand'
          move: '#/components/schemas/MoveCommand'
      oneOf:
        - $ref: '#/components/schemas/GrappleCommand'
        - $ref: '#/components/schemas/StrikeCommand'
        - $ref: '#/components/schemas/ActCommand'
        - $ref: '#/components/schemas/EscapeCommand'
        - $ref: '#/components/schemas/DeclareCommand'
        - $ref: '#/components/schemas/PassCommand'
        - $ref: '#/components/schemas/ReleaseCommand'
        - $ref: '#/components/schemas/RollCommand'
        - $ref: '#/components/schemas/AnswerCommand'
        - $ref: '#/components/schemas/NextRoundCommand'
        - $ref: '#/components/schemas/SeparateCommand'
        - $ref: '#/components/schemas/SetHoldCommand'
        - $ref: '#/components/schemas/HurtCommand'
        - $ref: '#/components/schemas/HealCommand'
        - $ref: '#/components/schemas/AddCombatantCommand'
        - $ref: '#/components/schemas/UpdateCombatantCommand'
        - $ref: '#/components/schemas/RemoveCombatantCommand'
        - $ref: '#/components/schemas/UpdateEncounterCommand'
        - $ref: '#/components/schemas/UndoCommand'
        - $ref: '#/components/schemas/EndCommand'
        - $ref: '#/components/schemas/ApplyEffectCommand'
        - $ref: '#/components/schemas/EndEffectCommand'
        - $ref: '#/components/schemas/PinCommand'
        - $ref: '#/components/schemas/WalkCommand'
        - $ref: '#/components/schemas/StandCommand'
        - $ref: '#/components/schemas/EndTurnCommand'
        - $ref: '#/components/schemas/StartTurnCommand'
        - $ref: '#/components/schemas/ShoveCommand'
        - $ref: '#/components/schemas/RescueCommand'
        - $ref: '#/components/schemas/TeleportCommand'
        - $ref: '#/components/schemas/SaveCommand'
        - $ref: '#/components/schemas/DeathSaveCommand'
        - $ref: '#/components/schemas/ImproveCommand'
        - $ref: '#/components/schemas/SqueezeCommand'
        - $ref: '#/components/schemas/RecoverGuardCommand'
        - $ref: '#/components/schemas/MaintainCommand'
        - $ref: '#/components/schemas/TieCommand'
        - $ref: '#/components/schemas/SwallowCommand'
        - $ref: '#/components/schemas/AidCommand'
        - $ref: '#/components/schemas/ContestCommand'
        - $ref: '#/components/schemas/ActivateCommand'
        - $ref: '#/components/schemas/DeactivateCommand'
        - $ref: '#/components/schemas/CheckCommand'
        - $ref: '#/components/schemas/RouseCommand'
        - $ref: '#/components/schemas/MendCommand'
        - $ref: '#/components/schemas/MoveCommand'
    CommandType:
      type: string
      description: The `type` of a command.
      x-extensible-enum:
        - grapple
        - strike
        - act
        - escape
        - declare
        - pass
        - release
        - roll
        - answer
        - next_round
        - separate
        - set_hold
        - hurt
        - heal
        - add_combatant
        - update_combatant
        - remove_combatant
        - update_encounter
        - undo
        - end
        - apply_effect
        - end_effect
        - pin
        - walk
        - stand
        - end_turn
        - start_turn
        - shove
        - rescue
        - teleport
        - save
        - death_save
        - improve
        - squeeze
        - recover_guard
        - maintain
        - tie
        - swallow
        - aid
        - contest
        - activate
        - deactivate
        - check
        - rouse
        - mend
        - move
    LoggedCommandType:
      type: string
      description: >-
        The `type` of a command, or `secret` where that would tell of a sheet that is secret from the
        caller.
    CommandResult:
      type: object
      required:
        - command_id
        - status
        - outcome
        - version
        - events
        - rolls
        - encounter
      properties:
        command_id:
          type: integer
          description: >-
            The command that it belongs to: the version which that command first made. An answer has the
            id of the command that it carries on.
        status:
          type: string
          description: >-
            That of this command, whatever others are waiting. A `waiting` one needs answers to the first
            of `encounter.prompts`.
          x-extensible-enum: [resolved, waiting]
        outcome:
          type: string
          nullable: true
          description: How it ended. Null while it waits.
          x-extensible-enum:
            - done
            - held
            - missed
            - hit
            - resisted
            - shoved
            - still_held
            - shed
            - escaped
            - swallowed
            - pinned
            - passed
            - failed
            - warded
            - felled
            - no_control
            - regripped
            - lost_grip
            - squeezed
            - loosened
            - reversed
            - may_act
            - blocked
            - countered
            - kept
            - bound
            - repelled
            - traded
            - tied
            - damaged
            - bitten
            - fed
            - immobilized
            - released
            - broke_free
            - turned
            - denied
        version:
          type: integer
          description: The encounter's new version.
        events:
          type: array
          description: The new events.
          items:
            $ref: '#/components/schemas/Event'
        rolls:
          type: array
          description: The new rolls.
          items:
            $ref: '#/components/schemas/Roll'
        changes:
          type: array
          description: >-
            What this step changed in the `sheet` and `conditions` of combatants that the caller may see,
            for a tabletop to write to its own tokens.
          items:
            $ref: '#/components/schemas/Change'
        encounter:
          $ref: '#/components/schemas/Encounter'
      description: What an accepted command did. All of it is already stored.
    MinimalCommandResult:
      type: object
      required: [command_id, status, outcome, version, events, rolls]
      properties:
        command_id:
          type: integer
          description: >-
            The command that it belongs to: the version which that command first made. An answer has the
            id of the command that it carries on.
        status:
          type: string
          description: >-
            That of this command, whatever others are waiting. A `waiting` one needs answers to the first
            of `encounter.prompts`.
          x-extensible-enum: [resolved, waiting]
        outcome:
          type: string
          nullable: true
          description: How it ended. Null while it waits.
          x-extensible-enum:
            - done
            - held
            - missed
            - hit
            - resisted
            - shoved
            - still_held
            - shed
            - escaped
            - swallowed
            - pinned
            - passed
            - failed
            - warded
            - felled
            - no_control
            - regripped
            - lost_grip
            - squeezed
            - loosened
            - reversed
            - may_act
            - blocked
            - countered
            - kept
            - bound
            - repelled
            - traded
            - tied
            - damaged
            - bitten
            - fed
            - immobilized
            - released
            - broke_free
            - turned
            - denied
        version:
          type: integer
          description: The encounter's new version.
        events:
          type: array
          description: The new events.
          items:
            $ref: '#/components/schemas/Event'
        rolls:
          type: array
          description: The new rolls.
          items:
            $ref: '#/components/schemas/Roll'
        changes:
          type: array
          description: >-
            What this step changed in the `sheet` and `conditions` of combatants that the caller may see,
            for a tabletop to write to its own tokens.
          items:
            $ref: '#/components/schemas/Change'
      description: 'A `CommandResult` without `encounter`, for `Prefer: return=minimal`.'
    Outcome:
      type: string
      description: How a command ended. Each command lists the outcomes that it can have.
      x-extensible-enum:
        - done
        - held
        - missed
        - hit
        - resisted
        - shoved
        - still_held
        - shed
        - escaped
        - swallowed
        - pinned
        - passed
        - failed
        - warded
        - felled
        - no_control
        - regripped
        - lost_grip
        - squeezed
        - loosened
        - reversed
        - may_act
        - blocked
        - countered
        - kept
        - bound
        - repelled
        - traded
        - tied
        - damaged
        - bitten
        - fed
        - immobilized
        - released
        - broke_free
        - turned
        - denied
    Force:
      type: boolean
      description: >-
        Game master only. Lifts `no_action`, `not_your_turn`, `not_declared`, `too_late`, `too_soon` and
        `once_per_round` for this command, and the log shows it.
    Choices:
      type: object
      description: |
        Choices made ahead, so that the command need not wait: by combatant id, then by
        the name of the choice. One is unused if the rules stop short of it. One that this
        type of command never asks of that combatant is a 422, and so is an unknown
        combatant or value. A key has at most 64 characters.

        | game | choice | values, the default first |
        |---|---|---|
        | dnd5e | `ability` | `strength` or `dexterity`, whichever rolls higher on average; `none` gives in |
        | dnd5e | `grab` | `yes`, `no` |
        | dnd5e | `resist` | `yes`, `no`: whether to use a legendary resistance |
        | dnd5e | `edge` | `none`, `advantage`, `disadvantage`; never asked, and `settings.modifiers` says who may send it |
        | perils | `accept_hit` | `no`, `yes` |
        | perils | `reverse` | `yes`, `no` |
        | perils | `second_holder` | a holder's id; by default the one with most control, or the oldest while a control is secret |
        | perils | `result` | `deadly`, `severe`, `hit`, `shield`, `miss`; a game master's, with no default |
        | pf1e | `opportunity` | `yes`, `no`: whether to take an attack of opportunity |
        | pf1e | `grab` | `yes`, `limb`, `no` |
        | pf1e | `skill` | `maneuver` or `escape_artist`, whichever has the higher bonus |
        | pf1e | `reverse` | `no`, `yes` |
        | vampire | `defense` | `dodge`, `brawl`, `weapon`, `none` |
        | vampire | `disengage`, `surge` | `no`, `yes` |
        | vampire | `reroll` | `none`, `failures`, `criticals`, `avoid_messy` |
        | vampire | `maneuver` | `damage`, `weapon`, `bite`, `feed`, `immobilize`, `hold` (the default while immobilizing), `release` |
        | vampire | `escape` | `break_free`, `turn` |
        | vampire | `lethal` | `yes`, `no`; never prompted for |
        | vampire | `allow` | `yes`, `no`; the game master's, sent under the actor's id |
      maxProperties: 100
      additionalProperties:
        type: object
        maxProperties: 20
        additionalProperties:
          type: string
          minLength: 1
          maxLength: 64
      example:
        tomas:
          defense: dodge
    EnteredDice:
      type: object
      description: >-
        Dice rolled somewhere else: by combatant id, then by the name of the roll. The `roll` command's
        is `free`. An entry is unused if the rules stop short of it. One for a roll that this type of
        command never has that combatant make is a 422. One that does not fit its roll is a 422, unless
        the command has already waited or the server has rolled for it, or an earlier roll in it involved
        someone who is secret from the sender: then it is asked for again, as a prompt. `settings.manual_dice`
        says who may enter dice. A key has at most 64 characters. The fifth edition has `attack`, `check`,
        `save`, `damage`, `ongoing` and `regurgitate`. Where a command reaches one of a combatant's names
        again, the entry serves only the first. Powers & Perils has `attack`, `damage`, `reversal_attack`
        and `reversal_damage`. Pathfinder has `attack`, `confirm`, `check`, `damage`, `constrict` and
        `ongoing`; the rolls of a provoked attack are the target's. Vampire has `pool`, `reroll` and `rouse`.
      maxProperties: 100
      additionalProperties:
        type: object
        maxProperties: 20
        additionalProperties:
          $ref: '#/components/schemas/DiceEntry'
      example:
        brenna:
          attack:
            faces: [42]
    Modifiers:
      type: object
      description: >-
        Situational bonuses and penalties: by combatant id, then by the name of the roll. One that this
        type of command could never use is a 422. `settings.modifiers` says who may send them. A key has
        at most 64 characters. In Powers & Perils one is added to the roll, so a negative one helps an
        attack. In Vampire one on `pool` adds dice.
      maxProperties: 100
      additionalProperties:
        type: object
        maxProperties: 20
        additionalProperties:
          type: integer
          minimum: -100
          maximum: 100
      example:
        ilse:
          pool: 2
    DiceEntry:
      type: object
      description: One roll. Send exactly one of these fields.
      additionalProperties: false
      properties:
        faces:
          type: array
          description: >-
            What each die shows. A d100 is one face, from 1 to 100; a d10's 0 is 10, and a d100's 00 is
            100. In a Vampire pool the Hunger dice come last.
          minItems: 1
          maxItems: 200
          items:
            type: integer
            minimum: 1
            maximum: 1000
            x-must-be: so enter a d10's 0 as 10, and a d100's 00 as 100
        total:
          type: integer
          description: The whole expression with its bonuses. A fifth-edition d20 entered so is a natural
            20 or 1 only if `natural` says so; damage must be of one type, and is before resistances.
            For Powers & Perils damage it is 0 to 999, before size and armor, and is not checked against
            the dice. Pathfinder's are the same, and a d20 threatens only by its `natural`.
          minimum: -999
          maximum: 101000
        natural:
          type: integer
          description: The die that counted. It goes beside the `total` of a d20, and never alone.
          minimum: 1
          maximum: 20
        result:
          type: string
          description: 'For a Powers & Perils attack: the result, as read from your own table.'
          enum: [deadly, severe, hit, shield, miss]
        successes:
          type: integer
          description: >-
            For a Vampire pool: the successes that the dice show, with pairs of 10s counted. It rules
            out a Willpower re-roll.
          minimum: 0
          maximum: 300
    Gauge:
      type: object
      description: A quantity between 0 and a maximum.
      required: [id, name, value, max]
      properties:
        id:
          type: string
          description: Unique on its combatant.
        name:
          type: string
          description: Text to show.
        value:
          type: integer
          description: How much there is.
        max:
          type: integer
          description: How much there can be.
        wounds:
          type: array
          description: >-
            For a gauge that `hurt` and `heal` change: each kind of damage that it counts, gravest first.
            Together they may pass `max`.
          items:
            $ref: '#/components/schemas/Wound'
        of_turn:
          type: boolean
          description: True for one that turns use up and refill, such as the attacks that are left.
    Wound:
      type: object
      description: All the damage of one kind.
      required: [kind, amount]
      properties:
        kind:
          $ref: '#/components/schemas/DamageKind'
        amount:
          type: integer
          description: How much. It may be 0.
    Change:
      type: object
      description: One value that a command changed.
      required: [combatant, path, from, to]
      properties:
        combatant:
          description: Whose it is.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        path:
          type: string
          description: A JSON pointer into the combatant. A list changes whole.
          example: /sheet/damage_taken
        from:
          $ref: '#/components/schemas/ChangedValue'
        to:
          $ref: '#/components/schemas/ChangedValue'
    ChangedValue:
      description: Any JSON value. Null stands for none.
    Grapple:
      properties:
        label:
          type: string
          description: A few words to show, such as `DC 14, Claw`, without what is secret from the caller.
        tight:
          type: boolean
          description: Whether it does more than keep its captive in place, as a pin does.
        id:
          type: integer
          description: From 1 in each encounter.
        holder:
          description: Who holds.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        held:
          description: Who is held.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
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
          x-extensible-enum:
            - released
            - escaped
            - holder_down
            - dead
            - removed
            - encounter_ended
            - interference
            - swallowed
            - regurgitated
            - severed
            - teleported
            - reversed
            - lost_grip
            - lapsed
            - bound
            - ruptured
            - relinquished
            - disengaged
        undone:
          type: boolean
          description: Whether `undo` took back the command that started it.
        attack:
          type: string
          description: >-
            D20 games only: the id of the attack that took it, or `fists`. Left out when the holder is
            secret from the caller.
        pinned:
          type: boolean
          description: 'D20 games only: whether a `pin` is on.'
        swallowed:
          type: boolean
          description: 'D20 games only: whether the captive is inside the holder.'
        escape_dc:
          type: integer
          description: >-
            Fifth edition only: what a check to escape must reach. Null for a contest and for a swallow
            with no way out, and left out when the holder is secret from the caller.
          nullable: true
          x-omitempty: true
        attached:
          type: boolean
          description: 'Fifth edition only: true if the holder rides on its captive, who is not grappled.'
        engulfed:
          type: boolean
          description: 'Fifth edition only: true if the captive is `swallowed` by an attack that `engulfs`.'
        limb:
          description: >-
            Fifth edition only: the limb that holds, if it can be struck, with the hit points that it
            has left. Left out when the holder is secret from the caller.
          allOf:
            - $ref: '#/components/schemas/Dnd5eLimb'
        control:
          type: integer
          description: >-
            Powers & Perils only: how firm the hold is. Left out when the holder is secret from the caller.
        limb_only:
          type: boolean
          description: 'Pathfinder only: whether it is held with one limb, so that the holder is not `grappled`.'
        turns_left:
          type: integer
          description: >-
            Pathfinder only: it lapses once this many of its holder's turns have ended, unless it is maintained.
            Null for a swallow.
          nullable: true
          x-omitempty: true
        fresh:
          type: boolean
          description: 'Pathfinder only: whether the holder''s turn in which it was taken has yet to end.'
        cut:
          type: integer
          description: >-
            Pathfinder only: the damage that a swallow has taken from inside. Left out when the holder
            is secret from the caller.
        immobilized:
          type: boolean
          description: 'Vampire only: whether this hold immobilizes.'
      type: object
      description: One hold, of one holder on one captive. Several holders make several holds.
      required:
        - id
        - holder
        - held
        - started_round
        - ended_round
        - end_reason
        - undone
    Adjustment:
      type: object
      description: A value that may be put in a command, at `[field][combatant][name]`.
      required: [field, combatant, name, label, bonus]
      properties:
        field:
          type: string
          description: One of `modifiers` is a whole number, and one of `choices` the id of an option.
          x-extensible-enum: [modifiers, choices]
        combatant:
          description: Whose it is.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        name:
          type: string
          description: The name of the roll or the choice.
        label:
          type: string
          description: Text to show.
        options:
          type: array
          description: For a choice.
          items:
            $ref: '#/components/schemas/PromptOption'
        bonus:
          type: boolean
          description: Whether a player needs `settings.modifiers` to be `anyone`.
    Prompt:
      properties:
        adjustments:
          type: array
          description: >-
            For a choice: what its combatant could still add to the command, beside the answer. Left out
            if there is nothing, or the combatant is secret from the caller.
          items:
            $ref: '#/components/schemas/Adjustment'
        words:
          type: array
          description: >-
            For a roll: the values of the field in `accepts` that is not `faces`. Left out if that takes
            a number.
          items:
            $ref: '#/components/schemas/PromptOption'
        range:
          description: >-
            For a roll that takes a number: what its dice could come to, with the bonuses that are known.
            A total outside it may be a slip, or a bonus from elsewhere.
          allOf:
            - $ref: '#/components/schemas/NumberRange'
        id:
          type: string
          description: Opaque. It stays the same while the prompt is open, and is never used again.
        command_id:
          type: integer
          description: >-
            The command that it belongs to: the version which that command first made. An answer has the
            id of the command that it carries on.
        combatant:
          description: Whose choice or roll it is.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        kind:
          type: string
          description: Whether to answer with a `choice` or a `roll`.
          x-extensible-enum: [choice, dice]
        name:
          type: string
          description: >-
            The name of the choice or roll, such as `defense` or `attack`. It is `secret` where the name
            would tell of a sheet that is secret from the caller.
        text:
          type: string
          description: The question, ready to show.
        rule:
          $ref: '#/components/schemas/RuleId'
        game_master:
          type: boolean
          description: Whether only a game master may answer. A game master may answer any prompt.
        expires_at:
          type: string
          nullable: true
          description: >-
            When the server will send an empty answer. Null without `settings.prompt_timeout_seconds`,
            for a game master's prompt, and once that answer has been refused.
          format: date-time
          x-omitempty: true
        options:
          type: array
          description: >-
            For a choice: what is on offer. Left out when the combatant is secret from the caller.
          items:
            $ref: '#/components/schemas/PromptOption'
        default:
          type: string
          description: 'For a choice: the option that an empty answer takes, if it has one.'
        dice:
          type: array
          description: >-
            For a roll: the dice, in the order in which to give their faces. Left out when the combatant
            is secret from the caller.
          items:
            $ref: '#/components/schemas/DiceGroup'
        accepts:
          type: array
          description: 'For a roll: the fields of `DiceEntry` that fit it.'
          items:
            type: string
            x-extensible-enum: [faces, total, result, successes]
        missing:
          type: object
          description: >-
            Powers & Perils: the figure for lack of which the game master is asked, if the caller may
            know it. Answer from the book; or supply it with `update_encounter`, and send an empty answer.
          properties:
            line:
              type: integer
              description: The line that has no row in `options.combat_table`.
            damage:
              type: string
              description: The key of `options.damage` that has no dice.
              x-extensible-enum: [hit, severe, deadly]
      type: object
      description: >-
        A choice or a roll that a command is waiting for. Send an `answer` command. When two sides roll
        at once, both have a prompt.
      required:
        - id
        - command_id
        - combatant
        - kind
        - name
        - text
        - game_master
    NumberRange:
      type: object
      description: The whole numbers from one to another.
      required: [min, max]
      properties:
        min:
          type: integer
          description: The lowest.
        max:
          type: integer
          description: The highest.
    FormField:
      type: object
      description: A field for a person to fill in.
      required: [name, label, kind]
      properties:
        name:
          type: string
          description: Its name in the JSON.
        label:
          type: string
          description: Text to show.
        kind:
          type: string
          description: A whole number, a string, a boolean, or the id of an option.
          x-extensible-enum: [number, text, flag, choice]
        required:
          type: boolean
          description: True if a form should insist on it.
        default:
          type: string
          description: What leaving it out means, in words.
        options:
          type: array
          description: For a choice.
          items:
            $ref: '#/components/schemas/PromptOption'
        'on':
          type: boolean
          description: True for a flag that is on unless it is sent as false.
    Ruleset:
      required:
        - damage_kinds
        - option_fields
        - turns
        - presets
        - fixed_fields
        - id
        - name
        - description
        - credit
        - options
        - commands
        - rolls
        - choices
        - conditions
        - rules
      properties:
        damage_kinds:
          type: array
          description: What `hurt` and `heal` take as `kind`. The first is the one to use if nobody says.
          items:
            $ref: '#/components/schemas/DamageKind'
        option_fields:
          type: array
          description: Those of its options that a form can set.
          items:
            $ref: '#/components/schemas/FormField'
        turns:
          type: boolean
          description: >-
            Whether turns are started and ended, with `start_turn` and `end_turn`. Such a game has no
            `settings.declarations`.
        presets:
          type: array
          description: Its named effects, for `apply_effect`.
          items:
            $ref: '#/components/schemas/RulesetPreset'
        fixed_fields:
          type: array
          description: The fields of its sheet that no effect may have, such as wounds and maximum health.
          items:
            type: string
        id:
          $ref: '#/components/schemas/RulesetId'
        name:
          type: string
          description: Its title.
        description:
          type: string
          description: What it covers, and what you must supply.
        credit:
          type: string
          description: Who wrote the rules that it follows.
        options:
          description: The default options.
          allOf:
            - $ref: '#/components/schemas/RulesetOptions'
        commands:
          type: array
          description: Every command that it takes.
          items:
            $ref: '#/components/schemas/RulesetCommand'
        rolls:
          type: array
          description: The names to use in `dice` and `modifiers`.
          items:
            type: string
        choices:
          type: array
          description: The names and values to use in `choices`.
          items:
            $ref: '#/components/schemas/RulesetChoice'
        conditions:
          type: array
          description: The conditions that its combatants can have.
          items:
            $ref: '#/components/schemas/Condition'
        rules:
          type: array
          description: Every rule that its events and refusals cite.
          items:
            $ref: '#/components/schemas/Rule'
      type: object
      description: A game that Clinch can referee.
    RulesetCommand:
      properties:
        fields:
          type: array
          description: >-
            What to ask a person for, besides the combatants that it names. If it is left out, an action's
            `placeholders` say.
          items:
            $ref: '#/components/schemas/FormField'
        type:
          $ref: '#/components/schemas/CommandType'
        summary:
          type: string
          description: What it does.
        game_master:
          type: boolean
          description: Whether only a game master may send it.
        action:
          type: boolean
          description: Whether it spends the actor's action.
        outcomes:
          type: array
          description: How it can end.
          items:
            $ref: '#/components/schemas/Outcome'
      type: object
      description: A command, as one ruleset has it.
      required: [type, summary, game_master, action, outcomes]
    RulesetChoice:
      required: [may_default, name, options]
      properties:
        may_default:
          type: boolean
          description: Whether a combatant's `defaults` may have it.
        name:
          type: string
          description: Its name.
        options:
          type: array
          description: Its values. Empty when they are combatant ids.
          items:
            type: string
      type: object
      description: A choice that a rule may ask for.
    EffectId:
      type: string
      description: The id of one of a combatant's effects.
      minLength: 1
      maxLength: 200
      pattern: ^[A-Za-z0-9_.-]+$
      x-must-be: made of the letters a to z and A to Z, digits, "-", "_" and "."
    EffectSheet:
      type: object
      description: Fields that lie over the bearer's sheet, oldest effect first.
      additionalProperties: true
    EffectSheetInput:
      anyOf:
        - $ref: '#/components/schemas/SheetPatch'
      description: >-
        Fields to lay over the bearer's sheet, oldest effect first. A list of words is added to, any other
        field is replaced whole, and null stands for its default. The ruleset's `fixed_fields` are refused.
    RulesetPreset:
      type: object
      description: One of a game's named effects.
      required: [id, name, summary]
      properties:
        id:
          type: string
          description: What to send as `preset`.
        name:
          type: string
          description: Its title.
        summary:
          type: string
          description: What it does.
        amount:
          type: string
          description: What `amount` stands for. Left out if it takes none.
        default_amount:
          type: integer
          description: The `amount` when none is sent. Left out if one is required.
    EncounterInput:
      type: object
      description: A new encounter. Only `ruleset` is required, and with `campaign_id` or `copy_from`
        not even that.
      additionalProperties: false
      properties:
        campaign_id:
          type: string
          nullable: true
          description: >-
            The campaign that it belongs to, whose ruleset, options and settings it starts from. Default:
            none.
          format: uuid
          maxLength: 36
          x-omitempty: true
        ruleset:
          type: string
          description: 'The game. Default: that of `campaign_id` or `copy_from`, without which it is required.'
          enum: [dnd5e, perils, pf1e, vampire]
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'A title for people to read. Default: empty.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
          maxLength: 200
          x-omitempty: true
        options:
          $ref: '#/components/schemas/OptionsInput'
        settings:
          $ref: '#/components/schemas/SettingsInput'
        metadata:
          $ref: '#/components/schemas/Metadata'
        combatants:
          type: array
          description: At most 100. More can join later, with `add_combatant`.
          maxItems: 100
          items:
            $ref: '#/components/schemas/JoiningInput'
        seed:
          type: string
          description: >-
            Any text. The same seed and commands give the same dice, which suits scripts and tests. Whoever
            knows it can foresee every roll, so the encounter has the warning `chosen_seed`.
          minLength: 1
          maxLength: 200
        copy_from:
          type: string
          description: >-
            The id of another of your encounters, whose ruleset, options and settings this one starts
            from. Any `options` and `settings` that you send are merged over them.
          minLength: 1
          maxLength: 36
        id:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        status:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        version:
          type: integer
          minimum: -2147483648
          maximum: 2147483647
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        last_seq:
          type: integer
          minimum: -2147483648
          maximum: 2147483647
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        round:
          type: integer
          minimum: -2147483648
          maximum: 2147483647
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        turn:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
        grapples:
          type: array
          description: 'The active holds, oldest first. Default: none.'
          maxItems: 10000
          items:
            $ref: '#/components/schemas/GrappleInput'
        prompts:
          type: array
          maxItems: 1000
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        warnings:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        dice:
          type: object
          additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        created_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        updated_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
    EncounterPatch:
      type: object
      description: >-
        A JSON merge patch (RFC 7396) of up to 64 KiB: objects are merged, lists are replaced, and null
        puts a field back to its default. The result must fit `EncounterInput`.
      additionalProperties: false
      properties:
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'A title for people to read.'
          nullable: true
          x-omitempty: true
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
          maxLength: 200
          x-omitempty: true
        options:
          $ref: '#/components/schemas/OptionsPatch'
        settings:
          $ref: '#/components/schemas/SettingsPatch'
        metadata:
          $ref: '#/components/schemas/MetadataPatch'
      nullable: false
    Warning:
      type: object
      description: Something about the encounter that the table should know.
      required: [code, text]
      properties:
        code:
          type: string
          description: >-
            `chosen_seed`: someone can foresee the dice. `imported`: the earlier history came from an
            archive. `stand_in_table` and `stand_in_damage`: Powers & Perils figures that have not been
            entered are approximate.
          x-extensible-enum: [chosen_seed, imported, stand_in_table, stand_in_damage]
        text:
          type: string
          description: What it means, and what to do about it.
    FairDice:
      type: object
      description: >-
        Proof that the server's dice were fixed before play. Every die comes from a secret seed and a
        counter; `clinch verify` checks an exported encounter.
      required: [commitment, seed]
      properties:
        commitment:
          type: string
          description: The SHA-256 of the 32-byte seed, in hex.
        seed:
          type: string
          nullable: true
          description: >-
            The seed in hex, once the encounter has ended. It stays null for a seat from which any combatant
            was ever secret.
        earlier:
          type: array
          description: >-
            The seeds that were replaced because the database had been restored, oldest first. It is left
            out if there are none. A roll's `commitment` says which seed it came from.
          items:
            type: object
            required: [commitment, seed]
            properties:
              commitment:
                type: string
                description: The SHA-256 of the 32-byte seed, in hex.
              seed:
                type: string
                nullable: true
                description: >-
                  The seed in hex, once the encounter has ended. It stays null for a seat from which any
                  combatant was ever secret.
    Event:
      description: >-
        One entry in the log. Show its `text`, or switch on `type` and read `data`. Expect types that
        you do not know.
      allOf:
        - $ref: '#/components/schemas/EventFields'
        - $ref: '#/components/schemas/EventPayload'
    EventFields:
      type: object
      description: What every event has.
      required:
        - seq
        - command_id
        - version
        - round
        - type
        - rule
        - text
        - sent_by
        - undone
        - created_at
      properties:
        seq:
          type: integer
          description: >-
            Its place in the log, from 1. A game master sees no gaps; other seats must allow for some.
        command_id:
          type: integer
          description: >-
            The command that it belongs to: the version which that command first made. An answer has the
            id of the command that it carries on.
        version:
          type: integer
          description: The version that recorded it.
        round:
          type: integer
          description: The round in which it happened.
        type:
          type: string
          description: What happened. It decides the form of `data`.
          x-extensible-enum:
            - effect_applied
            - effect_ended
            - encounter_created
            - encounter_imported
            - seed_replaced
            - encounter_updated
            - encounter_ended
            - round_started
            - combatant_added
            - combatant_updated
            - combatant_revealed
            - combatant_removed
            - declared
            - passed
            - rolled
            - rule_applied
            - attack_failed
            - hold_taken
            - hold_changed
            - hold_ended
            - damaged
            - healed
            - conditions_changed
            - prompt_opened
            - prompt_closed
            - forced
            - command_resolved
            - undone
            - turn_started
            - turn_ended
            - walked
            - escape_tried
            - shoved
            - act_tried
            - guard_changed
            - conflict
            - hold_kept
            - fed
            - hunger_changed
            - willpower_spent
            - power_activated
            - power_deactivated
            - acted
            - denied
            - moved
        rule:
          $ref: '#/components/schemas/RuleId'
        text:
          type: string
          description: >-
            A sentence with the numbers that decided it, ready for a chat window. It is plain text that
            holds names chosen by users, so escape it.
        outcome:
          description: 'On the last event of a command that has resolved: how it ended.'
          allOf:
            - $ref: '#/components/schemas/Outcome'
        sent_by:
          $ref: '#/components/schemas/Sender'
        undone:
          type: boolean
          description: Whether `undo` took it back.
        created_at:
          type: string
          description: When it was recorded.
          format: date-time
    EventPayload:
      description: >-
        The `data` that goes with each `type`. Numbers that are secret from the caller are left out.
      anyOf:
        - $ref: '#/components/schemas/OtherEvent'
        - $ref: '#/components/schemas/EffectAppliedEvent'
        - $ref: '#/components/schemas/EffectEndedEvent'
        - $ref: '#/components/schemas/EncounterCreatedEvent'
        - $ref: '#/components/schemas/EncounterImportedEvent'
        - $ref: '#/components/schemas/SeedReplacedEvent'
        - $ref: '#/components/schemas/EncounterUpdatedEvent'
        - $ref: '#/components/schemas/EncounterEndedEvent'
        - $ref: '#/components/schemas/RoundStartedEvent'
        - $ref: '#/components/schemas/CombatantAddedEvent'
        - $ref: '#/components/schemas/CombatantUpdatedEvent'
        - $ref: '#/components/schemas/CombatantRevealedEvent'
        - $ref: '#/components/schemas/CombatantRemovedEvent'
        - $ref: '#/components/schemas/DeclaredEvent'
        - $ref: '#/components/schemas/PassedEvent'
        - $ref: '#/components/schemas/RolledEvent'
        - $ref: '#/components/schemas/RuleAppliedEvent'
        - $ref: '#/components/schemas/AttackFailedEvent'
        - $ref: '#/components/schemas/HoldTakenEvent'
        - $ref: '#/components/schemas/HoldChangedEvent'
        - $ref: '#/components/schemas/HoldEndedEvent'
        - $ref: '#/components/schemas/DamagedEvent'
        - $ref: '#/components/schemas/HealedEvent'
        - $ref: '#/components/schemas/ConditionsChangedEvent'
        - $ref: '#/components/schemas/PromptOpenedEvent'
        - $ref: '#/components/schemas/PromptClosedEvent'
        - $ref: '#/components/schemas/ForcedEvent'
        - $ref: '#/components/schemas/CommandResolvedEvent'
        - $ref: '#/components/schemas/UndoneEvent'
        - $ref: '#/components/schemas/TurnStartedEvent'
        - $ref: '#/components/schemas/TurnEndedEvent'
        - $ref: '#/components/schemas/WalkedEvent'
        - $ref: '#/components/schemas/EscapeTriedEvent'
        - $ref: '#/components/schemas/ShovedEvent'
        - $ref: '#/components/schemas/ActTriedEvent'
        - $ref: '#/components/schemas/GuardChangedEvent'
        - $ref: '#/components/schemas/ConflictEvent'
        - $ref: '#/components/schemas/HoldKeptEvent'
        - $ref: '#/components/schemas/FedEvent'
        - $ref: '#/components/schemas/HungerChangedEvent'
        - $ref: '#/components/schemas/WillpowerSpentEvent'
        - $ref: '#/components/schemas/PowerActivatedEvent'
        - $ref: '#/components/schemas/PowerDeactivatedEvent'
        - $ref: '#/components/schemas/ActedEvent'
        - $ref: '#/components/schemas/DeniedEvent'
        - $ref: '#/components/schemas/MovedEvent'
    OtherEvent:
      description: An event of a type that was added after your client was written. Show its `text`.
      allOf:
        - $ref: '#/components/schemas/OtherEventType'
        - type: object
          required: [data]
          properties:
            data:
              type: object
              description: Its form is not known to this version of the contract.
              additionalProperties: true
    OtherEventType:
      type: object
      description: >-
        Any `type` fits. The discriminator only gives generated code one name, `other`, for all the types
        that it does not know, so that a test for a known type narrows `data`. No event has the type `other`
        itself: handle these in a default branch.
      required: [type]
      properties:
        type:
          type: string
      discriminator:
        propertyName: type
        mapping:
          other: '#/components/schemas/OtherEvent'
    Sender:
      type: object
      description: Who sent a command. An API key is a `gm` with no `seat_id`.
      required: [role]
      properties:
        role:
          $ref: '#/components/schemas/Role'
        seat_id:
          type: string
          description: The seat that sent it.
          format: uuid
        name:
          type: string
          description: That seat's name at the time.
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
          description: Commands of kind `play`, by anyone, with no `dice` or `force`. It may be empty
            only with `others`.
          maxItems: 40
          items:
            $ref: '#/components/schemas/Command'
        others:
          type: string
          description: >-
            With `routine`, the forecast also covers everyone who has a `team`, and whoever has no command
            in the plan plays its game's routine. They go after the plan, by initiative.
          enum: [routine]
        rest:
          type: string
          description: With `routine`, whoever has commands in the plan spends what they leave of its
            turn by its routine.
          enum: [routine]
        against:
          type: array
          description: Foes of the plan's actors. The forecast covers these, in place of everyone who
            has a `team`.
          maxItems: 100
          items:
            $ref: '#/components/schemas/CombatantId'
        by_initiative:
          type: boolean
          description: The plan's actors do not go first. An open turn is finished, and then everyone
            goes by initiative.
        estimate:
          type: boolean
          description: Sample a forecast that is too large to be exact, and do not refuse it.
        sample:
          type: boolean
          description: Sample it at once, without trying to be exact.
    Forecast:
      type: object
      description: Where a plan leads.
      required: [rounds, method, margin]
      properties:
        rounds:
          type: array
          description: One for each round asked for, in order.
          items:
            $ref: '#/components/schemas/RoundForecast'
        warnings:
          type: array
          description: Present when the encounter's options make figures approximate.
          items:
            $ref: '#/components/schemas/Warning'
        method:
          type: string
          description: A sampled forecast is the same for the same request and state, and owes nothing
            to the encounter's dice.
          x-extensible-enum: [exact, sampled]
        margin:
          type: number
          description: >-
            0 if exact. Otherwise each chance is this near the truth at least 95 times in 100. It is at
            most 0.02, unless the fight is so vast that fewer samples had to do.
          format: double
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
      required: [condition, probability, fraction]
      properties:
        condition:
          $ref: '#/components/schemas/Condition'
        probability:
          type: number
          description: From 0 to 1, rounded.
          format: double
        fraction:
          type: string
          description: >-
            Exact and in lowest terms, such as `11/20`; certainty is `1/1`. Its numbers can be far too
            long for a float.
    ImportedCharacter:
      type: object
      description: A character, ready to post in `combatants` or with `add_combatant`.
      required: [ruleset, combatant, notes]
      properties:
        ruleset:
          $ref: '#/components/schemas/RulesetId'
        combatant:
          $ref: '#/components/schemas/WholeCombatantInput'
        notes:
          type: array
          description: Whatever was assumed or left out, in sentences to show to the user.
          items:
            type: string
      allOf:
        - oneOf:
            - $ref: '#/components/schemas/Dnd5eImportedCharacter'
            - $ref: '#/components/schemas/PerilsImportedCharacter'
            - $ref: '#/components/schemas/Pf1eImportedCharacter'
            - $ref: '#/components/schemas/VampireImportedCharacter'
          x-narrows: true
    JoiningInput:
      type: object
      description: >-
        Someone to add to a fight. Give an `id` and a `sheet`; or in a campaign's encounter, name a character
        in `character` or `copy_of`, and then any other fields are a merge patch of it. Only an API key
        or the campaign's `gm` seat may name a character.
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/JoiningSheet'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `ask`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
            nullable: true
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: >-
            The character itself, under its own id. It is busy (`character_busy`) until the encounter
            ends or is deleted, or its arrival is undone. One that was removed returns as it left.
          x-ignored: false
          minLength: 1
          pattern: ^[A-Za-z0-9_.-]+$
          x-must-be: made of the letters a to z and A to Z, digits, "-", "_" and "."
          x-omitempty: true
        count:
          type: integer
          description: >-
            Adds this many, with a number after each id and name: `thug-1` and "Thug 1", and so on.
          minimum: 1
          maximum: 100
        copy_of:
          description: >-
            A character to copy, as from a bestiary. A copy is never busy or written back, and no seat
            of the campaign controls it. Its `id` is the character's, unless you give one.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
    JoiningSheet:
      description: A whole sheet; or beside `character` or `copy_of`, changes to one.
      anyOf:
        - $ref: '#/components/schemas/Dnd5eSheetInput'
        - $ref: '#/components/schemas/Dnd5eSheetPatch'
        - $ref: '#/components/schemas/PerilsSheetInput'
        - $ref: '#/components/schemas/PerilsSheetPatch'
        - $ref: '#/components/schemas/Pf1eSheetInput'
        - $ref: '#/components/schemas/Pf1eSheetPatch'
        - $ref: '#/components/schemas/VampireSheetInput'
        - $ref: '#/components/schemas/VampireSheetPatch'
    Odds:
      type: object
      description: The exact odds of a command.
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
          type: array
          description: Present when the encounter's options make figures approximate.
          items:
            $ref: '#/components/schemas/Warning'
        options:
          type: array
          description: >-
            The odds under each option, when the command is an `answer` to a choice prompt and has no
            `choice`. If together they take over 2 seconds, the response is `odds_too_large`.
          items:
            $ref: '#/components/schemas/OptionOdds'
    OptionOdds:
      type: object
      description: The odds if one option is chosen.
      required: [choice, label, outcomes, assumed, damage, control]
      properties:
        choice:
          type: string
          description: The option's id.
        label:
          type: string
          description: The option's label.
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
          type: array
          description: Present when the encounter's options make figures approximate.
          items:
            $ref: '#/components/schemas/Warning'
    OutcomeOdds:
      type: object
      description: The chance of one outcome.
      required: [outcome, probability, fraction]
      properties:
        outcome:
          $ref: '#/components/schemas/Outcome'
        probability:
          type: number
          description: From 0 to 1, rounded.
          format: double
        fraction:
          type: string
          description: >-
            Exact and in lowest terms, such as `11/20`; certainty is `1/1`. Its numbers can be far too
            long for a float.
    ValueOdds:
      type: object
      description: The chance of one amount.
      required: [value, probability, fraction]
      properties:
        value:
          type: integer
          description: The amount.
        probability:
          type: number
          description: From 0 to 1, rounded.
          format: double
        fraction:
          type: string
          description: >-
            Exact and in lowest terms, such as `11/20`; certainty is `1/1`. Its numbers can be far too
            long for a float.
    AssumedChoice:
      type: object
      description: >-
        An open choice. It takes the command's `choices` where they are on offer, and otherwise its default.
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
    ProblemCode:
      type: string
      description: |
        Why a request failed. Branch on this, and fall back on `status` for a code that you do not know.

        | code | status | meaning |
        |---|---|---|
        | `character_busy` | 409 | The character is in an active encounter. |
        | `too_many_characters` | 409 | The campaign has 1,000 characters. |
        | `figures_needed` | 409 | The odds need a figure from the game's book that `options` lacks. |
        | `odds_too_large` | 422 | The odds would take too much work. |
        | `malformed_json` | 400 | The body is not JSON; see `line` and `column`. |
        | `unauthorized` | 401 | The key or token is missing, unknown, expired or revoked. |
        | `forbidden` | 403 | This seat may not do that. |
        | `not_found` | 404 | There is no such thing, or it is someone else's. |
        | `method_not_allowed` | 405 | See the `Allow` header. |
        | `encounter_ended` | 409 | The encounter is over. |
        | `encounter_full` | 409 | The history is at its limit, which players reach sooner than a game master; only `end` still works. Or there is no room for another hold, waiting command or secret combatant. |
        | `quota_exceeded` | 409 | The owner has stored all that this server allows; delete something. |
        | `prompt_pending` | 409 | A waiting command has claimed a combatant that this one needs. |
        | `no_such_prompt` | 409 | That prompt is not open. |
        | `rules_changed` | 409 | An upgrade changed the rule of the waiting command; `undo` it. |
        | `nothing_to_undo` | 409 | No command is left to take back. |
        | `actor_down` | 409 | The actor is down. |
        | `target_dead` | 409 | The target is dead. |
        | `actor_held` | 409 | The actor cannot do that while held. |
        | `already_holding` | 409 | The actor cannot do that while holding. |
        | `not_holding` | 409 | The actor holds no one. |
        | `not_held` | 409 | There is no such hold. |
        | `no_weapon` | 409 | The actor has no fitting weapon. |
        | `no_action` | 409 | The action is spent. |
        | `not_your_turn` | 409 | Someone else has the turn. |
        | `not_declared` | 409 | It goes against what was declared. |
        | `too_late` | 409 | Someone has already acted this round. |
        | `once_per_round` | 409 | It has been done this round. |
        | `version_mismatch` | 412 | It is not at the version in `If-Match`. |
        | `too_large` | 413 | The body is over its limit. As a 409 with a `rule`, the target is too large to grapple or shove. |
        | `invalid_request` | 422 | See `errors`. |
        | `idempotency_key_reused` | 422 | That key came with another body before. |
        | `rate_limited` | 429 | Too many requests, or the server is busy; wait for `Retry-After`. |
        | `internal` | 500 | A fault in the server. |
        | `unavailable` | 503 | The database is away; try again. |
        | `too_many_seats` | 409 | The encounter or campaign has 100 seats. |
        | `incapacitated` | 409 | The actor is incapacitated. |
        | `lacks_feature` | 409 | That needs another feature or edition. |
        | `out_of_reach` | 409 | One of the two has been swallowed, or the target is past the attack's reach. |
        | `no_free_limb` | 409 | Every hand or limb that could do it is holding someone. |
        | `not_prone` | 409 | The actor is already standing. |
        | `no_movement` | 409 | The actor cannot move that far now. |
        | `not_down` | 409 | The actor has hit points left, and needs no death save. |
        | `nothing_to_recover` | 409 | The actor has lost no guard. |
        | `already_held` | 409 | The target has a holder, and can have no second. |
        | `use_contest` | 409 | A holder hurts the one it holds only through `contest`. |
        | `just_escaped` | 409 | The actor broke free of that target this round. |
        | `cannot_bite` | 409 | Only vampires bite. |
        | `cannot_activate` | 409 | The Blood cannot be roused, or that power turned on or off, now. |
        | `too_soon` | 409 | The hold began this round. |
      x-extensible-enum:
        - character_busy
        - too_many_characters
        - figures_needed
        - odds_too_large
        - malformed_json
        - unauthorized
        - forbidden
        - not_found
        - method_not_allowed
        - encounter_ended
        - encounter_full
        - quota_exceeded
        - prompt_pending
        - no_such_prompt
        - rules_changed
        - nothing_to_undo
        - actor_down
        - target_dead
        - actor_held
        - already_holding
        - not_holding
        - not_held
        - no_weapon
        - no_action
        - not_your_turn
        - not_declared
        - too_late
        - once_per_round
        - version_mismatch
        - too_large
        - invalid_request
        - idempotency_key_reused
        - rate_limited
        - internal
        - unavailable
        - too_many_seats
        - incapacitated
        - lacks_feature
        - out_of_reach
        - no_free_limb
        - not_prone
        - no_movement
        - not_down
        - nothing_to_recover
        - already_held
        - use_contest
        - just_escaped
        - cannot_bite
        - cannot_activate
        - too_soon
    Problem:
      type: object
      description: An error, in the form of RFC 9457.
      required: [type, title, status, code, detail, request_id]
      properties:
        type:
          type: string
          description: A URI reference for the kind of problem.
        title:
          type: string
          description: A short name for the kind of problem.
        status:
          type: integer
          description: The HTTP status.
        code:
          $ref: '#/components/schemas/ProblemCode'
        detail:
          type: string
          description: What went wrong, and how to mend it. The wording may change.
        rule:
          $ref: '#/components/schemas/RuleId'
        errors:
          type: array
          description: 'For `invalid_request`: the mistakes, at most 20.'
          items:
            $ref: '#/components/schemas/FieldError'
        line:
          type: integer
          description: The line of the mistake in the body, from 1.
        column:
          type: integer
          description: The column of the mistake in the body, from 1.
        request_id:
          type: string
          description: Finds this request in the server's log.
    FieldError:
      type: object
      description: One mistake in a request.
      required: [pointer, detail]
      properties:
        pointer:
          type: string
          description: >-
            A JSON pointer (RFC 6901) into the body. Empty for the body as a whole, or for a parameter.
        parameter:
          type: string
          description: The query or header parameter at fault.
        detail:
          type: string
          description: What would fit.
    PromptOption:
      type: object
      description: One possible answer.
      required: [id, label]
      properties:
        id:
          type: string
          description: What to send as `choice`.
        label:
          type: string
          description: Text for a button.
    DiceGroup:
      type: object
      description: Some dice of one sort.
      required: [count, sides, kind]
      properties:
        count:
          type: integer
          description: How many.
        sides:
          type: integer
          description: Sides on each.
        kind:
          $ref: '#/components/schemas/DieKind'
    ResolveInput:
      type: object
      additionalProperties: false
      required: [ruleset, combatants, command]
      properties:
        ruleset:
          $ref: '#/components/schemas/RulesetId'
        options:
          $ref: '#/components/schemas/OptionsInput'
        combatants:
          type: array
          description: Those whom the command concerns, and everyone in a hold with them.
          maxItems: 100
          items:
            $ref: '#/components/schemas/KeptCombatantInput'
        grapples:
          type: array
          description: 'The holds among them, oldest first. Default: none.'
          maxItems: 1000
          items:
            $ref: '#/components/schemas/GrappleInput'
        round:
          type: integer
          description: 'Your own round, for the events to name. Default: 1.'
          minimum: 1
          maximum: 99999
        seed:
          type: string
          description: >-
            Any text. The same seed gives the same dice, so send one again only with `answers`. Default:
            a new one.
          minLength: 1
          maxLength: 200
        command:
          description: Any but `answer`, `undo`, `add_combatant` and `update_encounter`.
          allOf:
            - $ref: '#/components/schemas/ReadyCommand'
        answers:
          type: array
          description: 'The answers so far, in order. Default: none.'
          maxItems: 100
          items:
            $ref: '#/components/schemas/ResolveAnswer'
      description: A fight as your tabletop keeps it, and one command.
    ResolveActionsInput:
      type: object
      additionalProperties: false
      required: [ruleset, combatants, actor]
      properties:
        ruleset:
          $ref: '#/components/schemas/RulesetId'
        options:
          $ref: '#/components/schemas/OptionsInput'
        combatants:
          type: array
          description: Those whom the command concerns, and everyone in a hold with them.
          maxItems: 100
          items:
            $ref: '#/components/schemas/KeptCombatantInput'
        grapples:
          type: array
          description: 'The holds among them, oldest first. Default: none.'
          maxItems: 1000
          items:
            $ref: '#/components/schemas/GrappleInput'
        round:
          type: integer
          description: 'Your own round, for the events to name. Default: 1.'
          minimum: 1
          maximum: 99999
        seed:
          type: string
          description: >-
            Any text. The same seed gives the same dice, so send one again only with `answers`. Default:
            a new one.
          minLength: 1
          maxLength: 200
        actor:
          description: Whose actions to list.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
      description: A fight as your tabletop keeps it, and one of its combatants.
    ResolveAnswer:
      type: object
      description: >-
        An answer to the first of the prompts that were open. With neither `choice` nor `roll`, the default
        is taken or the server rolls.
      additionalProperties: false
      properties:
        prompt:
          type: string
          description: The `id` of another open prompt, to answer that one.
          minLength: 1
          maxLength: 200
        choice:
          type: string
          description: 'For a `choice` prompt: the `id` of one of its `options`.'
          minLength: 1
          maxLength: 64
        roll:
          $ref: '#/components/schemas/DiceEntry'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
    GrappleInput:
      type: object
      description: >-
        A hold that was taken in an earlier round: `holder`, `held`, and any other fields of `set_hold`.
        One that was fetched or returned can be posted whole: its id, rounds, ending and label are ignored.
        At most 1,000 are taken.
      additionalProperties: false
      properties:
        label:
          type: string
          description: A few words to show, such as `DC 14, Claw`, without what is secret from the caller.
          maxLength: 1000
        tight:
          type: boolean
          description: Whether it does more than keep its captive in place, as a pin does.
        id:
          type: integer
          description: From 1 in each encounter.
          minimum: 0
          maximum: 2147483647
        holder:
          description: Who holds.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        held:
          description: Who is held.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        started_round:
          type: integer
          description: The round in which it began, or 0 if the encounter started with it.
          minimum: 0
          maximum: 2147483647
        ended_round:
          type: integer
          nullable: true
          description: Null until it ends.
          minimum: 0
          maximum: 2147483647
          x-omitempty: true
        end_reason:
          type: string
          nullable: true
          description: Why it ended. Null until it does.
          x-extensible-enum:
            - released
            - escaped
            - holder_down
            - dead
            - removed
            - encounter_ended
            - interference
            - swallowed
            - regurgitated
            - severed
            - teleported
            - reversed
            - lost_grip
            - lapsed
            - bound
            - ruptured
            - relinquished
            - disengaged
          maxLength: 64
          x-omitempty: true
        undone:
          type: boolean
          description: Whether `undo` took back the command that started it.
        attack:
          type: string
          description: 'D20 games only: take the figures of this attack''s `hold`. In the fifth edition,
            one with no `hold` gives its `swallow`.'
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          minLength: 1
        pinned:
          type: boolean
          description: 'Pathfinder only: whether the captive is pinned.'
        swallowed:
          type: boolean
          description: 'D20 games only: whether the captive is inside the holder.'
        escape_dc:
          type: integer
          description: Fifth edition only. A new hold otherwise has the DC of its `attack`, or of the
            holder's `grapple`.
          nullable: true
          minimum: 0
          maximum: 99
          x-omitempty: true
        attached:
          type: boolean
          description: 'Fifth edition only: true if the holder rides on its captive, who is not grappled.'
        engulfed:
          type: boolean
          description: 'Fifth edition only: true if the captive is `swallowed` by an attack that `engulfs`.'
        limb:
          description: >-
            Fifth edition only: the limb that holds, if it can be struck, with the hit points that it
            has left. Left out when the holder is secret from the caller.
          allOf:
            - $ref: '#/components/schemas/Dnd5eLimbInput'
        control:
          type: integer
          description: Powers & Perils only. A new hold has 1 if you leave it out.
          minimum: 1
          maximum: 1000000
        limb_only:
          type: boolean
          description: 'Pathfinder only: whether it is held with one limb, so that the holder is not `grappled`.'
        turns_left:
          type: integer
          description: >-
            Pathfinder only: it lapses once this many of its holder's turns have ended, unless it is maintained.
            Null for a swallow.
          nullable: true
          minimum: 0
          maximum: 2
          x-omitempty: true
        fresh:
          type: boolean
          description: 'Pathfinder only: whether the holder''s turn in which it was taken has yet to end.'
        cut:
          type: integer
          description: >-
            Pathfinder only: the damage that a swallow has taken from inside. Left out when the holder
            is secret from the caller.
          minimum: 0
          maximum: 1000000
        immobilized:
          type: boolean
          description: 'Vampire only: whether the hold immobilizes.'
        memory:
          type: object
          description: For the server's own use. Post it back as it is.
          additionalProperties: true
    KeptGrapple:
      type: object
      description: >-
        A hold to post back. Its figures may be edited. To take them from another attack, send only `holder`,
        `held` and `attack`.
      required: [holder, held, label, tight, memory]
      properties:
        holder:
          description: Who holds.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        held:
          description: Who is held.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        label:
          type: string
          description: A few words to show, such as `DC 14, Claw`, without what is secret from the caller.
        tight:
          type: boolean
          description: Whether it does more than keep its captive in place, as a pin does.
        attack:
          type: string
          description: >-
            D20 games only: the id of the attack that took it, or `fists`. Left out when the holder is
            secret from the caller.
        pinned:
          type: boolean
          description: 'D20 games only: whether a `pin` is on.'
        swallowed:
          type: boolean
          description: 'D20 games only: whether the captive is inside the holder.'
        escape_dc:
          type: integer
          description: >-
            Fifth edition only: what a check to escape must reach. Null for a contest and for a swallow
            with no way out, and left out when the holder is secret from the caller.
          nullable: true
          x-omitempty: true
        attached:
          type: boolean
          description: 'Fifth edition only: true if the holder rides on its captive, who is not grappled.'
        engulfed:
          type: boolean
          description: 'Fifth edition only: true if the captive is `swallowed` by an attack that `engulfs`.'
        limb:
          description: >-
            Fifth edition only: the limb that holds, if it can be struck, with the hit points that it
            has left. Left out when the holder is secret from the caller.
          allOf:
            - $ref: '#/components/schemas/Dnd5eLimb'
        control:
          type: integer
          description: >-
            Powers & Perils only: how firm the hold is. Left out when the holder is secret from the caller.
        limb_only:
          type: boolean
          description: 'Pathfinder only: whether it is held with one limb, so that the holder is not `grappled`.'
        turns_left:
          type: integer
          description: >-
            Pathfinder only: it lapses once this many of its holder's turns have ended, unless it is maintained.
            Null for a swallow.
          nullable: true
          x-omitempty: true
        fresh:
          type: boolean
          description: 'Pathfinder only: whether the holder''s turn in which it was taken has yet to end.'
        cut:
          type: integer
          description: >-
            Pathfinder only: the damage that a swallow has taken from inside. Left out when the holder
            is secret from the caller.
        immobilized:
          type: boolean
          description: 'Vampire only: whether this hold immobilizes.'
        memory:
          type: object
          description: For the server's own use. Post it back as it is.
          additionalProperties: true
    Resolution:
      type: object
      description: >-
        What one call's command has done, from its start. While it waits, `changes` is empty, and `combatants`
        and `grapples` are as you sent them.
      required:
        - status
        - outcome
        - events
        - rolls
        - changes
        - prompts
        - warnings
        - seed
        - round
        - combatants
        - grapples
      properties:
        status:
          type: string
          description: A `waiting` one needs an answer to the first of `prompts`.
          x-extensible-enum: [resolved, waiting]
        outcome:
          type: string
          nullable: true
          description: How it ended. Null while it waits.
          x-extensible-enum:
            - done
            - held
            - missed
            - hit
            - resisted
            - shoved
            - still_held
            - shed
            - escaped
            - swallowed
            - pinned
            - passed
            - failed
            - warded
            - felled
            - no_control
            - regripped
            - lost_grip
            - squeezed
            - loosened
            - reversed
            - may_act
            - blocked
            - countered
            - kept
            - bound
            - repelled
            - traded
            - tied
            - damaged
            - bitten
            - fed
            - immobilized
            - released
            - broke_free
            - turned
            - denied
        events:
          type: array
          description: All of them so far, so a call with more answers repeats those of the last.
          items:
            $ref: '#/components/schemas/Event'
        rolls:
          type: array
          description: All of them so far.
          items:
            $ref: '#/components/schemas/Roll'
        changes:
          type: array
          description: What to write to your own tokens.
          items:
            $ref: '#/components/schemas/Change'
        prompts:
          type: array
          description: What it waits for.
          items:
            $ref: '#/components/schemas/Prompt'
        warnings:
          type: array
          description: What the people at the table should know about this encounter.
          items:
            $ref: '#/components/schemas/Warning'
        seed:
          type: string
          description: The one that you sent, or a new one. Send it with `answers`.
        round:
          type: integer
          description: The one that you sent, or after `next_round` the next.
        combatants:
          type: array
          description: To post back.
          items:
            $ref: '#/components/schemas/KeptCombatant'
        grapples:
          type: array
          description: To post back.
          items:
            $ref: '#/components/schemas/KeptGrapple'
    Roll:
      type: object
      description: >-
        One roll of the dice. Its numbers are left out when they are secret from the caller, or not known
        because only a result was entered.
      required:
        - id
        - command_id
        - version
        - round
        - combatant
        - name
        - rule
        - source
        - undone
        - created_at
      properties:
        id:
          type: integer
          description: From 1 in each encounter.
        command_id:
          type: integer
          description: >-
            The command that it belongs to: the version which that command first made. An answer has the
            id of the command that it carries on.
        version:
          type: integer
          description: The version that recorded it.
        round:
          type: integer
          description: The round in which it was rolled.
        combatant:
          description: Who rolled.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        combatant_name:
          type: string
          description: Its name at the time.
        name:
          type: string
          description: Which roll of its command it is, such as `attack` or `pool`.
        rule:
          $ref: '#/components/schemas/RuleId'
        label:
          type: string
          description: What a `roll` command said it was for. In Powers & Perils it is `approximate` on
            a roll whose row or dice are not the book's.
        source:
          type: string
          description: Whether the server rolled it, or someone entered it.
          x-extensible-enum: [server, manual]
        expression:
          type: string
          description: What was rolled, such as `1d10+3`.
        dice:
          type: array
          description: Each die.
          items:
            $ref: '#/components/schemas/Die'
        terms:
          type: array
          description: Every bonus and penalty.
          items:
            $ref: '#/components/schemas/Term'
        total:
          type: integer
          description: What it came to, such as an adjusted d20 or d100, damage, or successes.
        commitment:
          type: string
          description: 'For a server roll: the SHA-256, in hex, of the seed that it came from.'
        counter:
          type: integer
          description: >-
            For a server roll: the counter that, with the seed, gives its dice. Each roll has its own.
        undone:
          type: boolean
          description: Whether `undo` took it back.
        created_at:
          type: string
          description: When it was recorded.
          format: date-time
        line:
          type: integer
          description: 'Powers & Perils: the line of the combat table on which it was read.'
        result:
          type: string
          description: 'Powers & Perils: the result on the combat table, unless the game master looked
            it up.'
          x-extensible-enum: [deadly, severe, hit, shield, miss]
    Die:
      type: object
      description: One die as it fell.
      required: [sides, face, kind]
      properties:
        sides:
          type: integer
          description: How many sides it has.
        face:
          type: integer
          description: What it shows.
        kind:
          $ref: '#/components/schemas/DieKind'
    DieKind:
      type: string
      description: Most dice are `regular`. Vampire also has `hunger` dice.
      x-extensible-enum: [regular, hunger]
    Term:
      type: object
      description: A bonus or a penalty.
      required: [label, value]
      properties:
        label:
          type: string
          description: Where it comes from.
        value:
          type: integer
          description: What it adds.
    RulesetId:
      type: string
      description: 'A game. `dnd5e` is the fifth edition, by its 2014 or 2024 rules. `perils` is Powers
        & Perils. `pf1e` is Pathfinder, in its first edition. `vampire` is Vampire: The Masquerade, 5th
        edition.'
      enum: [dnd5e, perils, pf1e, vampire]
    RuleId:
      type: string
      description: The id of a rule, as `GET /v1/rulesets/{ruleset_id}` lists it.
      example: perils.control
    Rule:
      type: object
      description: One rule, and where it comes from.
      required: [id, mark, text, rulings, base]
      properties:
        id:
          $ref: '#/components/schemas/RuleId'
        mark:
          type: string
          description: >-
            `text`: the published grappling rules. `base`: the game that they build on. `ruling`: neither
            says, so Clinch decides.
          x-extensible-enum: [text, base, ruling]
        text:
          type: string
          description: The rule.
        rulings:
          type: array
          description: What Clinch decided where the rule is silent.
          items:
            type: string
        base:
          type: array
          description: What the base game adds to it.
          items:
            type: string
    Role:
      type: string
      description: >-
        A `gm` may do anything in the encounter, a `player` acts for its own combatants, and a `spectator`
        only reads.
      enum: [gm, player, spectator]
    Seat:
      type: object
      required:
        - id
        - role
        - name
        - combatants
        - expires_at
        - created_at
        - encounter_id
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
        encounter_id:
          type: string
          description: The one encounter that it opens.
          format: uuid
      description: Someone's place at one encounter.
    NewSeat:
      type: object
      required:
        - id
        - role
        - name
        - combatants
        - expires_at
        - created_at
        - encounter_id
        - token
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
        encounter_id:
          type: string
          description: The one encounter that it opens.
          format: uuid
        token:
          type: string
          description: 'Send it as `Authorization: Bearer`. It is shown only here, so keep it.'
      description: A seat, with its token.
    SeatInput:
      type: object
      description: A new seat.
      additionalProperties: false
      properties:
        role:
          type: string
          description: >-
            A `gm` may do anything in the encounter, a `player` acts for its own combatants, and a `spectator`
            only reads.
          enum: [gm, player, spectator]
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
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
            When its token stops working and its streams close, or null for never. A seat that expires
            passes its expiry to the seats that it makes, and cannot make, extend, promote or give a token
            to one that would outlast it.
          format: date-time
          maxLength: 64
          x-omitempty: true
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
      required: [role]
    SeatPatch:
      type: object
      description: Changes to a seat. What you leave out stays as it is, and so does the token.
      additionalProperties: false
      properties:
        role:
          type: string
          description: >-
            A `gm` may do anything in the encounter, a `player` acts for its own combatants, and a `spectator`
            only reads.
          enum: [gm, player, spectator]
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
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
            When its token stops working and its streams close, or null for never. A seat that expires
            passes its expiry to the seats that it makes, and cannot make, extend, promote or give a token
            to one that would outlast it.
          format: date-time
          maxLength: 64
          x-omitempty: true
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
        expires_at:
          type: string
          nullable: true
          description: When its token stops working. Null for never.
          format: date-time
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
    Health:
      type: object
      description: All is well.
      required: [status]
      properties:
        status:
          type: string
          x-extensible-enum: [ok]
    ImportedCombatTable:
      type: object
      description: A combat table, ready to post as `options.combat_table`.
      required: [combat_table, notes]
      properties:
        combat_table:
          type: array
          description: One row for each line.
          items:
            $ref: '#/components/schemas/CombatTableRow'
        notes:
          type: array
          description: Whatever was assumed or left out, in sentences to show to the user.
          items:
            type: string
    ConflictSide:
      type: object
      description: One combatant's part in a conflict.
      required: [successes, result]
      properties:
        successes:
          type: integer
          description: With everything counted.
        result:
          type: string
          description: >-
            How its dice came out. It is for the game master, and has no effect on the rules here.
          x-extensible-enum: [success, critical, messy_critical, failure, total_failure, bestial_failure]
        terms:
          type: array
          description: What was added to the successes that the dice show.
          items:
            $ref: '#/components/schemas/Term'
    GrappleCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [grapple]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Whom it is aimed at. Never the actor.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        using:
          type: string
          description: >-
            Fifth edition only: what to spend in place of the usual cost, on your word that a feature
            allows it. A reaction may come out of turn, and a legendary action only then.
          enum: [bonus, reaction, legendary]
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: 'Try to take hold of someone. Spends the action. Fifth edition: it uses one attack,
        and is `held` or `resisted`. Powers & Perils: `held`, `missed`, `warded`, `felled` or `no_control`.
        Pathfinder: it may provoke an attack of opportunity, and is `held`, `resisted` or `countered`.
        Vampire: `held`, `repelled` or `missed`.'
    StrikeCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [strike]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Whom it is aimed at. Never the actor.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        with:
          type: string
          description: 'What it is made with, of those that the game has. Default: `fists`.'
          enum: [fists, weapon, bite, stake]
        attack:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          minLength: 1
          description: 'D20 games only: the id of one of the actor''s attacks. Default: `fists`.'
        using:
          type: string
          description: 'D20 games only: what to spend in place of the usual cost. A reaction may come
            out of turn. Fifth edition: on your word that a feature allows it. A legendary action comes
            only out of turn. Pathfinder has only `reaction`, which is an attack of opportunity.'
          enum: [reaction, bonus, legendary]
        distance:
          type: integer
          description: >-
            Fifth edition only: how many feet away the target is. Left out, melee is within 5, and a ranged
            attack is from farther unless a hold of reach 5 or less joins the two.
          minimum: 0
          maximum: 10000
        limb_holding:
          description: >-
            Fifth edition only: strike the limb with which the target holds this combatant, who may be
            the actor. Only damage counts, and the target takes none of it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        subdual:
          type: boolean
          description: 'Powers & Perils only: hardened fists do subdual damage in place of real.'
        nonlethal:
          type: boolean
          description: >-
            Pathfinder only: whether the damage is nonlethal. Going against the attack's own kind is at
            -4.
        ranged:
          type: boolean
          description: >-
            Vampire only: shoot a firearm from a distance, so that the target cannot fight back.
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: 'Make a normal attack. Spends the action. Fifth edition: it uses the attack''s `cost`,
        and is `missed`, `resisted`, `hit`, `held` or `swallowed`. Powers & Perils: `hit`, `blocked` or
        `missed`. Pathfinder: it takes the attack''s next swing. A round''s first costs the standard action,
        and its second the move. It is `missed`, `hit`, `held` or `countered`. Vampire: `hit`, `missed`,
        `countered` or `traded`.'
    ActCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [act]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        from:
          description: 'Powers & Perils only: which holder. It may be left out when there is only one.'
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        description:
          type: string
          description: 'Vampire only, and required there: what the actor does.'
          minLength: 1
          maxLength: 500
        target:
          description: 'Vampire only: whom it is aimed at.'
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: 'Spends the action on something other than the grapple. In Powers & Perils, someone
        held rolls against a holder for the chance to act, and keeps the action on a hit: `may_act` or
        `missed`. In Vampire, it stands for anything that Clinch does not model, such as Dominate: `done`
        or `denied`.'
    EscapeCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [escape]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        from:
          description: Which holder. It may be left out when there is only one.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        effect_id:
          description: >-
            Fifth edition only: get out of this effect, which must have an `escape`, and not a hold.
          allOf:
            - $ref: '#/components/schemas/EffectId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: 'Someone held tries to get free. Spends the action. Fifth edition: `still_held`, `shed`
        (other holders remain) or `escaped`. Powers & Perils: `missed`, `still_held`, `loosened`, `shed`
        (other holders remain), `escaped` or `reversed`. Pathfinder: from a hold, or else from ropes.
        It is `still_held`, `escaped`, `reversed` or, from a stomach, `loosened`. Vampire has `contest`
        instead.'
    DeclareCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [declare]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Whom it is aimed at. Never the actor.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Announce the intent to grapple. With `settings.declarations` it is required, comes before anyone
        acts in the round, and binds; otherwise it only goes into the log. Its outcome is `done`.
    PassCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [pass]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: Spend the action on nothing. Its outcome is `done`.
    ReleaseCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [release]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: >-
            D20 games only: whom to let go. It may be left out when there is only one.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: Let go, at any time and without spending the action. Its outcome is `done`.
    RollCommand:
      type: object
      additionalProperties: false
      required: [type, actor, expression]
      properties:
        type:
          type: string
          enum: [roll]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        expression:
          type: string
          minLength: 1
          maxLength: 120
          description: >-
            Dice and whole numbers joined by + or -, such as `2d6+1`, `1d8+1d4`, `d%` or `4d6kh3`, in
            which `kh` keeps the highest and `kl` the lowest. At most 100 dice in 10 groups, of up to
            1,000 sides.
        label:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: What the roll is for.
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Roll any dice into the history, under the name `free`, without spending the action. Its outcome
        is `done`.
    AnswerCommand:
      type: object
      additionalProperties: false
      required: [type, prompt]
      properties:
        type:
          type: string
          enum: [answer]
        prompt:
          type: string
          description: The `id` of one of the encounter's `prompts`.
          minLength: 1
          maxLength: 200
        choice:
          type: string
          description: 'For a `choice` prompt: the `id` of one of its `options`.'
          minLength: 1
          maxLength: 64
        roll:
          $ref: '#/components/schemas/DiceEntry'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Answer a prompt, such as `{"type": "answer", "prompt": "...", "choice": "dodge"}`. With neither
        `choice` nor `roll`, the default is taken or the server rolls. It may also bring `choices`, `dice`
        and `modifiers` for what comes later. Its outcome is that of the command which was waiting.
    NextRoundCommand:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          type: string
          enum: [next_round]
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Start the next round, in which everyone who is not `down` has an action. Its
        outcome is `done`. In the d20 games it first ends the open turn, and runs every turn that nobody
        started.
    SeparateCommand:
      type: object
      additionalProperties: false
      required: [type, target]
      properties:
        type:
          type: string
          enum: [separate]
        target:
          description: Whom to pull free.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        from:
          description: Ends only the holds between this one and the target.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. End every hold that someone is in, on either side. Its outcome is `done`. Pathfinder:
        without `from`, it also unties the target.
    SetHoldCommand:
      type: object
      additionalProperties: false
      required: [type, holder, held]
      properties:
        type:
          type: string
          enum: [set_hold]
        holder:
          description: Who holds.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        held:
          description: Who is held.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        attack:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          minLength: 1
          description: 'D20 games only: take the figures of this attack''s `hold`. In the fifth edition,
            one with no `hold` gives its `swallow`.'
        escape_dc:
          type: integer
          description: Fifth edition only. A new hold otherwise has the DC of its `attack`, or of the
            holder's `grapple`.
          minimum: 0
          maximum: 99
        control:
          type: integer
          description: Powers & Perils only. A new hold has 1 if you leave it out.
          minimum: 1
          maximum: 9999
        pinned:
          type: boolean
          description: 'Pathfinder only: whether the captive is pinned.'
        immobilized:
          type: boolean
          description: 'Vampire only: whether the hold immobilizes.'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Start a hold without a roll, or correct one. Its outcome is `done`.
    HurtCommand:
      type: object
      additionalProperties: false
      required: [type, target, amount, kind]
      properties:
        type:
          type: string
          enum: [hurt]
        target:
          description: Who takes it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        amount:
          type: integer
          description: How much.
          minimum: 0
          maximum: 9999
        kind:
          type: string
          description: One of the game's own; see `DamageKind`.
          enum:
            - acid
            - bludgeoning
            - cold
            - fire
            - force
            - lightning
            - necrotic
            - piercing
            - poison
            - psychic
            - radiant
            - slashing
            - thunder
            - untyped
            - real
            - subdual
            - electricity
            - sonic
            - nonlethal
            - superficial
            - aggravated
            - willpower_superficial
            - willpower_aggravated
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Deal damage from outside the fight, past armor. Its outcome is `done`. In Vampire,
        Superficial damage to Health is reduced and halved as usual.
    HealCommand:
      type: object
      additionalProperties: false
      required: [type, target, amount, kind]
      properties:
        type:
          type: string
          enum: [heal]
        target:
          description: Who is healed.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        amount:
          type: integer
          description: How much, at most.
          minimum: 0
          maximum: 9999
        kind:
          type: string
          description: One of the game's own; see `DamageKind`.
          enum:
            - acid
            - bludgeoning
            - cold
            - fire
            - force
            - lightning
            - necrotic
            - piercing
            - poison
            - psychic
            - radiant
            - slashing
            - thunder
            - untyped
            - real
            - subdual
            - electricity
            - sonic
            - nonlethal
            - superficial
            - aggravated
            - willpower_superficial
            - willpower_aggravated
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Take damage off, with no halving and never past full health. Its outcome is
        `done`.
    AddCombatantCommand:
      type: object
      additionalProperties: false
      required: [type, combatant]
      properties:
        type:
          type: string
          enum: [add_combatant]
        combatant:
          $ref: '#/components/schemas/JoiningInput'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Bring someone into the fight, with an action. An encounter holds at most 100.
        Its outcome is `done`.
    UpdateCombatantCommand:
      type: object
      additionalProperties: false
      required: [type, target, patch]
      properties:
        type:
          type: string
          enum: [update_combatant]
        target:
          description: Whom to change.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        patch:
          $ref: '#/components/schemas/CombatantPatch'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Change a combatant: arm it, hide it, or correct its sheet. A player may patch only its own combatants:
        their `choices`, `defaults` and Vampire's `sheet.ask`, and the rest of their `sheet` if `settings.sheets`
        allows. A patch of only `choices` and `defaults` goes through while the combatant is waited for.
        Its outcome is `done`.
    RemoveCombatantCommand:
      type: object
      additionalProperties: false
      required: [type, target]
      properties:
        type:
          type: string
          enum: [remove_combatant]
        target:
          description: Whom to remove.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Take someone out of the fight, which ends its holds. Its outcome is `done`.
        It comes off the encounter's seats, and a newcomer with its id shares nothing with it.
    UpdateEncounterCommand:
      type: object
      additionalProperties: false
      required: [type, patch]
      properties:
        type:
          type: string
          enum: [update_encounter]
        patch:
          $ref: '#/components/schemas/EncounterPatch'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Change the encounter's name, external id, options, settings or metadata. Its
        outcome is `done`.
    UndoCommand:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          type: string
          enum: [undo]
        command_id:
          type: integer
          description: Take back this command instead. It must still be waiting.
          minimum: 1
          maximum: 1000000
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Take back the command that was sent or answered last, with its answers. It can
        be repeated at least 100 commands back, but not past an import. It makes a new version; what it
        undid stays in the history with `undone: true`, and no die is rolled the same way again. Its outcome
        is `done`.
    EndCommand:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type:
          type: string
          enum: [end]
        write_back:
          type: boolean
          description: >-
            Whether a campaign's characters keep their `sheet`, `name`, `team`, `secret`, `dice`, `choices`
            and `defaults` as they now are, less what lasts only for a scene. Either way they are free
            again. Default: true.
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Game master only. Close the encounter for good. Holds end, prompts close, and the seed of the
        dice is revealed. Its outcome is `done`.
    ApplyEffectCommand:
      type: object
      additionalProperties: false
      required: [type, target, effect]
      properties:
        type:
          type: string
          enum: [apply_effect]
        target:
          description: Who bears it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        effect:
          $ref: '#/components/schemas/EffectInput'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Put an effect on someone, in place of any with the same `id`. A combatant has at most 20. Where
        `settings.modifiers` allows, a player may apply presets to its own combatants, with no `modifiers`
        or `sheet`, and replace only what a player applied. Its outcome is `done`.
    EndEffectCommand:
      type: object
      additionalProperties: false
      required: [type, target, effect_id]
      properties:
        type:
          type: string
          enum: [end_effect]
        target:
          description: Who bears it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        effect_id:
          $ref: '#/components/schemas/EffectId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        End an effect. A player may end only those that a player applied to its own combatants. Its outcome
        is `done`.
    PinCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [pin]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Whom it is aimed at. Never the actor.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: 'D20 games only. Pin someone that the actor grapples. Fifth edition (2014): a `grappler`
        restrains the one that it grapples, and itself. It spends the action, and is `pinned` or `resisted`.
        Pathfinder: a form of `maintain`, whose success is `pinned`.'
    WalkCommand:
      type: object
      additionalProperties: false
      required: [type, actor, feet]
      properties:
        type:
          type: string
          enum: [walk]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        feet:
          type: integer
          description: How far.
          minimum: 0
          maximum: 1000
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: 'D20 games only. Move, and take any captives along. Its outcome is `done`. Fifth edition:
        crawling and dragging each cost a foot more for each foot. Pathfinder: it is a move action.'
    StandCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [stand]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: 'D20 games only. Stop being `prone`. Its outcome is `done`. Fifth edition: it costs
        half the speed. Pathfinder: it is a move action.'
    EndTurnCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [end_turn]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        D20 games only. End the open turn, which is the actor's unless the command is forced. Its outcome
        is `done`.
    StartTurnCommand:
      type: object
      additionalProperties: false
      required: [type, target]
      properties:
        type:
          type: string
          enum: [start_turn]
        target:
          description: Whose turn it is.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        D20 games and game master only. End the open turn, and start another. Its outcome is `done`.
    ShoveCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [shove]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Whom it is aimed at. Never the actor.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        effect:
          type: string
          description: 'A push ends the target''s grapples of reach 5 or less. Default: `prone`.'
          enum: [prone, push]
        using:
          type: string
          description: >-
            Fifth edition only: what to spend in place of the usual cost, on your word that a feature
            allows it. A reaction may come out of turn, and a legendary action only then.
          enum: [bonus, reaction, legendary]
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Fifth edition only. Knock someone prone, or push it 5 feet. Uses one attack. Its outcome is `shoved`
        or `resisted`.
    RescueCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [rescue]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Whom to free. Never the actor.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        holder:
          description: 'Whom to free it from. Default: the oldest hold that allows a rescue.'
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        effect_id:
          description: 'The effect to free it from. Default: with no such hold, the oldest that allows
            it.'
          allOf:
            - $ref: '#/components/schemas/EffectId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Fifth edition only. Free another from a hold or an effect that allows it. Spends the action. Its
        outcome is `still_held`, `shed` (other holders remain) or `escaped`.
    TeleportCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [teleport]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Fifth edition only. Leave every hold, on either side, and every effect that could be escaped.
        It costs nothing here, and may come out of turn. Its outcome is `done`.
    SaveCommand:
      type: object
      additionalProperties: false
      required: [type, actor, ability, dc]
      properties:
        type:
          type: string
          enum: [save]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        ability:
          type: string
          description: What it saves with.
          enum: [strength, dexterity, constitution, intelligence, wisdom, charisma]
        dc:
          type: integer
          description: What the save must reach.
          minimum: 0
          maximum: 99
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Fifth edition only. Any saving throw. It costs nothing, and anyone alive may make one at any time.
        Its outcome is `passed` or `failed`.
    DeathSaveCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [death_save]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Fifth edition only. A death save, for someone who is `down`. It costs nothing, may come at any
        time, and is never rolled unasked. Its outcome is `passed` or `failed`.
    ImproveCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [improve]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Powers & Perils only. The holder rolls for a new control, which replaces the old even when lower.
        Spends the action, and may be out of turn; see `options.improve`. Its outcome is `regripped` or
        `lost_grip`.
    SqueezeCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [squeeze]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Powers & Perils only. The holder does subdual damage, once a round and without spending the action.
        Its outcome is `squeezed`.
    RecoverGuardCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [recover_guard]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Powers & Perils only. Get back a shield or parry that was lost in a hold. Spends the action. Its
        outcome is `done`.
    MaintainCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [maintain]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Its captive.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        effect:
          type: string
          description: >-
            What a success does. A `hazard` is a move into danger, which gives the captive a free escape.
            Default: `damage`.
          enum: [damage, move, hazard, none]
        attack:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          minLength: 1
          description: 'For `damage`: the attack whose damage it deals. Default: the one that took the
            hold.'
        nonlethal:
          type: boolean
          description: 'For `damage`: whether it is nonlethal. Default: as the attack is.'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Pathfinder only. Keep up a grapple, as its holder must in each later turn. It is a standard action,
        or a move with `greater_grapple`. Its outcome is `kept` or `lost_grip`; with that feat perhaps
        `resisted`; and for a `hazard` perhaps `escaped` or `reversed`.
    TieCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [tie]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Its captive.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Pathfinder only. Tie up a captive, at -10 unless it is pinned or helpless. It is a form of `maintain`,
        whose success is `bound`.
    SwallowCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [swallow]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Its captive.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Pathfinder only. Swallow a captive that has been held since before this turn, by an attack with
        `swallow`. It is a form of `maintain`, whose success is `swallowed`.
    AidCommand:
      type: object
      additionalProperties: false
      required: [type, actor, target]
      properties:
        type:
          type: string
          enum: [aid]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        target:
          description: Whom to help. Never the actor.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Pathfinder only. Add 2 to the next check of someone on either side of a grapple. It is a standard
        action. Its outcome is `hit` or `missed`.
    ContestCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [contest]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        from:
          description: Which holder. It may be left out when there is only one.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Vampire only. Either side of a hold calls for the round's opposed roll, from the round after the
        hold starts. Spends both sides' actions. Its outcome is `tied`, `damaged`, `bitten`, `fed`, `immobilized`,
        `kept`, `released`, `broke_free` or `turned`.
    ActivateCommand:
      type: object
      additionalProperties: false
      required: [type, actor, power]
      properties:
        type:
          type: string
          enum: [activate]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        power:
          type: string
          description: One of the actor's `powers` that is not on yet.
          enum:
            - lethal_body
            - resilience
            - prowess
            - feral_weapons
            - toughness
            - relentless_grasp
            - fist_of_caine
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Vampire only. Rouse the Blood to turn on a power for the rest of the encounter, without spending
        the action. Its outcome is `done` or `denied`.
    DeactivateCommand:
      type: object
      additionalProperties: false
      required: [type, actor, power]
      properties:
        type:
          type: string
          enum: [deactivate]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        power:
          type: string
          description: One of the actor's `active_powers`.
          enum:
            - lethal_body
            - resilience
            - prowess
            - feral_weapons
            - toughness
            - relentless_grasp
            - fist_of_caine
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: Vampire only. Turn a power off, with no action and no roll. Its outcome is `done`.
    CheckCommand:
      type: object
      additionalProperties: false
      required: [type, actor, pool]
      properties:
        type:
          type: string
          enum: [check]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        pool:
          type: integer
          description: How many dice, with any impairment already taken off.
          minimum: 1
          maximum: 100
        difficulty:
          type: integer
          description: 'The successes needed. Default: 1.'
          minimum: 1
          maximum: 100
        hunger:
          type: boolean
          description: >-
            False leaves out the Hunger dice and the Blood Surge, as for frenzy. Default: true.
        label:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: What the roll is for.
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Vampire only. Any other roll, such as Dominate or Stealth, without spending the action. Its outcome
        is `passed` or `failed`.
    RouseCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [rouse]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Vampire only. Make a Rouse check, without spending the action. Its outcome is `done`.
    MendCommand:
      type: object
      additionalProperties: false
      required: [type, actor]
      properties:
        type:
          type: string
          enum: [mend]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Vampire only. Make a Rouse check and heal Superficial damage by Blood Potency, once a round and
        without spending the action. Its outcome is `done`.
    MoveCommand:
      type: object
      additionalProperties: false
      required: [type, actor, meters]
      properties:
        type:
          type: string
          enum: [move]
        actor:
          description: Who does it.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        meters:
          type: number
          description: How far.
          format: double
          minimum: 0
          maximum: 1000
        force:
          $ref: '#/components/schemas/Force'
        choices:
          $ref: '#/components/schemas/Choices'
        dice:
          $ref: '#/components/schemas/EnteredDice'
        modifiers:
          $ref: '#/components/schemas/Modifiers'
      description: >-
        Vampire only. Record movement, without spending the action. A holder who moves more than 1 meter
        in a round lets go. Its outcome is `done`.
    EffectAppliedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [effect_applied]
        data:
          type: object
          description: An effect began, or replaced one with the same id.
          required: [combatant, effect_id]
          properties:
            combatant:
              description: Who bears it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            effect_id:
              $ref: '#/components/schemas/EffectId'
      description: An effect began, or replaced one with the same id.
    EffectEndedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [effect_ended]
        data:
          type: object
          description: An effect ended.
          required: [combatant, effect_id, reason]
          properties:
            combatant:
              description: Who bore it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            effect_id:
              $ref: '#/components/schemas/EffectId'
            reason:
              type: string
              description: Why.
              x-extensible-enum:
                - dismissed
                - expired
                - source_lost
                - hold_ended
                - saved
                - escaped
                - encounter_ended
      description: An effect ended.
    EncounterCreatedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [encounter_created]
        data:
          type: object
          description: The encounter began.
          required: [ruleset]
          properties:
            ruleset:
              $ref: '#/components/schemas/RulesetId'
      description: The encounter began.
    EncounterImportedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [encounter_imported]
        data:
          type: object
          description: The encounter was loaded from an archive.
      description: The encounter was loaded from an archive.
    SeedReplacedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [seed_replaced]
        data:
          type: object
          description: The database was restored, so the dice have a fresh seed.
          required: [commitment]
          properties:
            commitment:
              type: string
              description: The SHA-256 of the 32-byte seed, in hex.
      description: The database was restored, so the dice have a fresh seed.
    EncounterUpdatedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [encounter_updated]
        data:
          type: object
          description: The encounter's name, options, settings or metadata changed.
      description: The encounter's name, options, settings or metadata changed.
    EncounterEndedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [encounter_ended]
        data:
          type: object
          description: The encounter is over.
      description: The encounter is over.
    RoundStartedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [round_started]
        data:
          type: object
          description: A new round began.
          required: [round]
          properties:
            round:
              type: integer
              description: Its number.
      description: A new round began.
    CombatantAddedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [combatant_added]
        data:
          type: object
          description: Someone joined the fight.
          required: [combatant]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: Someone joined the fight.
    CombatantUpdatedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [combatant_updated]
        data:
          type: object
          description: A combatant was patched. The `text` says how.
          required: [combatant]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: A combatant was patched. The `text` says how.
    CombatantRevealedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [combatant_revealed]
        data:
          type: object
          description: Someone who was hidden has appeared. Its sheet is still secret.
          required: [combatant]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: Someone who was hidden has appeared. Its sheet is still secret.
    CombatantRemovedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [combatant_removed]
        data:
          type: object
          description: Someone left the fight.
          required: [combatant]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: Someone left the fight.
    DeclaredEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [declared]
        data:
          type: object
          description: Someone announced the intent to grapple.
          required: [actor, target]
          properties:
            actor:
              description: Who did it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            target:
              description: Whom it was aimed at.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: Someone announced the intent to grapple.
    PassedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [passed]
        data:
          type: object
          description: Someone spent the action on nothing.
          required: [actor]
          properties:
            actor:
              description: Who passed.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: Someone spent the action on nothing.
    RolledEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [rolled]
        data:
          type: object
          description: Dice were rolled or entered. The `Roll` has the details.
          required: [combatant, name, source]
          properties:
            combatant:
              description: Who rolled.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            name:
              type: string
              description: The name of the roll.
            source:
              type: string
              description: Whether the server rolled it, or someone entered it.
              x-extensible-enum: [server, manual]
            faces:
              type: array
              description: What each die shows.
              items:
                type: integer
            total:
              type: integer
              description: What it came to, such as an adjusted d20 or d100, damage, or successes.
            result:
              type: string
              description: 'Powers & Perils: the result on the combat table.'
              x-extensible-enum: [deadly, severe, hit, shield, miss]
            special_dice:
              type: integer
              description: >-
                How many of the last faces are not those of regular dice: in Vampire, the Hunger dice.
      description: Dice were rolled or entered. The `Roll` has the details.
    RuleAppliedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [rule_applied]
        data:
          type: object
          description: >-
            A rule changed the course of a command. Its `text` says how, and other events report the effect.
          required: [combatant]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: A rule changed the course of a command. Its `text` says how, and other events report
        the effect.
    AttackFailedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [attack_failed]
        data:
          type: object
          description: A grapple or a strike came to nothing.
          required: [actor, target, outcome]
          properties:
            actor:
              description: Who did it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            target:
              description: Whom it was aimed at.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            outcome:
              $ref: '#/components/schemas/Outcome'
      description: A grapple or a strike came to nothing.
    HoldTakenEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [hold_taken]
        data:
          type: object
          description: A hold began.
          required: [grapple, holder, held]
          properties:
            grapple:
              type: integer
              description: The hold's id.
            holder:
              description: Who holds.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            held:
              description: Who is held.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            attack:
              type: string
              description: >-
                D20 games only: the id of the attack that took it, or `fists`. Left out when the holder
                is secret from the caller.
            pinned:
              type: boolean
              description: 'D20 games only: whether a `pin` is on.'
            swallowed:
              type: boolean
              description: 'D20 games only: whether the captive is inside the holder.'
            escape_dc:
              type: integer
              description: >-
                Fifth edition only: what a check to escape must reach. Null for a contest and for a swallow
                with no way out, and left out when the holder is secret from the caller.
              nullable: true
              x-omitempty: true
            attached:
              type: boolean
              description: 'Fifth edition only: true if the holder rides on its captive, who is not grappled.'
            engulfed:
              type: boolean
              description: 'Fifth edition only: true if the captive is `swallowed` by an attack that `engulfs`.'
            limb:
              description: >-
                Fifth edition only: the limb that holds, if it can be struck, with the hit points that
                it has left. Left out when the holder is secret from the caller.
              allOf:
                - $ref: '#/components/schemas/Dnd5eLimb'
            control:
              type: integer
              description: >-
                Powers & Perils only: how firm the hold is. Left out when the holder is secret from the
                caller.
            limb_only:
              type: boolean
              description: 'Pathfinder only: whether it is held with one limb, so that the holder is not
                `grappled`.'
            turns_left:
              type: integer
              description: >-
                Pathfinder only: it lapses once this many of its holder's turns have ended, unless it
                is maintained. Null for a swallow.
              nullable: true
              x-omitempty: true
            fresh:
              type: boolean
              description: 'Pathfinder only: whether the holder''s turn in which it was taken has yet
                to end.'
            cut:
              type: integer
              description: >-
                Pathfinder only: the damage that a swallow has taken from inside. Left out when the holder
                is secret from the caller.
            immobilized:
              type: boolean
              description: 'Vampire only: whether this hold immobilizes.'
      description: A hold began.
    HoldChangedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [hold_changed]
        data:
          type: object
          description: The state of a hold changed.
          required: [grapple, holder, held]
          properties:
            grapple:
              type: integer
              description: The hold's id.
            holder:
              description: Who holds.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            held:
              description: Who is held.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            attack:
              type: string
              description: >-
                D20 games only: the id of the attack that took it, or `fists`. Left out when the holder
                is secret from the caller.
            pinned:
              type: boolean
              description: 'D20 games only: whether a `pin` is on.'
            swallowed:
              type: boolean
              description: 'D20 games only: whether the captive is inside the holder.'
            escape_dc:
              type: integer
              description: >-
                Fifth edition only: what a check to escape must reach. Null for a contest and for a swallow
                with no way out, and left out when the holder is secret from the caller.
              nullable: true
              x-omitempty: true
            attached:
              type: boolean
              description: 'Fifth edition only: true if the holder rides on its captive, who is not grappled.'
            engulfed:
              type: boolean
              description: 'Fifth edition only: true if the captive is `swallowed` by an attack that `engulfs`.'
            limb:
              description: >-
                Fifth edition only: the limb that holds, if it can be struck, with the hit points that
                it has left. Left out when the holder is secret from the caller.
              allOf:
                - $ref: '#/components/schemas/Dnd5eLimb'
            control:
              type: integer
              description: >-
                Powers & Perils only: how firm the hold is. Left out when the holder is secret from the
                caller.
            limb_only:
              type: boolean
              description: 'Pathfinder only: whether it is held with one limb, so that the holder is not
                `grappled`.'
            turns_left:
              type: integer
              description: >-
                Pathfinder only: it lapses once this many of its holder's turns have ended, unless it
                is maintained. Null for a swallow.
              nullable: true
              x-omitempty: true
            fresh:
              type: boolean
              description: 'Pathfinder only: whether the holder''s turn in which it was taken has yet
                to end.'
            cut:
              type: integer
              description: >-
                Pathfinder only: the damage that a swallow has taken from inside. Left out when the holder
                is secret from the caller.
            immobilized:
              type: boolean
              description: 'Vampire only: whether this hold immobilizes.'
      description: The state of a hold changed.
    HoldEndedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [hold_ended]
        data:
          type: object
          description: A hold ended.
          required: [grapple, holder, held, reason]
          properties:
            grapple:
              type: integer
              description: The hold's id.
            holder:
              description: Who holds.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            held:
              description: Who is held.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            reason:
              type: string
              description: Why.
              x-extensible-enum:
                - released
                - escaped
                - holder_down
                - dead
                - removed
                - encounter_ended
                - interference
                - swallowed
                - regurgitated
                - severed
                - teleported
                - reversed
                - lost_grip
                - lapsed
                - bound
                - ruptured
                - relinquished
                - disengaged
      description: A hold ended.
    DamagedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [damaged]
        data:
          type: object
          description: Someone took damage of one kind.
          required: [combatant]
          properties:
            combatant:
              description: Who took it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            source:
              description: Who dealt it, if anyone in the fight did.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            kind:
              $ref: '#/components/schemas/DamageKind'
            amount:
              type: integer
              description: How much, after every reduction.
            nonlethal:
              type: boolean
              description: 'Pathfinder only: true if the damage is nonlethal.'
      description: Someone took damage of one kind.
    HealedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [healed]
        data:
          type: object
          description: Damage of one kind was taken off someone.
          required: [combatant]
          properties:
            combatant:
              description: Who was healed.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            kind:
              $ref: '#/components/schemas/DamageKind'
            amount:
              type: integer
              description: How much was taken off.
      description: Damage of one kind was taken off someone.
    ConditionsChangedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [conditions_changed]
        data:
          type: object
          description: Conditions that follow from a sheet, such as `down`, began or ended.
          required: [combatant, gained, lost]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            gained:
              type: array
              description: Those that began.
              items:
                $ref: '#/components/schemas/Condition'
            lost:
              type: array
              description: Those that ended.
              items:
                $ref: '#/components/schemas/Condition'
      description: Conditions that follow from a sheet, such as `down`, began or ended.
    PromptOpenedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [prompt_opened]
        data:
          type: object
          description: A command began to wait for a choice or a roll.
          required: [prompt, combatant, kind, name]
          properties:
            prompt:
              type: string
              description: The prompt's id.
            combatant:
              description: Whose choice or roll it is.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            kind:
              type: string
              description: Whether it asks for a choice or a roll.
              x-extensible-enum: [choice, dice]
            name:
              type: string
              description: The name of the choice or roll.
      description: A command began to wait for a choice or a roll.
    PromptClosedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [prompt_closed]
        data:
          type: object
          description: A prompt was answered or withdrawn.
          required: [prompt, combatant, kind, name, answered]
          properties:
            prompt:
              type: string
              description: The prompt's id.
            combatant:
              description: Whose choice or roll it is.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            kind:
              type: string
              description: Whether it asks for a choice or a roll.
              x-extensible-enum: [choice, dice]
            name:
              type: string
              description: The name of the choice or roll.
            answered:
              type: boolean
              description: False if it was withdrawn.
            choice:
              type: string
              description: The option that was picked.
            timed_out:
              type: boolean
              description: True if the server answered, because time had run out.
      description: A prompt was answered or withdrawn.
    ForcedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [forced]
        data:
          type: object
          description: A game master sent a command with `force`.
          required: [command]
          properties:
            command:
              $ref: '#/components/schemas/CommandType'
      description: A game master sent a command with `force`.
    CommandResolvedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [command_resolved]
        data:
          type: object
          description: Carries the `outcome` of a command whose last event not everyone may read.
          required: [command]
          properties:
            command:
              $ref: '#/components/schemas/LoggedCommandType'
      description: Carries the `outcome` of a command whose last event not everyone may read.
    UndoneEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [undone]
        data:
          type: object
          description: A command was taken back.
          required: [command_id, command, versions]
          properties:
            command_id:
              type: integer
              description: Its id.
            command:
              $ref: '#/components/schemas/LoggedCommandType'
            versions:
              type: array
              description: The versions that it and its answers made.
              items:
                type: integer
      description: A command was taken back.
    TurnStartedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [turn_started]
        data:
          type: object
          description: 'D20 games: a turn began.'
          required: [combatant]
          properties:
            combatant:
              description: Whose turn.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: 'D20 games: a turn began.'
    TurnEndedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [turn_ended]
        data:
          type: object
          description: 'D20 games: a turn ended.'
          required: [combatant]
          properties:
            combatant:
              description: Whose turn.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: 'D20 games: a turn ended.'
    WalkedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [walked]
        data:
          type: object
          description: 'D20 games: someone moved.'
          required: [actor, feet, dragged]
          properties:
            actor:
              description: Who did it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            feet:
              type: integer
              description: How far.
            dragged:
              type: array
              description: The captives that came along.
              items:
                $ref: '#/components/schemas/CombatantId'
      description: 'D20 games: someone moved.'
    EscapeTriedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [escape_tried]
        data:
          type: object
          description: 'The d20 games have it too, with only the `outcome`. Powers & Perils: someone tried
            to get out of a hold. The events of any holds that this changed or ended follow.'
          required: [grapple, holder, held, outcome]
          properties:
            grapple:
              type: integer
              description: The hold's id.
            holder:
              description: Who holds.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            held:
              description: Who is held.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            outcome:
              $ref: '#/components/schemas/Outcome'
            points:
              type: integer
              description: The escape points, with size counted. A miss has none.
            control:
              type: integer
              description: 'What they were measured against: every holder''s control together.'
            needed:
              type: integer
              description: The fewest points that would have had an effect.
      description: 'The d20 games have it too, with only the `outcome`. Powers & Perils: someone tried
        to get out of a hold. The events of any holds that this changed or ended follow.'
    ShovedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [shoved]
        data:
          type: object
          description: 'Fifth edition: a shove worked.'
          required: [actor, target, effect]
          properties:
            actor:
              description: Who did it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            target:
              description: Who was shoved.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            effect:
              type: string
              description: What it did.
              x-extensible-enum: [prone, push]
      description: 'Fifth edition: a shove worked.'
    ActTriedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [act_tried]
        data:
          type: object
          description: 'Powers & Perils: someone held rolled for the chance to act.'
          required: [grapple, holder, held, may_act]
          properties:
            grapple:
              type: integer
              description: The hold's id.
            holder:
              description: Who holds.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            held:
              description: Who is held.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            may_act:
              type: boolean
              description: Whether it got the chance.
      description: 'Powers & Perils: someone held rolled for the chance to act.'
    GuardChangedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [guard_changed]
        data:
          type: object
          description: 'Powers & Perils: a shield or parry was lost, or got back.'
          required: [combatant, lost]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            lost:
              type: boolean
              description: Whether it is now lost.
      description: 'Powers & Perils: a shield or parry was lost, or got back.'
    ConflictEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [conflict]
        data:
          type: object
          description: 'Vampire: how an opposed roll, or one against a Difficulty, came out.'
          required: [sides]
          properties:
            sides:
              type: object
              description: >-
                Each combatant who rolled, by id. One that is secret from the caller may be left out.
              additionalProperties:
                $ref: '#/components/schemas/ConflictSide'
            difficulty:
              type: integer
              description: The successes needed, when no one rolled against it.
            margin:
              type: integer
              description: The winner's lead. It is 0 for a tie or a missed Difficulty.
      description: 'Vampire: how an opposed roll, or one against a Difficulty, came out.'
    HoldKeptEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [hold_kept]
        data:
          type: object
          description: 'Vampire: a contest left the hold as it was, with the outcome `tied` or `kept`.'
          required: [grapple, holder, held, outcome]
          properties:
            grapple:
              type: integer
              description: The hold's id.
            holder:
              description: Who holds.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            held:
              description: Who is held.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            outcome:
              $ref: '#/components/schemas/Outcome'
      description: 'Vampire: a contest left the hold as it was, with the outcome `tied` or `kept`.'
    FedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [fed]
        data:
          type: object
          description: 'Vampire: a holder drank from the one it holds.'
          required: [grapple, holder, held]
          properties:
            grapple:
              type: integer
              description: The hold's id.
            holder:
              description: Who holds.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            held:
              description: Who is held.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: 'Vampire: a holder drank from the one it holds.'
    HungerChangedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [hunger_changed]
        data:
          type: object
          description: 'Vampire: Hunger rose or fell.'
          required: [combatant, change, hunger]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            change:
              type: integer
              description: By how much; negative if it fell.
            hunger:
              type: integer
              description: The Hunger now.
      description: 'Vampire: Hunger rose or fell.'
    WillpowerSpentEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [willpower_spent]
        data:
          type: object
          description: 'Vampire: a re-roll marked the Willpower track.'
          required: [combatant, superficial, aggravated]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            superficial:
              type: integer
              description: Its Superficial marks now.
            aggravated:
              type: integer
              description: Its Aggravated marks now.
      description: 'Vampire: a re-roll marked the Willpower track.'
    PowerActivatedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [power_activated]
        data:
          type: object
          description: 'Vampire: a power was turned on.'
          required: [combatant]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            power:
              type: string
              description: Which.
              x-extensible-enum:
                - lethal_body
                - resilience
                - prowess
                - feral_weapons
                - toughness
                - relentless_grasp
                - fist_of_caine
      description: 'Vampire: a power was turned on.'
    PowerDeactivatedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [power_deactivated]
        data:
          type: object
          description: 'Vampire: a power was turned off.'
          required: [combatant, power]
          properties:
            combatant:
              description: Whom it concerns.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            power:
              type: string
              description: Which.
              x-extensible-enum:
                - lethal_body
                - resilience
                - prowess
                - feral_weapons
                - toughness
                - relentless_grasp
                - fist_of_caine
      description: 'Vampire: a power was turned off.'
    ActedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [acted]
        data:
          type: object
          description: 'Vampire: someone did something that Clinch does not model.'
          required: [actor, description]
          properties:
            actor:
              description: Who did it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            target:
              description: Whom it was aimed at.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            description:
              type: string
              description: What it was, as sent.
      description: 'Vampire: someone did something that Clinch does not model.'
    DeniedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [denied]
        data:
          type: object
          description: 'Vampire: the game master turned down an `act` or an `activate`.'
          required: [actor]
          properties:
            actor:
              description: Who tried.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
      description: 'Vampire: the game master turned down an `act` or an `activate`.'
    MovedEvent:
      type: object
      required: [type, data]
      properties:
        type:
          type: string
          enum: [moved]
        data:
          type: object
          description: 'Vampire: someone moved.'
          required: [actor, meters]
          properties:
            actor:
              description: Who did it.
              allOf:
                - $ref: '#/components/schemas/CombatantId'
            meters:
              type: number
              description: How far.
              format: double
      description: 'Vampire: someone moved.'
    ActionPage:
      type: object
      description: One page of actions.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Action'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    CampaignPage:
      type: object
      description: One page of campaigns.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Campaign'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    CampaignSeatPage:
      type: object
      description: One page of a campaign's seats.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CampaignSeat'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    CharacterPage:
      type: object
      description: One page of characters.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Character'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    EncounterPage:
      type: object
      description: One page of encounters.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Encounter'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    EventPage:
      type: object
      description: One page of events.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    GrapplePage:
      type: object
      description: One page of holds.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Grapple'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    RollPage:
      type: object
      description: One page of rolls.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Roll'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    RulesetPage:
      type: object
      description: One page of rulesets.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Ruleset'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    SeatPage:
      type: object
      description: One page of seats.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
    Encounter:
      type: object
      description: One fight, as the caller may see it.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - combatants
        - id
        - status
        - version
        - last_seq
        - round
        - turn
        - grapples
        - prompts
        - warnings
        - dice
        - created_at
        - updated_at
      properties:
        campaign_id:
          type: string
          nullable: true
          description: >-
            The campaign that it belongs to, whose ruleset, options and settings it starts from.
          format: uuid
          x-omitempty: true
        ruleset:
          type: string
          description: 'The game.'
          enum: [dnd5e, perils, pf1e, vampire]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/RulesetOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        combatants:
          type: array
          description: At most 100. More can join later, with `add_combatant`.
          items:
            $ref: '#/components/schemas/Combatant'
          anyOf:
            - maxItems: 0
            - minItems: 1
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        status:
          type: string
          description: An `ended` encounter can be read, but takes no more commands.
          x-extensible-enum: [active, ended]
        version:
          type: integer
          description: 1 when created, and 1 more for each accepted command.
        last_seq:
          type: integer
          description: The `seq` of the latest event. Open the stream after it to miss nothing.
        round:
          type: integer
          description: Starts at 1. Powers & Perils calls it a phase.
        turn:
          type: string
          nullable: true
          description: >-
            The id of the combatant whose turn it is. Null when nobody has it, or that combatant is hidden
            from the caller. In `free` order only a d20 game's `start_turn` sets it.
        grapples:
          type: array
          description: 'The active holds, oldest first.'
          items:
            $ref: '#/components/schemas/Grapple'
        prompts:
          type: array
          description: >-
            What the waiting commands need, starting with the one that was sent or answered last.
          items:
            $ref: '#/components/schemas/Prompt'
        warnings:
          type: array
          description: What the people at the table should know about this encounter.
          items:
            $ref: '#/components/schemas/Warning'
        dice:
          $ref: '#/components/schemas/FairDice'
        created_at:
          type: string
          description: When it was created or imported.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
      allOf:
        - oneOf:
            - $ref: '#/components/schemas/Dnd5eEncounter'
            - $ref: '#/components/schemas/PerilsEncounter'
            - $ref: '#/components/schemas/Pf1eEncounter'
            - $ref: '#/components/schemas/VampireEncounter'
          x-narrows: true
    CampaignInput:
      type: object
      description: A group's lasting table. Its encounters start from its options and settings.
      required: [ruleset]
      additionalProperties: false
      properties:
        ruleset:
          type: string
          description: The game. It cannot change.
          enum: [dnd5e, perils, pf1e, vampire]
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'A title for people to read. Default: empty.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
          maxLength: 200
          x-omitempty: true
        options:
          $ref: '#/components/schemas/OptionsInput'
        settings:
          $ref: '#/components/schemas/SettingsInput'
        metadata:
          $ref: '#/components/schemas/Metadata'
        id:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        version:
          type: integer
          minimum: -2147483648
          maximum: 2147483647
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        created_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        updated_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
    Campaign:
      type: object
      description: A group's lasting table. Its encounters start from its options and settings.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - id
        - version
        - created_at
        - updated_at
      properties:
        ruleset:
          type: string
          description: The game. It cannot change.
          enum: [dnd5e, perils, pf1e, vampire]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/RulesetOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        version:
          type: integer
          description: >-
            1 when created, and 1 more for each patch. Its characters, seats and encounters do not change
            it.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
      allOf:
        - oneOf:
            - $ref: '#/components/schemas/Dnd5eCampaign'
            - $ref: '#/components/schemas/PerilsCampaign'
            - $ref: '#/components/schemas/Pf1eCampaign'
            - $ref: '#/components/schemas/VampireCampaign'
          x-narrows: true
    CharacterInput:
      type: object
      description: A combatant that lasts from one encounter to the next, or one to make copies of.
      required: [sheet]
      additionalProperties: false
      properties:
        id:
          description: The one in its path.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/SheetInput'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `ask`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        version:
          type: integer
          minimum: -2147483648
          maximum: 2147483647
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        encounter_id:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
        created_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        updated_at:
          type: string
          maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
    Character:
      type: object
      description: A combatant that lasts from one encounter to the next, or one to make copies of.
      required:
        - id
        - sheet
        - name
        - initiative
        - dice
        - choices
        - defaults
        - team
        - secret
        - hidden
        - metadata
        - version
        - encounter_id
        - created_at
        - updated_at
      properties:
        id:
          description: The one in its path.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/Sheet'
        name:
          type: string
          description: 'What the log calls it.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          additionalProperties:
            type: string
          example:
            defense: brawl
        team:
          type: string
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
        metadata:
          $ref: '#/components/schemas/Metadata'
        version:
          type: integer
          description: >-
            1 more each time that it is replaced, patched or written back. It starts at 1, or above the
            version of every character that the campaign has deleted.
        encounter_id:
          type: string
          nullable: true
          description: The active encounter that it is in.
          format: uuid
        created_at:
          type: string
          description: When it was created.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
        gauges:
          type: array
          description: >-
            Quantities for bars or rows of boxes. The first is `health`: the hit points or empty boxes
            left. The game's others come and go as they matter.
          items:
            $ref: '#/components/schemas/Gauge'
        stats:
          type: string
          description: A line of its main figures, to show beside its name.
        conditions:
          type: array
          description: What follows from its sheet.
          items:
            $ref: '#/components/schemas/Condition'
    Dnd5eLimb:
      type: object
      nullable: true
      description: >-
        The tentacle or the like that holds, if a `strike` with `limb_holding` can destroy it, or null.
      required: [ac, hit_points, immunities]
      properties:
        ac:
          type: integer
          description: Its Armor Class.
        hit_points:
          type: integer
          description: The damage that destroys it.
        immunities:
          type: array
          description: 'Types of damage that do nothing to it, besides its owner''s.'
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
      x-omitempty: true
    RulesetOptions:
      description: A game's variants and tables, in the form of the encounter's ruleset.
      anyOf:
        - $ref: '#/components/schemas/Dnd5eOptions'
        - $ref: '#/components/schemas/PerilsOptions'
        - $ref: '#/components/schemas/Pf1eOptions'
        - $ref: '#/components/schemas/VampireOptions'
    SheetPatch:
      description: Changes to `Sheet`. Null puts a field back to its default.
      anyOf:
        - $ref: '#/components/schemas/Dnd5eSheetPatch'
        - $ref: '#/components/schemas/PerilsSheetPatch'
        - $ref: '#/components/schemas/Pf1eSheetPatch'
        - $ref: '#/components/schemas/VampireSheetPatch'
    WholeCombatantInput:
      type: object
      description: A `CombatantInput` that has its sheet.
      required: [id, sheet]
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/SheetInput'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `ask`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
    Dnd5eSheetInput:
      type: object
      description: A fifth-edition creature.
      required: [hit_points]
      additionalProperties: false
      properties:
        hit_points:
          type: integer
          description: Its hit point maximum.
          minimum: 1
          maximum: 99999
        size:
          type: string
          description: 'How large it is. Default: `medium`.'
          enum: [tiny, small, medium, large, huge, gargantuan]
        strength:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 30
        dexterity:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 30
        constitution:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 30
        intelligence:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 30
        wisdom:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 30
        charisma:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 30
        proficiency:
          type: integer
          description: 'Its proficiency bonus. Default: 2.'
          minimum: 0
          maximum: 99
        athletics:
          type: integer
          description: 'Its whole Athletics bonus. Null is the Strength modifier. Default: null.'
          nullable: true
          minimum: -99
          maximum: 99
          x-omitempty: true
        acrobatics:
          type: integer
          description: 'Its whole Acrobatics bonus. Null is the Dexterity modifier. Default: null.'
          nullable: true
          minimum: -99
          maximum: 99
          x-omitempty: true
        ac:
          type: integer
          description: 'Armor Class. Null is 10 plus the Dexterity modifier. Default: null.'
          nullable: true
          minimum: 0
          maximum: 99
          x-omitempty: true
        saves:
          $ref: '#/components/schemas/Dnd5eSavesInput'
        speed:
          type: integer
          description: 'The feet that it can move in a round. Default: 30.'
          minimum: 0
          maximum: 1000
        hands:
          type: integer
          description: 'The hands that it has free to grapple with. Default: 2.'
          minimum: 0
          maximum: 99
        attacks_per_action:
          type: integer
          description: 'The attacks that one action gives it. Default: 1.'
          minimum: 1
          maximum: 99
        unarmed_damage:
          type: string
          format: amount
          minLength: 1
          maxLength: 120
          description: >-
            The damage of its fists before the ability modifier: dice, or a whole number. Default: `1`.
        features:
          type: array
          description: >-
            Feats and traits that bear on holds. The effect `rage` gives `raging`, and its damage too.
            Default: none.
          maxItems: 20
          items:
            type: string
            enum: [grappler, martial_arts, powerful_build, raging]
        resistances:
          type: array
          description: 'The types of damage that are halved. Default: none.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
        vulnerabilities:
          type: array
          description: 'The types of damage that are doubled. Default: none.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
        immunities:
          type: array
          description: 'The types of damage that do nothing. Default: none.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
        mundane_resistances:
          $ref: '#/components/schemas/Dnd5eMundaneInput'
        mundane_immunities:
          $ref: '#/components/schemas/Dnd5eMundaneInput'
        condition_immunities:
          type: array
          description: 'What no hold, shove, swallower or effect can give it. Default: none.'
          maxItems: 20
          items:
            type: string
            enum:
              - grappled
              - blinded
              - charmed
              - deafened
              - frightened
              - incapacitated
              - invisible
              - paralyzed
              - petrified
              - poisoned
              - prone
              - restrained
              - stunned
              - unconscious
        conditions:
          type: array
          description: >-
            Its conditions that no hold or effect causes. `charmed` and `deafened` are only labels. Default:
            none.
          maxItems: 20
          items:
            type: string
            enum:
              - blinded
              - charmed
              - deafened
              - frightened
              - incapacitated
              - invisible
              - paralyzed
              - petrified
              - poisoned
              - prone
              - restrained
              - stunned
              - unconscious
        exhaustion:
          type: integer
          description: 'Its level of exhaustion, by the edition''s rules. At 6 it is dead. Default: 0.'
          minimum: 0
          maximum: 6
        attacks:
          type: array
          description: 'What it can strike with, besides `fists`. Default: none.'
          maxItems: 20
          items:
            $ref: '#/components/schemas/Dnd5eAttackInput'
        legendary_actions:
          type: integer
          description: 'How many it has. They come back as its turn starts. Default: 0.'
          minimum: 0
          maximum: 99
        legendary_resistances:
          type: integer
          description: 'How many failed saves it may turn into successes. Default: 0.'
          minimum: 0
          maximum: 99
        legendary_resistances_used:
          type: integer
          description: 'A campaign''s character starts each encounter with none used. Default: 0.'
          minimum: 0
          maximum: 99
        notes:
          type: array
          description: 'What the other fields cannot say. No rule reads them. Default: none.'
          maxItems: 50
          items:
            type: string
            maxLength: 2000
            pattern: ^[^\x00-\x1F\x7F-\x9F]*$
            x-must-be: one line of text, without tabs or other control characters
        dies_at_zero:
          type: boolean
          description: 'Whether it dies at 0 hit points, as most monsters do. Default: false.'
        damage_taken:
          type: integer
          description: 'At most `hit_points`, where it is `down`. Default: 0.'
          minimum: 0
          maximum: 99999
        temporary_hit_points:
          type: integer
          description: 'Damage comes off these first. Default: 0.'
          minimum: 0
          maximum: 99999
        death_successes:
          type: integer
          description: 'Death saves passed. The third clears both marks. Default: 0.'
          minimum: 0
          maximum: 2
        death_failures:
          type: integer
          description: 'Death saves failed, and wounds taken at 0. The third kills. Default: 0.'
          minimum: 0
          maximum: 3
        dead:
          type: boolean
          description: 'Only a patch lifts it. Default: false.'
    Dnd5eSheetPatch:
      type: object
      description: Changes to `Dnd5eSheet`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        hit_points:
          type: integer
          description: Its hit point maximum.
          minimum: 1
          maximum: 99999
          nullable: true
          x-omitempty: true
        size:
          type: string
          description: 'How large it is.'
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          nullable: true
          x-omitempty: true
        strength:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 30
          nullable: true
          x-omitempty: true
        dexterity:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 30
          nullable: true
          x-omitempty: true
        constitution:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 30
          nullable: true
          x-omitempty: true
        intelligence:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 30
          nullable: true
          x-omitempty: true
        wisdom:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 30
          nullable: true
          x-omitempty: true
        charisma:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 30
          nullable: true
          x-omitempty: true
        proficiency:
          type: integer
          description: 'Its proficiency bonus.'
          minimum: 0
          maximum: 99
          nullable: true
          x-omitempty: true
        athletics:
          type: integer
          description: 'Its whole Athletics bonus. Null is the Strength modifier.'
          nullable: true
          minimum: -99
          maximum: 99
          x-omitempty: true
        acrobatics:
          type: integer
          description: 'Its whole Acrobatics bonus. Null is the Dexterity modifier.'
          nullable: true
          minimum: -99
          maximum: 99
          x-omitempty: true
        ac:
          type: integer
          description: 'Armor Class. Null is 10 plus the Dexterity modifier.'
          nullable: true
          minimum: 0
          maximum: 99
          x-omitempty: true
        saves:
          $ref: '#/components/schemas/Dnd5eSavesPatch'
        speed:
          type: integer
          description: 'The feet that it can move in a round.'
          minimum: 0
          maximum: 1000
          nullable: true
          x-omitempty: true
        hands:
          type: integer
          description: 'The hands that it has free to grapple with.'
          minimum: 0
          maximum: 99
          nullable: true
          x-omitempty: true
        attacks_per_action:
          type: integer
          description: 'The attacks that one action gives it.'
          minimum: 1
          maximum: 99
          nullable: true
          x-omitempty: true
        unarmed_damage:
          type: string
          format: amount
          minLength: 1
          maxLength: 120
          description: >-
            The damage of its fists before the ability modifier: dice, or a whole number.
          nullable: true
          x-omitempty: true
        features:
          type: array
          description: >-
            Feats and traits that bear on holds. The effect `rage` gives `raging`, and its damage too.
          maxItems: 20
          items:
            type: string
            enum: [grappler, martial_arts, powerful_build, raging]
          nullable: true
          x-omitempty: true
        resistances:
          type: array
          description: 'The types of damage that are halved.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
          nullable: true
          x-omitempty: true
        vulnerabilities:
          type: array
          description: 'The types of damage that are doubled.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
          nullable: true
          x-omitempty: true
        immunities:
          type: array
          description: 'The types of damage that do nothing.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
          nullable: true
          x-omitempty: true
        mundane_resistances:
          $ref: '#/components/schemas/Dnd5eMundanePatch'
        mundane_immunities:
          $ref: '#/components/schemas/Dnd5eMundanePatch'
        condition_immunities:
          type: array
          description: 'What no hold, shove, swallower or effect can give it.'
          maxItems: 20
          items:
            type: string
            enum:
              - grappled
              - blinded
              - charmed
              - deafened
              - frightened
              - incapacitated
              - invisible
              - paralyzed
              - petrified
              - poisoned
              - prone
              - restrained
              - stunned
              - unconscious
          nullable: true
          x-omitempty: true
        conditions:
          type: array
          description: >-
            Its conditions that no hold or effect causes. `charmed` and `deafened` are only labels.
          maxItems: 20
          items:
            type: string
            enum:
              - blinded
              - charmed
              - deafened
              - frightened
              - incapacitated
              - invisible
              - paralyzed
              - petrified
              - poisoned
              - prone
              - restrained
              - stunned
              - unconscious
          nullable: true
          x-omitempty: true
        exhaustion:
          type: integer
          description: 'Its level of exhaustion, by the edition''s rules. At 6 it is dead.'
          minimum: 0
          maximum: 6
          nullable: true
          x-omitempty: true
        attacks:
          type: array
          description: 'What it can strike with, besides `fists`.'
          maxItems: 20
          items:
            $ref: '#/components/schemas/Dnd5eAttackInput'
          nullable: true
          x-omitempty: true
        legendary_actions:
          type: integer
          description: 'How many it has. They come back as its turn starts.'
          minimum: 0
          maximum: 99
          nullable: true
          x-omitempty: true
        legendary_resistances:
          type: integer
          description: 'How many failed saves it may turn into successes.'
          minimum: 0
          maximum: 99
          nullable: true
          x-omitempty: true
        legendary_resistances_used:
          type: integer
          description: 'A campaign''s character starts each encounter with none used.'
          minimum: 0
          maximum: 99
          nullable: true
          x-omitempty: true
        notes:
          type: array
          description: 'What the other fields cannot say. No rule reads them.'
          maxItems: 50
          items:
            type: string
            maxLength: 2000
            pattern: ^[^\x00-\x1F\x7F-\x9F]*$
            x-must-be: one line of text, without tabs or other control characters
          nullable: true
          x-omitempty: true
        dies_at_zero:
          type: boolean
          description: 'Whether it dies at 0 hit points, as most monsters do.'
          nullable: true
          x-omitempty: true
        damage_taken:
          type: integer
          description: 'At most `hit_points`, where it is `down`.'
          minimum: 0
          maximum: 99999
          nullable: true
          x-omitempty: true
        temporary_hit_points:
          type: integer
          description: 'Damage comes off these first.'
          minimum: 0
          maximum: 99999
          nullable: true
          x-omitempty: true
        death_successes:
          type: integer
          description: 'Death saves passed. The third clears both marks.'
          minimum: 0
          maximum: 2
          nullable: true
          x-omitempty: true
        death_failures:
          type: integer
          description: 'Death saves failed, and wounds taken at 0. The third kills.'
          minimum: 0
          maximum: 3
          nullable: true
          x-omitempty: true
        dead:
          type: boolean
          description: 'Only a patch lifts it.'
          nullable: true
          x-omitempty: true
      nullable: true
    PerilsSheetInput:
      type: object
      description: A Powers & Perils combatant.
      required: [ocv, dcv, hit_points]
      additionalProperties: false
      properties:
        ocv:
          type: integer
          description: Offensive combat value.
          minimum: -99
          maximum: 999
        dcv:
          type: integer
          description: Defensive combat value.
          minimum: -99
          maximum: 999
        hit_points:
          type: integer
          description: It is `down` once its real and subdual damage together reach this.
          minimum: 1
          maximum: 99999
        hth:
          type: integer
          description: 'Hand-to-hand skill level. Default: 0.'
          minimum: 0
          maximum: 999
        damage_bonus:
          type: integer
          description: 'Added to its damage rolls: the strength bonus and the like. Default: 0.'
          minimum: -999
          maximum: 999
        damage:
          $ref: '#/components/schemas/PerilsSheetDamageInput'
        av:
          type: integer
          description: 'Armor value. Default: 0.'
          minimum: 0
          maximum: 999
        size:
          type: integer
          description: 'A human is 2, and a mountain giant 7 or 8. Default: 2.'
          minimum: 0
          maximum: 100
        guard:
          type: string
          description: >-
            What it wards off attacks with. `parry` is a two-handed or second weapon. Default: `none`.
          enum: [none, shield, parry]
        weapon:
          $ref: '#/components/schemas/PerilsWeaponInput'
        cestus:
          type: boolean
          description: 'Whether it wears a cestus, with which fists do real damage. Default: false.'
        gauntlet_av:
          type: integer
          description: 'The armor value of its gauntlets. From 2, fists do real damage. Default: 0.'
          minimum: 0
          maximum: 999
        dtv:
          type: integer
          nullable: true
          description: >-
            Death threshold: it is `dead` when `hit_points` less `real_damage` falls below this. With
            null it never dies. Default: null.
          minimum: -99999
          maximum: 0
          x-omitempty: true
        real_damage:
          type: integer
          description: 'Real damage taken so far. Default: 0.'
          minimum: 0
          maximum: 999999
        subdual_damage:
          type: integer
          description: 'Subdual damage taken so far. Default: 0.'
          minimum: 0
          maximum: 999999
        guard_lost:
          type: boolean
          description: >-
            Whether a hold cost it its guard, which `recover_guard` gets back. Default: false.
    PerilsSheetPatch:
      type: object
      description: Changes to `PerilsSheet`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        ocv:
          type: integer
          description: Offensive combat value.
          minimum: -99
          maximum: 999
          nullable: true
          x-omitempty: true
        dcv:
          type: integer
          description: Defensive combat value.
          minimum: -99
          maximum: 999
          nullable: true
          x-omitempty: true
        hit_points:
          type: integer
          description: It is `down` once its real and subdual damage together reach this.
          minimum: 1
          maximum: 99999
          nullable: true
          x-omitempty: true
        hth:
          type: integer
          description: 'Hand-to-hand skill level.'
          minimum: 0
          maximum: 999
          nullable: true
          x-omitempty: true
        damage_bonus:
          type: integer
          description: 'Added to its damage rolls: the strength bonus and the like.'
          minimum: -999
          maximum: 999
          nullable: true
          x-omitempty: true
        damage:
          $ref: '#/components/schemas/PerilsSheetDamagePatch'
        av:
          type: integer
          description: 'Armor value.'
          minimum: 0
          maximum: 999
          nullable: true
          x-omitempty: true
        size:
          type: integer
          description: 'A human is 2, and a mountain giant 7 or 8.'
          minimum: 0
          maximum: 100
          nullable: true
          x-omitempty: true
        guard:
          type: string
          description: >-
            What it wards off attacks with. `parry` is a two-handed or second weapon.
          enum: [none, shield, parry, null]
          nullable: true
          x-omitempty: true
        weapon:
          $ref: '#/components/schemas/PerilsWeaponPatch'
        cestus:
          type: boolean
          description: 'Whether it wears a cestus, with which fists do real damage.'
          nullable: true
          x-omitempty: true
        gauntlet_av:
          type: integer
          description: 'The armor value of its gauntlets. From 2, fists do real damage.'
          minimum: 0
          maximum: 999
          nullable: true
          x-omitempty: true
        dtv:
          type: integer
          nullable: true
          description: >-
            Death threshold: it is `dead` when `hit_points` less `real_damage` falls below this. With
            null it never dies.
          minimum: -99999
          maximum: 0
          x-omitempty: true
        real_damage:
          type: integer
          description: 'Real damage taken so far.'
          minimum: 0
          maximum: 999999
          nullable: true
          x-omitempty: true
        subdual_damage:
          type: integer
          description: 'Subdual damage taken so far.'
          minimum: 0
          maximum: 999999
          nullable: true
          x-omitempty: true
        guard_lost:
          type: boolean
          description: >-
            Whether a hold cost it its guard, which `recover_guard` gets back.
          nullable: true
          x-omitempty: true
      nullable: true
    Pf1eSheetInput:
      type: object
      description: >-
        A creature in Pathfinder's first edition. A figure that is null follows its formula.
      required: [hit_points]
      additionalProperties: false
      properties:
        hit_points:
          type: integer
          description: Its hit point maximum.
          minimum: 1
          maximum: 99999
        size:
          type: string
          description: >-
            The formulas count these as -8, -4, -2, -1, 0, 1, 2, 4 and 8. Default: `medium`.
          enum:
            - fine
            - diminutive
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - colossal
        strength:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 99
        dexterity:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 99
        constitution:
          type: integer
          description: 'An ability score. Default: 10.'
          minimum: 1
          maximum: 99
        base_attack:
          type: integer
          description: 'Its base attack bonus. Default: 0.'
          minimum: 0
          maximum: 99
        ac:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: 'Armor Class. Null is 10 + Dexterity - size. Default: null.'
          x-omitempty: true
        flat_footed_ac:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: >-
            Someone who cannot dodge loses the gap between `ac` and this, from CMD too. Null is `ac` less
            any Dexterity bonus. Default: null.
          x-omitempty: true
        cmb:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: >-
            Combat Maneuver Bonus. Null is base attack + Strength + size. It rests on Dexterity instead
            for the tiny or less, and with `agile_maneuvers`. Default: null.
          x-omitempty: true
        cmd:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: >-
            Combat Maneuver Defense. Null is 10 + base attack + Strength + Dexterity + size. Default:
            null.
          x-omitempty: true
        grapple_cmb:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: >-
            Null is `cmb`, + 2 for each grapple feat, + 4 if an attack has a `hold`. Default: null.
          x-omitempty: true
        grapple_cmd:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: 'Null is `cmd`, + 2 for `improved_grapple`. Default: null.'
          x-omitempty: true
        escape_artist:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: 'Its whole bonus in the skill. Null is the Dexterity modifier. Default: null.'
          x-omitempty: true
        speed:
          type: integer
          description: 'The feet that one move takes it. Default: 30.'
          minimum: 0
          maximum: 1000
        hands:
          type: integer
          description: >-
            Its free hands. With fewer than 2, grapple checks are at -4, so leave it out for anything
            but a humanoid. Default: 2.
          minimum: 0
          maximum: 99
        unarmed_damage:
          type: string
          format: amount
          minLength: 1
          maxLength: 120
          description: 'The damage of its fists before Strength. Default: `1d3`.'
        features:
          type: array
          description: 'The feats that bear on holds. Default: none.'
          maxItems: 20
          items:
            type: string
            enum: [improved_grapple, greater_grapple, improved_unarmed_strike, combat_reflexes, agile_maneuvers]
        attacks:
          type: array
          description: 'What it can strike with, besides `fists`. Default: none.'
          maxItems: 20
          items:
            $ref: '#/components/schemas/Pf1eAttackInput'
        constrict:
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/Pf1eDamagePartInput'
          description: 'What it deals with each grapple check that succeeds. Default: none.'
        damage_reduction:
          $ref: '#/components/schemas/Pf1eDamageReductionInput'
        resistances:
          type: array
          description: 'What comes off damage by energy. Default: none.'
          maxItems: 20
          items:
            $ref: '#/components/schemas/Pf1eResistanceInput'
        immunities:
          type: array
          description: 'What does nothing to it. Default: none.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - cold
              - electricity
              - fire
              - sonic
              - critical_hits
              - nonlethal
              - grappled
        conditions:
          type: array
          description: >-
            Its conditions that no hold, wound or effect causes. `flat_footed` comes off as it acts, or
            its turn ends. Default: none.
          maxItems: 20
          items:
            type: string
            enum: [flat_footed, paralyzed, prone, staggered, stunned, unconscious]
        dies_at_zero:
          type: boolean
          description: >-
            Whether 0 hit points destroy it, as they do undead and constructs. Default: false.
        damage_taken:
          type: integer
          description: 'Lethal damage, which may pass `hit_points`. Default: 0.'
          minimum: 0
          maximum: 999999
        nonlethal_taken:
          type: integer
          description: >-
            At most `hit_points`. It is `staggered` while this equals the hit points left, and `down`
            while it is higher. Default: 0.
          minimum: 0
          maximum: 99999
        temporary_hit_points:
          type: integer
          description: 'Lethal damage comes off these first. Default: 0.'
          minimum: 0
          maximum: 99999
        dead:
          type: boolean
          description: 'Only a patch lifts it. Default: false.'
        bonds:
          type: integer
          description: >-
            The DC of the ropes that it is tied with. A secret combatant's ropes are the effect `ropes`
            instead. Default: null.
          nullable: true
          minimum: -999
          maximum: 999
          x-omitempty: true
        cut_open:
          type: boolean
          description: 'Whether it must be healed before it can swallow again. Default: false.'
    Pf1eSheetPatch:
      type: object
      description: Changes to `Pf1eSheet`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        hit_points:
          type: integer
          description: Its hit point maximum.
          minimum: 1
          maximum: 99999
          nullable: true
          x-omitempty: true
        size:
          type: string
          description: >-
            The formulas count these as -8, -4, -2, -1, 0, 1, 2, 4 and 8.
          enum:
            - fine
            - diminutive
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - colossal
            - null
          nullable: true
          x-omitempty: true
        strength:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 99
          nullable: true
          x-omitempty: true
        dexterity:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 99
          nullable: true
          x-omitempty: true
        constitution:
          type: integer
          description: 'An ability score.'
          minimum: 1
          maximum: 99
          nullable: true
          x-omitempty: true
        base_attack:
          type: integer
          description: 'Its base attack bonus.'
          minimum: 0
          maximum: 99
          nullable: true
          x-omitempty: true
        ac:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: 'Armor Class. Null is 10 + Dexterity - size.'
          x-omitempty: true
        flat_footed_ac:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: >-
            Someone who cannot dodge loses the gap between `ac` and this, from CMD too. Null is `ac` less
            any Dexterity bonus.
          x-omitempty: true
        cmb:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: >-
            Combat Maneuver Bonus. Null is base attack + Strength + size. It rests on Dexterity instead
            for the tiny or less, and with `agile_maneuvers`.
          x-omitempty: true
        cmd:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: >-
            Combat Maneuver Defense. Null is 10 + base attack + Strength + Dexterity + size.
          x-omitempty: true
        grapple_cmb:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: >-
            Null is `cmb`, + 2 for each grapple feat, + 4 if an attack has a `hold`.
          x-omitempty: true
        grapple_cmd:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: 'Null is `cmd`, + 2 for `improved_grapple`.'
          x-omitempty: true
        escape_artist:
          type: integer
          nullable: true
          minimum: -99
          maximum: 199
          description: 'Its whole bonus in the skill. Null is the Dexterity modifier.'
          x-omitempty: true
        speed:
          type: integer
          description: 'The feet that one move takes it.'
          minimum: 0
          maximum: 1000
          nullable: true
          x-omitempty: true
        hands:
          type: integer
          description: >-
            Its free hands. With fewer than 2, grapple checks are at -4, so leave it out for anything
            but a humanoid.
          minimum: 0
          maximum: 99
          nullable: true
          x-omitempty: true
        unarmed_damage:
          type: string
          format: amount
          minLength: 1
          maxLength: 120
          description: 'The damage of its fists before Strength.'
          nullable: true
          x-omitempty: true
        features:
          type: array
          description: 'The feats that bear on holds.'
          maxItems: 20
          items:
            type: string
            enum: [improved_grapple, greater_grapple, improved_unarmed_strike, combat_reflexes, agile_maneuvers]
          nullable: true
          x-omitempty: true
        attacks:
          type: array
          description: 'What it can strike with, besides `fists`.'
          maxItems: 20
          items:
            $ref: '#/components/schemas/Pf1eAttackInput'
          nullable: true
          x-omitempty: true
        constrict:
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/Pf1eDamagePartInput'
          description: 'What it deals with each grapple check that succeeds.'
          nullable: true
          x-omitempty: true
        damage_reduction:
          $ref: '#/components/schemas/Pf1eDamageReductionPatch'
        resistances:
          type: array
          description: 'What comes off damage by energy.'
          maxItems: 20
          items:
            $ref: '#/components/schemas/Pf1eResistanceInput'
          nullable: true
          x-omitempty: true
        immunities:
          type: array
          description: 'What does nothing to it.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - cold
              - electricity
              - fire
              - sonic
              - critical_hits
              - nonlethal
              - grappled
          nullable: true
          x-omitempty: true
        conditions:
          type: array
          description: >-
            Its conditions that no hold, wound or effect causes. `flat_footed` comes off as it acts, or
            its turn ends.
          maxItems: 20
          items:
            type: string
            enum: [flat_footed, paralyzed, prone, staggered, stunned, unconscious]
          nullable: true
          x-omitempty: true
        dies_at_zero:
          type: boolean
          description: >-
            Whether 0 hit points destroy it, as they do undead and constructs.
          nullable: true
          x-omitempty: true
        damage_taken:
          type: integer
          description: 'Lethal damage, which may pass `hit_points`.'
          minimum: 0
          maximum: 999999
          nullable: true
          x-omitempty: true
        nonlethal_taken:
          type: integer
          description: >-
            At most `hit_points`. It is `staggered` while this equals the hit points left, and `down`
            while it is higher.
          minimum: 0
          maximum: 99999
          nullable: true
          x-omitempty: true
        temporary_hit_points:
          type: integer
          description: 'Lethal damage comes off these first.'
          minimum: 0
          maximum: 99999
          nullable: true
          x-omitempty: true
        dead:
          type: boolean
          description: 'Only a patch lifts it.'
          nullable: true
          x-omitempty: true
        bonds:
          type: integer
          description: >-
            The DC of the ropes that it is tied with. A secret combatant's ropes are the effect `ropes`
            instead.
          nullable: true
          minimum: -999
          maximum: 999
          x-omitempty: true
        cut_open:
          type: boolean
          description: 'Whether it must be healed before it can swallow again.'
          nullable: true
          x-omitempty: true
      nullable: true
    VampireSheetInput:
      type: object
      description: 'A Vampire: The Masquerade combatant. It needs its three Attributes, or `pool`.'
      additionalProperties: false
      properties:
        kind:
          type: string
          description: 'A ghoul counts as a `mortal`. Default: `vampire`.'
          enum: [vampire, mortal]
        strength:
          type: integer
          description: Dots in the Strength Attribute.
          minimum: 1
          maximum: 10
        dexterity:
          type: integer
          description: Dots in the Dexterity Attribute.
          minimum: 1
          maximum: 10
        stamina:
          type: integer
          description: Dots in the Stamina Attribute.
          minimum: 1
          maximum: 10
        brawl:
          type: integer
          description: 'Dots in the Brawl Skill. Default: 0.'
          minimum: 0
          maximum: 10
        athletics:
          type: integer
          description: 'Dots in the Athletics Skill. Default: 0.'
          minimum: 0
          maximum: 10
        melee:
          type: integer
          description: 'Dots in the Melee Skill. Default: 0.'
          minimum: 0
          maximum: 10
        firearms:
          type: integer
          description: 'Dots in the Firearms Skill. Default: 0.'
          minimum: 0
          maximum: 10
        pool:
          type: integer
          description: >-
            One number for a minor character. Each Attribute that is left out becomes half of it, rounded
            up, and each Skill the rest.
          minimum: 1
          maximum: 20
        potence:
          type: integer
          description: 'Dots in the Potence Discipline. Default: 0.'
          minimum: 0
          maximum: 10
        fortitude:
          type: integer
          description: 'Dots in the Fortitude Discipline. Default: 0.'
          minimum: 0
          maximum: 10
        grappling_specialty:
          type: boolean
          description: 'Adds a die when it starts a grapple, and in every contest. Default: false.'
        blood_potency:
          type: integer
          description: >-
            Decides the size of a Blood Surge, and which Rouse checks get two dice. Default: 1, or 0 for
            a mortal.
          minimum: 0
          maximum: 10
        hunger:
          type: integer
          description: >-
            How many dice of each pool are Hunger dice. Always 0 for a mortal. Default: 1 for a vampire.
          minimum: 0
          maximum: 5
        health:
          type: integer
          description: >-
            Boxes on the Health track. Default: `stamina` + 3, and `fortitude` more with `resilience`.
          minimum: 1
          maximum: 40
        willpower:
          type: integer
          description: 'Boxes on the Willpower track. Default: 4.'
          minimum: 1
          maximum: 20
        powers:
          type: array
          description: >-
            The powers that it knows. `lethal_body` and `resilience` are always on; the rest need `activate`.
            Default: none.
          maxItems: 20
          items:
            type: string
            enum:
              - lethal_body
              - resilience
              - prowess
              - feral_weapons
              - toughness
              - relentless_grasp
              - fist_of_caine
        active_powers:
          type: array
          description: 'Those of `powers` that have been activated. Default: none.'
          maxItems: 20
          items:
            type: string
            enum:
              - lethal_body
              - resilience
              - prowess
              - feral_weapons
              - toughness
              - relentless_grasp
              - fist_of_caine
        weapon:
          $ref: '#/components/schemas/VampireWeaponInput'
        armor:
          type: integer
          description: >-
            Each point turns a point of a mortal's Aggravated damage into Superficial. Default: 0.
          minimum: 0
          maximum: 20
        ask:
          type: array
          description: >-
            Which optional choices to prompt for. The others take what the command brought, or their default.
            Default: none.
          maxItems: 2
          items:
            type: string
            enum: [surge, reroll]
        superficial:
          type: integer
          description: >-
            Health boxes marked Superficial. Together with `aggravated`, at most `health`. Default: 0.
          minimum: 0
          maximum: 40
        aggravated:
          type: integer
          description: 'Health boxes marked Aggravated. Default: 0.'
          minimum: 0
          maximum: 40
        willpower_superficial:
          type: integer
          description: >-
            Willpower boxes marked Superficial. Together with `willpower_aggravated`, at most `willpower`.
            Default: 0.
          minimum: 0
          maximum: 20
        willpower_aggravated:
          type: integer
          description: 'Willpower boxes marked Aggravated. Default: 0.'
          minimum: 0
          maximum: 20
        staked:
          type: boolean
          description: >-
            It has a stake through its heart, and can no more act, defend or hold than one who is down.
            Patch it to false to pull the stake out. Default: false.
    VampireSheetPatch:
      type: object
      description: Changes to `VampireSheet`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        kind:
          type: string
          description: 'A ghoul counts as a `mortal`.'
          enum: [vampire, mortal, null]
          nullable: true
          x-omitempty: true
        strength:
          type: integer
          description: Dots in the Strength Attribute.
          minimum: 1
          maximum: 10
          nullable: true
          x-omitempty: true
        dexterity:
          type: integer
          description: Dots in the Dexterity Attribute.
          minimum: 1
          maximum: 10
          nullable: true
          x-omitempty: true
        stamina:
          type: integer
          description: Dots in the Stamina Attribute.
          minimum: 1
          maximum: 10
          nullable: true
          x-omitempty: true
        brawl:
          type: integer
          description: 'Dots in the Brawl Skill.'
          minimum: 0
          maximum: 10
          nullable: true
          x-omitempty: true
        athletics:
          type: integer
          description: 'Dots in the Athletics Skill.'
          minimum: 0
          maximum: 10
          nullable: true
          x-omitempty: true
        melee:
          type: integer
          description: 'Dots in the Melee Skill.'
          minimum: 0
          maximum: 10
          nullable: true
          x-omitempty: true
        firearms:
          type: integer
          description: 'Dots in the Firearms Skill.'
          minimum: 0
          maximum: 10
          nullable: true
          x-omitempty: true
        pool:
          type: integer
          description: >-
            One number for a minor character. Each Attribute that is left out becomes half of it, rounded
            up, and each Skill the rest.
          minimum: 1
          maximum: 20
          nullable: true
          x-omitempty: true
        potence:
          type: integer
          description: 'Dots in the Potence Discipline.'
          minimum: 0
          maximum: 10
          nullable: true
          x-omitempty: true
        fortitude:
          type: integer
          description: 'Dots in the Fortitude Discipline.'
          minimum: 0
          maximum: 10
          nullable: true
          x-omitempty: true
        grappling_specialty:
          type: boolean
          description: 'Adds a die when it starts a grapple, and in every contest.'
          nullable: true
          x-omitempty: true
        blood_potency:
          type: integer
          description: >-
            Decides the size of a Blood Surge, and which Rouse checks get two dice.
          minimum: 0
          maximum: 10
          nullable: true
          x-omitempty: true
        hunger:
          type: integer
          description: >-
            How many dice of each pool are Hunger dice. Always 0 for a mortal.
          minimum: 0
          maximum: 5
          nullable: true
          x-omitempty: true
        health:
          type: integer
          description: >-
            Boxes on the Health track.
          minimum: 1
          maximum: 40
          nullable: true
          x-omitempty: true
        willpower:
          type: integer
          description: 'Boxes on the Willpower track.'
          minimum: 1
          maximum: 20
          nullable: true
          x-omitempty: true
        powers:
          type: array
          description: >-
            The powers that it knows. `lethal_body` and `resilience` are always on; the rest need `activate`.
          maxItems: 20
          items:
            type: string
            enum:
              - lethal_body
              - resilience
              - prowess
              - feral_weapons
              - toughness
              - relentless_grasp
              - fist_of_caine
          nullable: true
          x-omitempty: true
        active_powers:
          type: array
          description: 'Those of `powers` that have been activated.'
          maxItems: 20
          items:
            type: string
            enum:
              - lethal_body
              - resilience
              - prowess
              - feral_weapons
              - toughness
              - relentless_grasp
              - fist_of_caine
          nullable: true
          x-omitempty: true
        weapon:
          $ref: '#/components/schemas/VampireWeaponPatch'
        armor:
          type: integer
          description: >-
            Each point turns a point of a mortal's Aggravated damage into Superficial.
          minimum: 0
          maximum: 20
          nullable: true
          x-omitempty: true
        ask:
          type: array
          description: >-
            Which optional choices to prompt for. The others take what the command brought, or their default.
          maxItems: 2
          items:
            type: string
            enum: [surge, reroll]
          nullable: true
          x-omitempty: true
        superficial:
          type: integer
          description: >-
            Health boxes marked Superficial. Together with `aggravated`, at most `health`.
          minimum: 0
          maximum: 40
          nullable: true
          x-omitempty: true
        aggravated:
          type: integer
          description: 'Health boxes marked Aggravated.'
          minimum: 0
          maximum: 40
          nullable: true
          x-omitempty: true
        willpower_superficial:
          type: integer
          description: >-
            Willpower boxes marked Superficial. Together with `willpower_aggravated`, at most `willpower`.
          minimum: 0
          maximum: 20
          nullable: true
          x-omitempty: true
        willpower_aggravated:
          type: integer
          description: 'Willpower boxes marked Aggravated.'
          minimum: 0
          maximum: 20
          nullable: true
          x-omitempty: true
        staked:
          type: boolean
          description: >-
            It has a stake through its heart, and can no more act, defend or hold than one who is down.
            Patch it to false to pull the stake out.
          nullable: true
          x-omitempty: true
      nullable: true
    OptionsInput:
      description: A game's variants and tables, in the form of the encounter's ruleset.
      anyOf:
        - $ref: '#/components/schemas/Dnd5eOptionsInput'
        - $ref: '#/components/schemas/PerilsOptionsInput'
        - $ref: '#/components/schemas/Pf1eOptionsInput'
        - $ref: '#/components/schemas/VampireOptionsInput'
    KeptCombatantInput:
      type: object
      description: A combatant that your tabletop keeps. Nothing in it is secret from you.
      required: [id, sheet]
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/SheetInput'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `auto`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          description: 'Its effects, oldest first, each as `apply_effect` takes it. Default: none.'
          items:
            $ref: '#/components/schemas/EffectInput'
          maxItems: 20
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
        memory:
          type: object
          description: For the server's own use. Post it back as it is.
          additionalProperties: true
    Dnd5eLimbInput:
      type: object
      nullable: true
      description: >-
        The tentacle or the like that holds, if a `strike` with `limb_holding` can destroy it, or null.
      required: [ac, hit_points]
      additionalProperties: false
      properties:
        ac:
          type: integer
          description: Its Armor Class.
          minimum: 0
          maximum: 99
        hit_points:
          type: integer
          description: The damage that destroys it.
          minimum: 1
          maximum: 99999
        immunities:
          type: array
          description: 'Types of damage that do nothing to it, besides its owner''s. Default: none.'
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
      x-omitempty: true
    KeptCombatant:
      type: object
      description: A combatant that your tabletop keeps. Nothing in it is secret from you.
      required:
        - id
        - sheet
        - name
        - initiative
        - dice
        - choices
        - defaults
        - team
        - hidden
        - secret
        - metadata
        - conditions
        - effects
        - has_action
        - gauges
        - stats
        - character
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/Sheet'
        name:
          type: string
          description: 'What the log calls it.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          additionalProperties:
            type: string
          example:
            defense: brawl
        team:
          type: string
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          description: What is true of it now.
          items:
            $ref: '#/components/schemas/Condition'
        effects:
          type: array
          description: 'Its effects, oldest first, each as `apply_effect` takes it.'
          items:
            $ref: '#/components/schemas/Effect'
        has_action:
          type: boolean
          description: Whether it still has this round's action.
        gauges:
          type: array
          description: >-
            Quantities for bars or rows of boxes. The first is `health`: the hit points or empty boxes
            left. The game's others come and go as they matter.
          items:
            $ref: '#/components/schemas/Gauge'
        stats:
          type: string
          description: A line of its main figures, to show beside its name.
        character:
          type: string
          nullable: true
          description: The id of the campaign's character that it is, or null.
        memory:
          type: object
          description: For the server's own use. Post it back as it is.
          additionalProperties: true
    CombatTableRow:
      type: object
      description: >-
        One line of the combat table. Each figure is the highest adjusted d100 that gives its result,
        so none is below the one before. A roll above `shield` misses.
      required: [line, deadly, severe, hit, shield]
      properties:
        line:
          type: integer
          description: The roller's OCV less the opponent's DCV.
        deadly:
          type: integer
          description: The highest roll for a deadly hit.
        severe:
          type: integer
          description: The highest roll for a severe hit.
        hit:
          type: integer
          description: The highest roll for a normal hit.
        shield:
          type: integer
          description: The highest roll for a shield hit.
        stand_in:
          type: boolean
          description: 'Set on a row that is not the book''s, and counts as approximate.'
    EffectInput:
      type: object
      description: >-
        Something that changes a combatant for a while. The first of `rounds`, `source`, `held_by`, `until`,
        `save` and `escape` to come about ends it, and so does the end of the encounter. `until` is for
        the d20 games, and `save` and `escape` for the fifth edition.
      additionalProperties: false
      properties:
        id:
          description: 'Unique on its bearer. Default: the preset.'
          allOf:
            - $ref: '#/components/schemas/EffectId'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log and the rolls call it. Default: the preset''s name, or the id.'
        preset:
          type: string
          description: The `id` of one of the ruleset's `presets`, which fills in the other fields.
          minLength: 1
          maxLength: 64
        amount:
          type: integer
          description: The preset's figure, such as a bonus or a DC, if it takes one.
          minimum: 0
          maximum: 99
        modifiers:
          type: object
          description: >-
            What it adds to every roll of a name. Where the roll is a sum, it may add dice, whose faces
            come after the roll's own: up to 20 dice in 4 groups, for all of a combatant's effects.
          maxProperties: 20
          additionalProperties:
            description: A whole number, or dice such as `1d4` or `-1d4`.
            anyOf:
              - type: integer
                minimum: -100
                maximum: 100
              - type: string
                minLength: 1
                maxLength: 120
          example:
            attack: 1d4
            damage: 2
        sheet:
          $ref: '#/components/schemas/EffectSheetInput'
        rounds:
          type: integer
          description: It ends at this many more `next_round`s.
          minimum: 1
          maximum: 99999
        source:
          description: It ends when this combatant is down or removed. Left out if hidden from the caller.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        held_by:
          description: It ends with this combatant's hold on the bearer.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        until:
          $ref: '#/components/schemas/EffectUntilInput'
        save:
          $ref: '#/components/schemas/EffectSaveInput'
        escape:
          $ref: '#/components/schemas/EffectEscapeInput'
        secret_of:
          type: string
          description: >-
            The `id` of the combatant whose figures `amount` and each `dc` are. While it is secret, callers
            who do not control it get neither this field nor those. Once it is removed this reads `(removed)`,
            and only game masters get them. Default: a secret `source`.
          minLength: 1
          maxLength: 64
        by_player:
          type: boolean
          description: >-
            The bearer's players may end or replace it. Default: true if a player applies it.
    Settings:
      type: object
      description: How the table is run, whatever the game.
      required:
        - order
        - declarations
        - manual_dice
        - modifiers
        - sheets
        - secret_odds
        - prompt_timeout_seconds
      properties:
        order:
          type: string
          description: >-
            With `free`, anyone who has an action may use it, which suits a tabletop with its own tracker.
            With `initiative`, only the combatant named in `turn` may.
          enum: [free, initiative]
        declarations:
          type: boolean
          description: >-
            Whether a `grapple` needs a `declare` at the start of the round. The d20 games refuse true.
        manual_dice:
          type: string
          description: >-
            Who may enter dice. `gm`: a game master for anyone, and a player for its own combatants whose
            `dice` is `manual`. `anyone`: also a player for any of its own. `nobody`: the server rolls
            everything that it has dice for.
          enum: [gm, anyone, nobody]
        modifiers:
          type: string
          description: >-
            Who may send modifiers. `anyone`: a game master, and a player for its own combatants. `gm`:
            only a game master. They always show in the roll's `terms`.
          enum: [anyone, gm]
        sheets:
          type: string
          description: >-
            Who may patch a sheet. `anyone`: also a player, for its own combatants.
          enum: [gm, anyone]
        secret_odds:
          type: string
          description: >-
            Who gets odds, forecasts and advice that involve a secret combatant. With `anyone`, a patient
            player can work out its sheet from them. Hidden combatants stay out.
          enum: [gm, anyone]
        prompt_timeout_seconds:
          type: integer
          nullable: true
          description: >-
            How long a new prompt waits before the server sends an empty answer, up to a week. A game
            master's prompt waits for ever.
    Combatant:
      type: object
      description: >-
        Someone in the fight. `sheet`, `effects`, `defaults` and `metadata` are left out when it is secret
        from the caller. So are `gauges` and `stats`.
      required:
        - id
        - name
        - initiative
        - dice
        - choices
        - team
        - hidden
        - secret
        - conditions
        - has_action
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/Sheet'
        name:
          type: string
          description: 'What the log calls it.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          additionalProperties:
            type: string
          example:
            defense: brawl
        team:
          type: string
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          description: What is true of it now.
          items:
            $ref: '#/components/schemas/Condition'
        effects:
          type: array
          description: Its effects, oldest first. `conditions` counts them, and `sheet` does not.
          items:
            $ref: '#/components/schemas/Effect'
        has_action:
          type: boolean
          description: Whether it still has this round's action.
        gauges:
          type: array
          description: >-
            Quantities for bars or rows of boxes. The first is `health`: the hit points or empty boxes
            left. The game's others come and go as they matter.
          items:
            $ref: '#/components/schemas/Gauge'
        stats:
          type: string
          description: A line of its main figures, to show beside its name.
        character:
          type: string
          nullable: true
          description: The id of the campaign's character that it is, or null.
          x-omitempty: true
    SettingsInput:
      type: object
      description: How the table is run, whatever the game.
      additionalProperties: false
      properties:
        order:
          type: string
          description: >-
            With `free`, anyone who has an action may use it, which suits a tabletop with its own tracker.
            With `initiative`, only the combatant named in `turn` may. Default: `free`.
          enum: [free, initiative]
        declarations:
          type: boolean
          description: >-
            Whether a `grapple` needs a `declare` at the start of the round. The d20 games refuse true.
            Default: false.
        manual_dice:
          type: string
          description: >-
            Who may enter dice. `gm`: a game master for anyone, and a player for its own combatants whose
            `dice` is `manual`. `anyone`: also a player for any of its own. `nobody`: the server rolls
            everything that it has dice for. Default: `gm`.
          enum: [gm, anyone, nobody]
        modifiers:
          type: string
          description: >-
            Who may send modifiers. `anyone`: a game master, and a player for its own combatants. `gm`:
            only a game master. They always show in the roll's `terms`. Default: `anyone`.
          enum: [anyone, gm]
        sheets:
          type: string
          description: >-
            Who may patch a sheet. `anyone`: also a player, for its own combatants. Default: `gm`.
          enum: [gm, anyone]
        secret_odds:
          type: string
          description: >-
            Who gets odds, forecasts and advice that involve a secret combatant. With `anyone`, a patient
            player can work out its sheet from them. Hidden combatants stay out. Default: `gm`.
          enum: [gm, anyone]
        prompt_timeout_seconds:
          type: integer
          nullable: true
          description: >-
            How long a new prompt waits before the server sends an empty answer, up to a week. A game
            master's prompt waits for ever. Default: null, for no limit.
          minimum: 1
          maximum: 604800
          x-omitempty: true
    OptionsPatch:
      description: Changes to `Options`. Null puts a field back to its default.
      anyOf:
        - $ref: '#/components/schemas/Dnd5eOptionsPatch'
        - $ref: '#/components/schemas/PerilsOptionsPatch'
        - $ref: '#/components/schemas/Pf1eOptionsPatch'
        - $ref: '#/components/schemas/VampireOptionsPatch'
    SettingsPatch:
      type: object
      description: Changes to `Settings`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        order:
          type: string
          description: >-
            With `free`, anyone who has an action may use it, which suits a tabletop with its own tracker.
            With `initiative`, only the combatant named in `turn` may.
          enum: [free, initiative, null]
          nullable: true
          x-omitempty: true
        declarations:
          type: boolean
          description: >-
            Whether a `grapple` needs a `declare` at the start of the round. The d20 games refuse true.
          nullable: true
          x-omitempty: true
        manual_dice:
          type: string
          description: >-
            Who may enter dice. `gm`: a game master for anyone, and a player for its own combatants whose
            `dice` is `manual`. `anyone`: also a player for any of its own. `nobody`: the server rolls
            everything that it has dice for.
          enum: [gm, anyone, nobody, null]
          nullable: true
          x-omitempty: true
        modifiers:
          type: string
          description: >-
            Who may send modifiers. `anyone`: a game master, and a player for its own combatants. `gm`:
            only a game master. They always show in the roll's `terms`.
          enum: [anyone, gm, null]
          nullable: true
          x-omitempty: true
        sheets:
          type: string
          description: >-
            Who may patch a sheet. `anyone`: also a player, for its own combatants.
          enum: [gm, anyone, null]
          nullable: true
          x-omitempty: true
        secret_odds:
          type: string
          description: >-
            Who gets odds, forecasts and advice that involve a secret combatant. With `anyone`, a patient
            player can work out its sheet from them. Hidden combatants stay out.
          enum: [gm, anyone, null]
          nullable: true
          x-omitempty: true
        prompt_timeout_seconds:
          type: integer
          nullable: true
          description: >-
            How long a new prompt waits before the server sends an empty answer, up to a week. A game
            master's prompt waits for ever.
          minimum: 1
          maximum: 604800
          x-omitempty: true
      nullable: true
      x-omitempty: true
    SheetInput:
      description: A combatant's stats and damage, in the form of the encounter's ruleset.
      anyOf:
        - $ref: '#/components/schemas/Dnd5eSheetInput'
        - $ref: '#/components/schemas/PerilsSheetInput'
        - $ref: '#/components/schemas/Pf1eSheetInput'
        - $ref: '#/components/schemas/VampireSheetInput'
    Sheet:
      description: A combatant's stats and damage, in the form of the encounter's ruleset.
      anyOf:
        - $ref: '#/components/schemas/Dnd5eSheet'
        - $ref: '#/components/schemas/PerilsSheet'
        - $ref: '#/components/schemas/Pf1eSheet'
        - $ref: '#/components/schemas/VampireSheet'
    Dnd5eOptions:
      type: object
      description: The options of a fifth-edition encounter.
      required: [edition]
      properties:
        edition:
          type: string
          description: >-
            In `2024` (SRD 5.2) a target saves against a grapple or a shove; in `2014` (SRD 5.1) it is
            a contest.
          enum: ['2024', '2014']
    PerilsOptions:
      type: object
      description: >-
        The options of a Powers & Perils encounter. Enter as much of the book's combat table and damage
        dice as you like; `figures` says what happens for the rest.
      required: [variant, improve, figures, combat_table, damage, stand_in_dice]
      properties:
        variant:
          type: string
          description: >-
            Which of the two wordings of the house rules to follow. They differ on escapes and on squeeze
            damage.
          enum: [standard, alternative]
        improve:
          type: string
          description: >-
            What `improve` costs: the holder's `action`, or nothing (`free`), and then once a round.
          enum: [action, free]
        figures:
          type: string
          description: >-
            For a row or dice that have not been entered. With `book`, a prompt asks the game master,
            and odds are refused with `figures_needed`. With `approximate`, an approximation is used,
            and named in each roll and in `warnings`.
          enum: [book, approximate]
        combat_table:
          type: array
          description: >-
            At most one row for each line, in any order. A line past -20 or +20 that has no row counts
            as that end.
          items:
            $ref: '#/components/schemas/CombatTableRow'
        damage:
          $ref: '#/components/schemas/PerilsDamage'
        stand_in_dice:
          type: array
          description: >-
            The keys of `damage` that hold a stand-in, as options from before `figures` do. A key leaves
            the list when its dice change. `figures: book` removes every stand-in.
          items:
            type: string
            enum: [hit, severe, deadly]
    Pf1eOptions:
      type: object
      description: Pathfinder has no options.
      properties: {}
    VampireOptions:
      type: object
      description: The options of a Vampire encounter.
      required: [printing, claws_in_hold]
      properties:
        printing:
          type: string
          description: >-
            Which printing of the core book decides Blood Surge and the penalty for a bite. Send `"2018"`
            as a string.
          enum: [current, '2018']
        claws_in_hold:
          type: string
          description: >-
            What Feral Weapons do to a vampire inside a hold: `aggravated` damage, or with `base` the
            unhalved Superficial damage that they do outside one.
          enum: [aggravated, base]
    Dnd5eSavesInput:
      type: object
      description: Whole saving throw bonuses. One that is left out is the ability's modifier.
      additionalProperties: false
      properties:
        strength:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
        dexterity:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
        constitution:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
        intelligence:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
        wisdom:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
        charisma:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
    Dnd5eMundaneInput:
      type: object
      nullable: true
      description: A defense "from nonmagical attacks" or the like, or null for none.
      required: [types]
      additionalProperties: false
      properties:
        types:
          type: array
          description: The types of damage that it meets.
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
        unless:
          type: array
          description: 'An attack that `counts_as` one of these gets past it. Default: `magical`.'
          maxItems: 3
          items:
            type: string
            enum: [magical, silvered, adamantine]
      x-omitempty: true
    Dnd5eAttackInput:
      type: object
      description: One way to strike. It has `to_hit` or `save`; with neither it always lands.
      required: [id]
      additionalProperties: false
      properties:
        id:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          minLength: 1
          description: 'What `strike` calls it: unique on the sheet, and not `fists`.'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        to_hit:
          type: integer
          description: 'Its attack bonus. Default: null.'
          nullable: true
          minimum: -99
          maximum: 99
          x-omitempty: true
        save:
          $ref: '#/components/schemas/Dnd5eAttackSaveInput'
        cost:
          type: string
          description: >-
            What it uses up. An action gives `attacks_per_action` attacks. Default: `attack`.
          enum: [attack, action, bonus, legendary]
        legendary_cost:
          type: integer
          description: 'How many legendary actions it takes, when it is paid for so. Default: 1.'
          minimum: 1
          maximum: 99
        reach:
          type: integer
          description: >-
            In feet: how far off a melee target may be. A push breaks a grapple of reach 5 or less. Default:
            5.
          minimum: 0
          maximum: 1000
        ranged:
          type: boolean
          description: 'Whether it is made at range. Default: false.'
        max_size:
          type: string
          nullable: true
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          description: 'The largest creature that it may target. Null is any. Default: null.'
          x-omitempty: true
        hands:
          type: integer
          description: 'The hands that it needs free of grapples. Default: 0.'
          minimum: 0
          maximum: 99
        damage:
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/Dnd5eDamagePartInput'
          description: 'What it deals when it lands, with at most 50 dice. Default: none.'
        counts_as:
          type: array
          description: 'What gets it past mundane resistances and immunities. Default: none.'
          maxItems: 3
          items:
            type: string
            enum: [magical, silvered, adamantine]
        only_held:
          type: boolean
          description: >-
            Whether the target must be a captive: one that the attacker grapples, or is attached to. Default:
            false.
        all_held:
          type: boolean
          description: >-
            Whether it strikes every captive at once. The target must be one of them, and the outcome
            is that one's. Default: false.
        held_damage:
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/Dnd5eDamagePartInput'
          description: 'What it deals to a captive besides `damage`. Default: none.'
        against_held:
          type: string
          description: >-
            What it gains on a captive. With `hit` it lands with no roll or save. Default: null.
          nullable: true
          enum: [advantage, hit, null]
          x-omitempty: true
        hold:
          $ref: '#/components/schemas/Dnd5eHoldInput'
        swallow:
          $ref: '#/components/schemas/Dnd5eSwallowInput'
        rider:
          $ref: '#/components/schemas/Dnd5eRiderInput'
        note:
          type: string
          maxLength: 2000
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: >-
            What the other fields cannot say. It is shown whenever the attack is offered or used. Default:
            none.
    Dnd5eSavesPatch:
      type: object
      description: Changes to `Dnd5eSaves`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        strength:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
          nullable: true
          x-omitempty: true
        dexterity:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
          nullable: true
          x-omitempty: true
        constitution:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
          nullable: true
          x-omitempty: true
        intelligence:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
          nullable: true
          x-omitempty: true
        wisdom:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
          nullable: true
          x-omitempty: true
        charisma:
          type: integer
          description: The whole bonus.
          minimum: -99
          maximum: 99
          nullable: true
          x-omitempty: true
      nullable: true
      x-omitempty: true
    Dnd5eMundanePatch:
      type: object
      nullable: true
      description: Changes to `Dnd5eMundane`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        types:
          type: array
          description: The types of damage that it meets.
          maxItems: 20
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
          nullable: true
          x-omitempty: true
        unless:
          type: array
          description: 'An attack that `counts_as` one of these gets past it.'
          maxItems: 3
          items:
            type: string
            enum: [magical, silvered, adamantine]
          nullable: true
          x-omitempty: true
      x-omitempty: true
    PerilsSheetDamageInput:
      type: object
      nullable: true
      description: Its own damage dice, which override the encounter's key by key; null for none.
      additionalProperties: false
      properties:
        hit:
          type: string
          minLength: 1
          maxLength: 120
          description: The dice for a normal hit.
        severe:
          type: string
          minLength: 1
          maxLength: 120
          description: The dice for a severe hit.
        deadly:
          type: string
          minLength: 1
          maxLength: 120
          description: The dice for a deadly hit.
      x-omitempty: true
    PerilsWeaponInput:
      type: object
      nullable: true
      description: The weapon in hand, or null for none.
      additionalProperties: false
      properties:
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: What the log calls it.
        skill:
          type: integer
          description: 'Skill level with it. Default: 0.'
          minimum: 0
          maximum: 999
        damage_bonus:
          type: integer
          description: 'Added to the sheet''s own bonus. Default: 0.'
          minimum: -999
          maximum: 999
      x-omitempty: true
    PerilsSheetDamagePatch:
      type: object
      nullable: true
      description: Changes to `PerilsSheetDamage`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        hit:
          type: string
          minLength: 1
          maxLength: 120
          description: The dice for a normal hit.
          nullable: true
          x-omitempty: true
        severe:
          type: string
          minLength: 1
          maxLength: 120
          description: The dice for a severe hit.
          nullable: true
          x-omitempty: true
        deadly:
          type: string
          minLength: 1
          maxLength: 120
          description: The dice for a deadly hit.
          nullable: true
          x-omitempty: true
      x-omitempty: true
    PerilsWeaponPatch:
      type: object
      nullable: true
      description: Changes to `PerilsWeapon`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: What the log calls it.
          nullable: true
          x-omitempty: true
        skill:
          type: integer
          description: 'Skill level with it.'
          minimum: 0
          maximum: 999
          nullable: true
          x-omitempty: true
        damage_bonus:
          type: integer
          description: 'Added to the sheet''s own bonus.'
          minimum: -999
          maximum: 999
          nullable: true
          x-omitempty: true
      x-omitempty: true
    Pf1eAttackInput:
      type: object
      description: One way to strike, with each of its swings.
      required: [id]
      additionalProperties: false
      properties:
        id:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          minLength: 1
          description: 'What `strike` calls it: unique on the sheet, and not `fists`.'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        to_hit:
          type: integer
          description: 'The bonus of its first swing in a round. Default: 0.'
          minimum: -99
          maximum: 99
        follow_ups:
          type: array
          description: >-
            The bonuses of its other swings: `[6]` for "+11/+6", and `[10]` for "2 claws +10". Default:
            none.
          maxItems: 99
          items:
            type: integer
            minimum: -99
            maximum: 99
        damage:
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/Pf1eDamagePartInput'
          description: 'What a hit deals, with at most 50 dice. A critical hit multiplies the first part.
            Default: none.'
        threat:
          type: integer
          description: 'The least die with which a hit may be critical. Default: 20.'
          minimum: 2
          maximum: 20
        multiplier:
          type: integer
          description: 'How often a critical hit rolls the first part of the damage. Default: 2.'
          minimum: 1
          maximum: 10
        grip:
          type: string
          description: 'Natural attacks are `light`. Default: `one_handed`.'
          enum: [light, one_handed, two_handed]
        ranged:
          type: boolean
          description: 'Whether it is made at range. Default: false.'
        finesse:
          type: boolean
          description: 'Whether `to_hit` rests on Dexterity. Default: false.'
        nonlethal:
          type: boolean
          description: 'Whether its damage is nonlethal, unless a command says otherwise. Default: false.'
        rake:
          type: boolean
          description: 'Whether it is made only on a captive, and for no action. Default: false.'
        counts_as:
          type: array
          description: >-
            Words that get past damage reduction, such as `magic`, and a bite's other types. Default:
            none.
          maxItems: 20
          items:
            type: string
            maxLength: 100
            pattern: ^[^\x00-\x1F\x7F-\x9F]*$
            x-must-be: one line of text, without tabs or other control characters
            minLength: 1
        hold:
          $ref: '#/components/schemas/Pf1eHoldInput'
        swallow:
          $ref: '#/components/schemas/Pf1eSwallowInput'
    Pf1eDamagePartInput:
      type: object
      description: Damage of one type.
      required: [dice, type]
      additionalProperties: false
      properties:
        dice:
          type: string
          format: amount
          minLength: 1
          maxLength: 120
          description: Dice such as `2d6+3`, or a whole number such as `1`.
        type:
          type: string
          description: Its type. Nothing reduces `untyped`.
          enum:
            - untyped
            - bludgeoning
            - piercing
            - slashing
            - acid
            - cold
            - electricity
            - fire
            - sonic
    Pf1eDamageReductionInput:
      type: object
      nullable: true
      description: >-
        What comes off bludgeoning, piercing and slashing damage together, or null for none.
      required: [amount]
      additionalProperties: false
      properties:
        amount:
          type: integer
          description: How much.
          minimum: 0
          maximum: 999
        except:
          type: array
          description: >-
            Damage gets past if one of these is among its types, or what it `counts_as`. Default: none.
          maxItems: 10
          items:
            type: string
            maxLength: 100
            pattern: ^[^\x00-\x1F\x7F-\x9F]*$
            x-must-be: one line of text, without tabs or other control characters
            minLength: 1
        needs_all:
          type: boolean
          description: 'Whether damage needs every word of `except`. Default: false.'
      x-omitempty: true
    Pf1eResistanceInput:
      type: object
      description: What comes off the damage of one energy.
      required: [type, amount]
      additionalProperties: false
      properties:
        type:
          type: string
          description: The energy.
          enum: [acid, cold, electricity, fire, sonic]
        amount:
          type: integer
          description: How much.
          minimum: 0
          maximum: 999
    Pf1eDamageReductionPatch:
      type: object
      nullable: true
      description: Changes to `Pf1eDamageReduction`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        amount:
          type: integer
          description: How much.
          minimum: 0
          maximum: 999
          nullable: true
          x-omitempty: true
        except:
          type: array
          description: >-
            Damage gets past if one of these is among its types, or what it `counts_as`.
          maxItems: 10
          items:
            type: string
            maxLength: 100
            pattern: ^[^\x00-\x1F\x7F-\x9F]*$
            x-must-be: one line of text, without tabs or other control characters
            minLength: 1
          nullable: true
          x-omitempty: true
        needs_all:
          type: boolean
          description: 'Whether damage needs every word of `except`.'
          nullable: true
          x-omitempty: true
      x-omitempty: true
    VampireWeaponInput:
      type: object
      nullable: true
      description: The weapon in hand, or null for none.
      additionalProperties: false
      properties:
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: What the log calls it.
        rating:
          type: integer
          description: 'Added to the damage of a normal attack, but not inside a hold. Default: 0.'
          minimum: 0
          maximum: 20
        kind:
          type: string
          description: 'Decides the pool that it is used with. Default: `one_handed`.'
          enum: [one_handed, two_handed, firearm]
        sharp:
          type: boolean
          description: 'Whether it does Aggravated damage to a mortal. Default: true.'
      x-omitempty: true
    VampireWeaponPatch:
      type: object
      nullable: true
      description: Changes to `VampireWeapon`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: What the log calls it.
          nullable: true
          x-omitempty: true
        rating:
          type: integer
          description: 'Added to the damage of a normal attack, but not inside a hold.'
          minimum: 0
          maximum: 20
          nullable: true
          x-omitempty: true
        kind:
          type: string
          description: 'Decides the pool that it is used with.'
          enum: [one_handed, two_handed, firearm, null]
          nullable: true
          x-omitempty: true
        sharp:
          type: boolean
          description: 'Whether it does Aggravated damage to a mortal.'
          nullable: true
          x-omitempty: true
      x-omitempty: true
    Dnd5eOptionsInput:
      type: object
      description: The options of a fifth-edition encounter.
      additionalProperties: false
      properties:
        edition:
          type: string
          description: >-
            In `2024` (SRD 5.2) a target saves against a grapple or a shove; in `2014` (SRD 5.1) it is
            a contest. Default: `2024`.
          enum: ['2024', '2014']
    PerilsOptionsInput:
      type: object
      description: >-
        The options of a Powers & Perils encounter. Enter as much of the book's combat table and damage
        dice as you like; `figures` says what happens for the rest.
      additionalProperties: false
      properties:
        variant:
          type: string
          description: >-
            Which of the two wordings of the house rules to follow. They differ on escapes and on squeeze
            damage. Default: `standard`.
          enum: [standard, alternative]
        improve:
          type: string
          description: >-
            What `improve` costs: the holder's `action`, or nothing (`free`), and then once a round. Default:
            `action`.
          enum: [action, free]
        figures:
          type: string
          description: >-
            For a row or dice that have not been entered. With `book`, a prompt asks the game master,
            and odds are refused with `figures_needed`. With `approximate`, an approximation is used,
            and named in each roll and in `warnings`. Default: `book`, unless stand-ins are sent.
          enum: [book, approximate]
        combat_table:
          type: array
          description: >-
            At most one row for each line, in any order. A line past -20 or +20 that has no row counts
            as that end. Default: none.
          maxItems: 201
          items:
            $ref: '#/components/schemas/CombatTableRowInput'
        damage:
          $ref: '#/components/schemas/PerilsDamageInput'
        stand_in_dice:
          type: array
          description: >-
            The keys of `damage` that hold a stand-in, as options from before `figures` do. A key leaves
            the list when its dice change. `figures: book` removes every stand-in. Default: none.
          maxItems: 3
          items:
            type: string
            enum: [hit, severe, deadly]
    Pf1eOptionsInput:
      type: object
      description: Pathfinder has no options.
      additionalProperties: false
      properties: {}
    VampireOptionsInput:
      type: object
      description: The options of a Vampire encounter.
      additionalProperties: false
      properties:
        printing:
          type: string
          description: >-
            Which printing of the core book decides Blood Surge and the penalty for a bite. Send `"2018"`
            as a string. Default: `current`.
          enum: [current, '2018']
        claws_in_hold:
          type: string
          description: >-
            What Feral Weapons do to a vampire inside a hold: `aggravated` damage, or with `base` the
            unhalved Superficial damage that they do outside one. Default: `aggravated`.
          enum: [aggravated, base]
    Effect:
      type: object
      description: >-
        Something that changes a combatant for a while. The first of `rounds`, `source`, `held_by`, `until`,
        `save` and `escape` to come about ends it, and so does the end of the encounter. `until` is for
        the d20 games, and `save` and `escape` for the fifth edition.
      required: [id, name]
      properties:
        id:
          description: 'Unique on its bearer.'
          allOf:
            - $ref: '#/components/schemas/EffectId'
        name:
          type: string
          description: 'What the log and the rolls call it.'
        preset:
          type: string
          description: The `id` of one of the ruleset's `presets`, which fills in the other fields.
        amount:
          type: integer
          description: The preset's figure, such as a bonus or a DC, if it takes one.
        modifiers:
          type: object
          description: >-
            What it adds to every roll of a name. Where the roll is a sum, it may add dice, whose faces
            come after the roll's own: up to 20 dice in 4 groups, for all of a combatant's effects.
          additionalProperties:
            description: A whole number, or dice such as `1d4` or `-1d4`.
            anyOf:
              - type: integer
              - type: string
          example:
            attack: 1d4
            damage: 2
        sheet:
          $ref: '#/components/schemas/EffectSheet'
        rounds:
          type: integer
          description: It ends at this many more `next_round`s.
        source:
          description: It ends when this combatant is down or removed. Left out if hidden from the caller.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        held_by:
          description: It ends with this combatant's hold on the bearer.
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        until:
          $ref: '#/components/schemas/EffectUntil'
        save:
          $ref: '#/components/schemas/EffectSave'
        escape:
          $ref: '#/components/schemas/EffectEscape'
        secret_of:
          type: string
          description: >-
            The `id` of the combatant whose figures `amount` and each `dc` are. While it is secret, callers
            who do not control it get neither this field nor those. Once it is removed this reads `(removed)`,
            and only game masters get them.
        by_player:
          type: boolean
          description: >-
            The bearer's players may end or replace it.
    EffectUntilInput:
      type: object
      description: >-
        It ends as someone's next turn starts or ends, or when that one is dead or removed. Left out if
        that one is hidden from the caller.
      required: [when]
      additionalProperties: false
      properties:
        when:
          type: string
          description: Which end of the turn.
          enum: [turn_start, turn_end]
        of:
          description: 'Whose turn. Default: the bearer.'
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        under_way:
          type: boolean
          description: >-
            For `turn_end`: that turn has started. Send true to mean a turn that is open now. Default:
            false.
    EffectSaveInput:
      type: object
      description: Its bearer saves at the end of each of its turns, and a success ends it.
      required: [ability]
      additionalProperties: false
      properties:
        ability:
          type: string
          minLength: 1
          maxLength: 64
          description: Which of the game's saves, such as `wisdom`.
        dc:
          type: integer
          description: What the roll must reach. A request must have it; a response lacks it where it
            is secret.
          minimum: 1
          maximum: 99
    EffectEscapeInput:
      type: object
      description: '`escape` with its `effect_id` ends it, on a success.'
      additionalProperties: false
      properties:
        ability:
          type: string
          minLength: 1
          maxLength: 64
          description: What the check must use, such as `strength`. Without it, it is as any escape.
        dc:
          type: integer
          description: What the roll must reach. A request must have it; a response lacks it where it
            is secret.
          minimum: 1
          maximum: 99
        rescue:
          type: boolean
          description: 'Whether another may try too, with `rescue`. Default: false.'
    Dnd5eOptionsPatch:
      type: object
      description: Changes to `Dnd5eOptions`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        edition:
          type: string
          description: >-
            In `2024` (SRD 5.2) a target saves against a grapple or a shove; in `2014` (SRD 5.1) it is
            a contest.
          enum: ['2024', '2014', null]
          nullable: true
          x-omitempty: true
      nullable: true
    PerilsOptionsPatch:
      type: object
      description: Changes to `PerilsOptions`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        variant:
          type: string
          description: >-
            Which of the two wordings of the house rules to follow. They differ on escapes and on squeeze
            damage.
          enum: [standard, alternative, null]
          nullable: true
          x-omitempty: true
        improve:
          type: string
          description: >-
            What `improve` costs: the holder's `action`, or nothing (`free`), and then once a round.
          enum: [action, free, null]
          nullable: true
          x-omitempty: true
        figures:
          type: string
          description: >-
            For a row or dice that have not been entered. With `book`, a prompt asks the game master,
            and odds are refused with `figures_needed`. With `approximate`, an approximation is used,
            and named in each roll and in `warnings`.
          enum: [book, approximate, null]
          nullable: true
          x-omitempty: true
        combat_table:
          type: array
          description: >-
            At most one row for each line, in any order. A line past -20 or +20 that has no row counts
            as that end.
          maxItems: 201
          items:
            $ref: '#/components/schemas/CombatTableRowInput'
          nullable: true
          x-omitempty: true
        damage:
          $ref: '#/components/schemas/PerilsDamagePatch'
        stand_in_dice:
          type: array
          description: >-
            The keys of `damage` that hold a stand-in, as options from before `figures` do. A key leaves
            the list when its dice change. `figures: book` removes every stand-in.
          maxItems: 3
          items:
            type: string
            enum: [hit, severe, deadly]
          nullable: true
          x-omitempty: true
      nullable: true
    Pf1eOptionsPatch:
      type: object
      description: Changes to `Pf1eOptions`. Null puts a field back to its default.
      additionalProperties: false
      properties: {}
      nullable: true
    VampireOptionsPatch:
      type: object
      description: Changes to `VampireOptions`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        printing:
          type: string
          description: >-
            Which printing of the core book decides Blood Surge and the penalty for a bite. Send `"2018"`
            as a string.
          enum: [current, '2018', null]
          nullable: true
          x-omitempty: true
        claws_in_hold:
          type: string
          description: >-
            What Feral Weapons do to a vampire inside a hold: `aggravated` damage, or with `base` the
            unhalved Superficial damage that they do outside one.
          enum: [aggravated, base, null]
          nullable: true
          x-omitempty: true
      nullable: true
    Dnd5eSheet:
      type: object
      description: A fifth-edition creature.
      required:
        - hit_points
        - size
        - strength
        - dexterity
        - constitution
        - intelligence
        - wisdom
        - charisma
        - proficiency
        - athletics
        - acrobatics
        - ac
        - saves
        - speed
        - hands
        - attacks_per_action
        - unarmed_damage
        - features
        - resistances
        - vulnerabilities
        - immunities
        - mundane_resistances
        - mundane_immunities
        - condition_immunities
        - conditions
        - exhaustion
        - attacks
        - legendary_actions
        - legendary_resistances
        - legendary_resistances_used
        - notes
        - dies_at_zero
        - damage_taken
        - temporary_hit_points
        - death_successes
        - death_failures
        - dead
      properties:
        hit_points:
          type: integer
          description: Its hit point maximum.
        size:
          type: string
          description: 'How large it is.'
          enum: [tiny, small, medium, large, huge, gargantuan]
        strength:
          type: integer
          description: 'An ability score.'
        dexterity:
          type: integer
          description: 'An ability score.'
        constitution:
          type: integer
          description: 'An ability score.'
        intelligence:
          type: integer
          description: 'An ability score.'
        wisdom:
          type: integer
          description: 'An ability score.'
        charisma:
          type: integer
          description: 'An ability score.'
        proficiency:
          type: integer
          description: 'Its proficiency bonus.'
        athletics:
          type: integer
          description: 'Its whole Athletics bonus. Null is the Strength modifier.'
          nullable: true
        acrobatics:
          type: integer
          description: 'Its whole Acrobatics bonus. Null is the Dexterity modifier.'
          nullable: true
        ac:
          type: integer
          description: 'Armor Class. Null is 10 plus the Dexterity modifier.'
          nullable: true
        saves:
          $ref: '#/components/schemas/Dnd5eSaves'
        speed:
          type: integer
          description: 'The feet that it can move in a round.'
        hands:
          type: integer
          description: 'The hands that it has free to grapple with.'
        attacks_per_action:
          type: integer
          description: 'The attacks that one action gives it.'
        unarmed_damage:
          type: string
          format: amount
          description: >-
            The damage of its fists before the ability modifier: dice, or a whole number.
        features:
          type: array
          description: >-
            Feats and traits that bear on holds. The effect `rage` gives `raging`, and its damage too.
          items:
            type: string
            enum: [grappler, martial_arts, powerful_build, raging]
        resistances:
          type: array
          description: 'The types of damage that are halved.'
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
        vulnerabilities:
          type: array
          description: 'The types of damage that are doubled.'
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
        immunities:
          type: array
          description: 'The types of damage that do nothing.'
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
        mundane_resistances:
          $ref: '#/components/schemas/Dnd5eMundane'
        mundane_immunities:
          $ref: '#/components/schemas/Dnd5eMundane'
        condition_immunities:
          type: array
          description: 'What no hold, shove, swallower or effect can give it.'
          items:
            type: string
            enum:
              - grappled
              - blinded
              - charmed
              - deafened
              - frightened
              - incapacitated
              - invisible
              - paralyzed
              - petrified
              - poisoned
              - prone
              - restrained
              - stunned
              - unconscious
        conditions:
          type: array
          description: >-
            Its conditions that no hold or effect causes. `charmed` and `deafened` are only labels.
          items:
            type: string
            enum:
              - blinded
              - charmed
              - deafened
              - frightened
              - incapacitated
              - invisible
              - paralyzed
              - petrified
              - poisoned
              - prone
              - restrained
              - stunned
              - unconscious
        exhaustion:
          type: integer
          description: 'Its level of exhaustion, by the edition''s rules. At 6 it is dead.'
        attacks:
          type: array
          description: 'What it can strike with, besides `fists`.'
          items:
            $ref: '#/components/schemas/Dnd5eAttack'
        legendary_actions:
          type: integer
          description: 'How many it has. They come back as its turn starts.'
        legendary_resistances:
          type: integer
          description: 'How many failed saves it may turn into successes.'
        legendary_resistances_used:
          type: integer
          description: 'A campaign''s character starts each encounter with none used.'
        notes:
          type: array
          description: 'What the other fields cannot say. No rule reads them.'
          items:
            type: string
        dies_at_zero:
          type: boolean
          description: 'Whether it dies at 0 hit points, as most monsters do.'
        damage_taken:
          type: integer
          description: 'At most `hit_points`, where it is `down`.'
        temporary_hit_points:
          type: integer
          description: 'Damage comes off these first.'
        death_successes:
          type: integer
          description: 'Death saves passed. The third clears both marks.'
        death_failures:
          type: integer
          description: 'Death saves failed, and wounds taken at 0. The third kills.'
        dead:
          type: boolean
          description: 'Only a patch lifts it.'
    PerilsSheet:
      type: object
      description: A Powers & Perils combatant.
      required:
        - ocv
        - dcv
        - hit_points
        - hth
        - damage_bonus
        - damage
        - av
        - size
        - guard
        - weapon
        - cestus
        - gauntlet_av
        - dtv
        - real_damage
        - subdual_damage
        - guard_lost
      properties:
        ocv:
          type: integer
          description: Offensive combat value.
        dcv:
          type: integer
          description: Defensive combat value.
        hit_points:
          type: integer
          description: It is `down` once its real and subdual damage together reach this.
        hth:
          type: integer
          description: 'Hand-to-hand skill level.'
        damage_bonus:
          type: integer
          description: 'Added to its damage rolls: the strength bonus and the like.'
        damage:
          $ref: '#/components/schemas/PerilsSheetDamage'
        av:
          type: integer
          description: 'Armor value.'
        size:
          type: integer
          description: 'A human is 2, and a mountain giant 7 or 8.'
        guard:
          type: string
          description: >-
            What it wards off attacks with. `parry` is a two-handed or second weapon.
          enum: [none, shield, parry]
        weapon:
          $ref: '#/components/schemas/PerilsWeapon'
        cestus:
          type: boolean
          description: 'Whether it wears a cestus, with which fists do real damage.'
        gauntlet_av:
          type: integer
          description: 'The armor value of its gauntlets. From 2, fists do real damage.'
        dtv:
          type: integer
          nullable: true
          description: >-
            Death threshold: it is `dead` when `hit_points` less `real_damage` falls below this. With
            null it never dies.
        real_damage:
          type: integer
          description: 'Real damage taken so far.'
        subdual_damage:
          type: integer
          description: 'Subdual damage taken so far.'
        guard_lost:
          type: boolean
          description: >-
            Whether a hold cost it its guard, which `recover_guard` gets back.
    Pf1eSheet:
      type: object
      description: >-
        A creature in Pathfinder's first edition. A figure that is null follows its formula.
      required:
        - hit_points
        - size
        - strength
        - dexterity
        - constitution
        - base_attack
        - ac
        - flat_footed_ac
        - cmb
        - cmd
        - grapple_cmb
        - grapple_cmd
        - escape_artist
        - speed
        - hands
        - unarmed_damage
        - features
        - attacks
        - constrict
        - damage_reduction
        - resistances
        - immunities
        - conditions
        - dies_at_zero
        - damage_taken
        - nonlethal_taken
        - temporary_hit_points
        - dead
        - bonds
        - cut_open
      properties:
        hit_points:
          type: integer
          description: Its hit point maximum.
        size:
          type: string
          description: >-
            The formulas count these as -8, -4, -2, -1, 0, 1, 2, 4 and 8.
          enum:
            - fine
            - diminutive
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - colossal
        strength:
          type: integer
          description: 'An ability score.'
        dexterity:
          type: integer
          description: 'An ability score.'
        constitution:
          type: integer
          description: 'An ability score.'
        base_attack:
          type: integer
          description: 'Its base attack bonus.'
        ac:
          type: integer
          nullable: true
          description: 'Armor Class. Null is 10 + Dexterity - size.'
        flat_footed_ac:
          type: integer
          nullable: true
          description: >-
            Someone who cannot dodge loses the gap between `ac` and this, from CMD too. Null is `ac` less
            any Dexterity bonus.
        cmb:
          type: integer
          nullable: true
          description: >-
            Combat Maneuver Bonus. Null is base attack + Strength + size. It rests on Dexterity instead
            for the tiny or less, and with `agile_maneuvers`.
        cmd:
          type: integer
          nullable: true
          description: >-
            Combat Maneuver Defense. Null is 10 + base attack + Strength + Dexterity + size.
        grapple_cmb:
          type: integer
          nullable: true
          description: >-
            Null is `cmb`, + 2 for each grapple feat, + 4 if an attack has a `hold`.
        grapple_cmd:
          type: integer
          nullable: true
          description: 'Null is `cmd`, + 2 for `improved_grapple`.'
        escape_artist:
          type: integer
          nullable: true
          description: 'Its whole bonus in the skill. Null is the Dexterity modifier.'
        speed:
          type: integer
          description: 'The feet that one move takes it.'
        hands:
          type: integer
          description: >-
            Its free hands. With fewer than 2, grapple checks are at -4, so leave it out for anything
            but a humanoid.
        unarmed_damage:
          type: string
          format: amount
          description: 'The damage of its fists before Strength.'
        features:
          type: array
          description: 'The feats that bear on holds.'
          items:
            type: string
            enum: [improved_grapple, greater_grapple, improved_unarmed_strike, combat_reflexes, agile_maneuvers]
        attacks:
          type: array
          description: 'What it can strike with, besides `fists`.'
          items:
            $ref: '#/components/schemas/Pf1eAttack'
        constrict:
          type: array
          items:
            $ref: '#/components/schemas/Pf1eDamagePart'
          description: 'What it deals with each grapple check that succeeds.'
        damage_reduction:
          $ref: '#/components/schemas/Pf1eDamageReduction'
        resistances:
          type: array
          description: 'What comes off damage by energy.'
          items:
            $ref: '#/components/schemas/Pf1eResistance'
        immunities:
          type: array
          description: 'What does nothing to it.'
          items:
            type: string
            enum:
              - acid
              - cold
              - electricity
              - fire
              - sonic
              - critical_hits
              - nonlethal
              - grappled
        conditions:
          type: array
          description: >-
            Its conditions that no hold, wound or effect causes. `flat_footed` comes off as it acts, or
            its turn ends.
          items:
            type: string
            enum: [flat_footed, paralyzed, prone, staggered, stunned, unconscious]
        dies_at_zero:
          type: boolean
          description: >-
            Whether 0 hit points destroy it, as they do undead and constructs.
        damage_taken:
          type: integer
          description: 'Lethal damage, which may pass `hit_points`.'
        nonlethal_taken:
          type: integer
          description: >-
            At most `hit_points`. It is `staggered` while this equals the hit points left, and `down`
            while it is higher.
        temporary_hit_points:
          type: integer
          description: 'Lethal damage comes off these first.'
        dead:
          type: boolean
          description: 'Only a patch lifts it.'
        bonds:
          type: integer
          description: >-
            The DC of the ropes that it is tied with. A secret combatant's ropes are the effect `ropes`
            instead.
          nullable: true
        cut_open:
          type: boolean
          description: 'Whether it must be healed before it can swallow again.'
    VampireSheet:
      type: object
      description: 'A Vampire: The Masquerade combatant. It needs its three Attributes, or `pool`.'
      required:
        - kind
        - strength
        - dexterity
        - stamina
        - brawl
        - athletics
        - melee
        - firearms
        - potence
        - fortitude
        - grappling_specialty
        - blood_potency
        - hunger
        - health
        - willpower
        - powers
        - active_powers
        - weapon
        - armor
        - ask
        - superficial
        - aggravated
        - willpower_superficial
        - willpower_aggravated
        - staked
      properties:
        kind:
          type: string
          description: 'A ghoul counts as a `mortal`.'
          enum: [vampire, mortal]
        strength:
          type: integer
          description: Dots in the Strength Attribute.
        dexterity:
          type: integer
          description: Dots in the Dexterity Attribute.
        stamina:
          type: integer
          description: Dots in the Stamina Attribute.
        brawl:
          type: integer
          description: 'Dots in the Brawl Skill.'
        athletics:
          type: integer
          description: 'Dots in the Athletics Skill.'
        melee:
          type: integer
          description: 'Dots in the Melee Skill.'
        firearms:
          type: integer
          description: 'Dots in the Firearms Skill.'
        potence:
          type: integer
          description: 'Dots in the Potence Discipline.'
        fortitude:
          type: integer
          description: 'Dots in the Fortitude Discipline.'
        grappling_specialty:
          type: boolean
          description: 'Adds a die when it starts a grapple, and in every contest.'
        blood_potency:
          type: integer
          description: >-
            Decides the size of a Blood Surge, and which Rouse checks get two dice.
        hunger:
          type: integer
          description: >-
            How many dice of each pool are Hunger dice. Always 0 for a mortal.
        health:
          type: integer
          description: >-
            Boxes on the Health track.
        willpower:
          type: integer
          description: 'Boxes on the Willpower track.'
        powers:
          type: array
          description: >-
            The powers that it knows. `lethal_body` and `resilience` are always on; the rest need `activate`.
          items:
            type: string
            enum:
              - lethal_body
              - resilience
              - prowess
              - feral_weapons
              - toughness
              - relentless_grasp
              - fist_of_caine
        active_powers:
          type: array
          description: 'Those of `powers` that have been activated.'
          items:
            type: string
            enum:
              - lethal_body
              - resilience
              - prowess
              - feral_weapons
              - toughness
              - relentless_grasp
              - fist_of_caine
        weapon:
          $ref: '#/components/schemas/VampireWeapon'
        armor:
          type: integer
          description: >-
            Each point turns a point of a mortal's Aggravated damage into Superficial.
        ask:
          type: array
          description: >-
            Which optional choices to prompt for. The others take what the command brought, or their default.
          items:
            type: string
            enum: [surge, reroll]
        superficial:
          type: integer
          description: >-
            Health boxes marked Superficial. Together with `aggravated`, at most `health`.
        aggravated:
          type: integer
          description: 'Health boxes marked Aggravated.'
        willpower_superficial:
          type: integer
          description: >-
            Willpower boxes marked Superficial. Together with `willpower_aggravated`, at most `willpower`.
        willpower_aggravated:
          type: integer
          description: 'Willpower boxes marked Aggravated.'
        staked:
          type: boolean
          description: >-
            It has a stake through its heart, and can no more act, defend or hold than one who is down.
            Patch it to false to pull the stake out.
    PerilsDamage:
      type: object
      description: >-
        The damage dice for each result, each written like the `expression` of a `roll`, or empty if they
        have not been entered.
      required: [hit, severe, deadly]
      properties:
        hit:
          type: string
          description: 'The dice for a normal hit.'
        severe:
          type: string
          description: 'The dice for a severe hit.'
        deadly:
          type: string
          description: 'The dice for a deadly hit.'
    Dnd5eAttackSaveInput:
      type: object
      nullable: true
      description: The saving throw that decides the attack, or null for none.
      required: [ability, dc]
      additionalProperties: false
      properties:
        ability:
          type: string
          description: What the target saves with.
          enum: [strength, dexterity, constitution, intelligence, wisdom, charisma]
        dc:
          type: integer
          description: What the save must reach.
          minimum: 0
          maximum: 99
        half:
          type: boolean
          description: 'Whether a target that saves takes half the damage. Default: false.'
      x-omitempty: true
    Dnd5eDamagePartInput:
      type: object
      description: Damage of one type.
      required: [dice, type]
      additionalProperties: false
      properties:
        dice:
          type: string
          format: amount
          minLength: 1
          maxLength: 120
          description: Dice such as `2d6+3`, or a whole number such as `1`.
        type:
          type: string
          description: Its type. Nothing resists `untyped`, such as a loss of blood.
          enum:
            - acid
            - bludgeoning
            - cold
            - fire
            - force
            - lightning
            - necrotic
            - piercing
            - poison
            - psychic
            - radiant
            - slashing
            - thunder
            - untyped
    Dnd5eHoldInput:
      type: object
      nullable: true
      description: The grapple that the attack takes when it lands, or null for none.
      additionalProperties: false
      properties:
        escape_dc:
          type: integer
          description: >-
            Null is 10 plus the holder's Athletics when the hold is taken. Default: null.
          nullable: true
          minimum: 0
          maximum: 99
          x-omitempty: true
        max_size:
          type: string
          nullable: true
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          description: 'The largest creature that it takes. Null is any. Default: null.'
          x-omitempty: true
        limbs:
          type: integer
          description: 'How many creatures it can hold at once. Default: 1.'
          minimum: 1
          maximum: 99
        attaches:
          type: boolean
          description: >-
            Whether the attacker rides on the target, which is not `grappled`. Escaping is then a Strength
            check, or with an `escape_dc` of 0 only an action. Default: false.
        hits:
          type: integer
          description: 'The hits on one target that it takes, in one turn. Default: 1.'
          minimum: 1
          maximum: 99
        save:
          $ref: '#/components/schemas/Dnd5eFurtherSaveInput'
        conditions:
          type: array
          description: 'What the captive has besides `grappled`. Default: none.'
          maxItems: 3
          items:
            type: string
            enum: [blinded, poisoned, restrained]
        escape_disadvantage:
          type: boolean
          description: 'Whether checks to escape have Disadvantage. Default: false.'
        strength_disadvantage:
          type: boolean
          description: >-
            Whether the captive has Disadvantage on Strength checks and saves. Default: false.
        instead_of_damage:
          type: boolean
          description: 'Whether the attacker chooses between the hold and the damage. Default: false.'
        ongoing:
          $ref: '#/components/schemas/Dnd5eOngoingInput'
        limb:
          $ref: '#/components/schemas/Dnd5eLimbInput'
        rescue:
          $ref: '#/components/schemas/Dnd5eRescueInput'
      x-omitempty: true
    Dnd5eSwallowInput:
      type: object
      nullable: true
      description: >-
        How the attack swallows a creature, usually one that the attacker was already grappling, or null
        if it does not.
      additionalProperties: false
      properties:
        max_size:
          type: string
          nullable: true
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          description: 'The largest creature that it takes. Null is any. Default: null.'
          x-omitempty: true
        capacity:
          type: integer
          description: 'How many creatures fit inside. Default: 1.'
          minimum: 1
          maximum: 99
        conditions:
          type: array
          description: 'What those inside have. Default: `blinded` and `restrained`.'
          maxItems: 3
          items:
            type: string
            enum: [blinded, poisoned, restrained]
        ongoing:
          $ref: '#/components/schemas/Dnd5eOngoingInput'
        save:
          $ref: '#/components/schemas/Dnd5eSwallowSaveInput'
        regurgitate:
          $ref: '#/components/schemas/Dnd5eRegurgitateInput'
        engulfs:
          type: boolean
          description: >-
            Whether it takes a target that is not grappled. Escaping is then a Strength check. Default:
            false.
        escape_dc:
          type: integer
          description: >-
            With this it can be escaped, and nobody comes out of it prone. Default: null.
          nullable: true
          minimum: 0
          maximum: 99
          x-omitempty: true
        rescue:
          $ref: '#/components/schemas/Dnd5eRescueInput'
      x-omitempty: true
    Dnd5eRiderInput:
      type: object
      nullable: true
      description: >-
        The conditions that the attack gives when it lands, or null for none. `prone` lasts until the
        target stands. The others are an effect, which ends in any of the ways given here.
      required: [conditions]
      additionalProperties: false
      properties:
        conditions:
          type: array
          description: What the target gets, unless it is immune.
          minItems: 1
          maxItems: 20
          items:
            type: string
            enum:
              - blinded
              - charmed
              - deafened
              - frightened
              - incapacitated
              - invisible
              - paralyzed
              - petrified
              - poisoned
              - prone
              - restrained
              - stunned
              - unconscious
        max_size:
          type: string
          nullable: true
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          description: 'The largest creature that it affects. Null is any. Default: null.'
          x-omitempty: true
        save:
          $ref: '#/components/schemas/Dnd5eFurtherSaveInput'
        until:
          type: string
          description: >-
            The start or end of someone's next turn. With `hold_ends` it comes only to a target that the
            attacker holds, and lasts as long as that hold. Default: null.
          nullable: true
          enum: [attacker_start, attacker_end, target_start, target_end, hold_ends, null]
          x-omitempty: true
        rounds:
          type: integer
          description: 'It ends at that many `next_round`s. Default: null.'
          nullable: true
          minimum: 1
          maximum: 1000
          x-omitempty: true
        repeat_save:
          type: boolean
          description: >-
            Whether the target repeats this `save`, or else the attack's, as each of its turns ends. Default:
            false.
        escape_dc:
          type: integer
          description: 'What a Strength check to `escape` it must reach. Default: null.'
          nullable: true
          minimum: 0
          maximum: 99
          x-omitempty: true
        rescuable:
          type: boolean
          description: 'Whether another may make that check, with `rescue`. Default: false.'
      x-omitempty: true
    Pf1eHoldInput:
      type: object
      nullable: true
      description: The attack's grab, or null for none.
      additionalProperties: false
      properties:
        max_size:
          type: string
          nullable: true
          enum:
            - fine
            - diminutive
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - colossal
            - null
          description: 'The largest creature that it takes. Null is its owner''s size. Default: null.'
          x-omitempty: true
        limbs:
          type: integer
          description: 'How many creatures it can hold at once. Default: 1.'
          minimum: 1
          maximum: 100
      x-omitempty: true
    Pf1eSwallowInput:
      type: object
      nullable: true
      description: How an attack with a `hold` swallows its captive, or null if it does not.
      additionalProperties: false
      properties:
        max_size:
          type: string
          nullable: true
          enum:
            - fine
            - diminutive
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - colossal
            - null
          description: >-
            The largest creature that it takes. Null is one less than its owner's size. Default: null.
          x-omitempty: true
        damage:
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/Pf1eDamagePartInput'
          description: 'What those inside take as the swallower''s turn starts. Default: none.'
        ac:
          type: integer
          description: 'What a cut from inside must hit. Default: 10.'
          minimum: -99
          maximum: 99
        hit_points:
          type: integer
          description: >-
            The damage that cuts a way out. Null is a tenth of its owner's hit points. Default: null.
          nullable: true
          minimum: 1
          maximum: 99999
          x-omitempty: true
      x-omitempty: true
    CombatTableRowInput:
      type: object
      description: >-
        One line of the combat table. Each figure is the highest adjusted d100 that gives its result,
        so none is below the one before. A roll above `shield` misses.
      required: [line, deadly, severe, hit, shield]
      additionalProperties: false
      properties:
        line:
          type: integer
          description: The roller's OCV less the opponent's DCV.
          minimum: -100
          maximum: 100
        deadly:
          type: integer
          description: The highest roll for a deadly hit.
          minimum: 0
          maximum: 100
        severe:
          type: integer
          description: The highest roll for a severe hit.
          minimum: 0
          maximum: 100
        hit:
          type: integer
          description: The highest roll for a normal hit.
          minimum: 0
          maximum: 100
        shield:
          type: integer
          description: The highest roll for a shield hit.
          minimum: 0
          maximum: 100
        stand_in:
          type: boolean
          description: 'Set on a row that is not the book''s, and counts as approximate. Default: false.'
    PerilsDamageInput:
      type: object
      description: >-
        The damage dice for each result, each written like the `expression` of a `roll`, or empty if they
        have not been entered.
      additionalProperties: false
      properties:
        hit:
          type: string
          minLength: 0
          maxLength: 120
          description: 'The dice for a normal hit. Default: empty.'
        severe:
          type: string
          minLength: 0
          maxLength: 120
          description: 'The dice for a severe hit. Default: empty.'
        deadly:
          type: string
          minLength: 0
          maxLength: 120
          description: 'The dice for a deadly hit. Default: empty.'
    EffectUntil:
      type: object
      description: >-
        It ends as someone's next turn starts or ends, or when that one is dead or removed. Left out if
        that one is hidden from the caller.
      required: [when, of]
      properties:
        when:
          type: string
          description: Which end of the turn.
          enum: [turn_start, turn_end]
        of:
          description: 'Whose turn.'
          allOf:
            - $ref: '#/components/schemas/CombatantId'
        under_way:
          type: boolean
          description: >-
            For `turn_end`: that turn has started. Send true to mean a turn that is open now.
    EffectSave:
      type: object
      description: Its bearer saves at the end of each of its turns, and a success ends it.
      required: [ability]
      properties:
        ability:
          type: string
          description: Which of the game's saves, such as `wisdom`.
        dc:
          type: integer
          description: What the roll must reach. A request must have it; a response lacks it where it
            is secret.
    EffectEscape:
      type: object
      description: '`escape` with its `effect_id` ends it, on a success.'
      properties:
        ability:
          type: string
          description: What the check must use, such as `strength`. Without it, it is as any escape.
        dc:
          type: integer
          description: What the roll must reach. A request must have it; a response lacks it where it
            is secret.
        rescue:
          type: boolean
          description: 'Whether another may try too, with `rescue`.'
    PerilsDamagePatch:
      type: object
      description: Changes to `PerilsDamage`. Null puts a field back to its default.
      additionalProperties: false
      properties:
        hit:
          type: string
          minLength: 0
          maxLength: 120
          description: 'The dice for a normal hit.'
          nullable: true
          x-omitempty: true
        severe:
          type: string
          minLength: 0
          maxLength: 120
          description: 'The dice for a severe hit.'
          nullable: true
          x-omitempty: true
        deadly:
          type: string
          minLength: 0
          maxLength: 120
          description: 'The dice for a deadly hit.'
          nullable: true
          x-omitempty: true
      nullable: true
      x-omitempty: true
    Dnd5eSaves:
      type: object
      description: Whole saving throw bonuses. One that is left out is the ability's modifier.
      properties:
        strength:
          type: integer
          description: The whole bonus.
        dexterity:
          type: integer
          description: The whole bonus.
        constitution:
          type: integer
          description: The whole bonus.
        intelligence:
          type: integer
          description: The whole bonus.
        wisdom:
          type: integer
          description: The whole bonus.
        charisma:
          type: integer
          description: The whole bonus.
    Dnd5eMundane:
      type: object
      nullable: true
      description: A defense "from nonmagical attacks" or the like, or null for none.
      required: [types, unless]
      properties:
        types:
          type: array
          description: The types of damage that it meets.
          items:
            type: string
            enum:
              - acid
              - bludgeoning
              - cold
              - fire
              - force
              - lightning
              - necrotic
              - piercing
              - poison
              - psychic
              - radiant
              - slashing
              - thunder
        unless:
          type: array
          description: 'An attack that `counts_as` one of these gets past it.'
          items:
            type: string
            enum: [magical, silvered, adamantine]
    Dnd5eAttack:
      type: object
      description: One way to strike. It has `to_hit` or `save`; with neither it always lands.
      required:
        - id
        - name
        - to_hit
        - save
        - cost
        - legendary_cost
        - reach
        - ranged
        - max_size
        - hands
        - damage
        - counts_as
        - only_held
        - all_held
        - held_damage
        - against_held
        - hold
        - swallow
        - rider
        - note
      properties:
        id:
          type: string
          description: 'What `strike` calls it: unique on the sheet, and not `fists`.'
        name:
          type: string
          description: 'What the log calls it.'
        to_hit:
          type: integer
          description: 'Its attack bonus.'
          nullable: true
        save:
          $ref: '#/components/schemas/Dnd5eAttackSave'
        cost:
          type: string
          description: >-
            What it uses up. An action gives `attacks_per_action` attacks.
          enum: [attack, action, bonus, legendary]
        legendary_cost:
          type: integer
          description: 'How many legendary actions it takes, when it is paid for so.'
        reach:
          type: integer
          description: >-
            In feet: how far off a melee target may be. A push breaks a grapple of reach 5 or less.
        ranged:
          type: boolean
          description: 'Whether it is made at range.'
        max_size:
          type: string
          nullable: true
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          description: 'The largest creature that it may target. Null is any.'
        hands:
          type: integer
          description: 'The hands that it needs free of grapples.'
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Dnd5eDamagePart'
          description: 'What it deals when it lands, with at most 50 dice.'
        counts_as:
          type: array
          description: 'What gets it past mundane resistances and immunities.'
          items:
            type: string
            enum: [magical, silvered, adamantine]
        only_held:
          type: boolean
          description: >-
            Whether the target must be a captive: one that the attacker grapples, or is attached to.
        all_held:
          type: boolean
          description: >-
            Whether it strikes every captive at once. The target must be one of them, and the outcome
            is that one's.
        held_damage:
          type: array
          items:
            $ref: '#/components/schemas/Dnd5eDamagePart'
          description: 'What it deals to a captive besides `damage`.'
        against_held:
          type: string
          description: >-
            What it gains on a captive. With `hit` it lands with no roll or save.
          nullable: true
          enum: [advantage, hit, null]
        hold:
          $ref: '#/components/schemas/Dnd5eHold'
        swallow:
          $ref: '#/components/schemas/Dnd5eSwallow'
        rider:
          $ref: '#/components/schemas/Dnd5eRider'
        note:
          type: string
          description: >-
            What the other fields cannot say. It is shown whenever the attack is offered or used.
    PerilsSheetDamage:
      type: object
      nullable: true
      description: Its own damage dice, which override the encounter's key by key; null for none.
      properties:
        hit:
          type: string
          description: The dice for a normal hit.
        severe:
          type: string
          description: The dice for a severe hit.
        deadly:
          type: string
          description: The dice for a deadly hit.
    PerilsWeapon:
      type: object
      nullable: true
      description: The weapon in hand, or null for none.
      required: [name, skill, damage_bonus]
      properties:
        name:
          type: string
          description: What the log calls it.
        skill:
          type: integer
          description: 'Skill level with it.'
        damage_bonus:
          type: integer
          description: 'Added to the sheet''s own bonus.'
    Pf1eAttack:
      type: object
      description: One way to strike, with each of its swings.
      required:
        - id
        - name
        - to_hit
        - follow_ups
        - damage
        - threat
        - multiplier
        - grip
        - ranged
        - finesse
        - nonlethal
        - rake
        - counts_as
        - hold
        - swallow
      properties:
        id:
          type: string
          description: 'What `strike` calls it: unique on the sheet, and not `fists`.'
        name:
          type: string
          description: 'What the log calls it.'
        to_hit:
          type: integer
          description: 'The bonus of its first swing in a round.'
        follow_ups:
          type: array
          description: >-
            The bonuses of its other swings: `[6]` for "+11/+6", and `[10]` for "2 claws +10".
          items:
            type: integer
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Pf1eDamagePart'
          description: 'What a hit deals, with at most 50 dice. A critical hit multiplies the first part.'
        threat:
          type: integer
          description: 'The least die with which a hit may be critical.'
        multiplier:
          type: integer
          description: 'How often a critical hit rolls the first part of the damage.'
        grip:
          type: string
          description: 'Natural attacks are `light`.'
          enum: [light, one_handed, two_handed]
        ranged:
          type: boolean
          description: 'Whether it is made at range.'
        finesse:
          type: boolean
          description: 'Whether `to_hit` rests on Dexterity.'
        nonlethal:
          type: boolean
          description: 'Whether its damage is nonlethal, unless a command says otherwise.'
        rake:
          type: boolean
          description: 'Whether it is made only on a captive, and for no action.'
        counts_as:
          type: array
          description: >-
            Words that get past damage reduction, such as `magic`, and a bite's other types.
          items:
            type: string
        hold:
          $ref: '#/components/schemas/Pf1eHold'
        swallow:
          $ref: '#/components/schemas/Pf1eSwallow'
    Pf1eDamagePart:
      type: object
      description: Damage of one type.
      required: [dice, type]
      properties:
        dice:
          type: string
          format: amount
          description: Dice such as `2d6+3`, or a whole number such as `1`.
        type:
          type: string
          description: Its type. Nothing reduces `untyped`.
          enum:
            - untyped
            - bludgeoning
            - piercing
            - slashing
            - acid
            - cold
            - electricity
            - fire
            - sonic
    Pf1eDamageReduction:
      type: object
      nullable: true
      description: >-
        What comes off bludgeoning, piercing and slashing damage together, or null for none.
      required: [amount, except, needs_all]
      properties:
        amount:
          type: integer
          description: How much.
        except:
          type: array
          description: >-
            Damage gets past if one of these is among its types, or what it `counts_as`.
          items:
            type: string
        needs_all:
          type: boolean
          description: 'Whether damage needs every word of `except`.'
    Pf1eResistance:
      type: object
      description: What comes off the damage of one energy.
      required: [type, amount]
      properties:
        type:
          type: string
          description: The energy.
          enum: [acid, cold, electricity, fire, sonic]
        amount:
          type: integer
          description: How much.
    VampireWeapon:
      type: object
      nullable: true
      description: The weapon in hand, or null for none.
      required: [name, rating, kind, sharp]
      properties:
        name:
          type: string
          description: What the log calls it.
        rating:
          type: integer
          description: 'Added to the damage of a normal attack, but not inside a hold.'
        kind:
          type: string
          description: 'Decides the pool that it is used with.'
          enum: [one_handed, two_handed, firearm]
        sharp:
          type: boolean
          description: 'Whether it does Aggravated damage to a mortal.'
    Dnd5eFurtherSaveInput:
      type: object
      nullable: true
      description: A save that avoids this, after the attack has landed, or null for none.
      required: [ability, dc]
      additionalProperties: false
      properties:
        ability:
          type: string
          description: What the target saves with.
          enum: [strength, dexterity, constitution, intelligence, wisdom, charisma]
        dc:
          type: integer
          description: What the save must reach.
          minimum: 0
          maximum: 99
      x-omitempty: true
    Dnd5eOngoingInput:
      type: object
      nullable: true
      description: Damage to the captive in every round, or null for none.
      required: [when, damage]
      additionalProperties: false
      properties:
        when:
          type: string
          description: At which end of whose turn.
          enum: [holder_start, holder_end, held_start]
        damage:
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/Dnd5eDamagePartInput'
          description: What it deals.
      x-omitempty: true
    Dnd5eRescueInput:
      type: object
      nullable: true
      description: How another creature can free the captive with `rescue`, or null if none can.
      required: [dc]
      additionalProperties: false
      properties:
        dc:
          type: integer
          description: What its Strength check must reach. With 0 it makes none.
          minimum: 0
          maximum: 99
        damage:
          type: array
          maxItems: 10
          items:
            $ref: '#/components/schemas/Dnd5eDamagePartInput'
          description: 'What it takes for trying. Default: none.'
      x-omitempty: true
    Dnd5eSwallowSaveInput:
      type: object
      nullable: true
      description: >-
        With this, a hit swallows any target that then fails the save, grappled or not. The attack needs
        `to_hit`. Null for none.
      required: [ability, dc]
      additionalProperties: false
      properties:
        ability:
          type: string
          description: What the target saves with.
          enum: [strength, dexterity, constitution, intelligence, wisdom, charisma]
        dc:
          type: integer
          description: What the save must reach.
          minimum: 0
          maximum: 99
      x-omitempty: true
    Dnd5eRegurgitateInput:
      type: object
      nullable: true
      description: How those inside can force their way out, or null if they cannot.
      required: [damage, dc]
      additionalProperties: false
      properties:
        damage:
          type: integer
          description: >-
            The damage from one creature inside, by the end of its turn, that calls for a save.
          minimum: 0
          maximum: 99999
        dc:
          type: integer
          description: What the swallower's Constitution save must reach.
          minimum: 0
          maximum: 99
      x-omitempty: true
    Dnd5eAttackSave:
      type: object
      nullable: true
      description: The saving throw that decides the attack, or null for none.
      required: [ability, dc, half]
      properties:
        ability:
          type: string
          description: What the target saves with.
          enum: [strength, dexterity, constitution, intelligence, wisdom, charisma]
        dc:
          type: integer
          description: What the save must reach.
        half:
          type: boolean
          description: 'Whether a target that saves takes half the damage.'
    Dnd5eDamagePart:
      type: object
      description: Damage of one type.
      required: [dice, type]
      properties:
        dice:
          type: string
          format: amount
          description: Dice such as `2d6+3`, or a whole number such as `1`.
        type:
          type: string
          description: Its type. Nothing resists `untyped`, such as a loss of blood.
          enum:
            - acid
            - bludgeoning
            - cold
            - fire
            - force
            - lightning
            - necrotic
            - piercing
            - poison
            - psychic
            - radiant
            - slashing
            - thunder
            - untyped
    Dnd5eHold:
      type: object
      nullable: true
      description: The grapple that the attack takes when it lands, or null for none.
      required:
        - escape_dc
        - max_size
        - limbs
        - attaches
        - hits
        - save
        - conditions
        - escape_disadvantage
        - strength_disadvantage
        - instead_of_damage
        - ongoing
        - limb
        - rescue
      properties:
        escape_dc:
          type: integer
          description: >-
            Null is 10 plus the holder's Athletics when the hold is taken.
          nullable: true
        max_size:
          type: string
          nullable: true
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          description: 'The largest creature that it takes. Null is any.'
        limbs:
          type: integer
          description: 'How many creatures it can hold at once.'
        attaches:
          type: boolean
          description: >-
            Whether the attacker rides on the target, which is not `grappled`. Escaping is then a Strength
            check, or with an `escape_dc` of 0 only an action.
        hits:
          type: integer
          description: 'The hits on one target that it takes, in one turn.'
        save:
          $ref: '#/components/schemas/Dnd5eFurtherSave'
        conditions:
          type: array
          description: 'What the captive has besides `grappled`.'
          items:
            type: string
            enum: [blinded, poisoned, restrained]
        escape_disadvantage:
          type: boolean
          description: 'Whether checks to escape have Disadvantage.'
        strength_disadvantage:
          type: boolean
          description: >-
            Whether the captive has Disadvantage on Strength checks and saves.
        instead_of_damage:
          type: boolean
          description: 'Whether the attacker chooses between the hold and the damage.'
        ongoing:
          $ref: '#/components/schemas/Dnd5eOngoing'
        limb:
          $ref: '#/components/schemas/Dnd5eLimb'
        rescue:
          $ref: '#/components/schemas/Dnd5eRescue'
    Dnd5eSwallow:
      type: object
      nullable: true
      description: >-
        How the attack swallows a creature, usually one that the attacker was already grappling, or null
        if it does not.
      required:
        - max_size
        - capacity
        - conditions
        - ongoing
        - save
        - regurgitate
        - engulfs
        - escape_dc
        - rescue
      properties:
        max_size:
          type: string
          nullable: true
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          description: 'The largest creature that it takes. Null is any.'
        capacity:
          type: integer
          description: 'How many creatures fit inside.'
        conditions:
          type: array
          description: 'What those inside have.'
          items:
            type: string
            enum: [blinded, poisoned, restrained]
        ongoing:
          $ref: '#/components/schemas/Dnd5eOngoing'
        save:
          $ref: '#/components/schemas/Dnd5eSwallowSave'
        regurgitate:
          $ref: '#/components/schemas/Dnd5eRegurgitate'
        engulfs:
          type: boolean
          description: >-
            Whether it takes a target that is not grappled. Escaping is then a Strength check.
        escape_dc:
          type: integer
          description: >-
            With this it can be escaped, and nobody comes out of it prone.
          nullable: true
        rescue:
          $ref: '#/components/schemas/Dnd5eRescue'
    Dnd5eRider:
      type: object
      nullable: true
      description: >-
        The conditions that the attack gives when it lands, or null for none. `prone` lasts until the
        target stands. The others are an effect, which ends in any of the ways given here.
      required:
        - conditions
        - max_size
        - save
        - until
        - rounds
        - repeat_save
        - escape_dc
        - rescuable
      properties:
        conditions:
          type: array
          description: What the target gets, unless it is immune.
          items:
            type: string
            enum:
              - blinded
              - charmed
              - deafened
              - frightened
              - incapacitated
              - invisible
              - paralyzed
              - petrified
              - poisoned
              - prone
              - restrained
              - stunned
              - unconscious
        max_size:
          type: string
          nullable: true
          enum:
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - null
          description: 'The largest creature that it affects. Null is any.'
        save:
          $ref: '#/components/schemas/Dnd5eFurtherSave'
        until:
          type: string
          description: >-
            The start or end of someone's next turn. With `hold_ends` it comes only to a target that the
            attacker holds, and lasts as long as that hold.
          nullable: true
          enum: [attacker_start, attacker_end, target_start, target_end, hold_ends, null]
        rounds:
          type: integer
          description: 'It ends at that many `next_round`s.'
          nullable: true
        repeat_save:
          type: boolean
          description: >-
            Whether the target repeats this `save`, or else the attack's, as each of its turns ends.
        escape_dc:
          type: integer
          description: 'What a Strength check to `escape` it must reach.'
          nullable: true
        rescuable:
          type: boolean
          description: 'Whether another may make that check, with `rescue`.'
    Pf1eHold:
      type: object
      nullable: true
      description: The attack's grab, or null for none.
      required: [max_size, limbs]
      properties:
        max_size:
          type: string
          nullable: true
          enum:
            - fine
            - diminutive
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - colossal
            - null
          description: 'The largest creature that it takes. Null is its owner''s size.'
        limbs:
          type: integer
          description: 'How many creatures it can hold at once.'
    Pf1eSwallow:
      type: object
      nullable: true
      description: How an attack with a `hold` swallows its captive, or null if it does not.
      required: [max_size, damage, ac, hit_points]
      properties:
        max_size:
          type: string
          nullable: true
          enum:
            - fine
            - diminutive
            - tiny
            - small
            - medium
            - large
            - huge
            - gargantuan
            - colossal
            - null
          description: >-
            The largest creature that it takes. Null is one less than its owner's size.
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Pf1eDamagePart'
          description: 'What those inside take as the swallower''s turn starts.'
        ac:
          type: integer
          description: 'What a cut from inside must hit.'
        hit_points:
          type: integer
          description: >-
            The damage that cuts a way out. Null is a tenth of its owner's hit points.
          nullable: true
    Dnd5eFurtherSave:
      type: object
      nullable: true
      description: A save that avoids this, after the attack has landed, or null for none.
      required: [ability, dc]
      properties:
        ability:
          type: string
          description: What the target saves with.
          enum: [strength, dexterity, constitution, intelligence, wisdom, charisma]
        dc:
          type: integer
          description: What the save must reach.
    Dnd5eOngoing:
      type: object
      nullable: true
      description: Damage to the captive in every round, or null for none.
      required: [when, damage]
      properties:
        when:
          type: string
          description: At which end of whose turn.
          enum: [holder_start, holder_end, held_start]
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Dnd5eDamagePart'
          description: What it deals.
    Dnd5eRescue:
      type: object
      nullable: true
      description: How another creature can free the captive with `rescue`, or null if none can.
      required: [dc, damage]
      properties:
        dc:
          type: integer
          description: What its Strength check must reach. With 0 it makes none.
        damage:
          type: array
          items:
            $ref: '#/components/schemas/Dnd5eDamagePart'
          description: 'What it takes for trying.'
    Dnd5eSwallowSave:
      type: object
      nullable: true
      description: >-
        With this, a hit swallows any target that then fails the save, grappled or not. The attack needs
        `to_hit`. Null for none.
      required: [ability, dc]
      properties:
        ability:
          type: string
          description: What the target saves with.
          enum: [strength, dexterity, constitution, intelligence, wisdom, charisma]
        dc:
          type: integer
          description: What the save must reach.
    Dnd5eRegurgitate:
      type: object
      nullable: true
      description: How those inside can force their way out, or null if they cannot.
      required: [damage, dc]
      properties:
        damage:
          type: integer
          description: >-
            The damage from one creature inside, by the end of its turn, that calls for a save.
        dc:
          type: integer
          description: What the swallower's Constitution save must reach.
    Dnd5eWholeCombatantInput:
      type: object
      description: A `CombatantInput` that has its sheet.
      required: [id, sheet]
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/Dnd5eSheetInput'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `ask`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
    Dnd5eImportedCharacter:
      type: object
      description: A character, ready to post in `combatants` or with `add_combatant`.
      required: [ruleset, combatant, notes]
      properties:
        ruleset:
          type: string
          enum: [dnd5e]
        combatant:
          $ref: '#/components/schemas/Dnd5eWholeCombatantInput'
        notes:
          type: array
          description: Whatever was assumed or left out, in sentences to show to the user.
          items:
            type: string
    PerilsWholeCombatantInput:
      type: object
      description: A `CombatantInput` that has its sheet.
      required: [id, sheet]
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/PerilsSheetInput'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `ask`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
    PerilsImportedCharacter:
      type: object
      description: A character, ready to post in `combatants` or with `add_combatant`.
      required: [ruleset, combatant, notes]
      properties:
        ruleset:
          type: string
          enum: [perils]
        combatant:
          $ref: '#/components/schemas/PerilsWholeCombatantInput'
        notes:
          type: array
          description: Whatever was assumed or left out, in sentences to show to the user.
          items:
            type: string
    Pf1eWholeCombatantInput:
      type: object
      description: A `CombatantInput` that has its sheet.
      required: [id, sheet]
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/Pf1eSheetInput'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `ask`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
    Pf1eImportedCharacter:
      type: object
      description: A character, ready to post in `combatants` or with `add_combatant`.
      required: [ruleset, combatant, notes]
      properties:
        ruleset:
          type: string
          enum: [pf1e]
        combatant:
          $ref: '#/components/schemas/Pf1eWholeCombatantInput'
        notes:
          type: array
          description: Whatever was assumed or left out, in sentences to show to the user.
          items:
            type: string
    VampireWholeCombatantInput:
      type: object
      description: A `CombatantInput` that has its sheet.
      required: [id, sheet]
      additionalProperties: false
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/VampireSheetInput'
        name:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          description: 'What the log calls it. Default: the id.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first. Default: 0.
          format: double
          minimum: -9999
          maximum: 9999
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered. Default: `server`.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken. Default: `ask`.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one. Default: none.
          maxProperties: 20
          additionalProperties:
            type: string
            minLength: 1
            maxLength: 64
          example:
            defense: brawl
        team:
          type: string
          maxLength: 100
          pattern: ^[^\x00-\x1F\x7F-\x9F]*$
          x-must-be: one line of text, without tabs or other control characters
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team. Default: null.
          x-omitempty: true
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden. Default: false.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`. Default: false.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          maxItems: 100
          items:
            type: string
            maxLength: 64
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        effects:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        has_action:
          type: boolean
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        gauges:
          type: array
          maxItems: 100
          items:
            type: object
            additionalProperties: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        stats:
          type: string
          maxLength: 1000
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
        character:
          type: string
          maxLength: 64
          nullable: true
          description: Ignored, so that a fetched one can be posted back.
          x-ignored: true
          x-omitempty: true
    VampireImportedCharacter:
      type: object
      description: A character, ready to post in `combatants` or with `add_combatant`.
      required: [ruleset, combatant, notes]
      properties:
        ruleset:
          type: string
          enum: [vampire]
        combatant:
          $ref: '#/components/schemas/VampireWholeCombatantInput'
        notes:
          type: array
          description: Whatever was assumed or left out, in sentences to show to the user.
          items:
            type: string
    Dnd5eCombatant:
      type: object
      description: >-
        Someone in the fight. `sheet`, `effects`, `defaults` and `metadata` are left out when it is secret
        from the caller. So are `gauges` and `stats`.
      required:
        - id
        - name
        - initiative
        - dice
        - choices
        - team
        - hidden
        - secret
        - conditions
        - has_action
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/Dnd5eSheet'
        name:
          type: string
          description: 'What the log calls it.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          additionalProperties:
            type: string
          example:
            defense: brawl
        team:
          type: string
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          description: What is true of it now.
          items:
            $ref: '#/components/schemas/Condition'
        effects:
          type: array
          description: Its effects, oldest first. `conditions` counts them, and `sheet` does not.
          items:
            $ref: '#/components/schemas/Effect'
        has_action:
          type: boolean
          description: Whether it still has this round's action.
        gauges:
          type: array
          description: >-
            Quantities for bars or rows of boxes. The first is `health`: the hit points or empty boxes
            left. The game's others come and go as they matter.
          items:
            $ref: '#/components/schemas/Gauge'
        stats:
          type: string
          description: A line of its main figures, to show beside its name.
        character:
          type: string
          nullable: true
          description: The id of the campaign's character that it is, or null.
          x-omitempty: true
    Dnd5eEncounter:
      type: object
      description: One fight, as the caller may see it.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - combatants
        - id
        - status
        - version
        - last_seq
        - round
        - turn
        - grapples
        - prompts
        - warnings
        - dice
        - created_at
        - updated_at
      properties:
        campaign_id:
          type: string
          nullable: true
          description: >-
            The campaign that it belongs to, whose ruleset, options and settings it starts from.
          format: uuid
          x-omitempty: true
        ruleset:
          type: string
          enum: [dnd5e]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/Dnd5eOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        combatants:
          type: array
          description: At most 100. More can join later, with `add_combatant`.
          items:
            $ref: '#/components/schemas/Dnd5eCombatant'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        status:
          type: string
          description: An `ended` encounter can be read, but takes no more commands.
          x-extensible-enum: [active, ended]
        version:
          type: integer
          description: 1 when created, and 1 more for each accepted command.
        last_seq:
          type: integer
          description: The `seq` of the latest event. Open the stream after it to miss nothing.
        round:
          type: integer
          description: Starts at 1. Powers & Perils calls it a phase.
        turn:
          type: string
          nullable: true
          description: >-
            The id of the combatant whose turn it is. Null when nobody has it, or that combatant is hidden
            from the caller. In `free` order only a d20 game's `start_turn` sets it.
        grapples:
          type: array
          description: 'The active holds, oldest first.'
          items:
            $ref: '#/components/schemas/Grapple'
        prompts:
          type: array
          description: >-
            What the waiting commands need, starting with the one that was sent or answered last.
          items:
            $ref: '#/components/schemas/Prompt'
        warnings:
          type: array
          description: What the people at the table should know about this encounter.
          items:
            $ref: '#/components/schemas/Warning'
        dice:
          $ref: '#/components/schemas/FairDice'
        created_at:
          type: string
          description: When it was created or imported.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
    PerilsCombatant:
      type: object
      description: >-
        Someone in the fight. `sheet`, `effects`, `defaults` and `metadata` are left out when it is secret
        from the caller. So are `gauges` and `stats`.
      required:
        - id
        - name
        - initiative
        - dice
        - choices
        - team
        - hidden
        - secret
        - conditions
        - has_action
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/PerilsSheet'
        name:
          type: string
          description: 'What the log calls it.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          additionalProperties:
            type: string
          example:
            defense: brawl
        team:
          type: string
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          description: What is true of it now.
          items:
            $ref: '#/components/schemas/Condition'
        effects:
          type: array
          description: Its effects, oldest first. `conditions` counts them, and `sheet` does not.
          items:
            $ref: '#/components/schemas/Effect'
        has_action:
          type: boolean
          description: Whether it still has this round's action.
        gauges:
          type: array
          description: >-
            Quantities for bars or rows of boxes. The first is `health`: the hit points or empty boxes
            left. The game's others come and go as they matter.
          items:
            $ref: '#/components/schemas/Gauge'
        stats:
          type: string
          description: A line of its main figures, to show beside its name.
        character:
          type: string
          nullable: true
          description: The id of the campaign's character that it is, or null.
          x-omitempty: true
    PerilsEncounter:
      type: object
      description: One fight, as the caller may see it.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - combatants
        - id
        - status
        - version
        - last_seq
        - round
        - turn
        - grapples
        - prompts
        - warnings
        - dice
        - created_at
        - updated_at
      properties:
        campaign_id:
          type: string
          nullable: true
          description: >-
            The campaign that it belongs to, whose ruleset, options and settings it starts from.
          format: uuid
          x-omitempty: true
        ruleset:
          type: string
          enum: [perils]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/PerilsOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        combatants:
          type: array
          description: At most 100. More can join later, with `add_combatant`.
          items:
            $ref: '#/components/schemas/PerilsCombatant'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        status:
          type: string
          description: An `ended` encounter can be read, but takes no more commands.
          x-extensible-enum: [active, ended]
        version:
          type: integer
          description: 1 when created, and 1 more for each accepted command.
        last_seq:
          type: integer
          description: The `seq` of the latest event. Open the stream after it to miss nothing.
        round:
          type: integer
          description: Starts at 1. Powers & Perils calls it a phase.
        turn:
          type: string
          nullable: true
          description: >-
            The id of the combatant whose turn it is. Null when nobody has it, or that combatant is hidden
            from the caller. In `free` order only a d20 game's `start_turn` sets it.
        grapples:
          type: array
          description: 'The active holds, oldest first.'
          items:
            $ref: '#/components/schemas/Grapple'
        prompts:
          type: array
          description: >-
            What the waiting commands need, starting with the one that was sent or answered last.
          items:
            $ref: '#/components/schemas/Prompt'
        warnings:
          type: array
          description: What the people at the table should know about this encounter.
          items:
            $ref: '#/components/schemas/Warning'
        dice:
          $ref: '#/components/schemas/FairDice'
        created_at:
          type: string
          description: When it was created or imported.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
    Pf1eCombatant:
      type: object
      description: >-
        Someone in the fight. `sheet`, `effects`, `defaults` and `metadata` are left out when it is secret
        from the caller. So are `gauges` and `stats`.
      required:
        - id
        - name
        - initiative
        - dice
        - choices
        - team
        - hidden
        - secret
        - conditions
        - has_action
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/Pf1eSheet'
        name:
          type: string
          description: 'What the log calls it.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          additionalProperties:
            type: string
          example:
            defense: brawl
        team:
          type: string
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          description: What is true of it now.
          items:
            $ref: '#/components/schemas/Condition'
        effects:
          type: array
          description: Its effects, oldest first. `conditions` counts them, and `sheet` does not.
          items:
            $ref: '#/components/schemas/Effect'
        has_action:
          type: boolean
          description: Whether it still has this round's action.
        gauges:
          type: array
          description: >-
            Quantities for bars or rows of boxes. The first is `health`: the hit points or empty boxes
            left. The game's others come and go as they matter.
          items:
            $ref: '#/components/schemas/Gauge'
        stats:
          type: string
          description: A line of its main figures, to show beside its name.
        character:
          type: string
          nullable: true
          description: The id of the campaign's character that it is, or null.
          x-omitempty: true
    Pf1eEncounter:
      type: object
      description: One fight, as the caller may see it.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - combatants
        - id
        - status
        - version
        - last_seq
        - round
        - turn
        - grapples
        - prompts
        - warnings
        - dice
        - created_at
        - updated_at
      properties:
        campaign_id:
          type: string
          nullable: true
          description: >-
            The campaign that it belongs to, whose ruleset, options and settings it starts from.
          format: uuid
          x-omitempty: true
        ruleset:
          type: string
          enum: [pf1e]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/Pf1eOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        combatants:
          type: array
          description: At most 100. More can join later, with `add_combatant`.
          items:
            $ref: '#/components/schemas/Pf1eCombatant'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        status:
          type: string
          description: An `ended` encounter can be read, but takes no more commands.
          x-extensible-enum: [active, ended]
        version:
          type: integer
          description: 1 when created, and 1 more for each accepted command.
        last_seq:
          type: integer
          description: The `seq` of the latest event. Open the stream after it to miss nothing.
        round:
          type: integer
          description: Starts at 1. Powers & Perils calls it a phase.
        turn:
          type: string
          nullable: true
          description: >-
            The id of the combatant whose turn it is. Null when nobody has it, or that combatant is hidden
            from the caller. In `free` order only a d20 game's `start_turn` sets it.
        grapples:
          type: array
          description: 'The active holds, oldest first.'
          items:
            $ref: '#/components/schemas/Grapple'
        prompts:
          type: array
          description: >-
            What the waiting commands need, starting with the one that was sent or answered last.
          items:
            $ref: '#/components/schemas/Prompt'
        warnings:
          type: array
          description: What the people at the table should know about this encounter.
          items:
            $ref: '#/components/schemas/Warning'
        dice:
          $ref: '#/components/schemas/FairDice'
        created_at:
          type: string
          description: When it was created or imported.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
    VampireCombatant:
      type: object
      description: >-
        Someone in the fight. `sheet`, `effects`, `defaults` and `metadata` are left out when it is secret
        from the caller. So are `gauges` and `stats`.
      required:
        - id
        - name
        - initiative
        - dice
        - choices
        - team
        - hidden
        - secret
        - conditions
        - has_action
      properties:
        id:
          $ref: '#/components/schemas/CombatantId'
        sheet:
          $ref: '#/components/schemas/VampireSheet'
        name:
          type: string
          description: 'What the log calls it.'
        initiative:
          type: number
          description: >-
            The higher acts first when `settings.order` is `initiative`. A tie goes to whoever was added
            first.
          format: double
        dice:
          type: string
          description: >-
            With `server`, the server rolls whatever a command did not bring. With `manual`, the command
            waits for the dice to be entered.
          enum: [server, manual]
        choices:
          type: string
          description: >-
            With `ask`, a command waits for any choice that it did not bring. With `auto`, the default
            is taken.
          enum: [ask, auto]
        defaults:
          type: object
          description: >-
            Options that replace the rules' own defaults wherever they are on offer, by the name of the
            choice. A game master's choices and `edge` cannot have one.
          additionalProperties:
            type: string
          example:
            defense: brawl
        team:
          type: string
          nullable: true
          description: >-
            The list of actions leaves out attacks on those of the same team.
        hidden:
          type: boolean
          description: >-
            Makes it secret, and absent too, for seats that neither control it nor are `gm`. A command
            between it and another combatant reveals it. Nobody in a hold can be hidden.
        secret:
          type: boolean
          description: >-
            Hides its sheet, metadata and dice, and every number worked out from them, from seats that
            neither control it nor are `gm`.
        metadata:
          $ref: '#/components/schemas/Metadata'
        conditions:
          type: array
          description: What is true of it now.
          items:
            $ref: '#/components/schemas/Condition'
        effects:
          type: array
          description: Its effects, oldest first. `conditions` counts them, and `sheet` does not.
          items:
            $ref: '#/components/schemas/Effect'
        has_action:
          type: boolean
          description: Whether it still has this round's action.
        gauges:
          type: array
          description: >-
            Quantities for bars or rows of boxes. The first is `health`: the hit points or empty boxes
            left. The game's others come and go as they matter.
          items:
            $ref: '#/components/schemas/Gauge'
        stats:
          type: string
          description: A line of its main figures, to show beside its name.
        character:
          type: string
          nullable: true
          description: The id of the campaign's character that it is, or null.
          x-omitempty: true
    VampireEncounter:
      type: object
      description: One fight, as the caller may see it.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - combatants
        - id
        - status
        - version
        - last_seq
        - round
        - turn
        - grapples
        - prompts
        - warnings
        - dice
        - created_at
        - updated_at
      properties:
        campaign_id:
          type: string
          nullable: true
          description: >-
            The campaign that it belongs to, whose ruleset, options and settings it starts from.
          format: uuid
          x-omitempty: true
        ruleset:
          type: string
          enum: [vampire]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/VampireOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        combatants:
          type: array
          description: At most 100. More can join later, with `add_combatant`.
          items:
            $ref: '#/components/schemas/VampireCombatant'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        status:
          type: string
          description: An `ended` encounter can be read, but takes no more commands.
          x-extensible-enum: [active, ended]
        version:
          type: integer
          description: 1 when created, and 1 more for each accepted command.
        last_seq:
          type: integer
          description: The `seq` of the latest event. Open the stream after it to miss nothing.
        round:
          type: integer
          description: Starts at 1. Powers & Perils calls it a phase.
        turn:
          type: string
          nullable: true
          description: >-
            The id of the combatant whose turn it is. Null when nobody has it, or that combatant is hidden
            from the caller. In `free` order only a d20 game's `start_turn` sets it.
        grapples:
          type: array
          description: 'The active holds, oldest first.'
          items:
            $ref: '#/components/schemas/Grapple'
        prompts:
          type: array
          description: >-
            What the waiting commands need, starting with the one that was sent or answered last.
          items:
            $ref: '#/components/schemas/Prompt'
        warnings:
          type: array
          description: What the people at the table should know about this encounter.
          items:
            $ref: '#/components/schemas/Warning'
        dice:
          $ref: '#/components/schemas/FairDice'
        created_at:
          type: string
          description: When it was created or imported.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
    Dnd5eCampaign:
      type: object
      description: A group's lasting table. Its encounters start from its options and settings.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - id
        - version
        - created_at
        - updated_at
      properties:
        ruleset:
          type: string
          enum: [dnd5e]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/Dnd5eOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        version:
          type: integer
          description: >-
            1 when created, and 1 more for each patch. Its characters, seats and encounters do not change
            it.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
    PerilsCampaign:
      type: object
      description: A group's lasting table. Its encounters start from its options and settings.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - id
        - version
        - created_at
        - updated_at
      properties:
        ruleset:
          type: string
          enum: [perils]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/PerilsOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        version:
          type: integer
          description: >-
            1 when created, and 1 more for each patch. Its characters, seats and encounters do not change
            it.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
    Pf1eCampaign:
      type: object
      description: A group's lasting table. Its encounters start from its options and settings.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - id
        - version
        - created_at
        - updated_at
      properties:
        ruleset:
          type: string
          enum: [pf1e]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/Pf1eOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        version:
          type: integer
          description: >-
            1 when created, and 1 more for each patch. Its characters, seats and encounters do not change
            it.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
    VampireCampaign:
      type: object
      description: A group's lasting table. Its encounters start from its options and settings.
      required:
        - ruleset
        - name
        - external_id
        - options
        - settings
        - metadata
        - id
        - version
        - created_at
        - updated_at
      properties:
        ruleset:
          type: string
          enum: [vampire]
        name:
          type: string
          description: 'A title for people to read.'
        external_id:
          type: string
          nullable: true
          description: >-
            Your own id, such as a scene id. You can filter the list by it; it need not be unique.
        options:
          $ref: '#/components/schemas/VampireOptions'
        settings:
          $ref: '#/components/schemas/Settings'
        metadata:
          $ref: '#/components/schemas/Metadata'
        id:
          type: string
          description: Chosen by the server.
          format: uuid
        version:
          type: integer
          description: >-
            1 when created, and 1 more for each patch. Its characters, seats and encounters do not change
            it.
        created_at:
          type: string
          description: When it was created.
          format: date-time
        updated_at:
          type: string
          description: When it last changed.
          format: date-time
  responses:
    MalformedJson:
      description: The body is not JSON. `line` and `column` say where.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unauthorized:
      description: The key or token is missing, unknown, expired or revoked.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Forbidden:
      description: The caller may not do this.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    NotFound:
      description: There is no such thing, or it is someone else's.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Conflict:
      description: >-
        It cannot be done as things stand. `code` says why, and `rule` cites the game rule if one refuses.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Conflict
            status: 409
            code: no_action
            detail: Brenna has no action left this round.
            rule: common.action
            request_id: 5f2c9a7e41d08b36
    VersionMismatch:
      description: It is not at the version in `If-Match`.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    TooLarge:
      description: The body is over 1 MiB, or 64 MiB for a game master's import.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    InvalidRequest:
      description: >-
        The request can never be accepted as it stands. For `invalid_request`, `errors` points at each
        mistake.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            type: about:blank
            title: Unprocessable Entity
            status: 422
            code: invalid_request
            detail: hht is not a field here; did you mean hth?
            errors:
              - pointer: /combatants/0/sheet/hht
                detail: hht is not a field here; did you mean hth?
            request_id: 5f2c9a7e41d08b36
    RateLimited:
      description: >-
        This key or seat has sent too many requests, or the server is busy with other odds or large files.
      headers:
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unavailable:
      description: >-
        The database is away, the server is stopping, or a later release has migrated its database. Retry
        with the same `Idempotency-Key`.
      headers:
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
    Unexpected:
      description: Any other error, such as a fault in the server.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
