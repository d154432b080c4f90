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
fragments:
  # For a route that can also answer in text. openapi-fetch types a response as the union of its
  # media types, where a plain string would hide `items`. Properties put no demand on a string.
  <Id>PageAsText:
    type: string
    allOf:
      - required: [items, next]
        properties: {x-include: components.schemas.<Id>Page.properties}
