# What each entry of `games` adds to the contract.
vocabularies:
  rulesets: [<id>]
forms:
  Sheet:
    anyOf:
      - $ref: '#/components/schemas/<Id>Sheet'
  Options:
    anyOf:
      - $ref: '#/components/schemas/<Id>Options'
components:
  schemas:
    RulesetId:
      description: '`<id>` is <title>.'
