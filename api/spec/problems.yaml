problems:
  malformed_json: {status: 400, meaning: The body is not JSON; see `line` and `column`.}
  unauthorized: {status: 401, meaning: 'The key or token is missing, unknown, expired or revoked.'}
  forbidden: {status: 403, meaning: This seat may not do that.}
  not_found: {status: 404, meaning: 'There is no such thing, or it is someone else''s.'}
  method_not_allowed: {status: 405, meaning: See the `Allow` header.}
  encounter_ended: {status: 409, meaning: The encounter is over.}
  encounter_full: {status: 409, meaning: 'The history is at its limit, which players reach sooner than a game master; only `end` still works. Or there is no room for another hold, waiting command or secret combatant.'}
  quota_exceeded: {status: 409, meaning: The owner has stored all that this server allows; delete something.}
  prompt_pending: {status: 409, meaning: A waiting command has claimed a combatant that this one needs.}
  no_such_prompt: {status: 409, meaning: That prompt is not open.}
  rules_changed: {status: 409, meaning: An upgrade changed the rule of the waiting command; `undo` it.}
  nothing_to_undo: {status: 409, meaning: No command is left to take back.}
  actor_down: {status: 409, meaning: The actor is down.}
  target_dead: {status: 409, meaning: The target is dead.}
  actor_held: {status: 409, meaning: The actor cannot do that while held.}
  already_holding: {status: 409, meaning: The actor cannot do that while holding.}
  not_holding: {status: 409, meaning: The actor holds no one.}
  not_held: {status: 409, meaning: There is no such hold.}
  no_weapon: {status: 409, meaning: The actor has no fitting weapon.}
  no_action: {status: 409, meaning: The action is spent.}
  not_your_turn: {status: 409, meaning: Someone else has the turn.}
  not_declared: {status: 409, meaning: It goes against what was declared.}
  too_late: {status: 409, meaning: Someone has already acted this round.}
  once_per_round: {status: 409, meaning: It has been done this round.}
  version_mismatch: {status: 412, meaning: It is not at the version in `If-Match`.}
  too_large: {status: 413, meaning: 'The body is over its limit. As a 409 with a `rule`, the target is too large to grapple or shove.'}
  invalid_request: {status: 422, meaning: See `errors`.}
  idempotency_key_reused: {status: 422, meaning: That key came with another body before.}
  rate_limited: {status: 429, meaning: 'Too many requests, or the server is busy; wait for `Retry-After`.'}
  internal: {status: 500, meaning: A fault in the server.}
  unavailable: {status: 503, meaning: The database is away; try again.}

errors:
  '400': {'400': {$ref: '#/components/responses/MalformedJson'}}
  '401': {'401': {$ref: '#/components/responses/Unauthorized'}}
  '403': {'403': {$ref: '#/components/responses/Forbidden'}}
  '404': {'404': {$ref: '#/components/responses/NotFound'}}
  '409': {'409': {$ref: '#/components/responses/Conflict'}}
  '412': {'412': {$ref: '#/components/responses/VersionMismatch'}}
  '413': {'413': {$ref: '#/components/responses/TooLarge'}}
  '422': {'422': {$ref: '#/components/responses/InvalidRequest'}}
  '429': {'429': {$ref: '#/components/responses/RateLimited'}}
  '503': {'503': {$ref: '#/components/responses/Unavailable'}}
  default: {default: {$ref: '#/components/responses/Unexpected'}}

components:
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
        It cannot be done as things stand. `code` says why, and `rule` cites the game rule if one
        refuses.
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
        The request can never be accepted as it stands. For `invalid_request`, `errors` points at
        each mistake.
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
        This key or seat has sent too many requests, or the server is busy with other odds or large
        files.
      headers:
        Retry-After:
          $ref: '#/components/headers/Retry-After'
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'

    Unavailable:
      description: >-
        The database is away, the server is stopping, or a later release has migrated its database.
        Retry with the same `Idempotency-Key`.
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

  schemas:
    ProblemCode:
      type: string
      description: |
        Why a request failed. Branch on this, and fall back on `status` for a code that you do not know.

        | code | status | meaning |
        |---|---|---|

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
            A JSON pointer (RFC 6901) into the body. Empty for the body as a whole, or for a
            parameter.
        parameter:
          type: string
          description: The query or header parameter at fault.
        detail:
          type: string
          description: What would fit.
