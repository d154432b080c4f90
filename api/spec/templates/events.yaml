# What each entry of `events` adds to the contract.
vocabularies:
  event_types: [<id>]
components:
  schemas:
    <Id>Event:
      type: object
      required: [type, data]
      properties:
        type: {type: string, enum: [<id>]}
        data:
          type: object
          x-include: events.<id>
      description: <description>
    EventPayload:
      anyOf:
        - $ref: '#/components/schemas/<Id>Event'
