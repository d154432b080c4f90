# What each entry of `commands` adds to the contract.
components:
  schemas:
    <Id>Command:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, enum: [<id>]}
      x-include: [commands.<id>, fragments.EveryCommand]
    Command:
      oneOf:
        - $ref: '#/components/schemas/<Id>Command'
      discriminator:
        mapping:
          <id>: '#/components/schemas/<Id>Command'
    CommandType:
      x-extensible-enum: [<id>]
