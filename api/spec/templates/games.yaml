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
    JoiningSheet:
      anyOf:
        - $ref: '#/components/schemas/<Id>SheetInput'
        - $ref: '#/components/schemas/<Id>SheetPatch'
    RulesetId:
      description: '`<id>` is <title>.'
