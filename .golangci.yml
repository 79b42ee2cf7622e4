version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - errorlint
    - forbidigo
    - gocritic
    - lll
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  settings:
    forbidigo:
      forbid:
        - pattern: ^either$
          msg: write an if statement
    gocritic:
      enabled-checks:
        - initClause
    lll:
      line-length: 120
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets:
      # A name that explains itself needs no comment.
      - comments
      # Closing a reader or printing to a terminal has no error worth handling.
      - std-error-handling
    rules:
      # A sentence for users is one string, so that it can be searched for and translated.
      - linters: [lll]
        source: '^\s*(\w+:\s+)?("([^"\\]|\\.)*"|`[^`]*`)[,)}]*( \+)?$'

formatters:
  enable:
    - gofmt
    - goimports

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
