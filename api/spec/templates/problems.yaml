# What each entry of `problems` adds to the contract.
components:
  schemas:
    ProblemCode:
      description: |
        | `<id>` | <status> | <meaning> |
      x-extensible-enum: [<id>]
