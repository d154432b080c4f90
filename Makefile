VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX ?= /usr/local
GOLANGCI_LINT ?= $(or $(wildcard .tools/bin/golangci-lint),golangci-lint)

GO_BUILD = CGO_ENABLED=0 go build -trimpath
SUPERVISOR = github.com/fergusstrange/embedded-postgres/v2/cmd/embedded-postgres
RELEASE = clinch-$(VERSION)-$(shell go env GOOS)-$(shell go env GOARCH)

# $(call programs,DIR) builds both programs into DIR. They must stay side by side.
define programs
	$(GO_BUILD) -ldflags '-X main.version=$(VERSION)' -o $(1)/clinch ./cmd/server
	$(GO_BUILD) -ldflags '-s -w' -o $(1)/clinch-supervisor $(SUPERVISOR)
endef

.PHONY: help run build test test-all lint generate bench install dist planarally

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-10s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## Build and serve; without DATABASE_URL, on a private PostgreSQL
	@exec bin/clinch $(ARGS)

build: ## Build bin/clinch and bin/clinch-supervisor
	$(call programs,bin)

# Many tests wait on PostgreSQL, so more run at once than there are processors, and
# the longest start first. Their heaps are tiny, and would be collected all the time.
test: JOBS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 3)
test: ## Run the tests that need only Go and PostgreSQL
	GOGC=400 go test -vet=off -p $(JOBS) -parallel $(JOBS) ./internal/httpapi ./internal/e2e ./...

test-all: ## Also run those that need Chromium, Firefox, PgBouncer, Node.js and jq
	go test -tags external -timeout 30m ./...

lint: ## Check the Go code with golangci-lint v2
	@command -v $(GOLANGCI_LINT) >/dev/null || { echo 'Install golangci-lint v2 (https://golangci-lint.run), or let .ci/run do it.' >&2; exit 1; }
	$(GOLANGCI_LINT) run --allow-parallel-runners ./...

generate: ## Write the generated code again
	go generate ./...

bench: ## Measure the rules, then the whole service
	go test -run '^$$' -bench . -benchmem ./internal/rules/... ./internal/importer/...
	go test -tags bench -run '^$$' -bench . -benchtime 1x -timeout 30m ./internal/bench

install: build ## Install both programs in PREFIX/bin (default /usr/local; DESTDIR is honoured)
	mkdir -p "$(BINDIR)"
	install -m 755 bin/clinch bin/clinch-supervisor "$(BINDIR)"

# Not every shell expands the tilde in PREFIX=~/.local.
install: BINDIR = $(DESTDIR)$(patsubst ~/%,$(HOME)/%,$(PREFIX))/bin

# The docs go with whatever they link to.
dist: LINKED = ${sort ${shell grep -oh '][(]\.\./[A-Za-z0-9_./-]*' docs/*.md examples/README.md | cut -c 6-}}
dist: ## Pack the programs and the docs into dist/ (GOOS and GOARCH are honoured)
	rm -rf dist/$(RELEASE)
	$(call programs,dist/$(RELEASE))
	tar -cf - --exclude node_modules README.md CHANGELOG.md LICENSE docs examples $(LINKED) | tar -xf - -C dist/$(RELEASE)
	tar -czf dist/$(RELEASE).tar.gz -C dist $(RELEASE)
	rm -r dist/$(RELEASE)

planarally: ## Pack the PlanarAlly mod as dist/clinch.pam; needs Node.js
	mkdir -p dist
	cd integrations/planarally && npm ci --no-audit --no-fund && npm run build -- ../../dist/clinch.pam
