package: oapi
output: server.gen.go
generate:
  models: true
  chi-server: true
  strict-server: true
output-options:
  name-normalizer: ToCamelCaseWithInitialisms
  skip-enum-validate: true
  overlay:
    path: overlay.yaml
compatibility:
  always-prefix-enum-values: true
additional-imports:
  - package: github.com/clinch-rpg/clinch/internal/access
  - package: github.com/clinch-rpg/clinch/internal/campaign
  - package: github.com/clinch-rpg/clinch/internal/catalog
  - package: github.com/clinch-rpg/clinch/internal/encounter
  - package: github.com/clinch-rpg/clinch/internal/engine
  - package: github.com/clinch-rpg/clinch/internal/engine/odds
  - package: github.com/clinch-rpg/clinch/internal/fault
  - package: github.com/clinch-rpg/clinch/internal/importer
  - package: github.com/clinch-rpg/clinch/internal/importer/perils
  - package: github.com/clinch-rpg/clinch/internal/paging
