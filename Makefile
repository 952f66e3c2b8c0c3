MODULES  := platform main-backend payment-backend deploy
SERVICES := main-backend payment-backend
# Without this, each package sleeps for a second at its end.
export GORACE ?= atexit_sleep_ms=0
# `make lint` does the vetting.
GO_TEST  := go test -race -vet=off -count=1 -timeout 20m
# For the tests of whole services. RACE= leaves the detector out of them, which halves their time.
RACE        ?= -race
SYSTEM_TEST := go test $(RACE) -vet=off -count=1 -timeout 30m
FUZZTIME    ?= 2m

# Each package that has tests, with what they import. Naming the others would only compile them again.
TESTED := go list -f '{{if or .TestGoFiles .XTestGoFiles}}{{.ImportPath}} {{.TestImports}} {{.XTestImports}}{{end}}' work

LOAD_TESTS := $(wildcard ./deploy/test/e2e/*/*_load_test.go)

# The linter on PATH is used if there is one; otherwise this version is built into bin/.
LINTER_VERSION := v2.12.2
LINTER         := $(or $(shell command -v golangci-lint),$(CURDIR)/bin/golangci-lint)

# Biome is one binary, and needs no Node.js. .ci/run installs this version.
BIOME_VERSION := 2.4.10
BIOME         := biome

# Only `make check-pages` and `make test-browser` need Node.js. .ci/run installs this version unless PATH has 20 or later.
NODE_VERSION := 22

.PHONY: help run demo servers test-unit test test-load test-full test-upgrade fuzz test-kafka test-pooler test-browser bench chaos chaos-bugs lint lint-code lint-generated lint-pages check-pages generate devstack linter

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## /{printf "  make %-13s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

run: devstack ## Start the whole system on loopback, with demo stores
	@exec bin/devstack run

demo: devstack ## Walk through a purchase and two closings, printing each request
	@exec bin/devstack demo

servers: devstack ## Keep test servers up until Ctrl-C, so that `go test` works in any package
	@exec bin/devstack servers

# The results are cached.
test-unit: ## Run the tests that need no server
	@go test -short -vet=off $$($(TESTED) | awk '!/\/harness/ {print $$1}')

# Each black-box package runs several stacks at once. Two packages keep the cores busy, and more would starve each other.
test: devstack ## Run the unit, adapter and black-box tests with the race detector, on real servers
	bin/devstack exec -- $(GO_TEST) $$($(TESTED) | awk '$$1 !~ /\/test\/(e2e|saga)/ {print $$1}')
	$(SYSTEM_TEST) -tags '$(SIZE)' -p 2 ./deploy/test/saga ./deploy/test/e2e/...

test-load: ## Run the tests that keep every core busy: those in files named *_load_test.go
	$(SYSTEM_TEST) -tags 'load,$(SIZE)' -p 1 $(sort $(dir $(LOAD_TESTS))) -run "^($$(sed -n 's/^func \(Test[^(]*\).*/\1/p' $(LOAD_TESTS) | paste -sd '|'))$$"

test-full: SIZE := full
test-full: test test-load test-browser test-upgrade ## Run the slow tests at full size, every page, and the upgrades
	go test -count=1 ./deploy/test/saga -rapid.checks=20000

test-upgrade: ## Build each earlier release from git, and go on with its data and its clients in this checkout
	$(SYSTEM_TEST) -tags upgrade ./deploy/test/e2e/upgrade

# Go fuzzes one target at a time. It would spend up to a minute on making each new input smaller.
fuzz: ## Fuzz each parser for FUZZTIME, 2m by default; RUN=Hours picks targets by name
	@grep -rHo --include='*_test.go' '^func Fuzz[A-Za-z]*' $(MODULES) | sed 's|/[^/]*:func | |' | grep -E ' Fuzz.*($(or $(RUN),.))' | while read -r package target; do \
		echo "$$target"; go test -vet=off ./$$package -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s $(FUZZFLAGS) || exit 1; done

test-kafka: devstack ## Run the messaging tests on Apache Kafka (needs Java 17 and Maven)
	LASTCALL_BROKER=apache bin/devstack exec -- $(SYSTEM_TEST) -p 1 ./platform/messaging/... ./deploy/test/e2e/messaging/...

test-pooler: ## Run both services through PgBouncer, found on PATH
	$(SYSTEM_TEST) -tags pooler ./deploy/test/e2e/pooler

test-browser: page-types/node_modules/.package-lock.json ## Walk through the pages in headless Chromium, found on PATH (needs npm); RUN=Seller picks tests by name
	$(SYSTEM_TEST) -tags browser -parallel 2 ./deploy/test/e2e/browser -run '$(RUN)'

bench: ## Measure the hot paths beside their baselines; ROW=order runs one row (needs Java 17 and Maven)
	@go build -buildvcs=false -o bin/bench ./deploy/test/bench && exec bin/bench $(ROW)

chaos: ## Buy, cancel and close while everything fails, then check every payment; SEED=2 picks the run, and SCENARIO=upgrade or restore another kind (needs Java 17 and Maven)
	@go build -buildvcs=false -o bin/chaos ./deploy/test/e2e/chaos/cmd/chaos && exec bin/chaos $(if $(SEED),--seed=$(SEED)) $(if $(SCENARIO),--scenario=$(SCENARIO))

chaos-bugs: ## Plant one bug after another in the services, and see a small chaos run find each
	go test -vet=off -count=1 -timeout 60m -parallel 3 -v -tags planted ./deploy/test/e2e/chaos -run Planted

lint: lint-code lint-generated ## Vet, lint, check the layer rules, and check that generated code is current

lint-code: linter
	@for module in $(MODULES); do echo "golangci-lint: $$module"; (cd $$module && "$(LINTER)" run ./...) || exit 1; done

lint-generated:
	@generated() { find . -name wire_gen.go -o -name mocks.go -o -name '*.gen.go' -o -path './docs/openapi/*' | sort | xargs cat | cksum; }; before=$$(generated); \
		$(MAKE) --no-print-directory generate || exit 1; \
		[ "$$before" = "$$(generated)" ] || { echo "Generated code was out of date. It is regenerated now: commit it."; exit 1; }

lint-pages: ## Lint the pages' scripts and styles, and check their format (needs Biome)
	@command -v "$(BIOME)" >/dev/null || { echo "There is no $(BIOME). Install biome=$(BIOME_VERSION) from conda-forge, and put it on PATH or in BIOME."; exit 1; }
	"$(BIOME)" ci --error-on-warnings

check-pages: page-types/node_modules/.package-lock.json ## Check the types of the pages' scripts against the API documents (needs Node.js)
	cd page-types && npm run --silent generate && npm run --silent check

page-types/node_modules/.package-lock.json: page-types/package.json page-types/package-lock.json
	@command -v npm >/dev/null || { echo "There is no npm. Install Node.js 20 or later, and put it on PATH."; exit 1; }
	cd page-types && npm ci

generate: ## Regenerate the mocks, the Wire injectors, the API documents and the local stack's client
	@for service in $(SERVICES); do (cd $$service && go generate ./internal/ports/... && go tool wire ./cmd/...) || exit 1; done
	@go test -vet=off $(foreach service,$(SERVICES),./$(service)/cmd/$(service)) -run TestTheAPIDocument -update >/dev/null
	@go generate ./deploy/local/devstack/api

devstack:
	@[ -e bin/devstack ] || echo "Building the launcher. A first run downloads and compiles for some minutes; later ones take seconds."
	@[ ! -e bin ] || [ -w bin ] || { echo "bin/ belongs to another user, as it does after sudo. Take the checkout back: sudo chown -R $$(id -un): ."; exit 1; }
	@go build -buildvcs=false -o bin/devstack ./deploy/local/devstack/cmd/devstack

# A path cannot be the target, since make would split it at a space.
linter:
	@command -v "$(LINTER)" >/dev/null || { echo "Building golangci-lint $(LINTER_VERSION) into bin/. This happens once, and takes some minutes."; \
		GOWORK=off GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINTER_VERSION); }

include deploy/deploy.mk
