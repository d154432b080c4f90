extends:
  - recommended-strict
rules:
  # Probes and pages take no input, so they have no 4xx to describe.
  operation-4xx-response: off
  # The contract has no licence apart from the project's.
  info-license: off
  info-license-strict: off
  # CombatantInput is what a patch must give, and generated clients have its name.
  no-unused-components: off
