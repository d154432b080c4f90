version: "2"

run:
  build-tags: [external, bench]

linters:
  default: standard
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocheckcompilerdirectives
    - gocritic
    - gosec
    - intrange
    - makezero
    - mirror
    - modernize
    - nilerr
    - nilnesserr
    - noctx
    - nolintlint
    - reassign
    - revive
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    # Imports run one way: dice <- engine <- rules; engine <- access, catalog <- campaign <- encounter <- upgrade <- archive, feed <- httpapi, postgres.
    # A lax rule allows whatever it does not deny, and the longer prefix wins.
    depguard:
      rules:
        dice:
          list-mode: lax
          files: ["**/internal/dice/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch, desc: dice imports nothing of ours }
        engine:
          list-mode: lax
          files: ["**/internal/engine/**", "!$test"]
          allow:
            - github.com/clinch-rpg/clinch/internal/dice
            - github.com/clinch-rpg/clinch/internal/engine$
            - github.com/clinch-rpg/clinch/internal/fault
            - github.com/clinch-rpg/clinch/internal/jsondoc
          deny:
            - { pkg: github.com/clinch-rpg/clinch, desc: "the engine builds on dice, fault and jsondoc alone" }
        rules:
          list-mode: lax
          files: ["**/internal/rules/*/**", "!**/internal/rules/**test/**", "!$test"]
          allow:
            - github.com/clinch-rpg/clinch/internal/dice
            - github.com/clinch-rpg/clinch/internal/engine
            - github.com/clinch-rpg/clinch/internal/fault
            - github.com/clinch-rpg/clinch/internal/jsondoc
            - github.com/clinch-rpg/clinch/internal/rules/basic
            - github.com/clinch-rpg/clinch/internal/rules/d20
          deny:
            - { pkg: github.com/clinch-rpg/clinch, desc: "a ruleset builds on basic, d20, the engine and what is below it" }
        deterministic:
          list-mode: lax
          files:
            - "**/internal/dice/**"
            - "**/internal/engine/**"
            - "**/internal/rules/**"
            - "**/internal/fault/**"
            - "!**/internal/rules/rulestest/**"
            - "!$test"
          deny:
            - { pkg: net/http, desc: rules know no HTTP }
            - { pkg: database/sql, desc: rules know no SQL }
            - { pkg: github.com/jackc/pgx, desc: rules know no SQL }
            - { pkg: time, desc: a replay must not depend on the clock }
            - { pkg: math/rand, desc: all chance comes from the encounter's seed }
            - { pkg: crypto/rand, desc: all chance comes from the encounter's seed }
        mechanisms:
          list-mode: lax
          files: ["**/internal/clock/**", "**/internal/fair/**", "**/internal/jsondoc/**", "**/internal/paging/**", "**/internal/quota/**", "**/internal/receipt/**", "!$test"]
          allow: [github.com/clinch-rpg/clinch/internal/fault]
          deny:
            - { pkg: github.com/clinch-rpg/clinch, desc: these serve any resource and build on fault alone }
        access:
          list-mode: lax
          files: ["**/internal/access/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/encounter, desc: encounter builds on access }
            - { pkg: github.com/clinch-rpg/clinch/internal/campaign, desc: campaign builds on access }
        catalog:
          list-mode: lax
          files: ["**/internal/catalog/**", "!$test"]
          allow:
            - github.com/clinch-rpg/clinch/internal/engine$
            - github.com/clinch-rpg/clinch/internal/fault
            - github.com/clinch-rpg/clinch/internal/jsondoc
            - github.com/clinch-rpg/clinch/internal/paging
          deny:
            - { pkg: github.com/clinch-rpg/clinch, desc: "the catalog is given its games, and builds on the engine" }
        campaign:
          list-mode: lax
          files: ["**/internal/campaign/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/encounter, desc: encounter builds on campaign }
        encounter:
          list-mode: lax
          files: ["**/internal/encounter/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/archive, desc: archive builds on encounter }
            - { pkg: github.com/clinch-rpg/clinch/internal/feed, desc: feed builds on encounter }
        upgrade:
          list-mode: lax
          files: ["**/internal/upgrade/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/archive, desc: archive builds on upgrade }
            - { pkg: github.com/clinch-rpg/clinch/internal/postgres, desc: postgres builds on upgrade }
            - { pkg: github.com/clinch-rpg/clinch/internal/httpapi, desc: upgrade knows no HTTP }
        old-formats:
          list-mode: lax
          files: [$all, "!**/internal/archive/**", "!**/internal/postgres/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/upgrade, desc: only an import and a migration meet an older format }
        use-cases:
          list-mode: lax
          files: ["**/internal/access/**", "**/internal/archive/**", "**/internal/campaign/**", "**/internal/encounter/**", "**/internal/feed/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/rules, desc: use cases name no ruleset }
            - { pkg: github.com/clinch-rpg/clinch/internal/httpapi, desc: use cases know no HTTP }
            - { pkg: net/http, desc: use cases know no HTTP }
            - { pkg: github.com/clinch-rpg/clinch/internal/postgres, desc: use cases know no SQL }
            - { pkg: github.com/jackc/pgx, desc: use cases know no SQL }
            - { pkg: database/sql, desc: use cases know no SQL }
        importer:
          list-mode: lax
          files: ["**/internal/importer/*.go", "!$test"]
          allow:
            - github.com/clinch-rpg/clinch/internal/contract
            - github.com/clinch-rpg/clinch/internal/fault
          deny:
            - { pkg: github.com/clinch-rpg/clinch, desc: the shared readers name no game }
        game-importers:
          list-mode: lax
          files: ["**/internal/importer/*/**", "!**/internal/importer/importertest/**", "!$test"]
          allow:
            - github.com/clinch-rpg/clinch/internal/dice
            - github.com/clinch-rpg/clinch/internal/fault
            - github.com/clinch-rpg/clinch/internal/importer$
            - github.com/clinch-rpg/clinch/internal/importer/dnd5e/
            - github.com/clinch-rpg/clinch/internal/rules/
          deny:
            - { pkg: github.com/clinch-rpg/clinch, desc: "a game's importer builds on the shared readers and its ruleset" }
        postgres:
          list-mode: lax
          files: ["**/internal/postgres/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/httpapi, desc: only cmd/server joins the store to HTTP }
        httpapi:
          list-mode: lax
          files: ["**/internal/httpapi/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/postgres, desc: only cmd/server joins HTTP to the store }
        web:
          list-mode: lax
          files: ["**/internal/web/**", "!$test"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch, desc: the pages and their test driver reach the server only over HTTP }
        generated:
          list-mode: lax
          files: [$all, "!**/internal/httpapi/**"]
          deny:
            - { pkg: github.com/clinch-rpg/clinch/internal/httpapi/oapi, desc: generated types stay in httpapi }
    errcheck:
      exclude-functions:
        - (*github.com/jackc/pgx/v5.Conn).Close
    exhaustive:
      default-signifies-exhaustive: true
    gosec:
      excludes:
        - G104 # errcheck reports these
        - G204 # the programs that are run come from the operator, not from requests
        - G304 # and so do the paths of files
        - G703 # likewise
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      checks: [all, -QF1008]

  exclusions:
    generated: strict
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - path: (_test\.go|/rulestest/.*)$
        linters: [gosec, noctx, unparam]
      - path: /rulestest/toy/
        text: exported method
        linters: [revive]

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/clinch-rpg/clinch]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
