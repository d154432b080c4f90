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

fragments:
  Line:
    type: string
    maxLength: 100
    pattern: ^[^\x00-\x1F\x7F-\x9F]*$
    x-must-be: one line of text, without tabs or other control characters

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
        `true` when this is the stored response to an earlier request with the same
        `Idempotency-Key`.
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
        Makes a retry safe. For 24 hours, the same key and body from the same caller to the same
        path get the first 2xx response again, and nothing happens twice. The same key with another
        body is a 422 `idempotency_key_reused`.
      schema:
        type: string
        minLength: 1
        maxLength: 255

  schemas:
    Metadata:
      type: object
      description: >-
        Anything of your own, such as a token id. The server stores it and never reads it. At most 1
        KiB, not counting spaces between values or escapes, and 32 levels deep.
      additionalProperties: true
      x-max-bytes: 1024
      x-max-depth: 32

    MetadataPatch:
      type: object
      nullable: true
      description: >-
        Merged into the metadata, where a null removes a key. The result must fit `Metadata`.
      additionalProperties: true

# /docs opens each operation at its first example. These fit one another, and those of seats.
examples:
  createEncounter: {perils: {}}
  sendCommand: {declare: {}}
  calculateOdds: {grapple: {}}
