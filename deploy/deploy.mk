# The targets for containers and releases. The root Makefile includes this.

COMPOSE      := docker compose --file deploy/compose.yaml
COMPOSE_HOME := $(CURDIR)/.lastcall/compose

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
RELEASE  = lastcall-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)
PROGRAMS := $(foreach service,$(SERVICES),./$(service)/cmd/$(service)) ./deploy/local/sandbox/cmd/sandbox ./deploy/local/devstack/cmd/...

.PHONY: up down e2e-compose check-deploy dist

up: ## Start the whole system in Docker Compose, on Apache Kafka, with demo stores
	$(COMPOSE) --profile demo build
	$(COMPOSE) up --wait || { echo "If mongodb has exited: 8.0 does not start on Linux 6.19 to 7.0.13 (SERVER-121912). Boot another kernel, or" \
		"delete its volume and with it the order history: make down; docker volume rm lastcall_mongodb; MONGODB_VERSION=7.0 make up"; exit 1; }
	$(COMPOSE) run --rm --no-deps demo-stores
	@echo "Lastcall is at http://127.0.0.1:8000, and Kafka UI at http://127.0.0.1:8090. 'make down' stops it."

down: ## Stop the Compose stack; its data stays
	$(COMPOSE) down

# The tests read the services' logs from files, so these are followed for as long as they run.
e2e-compose: up ## Run the black-box tests that can share a stack against Compose
	@mkdir -p "$(COMPOSE_HOME)/logs"; followers=; trap 'kill $$followers' EXIT; \
	for service in $(SERVICES); do \
		$(COMPOSE) logs --follow --no-log-prefix --no-color $$service >"$(COMPOSE_HOME)/logs/$$service.log" 2>&1 & followers="$$followers $$!"; \
	done; \
	LASTCALL_E2E_ATTACH=true LASTCALL_PORT_BASE=8000 LASTCALL_HOME="$(COMPOSE_HOME)" \
		go test -count=1 -v -p 1 ./deploy/test/e2e/buying ./deploy/test/e2e/marketplace ./deploy/test/e2e/refunds

check-deploy: ## Check the Compose file, the manifests, the alert rules and the workflow; needs no Docker engine
	@deploy/check.sh

dist: ## Pack static binaries that run the local stack and the demo without Go into dist/
	rm -rf dist/$(RELEASE)
	CGO_ENABLED=0 go build -buildvcs=false -trimpath -ldflags '-s -w -X lastcall/deploy/local/devstack/install.release=$(VERSION)' \
		-o dist/$(RELEASE)/bin/ $(PROGRAMS)
	tar -c $(wildcard LICENSE*) README.md CHANGELOG.md docs deploy/kubernetes deploy/prometheus/alerts.yaml $(SERVICES:=/.env.example) | tar -x -C dist/$(RELEASE)
	tar -czf dist/$(RELEASE).tar.gz --owner=0 --group=0 -C dist $(RELEASE)
	rm -rf dist/$(RELEASE)
