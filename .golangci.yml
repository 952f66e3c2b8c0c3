version: "2"

run:
  timeout: 20m
  build-tags: [browser, full, load, planted, pooler, rehearsal, upgrade, wireinject]

formatters:
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, prefix(lastcall/)]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - forbidigo
    - gochecknoinits
    - gocognit
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - nilnil
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sloglint
    - sqlclosecheck
    - testifylint
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    testifylint:
      disable: [require-error, go-require]
    thelper:
      tb: {name: false}
      test: {begin: false}
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until)$
          msg: the domain is told the time
    # The layer rules: imports point inward, and the services never meet.
    depguard:
      rules:
        domain:
          files: ["**/internal/domain/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/google/uuid
            - golang.org/x/text
            - lastcall/platform/fault
            - lastcall/platform/phone
            - lastcall/main-backend/internal/domain
            - lastcall/payment-backend/internal/domain
          deny:
            - {pkg: context, desc: the domain does no I/O}
            - {pkg: database/sql, desc: the domain does no I/O}
            - {pkg: net/http, desc: the domain does no I/O}
            - {pkg: os, desc: the domain does no I/O}
            - {pkg: log/slog, desc: the domain does no I/O}
        ports:
          files: ["**/internal/ports/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/google/uuid
            - go.uber.org/mock
            - lastcall/platform/batch
            - lastcall/platform/fault
            - lastcall/platform/page
            - lastcall/platform/queue
            - lastcall/main-backend/internal/domain
            - lastcall/main-backend/internal/ports
            - lastcall/payment-backend/internal/domain
            - lastcall/payment-backend/internal/ports
        app:
          files: ["**/internal/app/**", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/google/uuid
            - go.uber.org/mock
            - golang.org/x/sync
            - lastcall/platform/batch
            - lastcall/platform/fault
            - lastcall/platform/flight
            - lastcall/platform/page
            - lastcall/platform/queue
            - lastcall/main-backend/internal/app
            - lastcall/main-backend/internal/domain
            - lastcall/main-backend/internal/ports
            - lastcall/payment-backend/internal/app
            - lastcall/payment-backend/internal/domain
            - lastcall/payment-backend/internal/ports
          deny:
            - {pkg: database/sql, desc: use a port}
            - {pkg: net/http, desc: use a port}
        # Between contexts, each may use those that it lists. privacy may use all.
        identity:
          files: ["**/internal/app/identity/**", "**/internal/ports/identityports/**", "!$test"]
          list-mode: lax
          deny: &contexts
            - {pkg: lastcall/main-backend/internal/app/, desc: declare a port}
            - {pkg: lastcall/main-backend/internal/ports/, desc: declare a port}
          allow:
            - lastcall/main-backend/internal/ports/identityports
        catalog:
          files: ["**/internal/app/catalog/**", "**/internal/ports/catalogports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/app/identity
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/ports/catalogports
        staff:
          files: ["**/internal/app/staff/**", "**/internal/ports/staffports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/app/identity
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/app/catalog
            - lastcall/main-backend/internal/ports/catalogports
            - lastcall/main-backend/internal/ports/staffports
        bulk:
          files: ["**/internal/app/bulk/**", "**/internal/ports/bulkports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/app/catalog
            - lastcall/main-backend/internal/ports/catalogports
            - lastcall/main-backend/internal/ports/bulkports
        ordering:
          files: ["**/internal/app/ordering/**", "**/internal/ports/orderingports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/app/identity
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/app/catalog
            - lastcall/main-backend/internal/ports/catalogports
            - lastcall/main-backend/internal/ports/orderingports
        notification:
          files: ["**/internal/app/notification/**", "**/internal/ports/notificationports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/app/identity
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/app/catalog
            - lastcall/main-backend/internal/ports/catalogports
            - lastcall/main-backend/internal/app/ordering
            - lastcall/main-backend/internal/ports/orderingports
            - lastcall/main-backend/internal/ports/notificationports
        finance:
          files: ["**/internal/app/finance/**", "**/internal/ports/financeports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/app/identity
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/app/catalog
            - lastcall/main-backend/internal/ports/catalogports
            - lastcall/main-backend/internal/app/ordering
            - lastcall/main-backend/internal/ports/orderingports
            - lastcall/main-backend/internal/ports/financeports
        insights:
          files: ["**/internal/app/insights/**", "**/internal/ports/insightsports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/app/identity
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/app/catalog
            - lastcall/main-backend/internal/ports/catalogports
            - lastcall/main-backend/internal/app/ordering
            - lastcall/main-backend/internal/ports/orderingports
            - lastcall/main-backend/internal/ports/insightsports
        support:
          files: ["**/internal/app/support/**", "**/internal/ports/supportports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/app/identity
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/app/catalog
            - lastcall/main-backend/internal/ports/catalogports
            - lastcall/main-backend/internal/app/ordering
            - lastcall/main-backend/internal/ports/orderingports
            - lastcall/main-backend/internal/ports/supportports
        integration:
          files: ["**/internal/app/integration/**", "**/internal/ports/integrationports/**", "!$test"]
          list-mode: lax
          deny: *contexts
          allow:
            - lastcall/main-backend/internal/ports/identityports
            - lastcall/main-backend/internal/app/catalog
            - lastcall/main-backend/internal/ports/orderingports
            - lastcall/main-backend/internal/ports/integrationports
        # merchants <- payments <- refunds, and merchants <- payouts.
        merchants:
          files: ["**/internal/app/merchants/**", "!$test"]
          deny:
            - {pkg: lastcall/payment-backend/internal/app/payments, desc: declare a port}
            - {pkg: lastcall/payment-backend/internal/app/refunds, desc: declare a port}
            - {pkg: lastcall/payment-backend/internal/app/payouts, desc: declare a port}
        payments:
          files: ["**/internal/app/payments/**", "!$test"]
          deny:
            - {pkg: lastcall/payment-backend/internal/app/refunds, desc: declare a port}
            - {pkg: lastcall/payment-backend/internal/app/payouts, desc: declare a port}
        main-backend:
          files: ["**/main-backend/**"]
          deny:
            - {pkg: lastcall/payment-backend, desc: the services share contracts and no code}
            - {pkg: lastcall/deploy, desc: no stand-in is linked into a service}
            - {pkg: github.com/twmb/franz-go, desc: the local broker is not linked into a service}
        payment-backend:
          files: ["**/payment-backend/**"]
          deny:
            - {pkg: lastcall/main-backend, desc: the services share contracts and no code}
            - {pkg: lastcall/deploy, desc: no stand-in is linked into a service}
            - {pkg: github.com/twmb/franz-go, desc: the local broker is not linked into a service}
        platform:
          files: ["**/platform/**"]
          deny:
            - {pkg: lastcall/main-backend, desc: the platform knows no business rule}
            - {pkg: lastcall/payment-backend, desc: the platform knows no business rule}
            - {pkg: lastcall/deploy, desc: no stand-in is linked into a service}
        deploy:
          files: ["**/deploy/local/**", "**/deploy/test/e2e/**"]
          deny:
            - {pkg: lastcall/main-backend, desc: the sandbox and the black-box tests share no code with the services}
            - {pkg: lastcall/payment-backend, desc: the sandbox and the black-box tests share no code with the services}
            - {pkg: lastcall/platform, desc: the sandbox and the black-box tests share no code with the services}
  exclusions:
    generated: strict
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: internal/domain/
      # A name that explains itself needs no comment that repeats it.
      - linters: [revive]
        text: "^exported: exported .* should have comment"
