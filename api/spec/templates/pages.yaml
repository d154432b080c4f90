# What each entry of `pages` adds to the contract.
components:
  schemas:
    <Id>Page:
      type: object
      description: One page of <of>.
      required: [items, next]
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/<Id>'
        next:
          type: string
          nullable: true
          description: Send it as `after` for the next page. Null on the last.
