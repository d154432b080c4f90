paths:
  /v1/encounters/{encounter_id}/events:
    get:
      operationId: listEvents
      tags: [History]
      summary: Read the log
      description: >-
        Every event so far, oldest first. For a transcript, send `format=text` or `Accept:
        text/plain`: that gives the whole log, unless you send `limit`. A page of large events ends
        early, at about 2 MiB, so go by `next`.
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
                x-include: fragments.EventPageAsText
        x-errors: [401, 404, 422, 429, 503]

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
            After the last event of each version, or of a run being caught up on, also send the
            `Encounter` as a message named `state`. It is also sent when the role or combatants of
            the caller's seat change, and on reconnecting with `Last-Event-ID`.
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
        x-errors: [401, 403, 404, 422]

events:
  encounter_created:
    description: The encounter began.
    required: [ruleset]
    properties:
      ruleset:
        $ref: '#/components/schemas/RulesetId'

  encounter_imported:
    description: The encounter was loaded from an archive.

  seed_replaced:
    description: The database was restored, so the dice have a fresh seed.
    required: [commitment]
    properties:
      commitment: {x-include: components.schemas.FairDice.properties.commitment}

  encounter_updated:
    description: The encounter's name, options, settings or metadata changed.

  encounter_ended:
    description: The encounter is over.

  round_started:
    description: A new round began.
    required: [round]
    properties:
      round:
        type: integer
        description: Its number.

  combatant_added:
    description: Someone joined the fight.
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.

  combatant_updated:
    description: A combatant was patched. The `text` says how.
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.

  combatant_revealed:
    description: Someone who was hidden has appeared. Its sheet is still secret.
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.

  combatant_removed:
    description: Someone left the fight.
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.

  declared:
    description: Someone announced the intent to grapple.
    required: [actor, target]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who did it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it was aimed at.

  passed:
    description: Someone spent the action on nothing.
    required: [actor]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who passed.

  rolled:
    description: Dice were rolled or entered. The `Roll` has the details.
    required: [combatant, name, source]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Who rolled.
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

  rule_applied:
    description: >-
      A rule changed the course of a command. Its `text` says how, and other events report the
      effect.
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.

  attack_failed:
    description: A grapple or a strike came to nothing.
    required: [actor, target, outcome]
    properties:
      actor:
        $ref: '#/components/schemas/CombatantId'
        description: Who did it.
      target:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it was aimed at.
      outcome:
        $ref: '#/components/schemas/Outcome'

  hold_taken:
    description: A hold began.
    x-include: fragments.AboutHold
    properties:
      x-include: fragments.HoldState

  hold_changed:
    description: The state of a hold changed.
    x-include: fragments.AboutHold
    properties:
      x-include: fragments.HoldState

  hold_ended:
    description: A hold ended.
    x-include: fragments.AboutHold
    required: [reason]
    properties:
      reason:
        type: string
        description: Why.
        x-extensible-enum: {x-include: vocabularies.end_reasons}

  damaged:
    description: Someone took damage of one kind.
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Who took it.
      source:
        $ref: '#/components/schemas/CombatantId'
        description: Who dealt it, if anyone in the fight did.
      kind:
        $ref: '#/components/schemas/DamageKind'
      amount:
        type: integer
        description: How much, after every reduction.

  healed:
    description: Damage of one kind was taken off someone.
    required: [combatant]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Who was healed.
      kind:
        $ref: '#/components/schemas/DamageKind'
      amount:
        type: integer
        description: How much was taken off.

  conditions_changed:
    description: Conditions that follow from a sheet, such as `down`, began or ended.
    required: [combatant, gained, lost]
    properties:
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whom it concerns.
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

  prompt_opened:
    description: A command began to wait for a choice or a roll.
    required: [prompt, combatant, kind, name]
    properties:
      prompt:
        type: string
        description: The prompt's id.
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whose choice or roll it is.
      kind:
        type: string
        description: Whether it asks for a choice or a roll.
        x-extensible-enum: [choice, dice]
      name:
        type: string
        description: The name of the choice or roll.

  prompt_closed:
    description: A prompt was answered or withdrawn.
    required: [prompt, combatant, kind, name, answered]
    properties:
      prompt:
        type: string
        description: The prompt's id.
      combatant:
        $ref: '#/components/schemas/CombatantId'
        description: Whose choice or roll it is.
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

  forced:
    description: A game master sent a command with `force`.
    required: [command]
    properties:
      command:
        $ref: '#/components/schemas/CommandType'

  command_resolved:
    description: Carries the `outcome` of a command whose last event not everyone may read.
    required: [command]
    properties:
      command:
        $ref: '#/components/schemas/LoggedCommandType'

  undone:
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

pages:
  event: {of: events}

components:
  schemas:
    Event:
      description: >-
        One entry in the log. Show its `text`, or switch on `type` and read `data`. Expect types
        that you do not know.
      allOf:
        - $ref: '#/components/schemas/EventFields'
        - $ref: '#/components/schemas/EventPayload'

    EventFields:
      type: object
      description: What every event has.
      required: [seq, command_id, version, round, type, rule, text, sent_by, undone, created_at]
      properties:
        seq:
          type: integer
          description: >-
            Its place in the log, from 1. A game master sees no gaps; other seats must allow for
            some.
        command_id:
          x-include: fragments.CommandId
        version:
          type: integer
          description: The version that recorded it.
        round:
          type: integer
          description: The round in which it happened.
        type:
          type: string
          description: What happened. It decides the form of `data`.
          x-extensible-enum: {x-include: vocabularies.event_types}
        rule:
          $ref: '#/components/schemas/RuleId'
        text:
          type: string
          description: >-
            A sentence with the numbers that decided it, ready for a chat window. It is plain text
            that holds names chosen by users, so escape it.
        outcome:
          $ref: '#/components/schemas/Outcome'
          description: 'On the last event of a command that has resolved: how it ended.'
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
        Any `type` fits. The discriminator only gives generated code one name, `other`, for all the
        types that it does not know, so that a test for a known type narrows `data`. No event has
        the type `other` itself: handle these in a default branch.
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
