# `make test` runs every check. The rest are its parts, and the two commands that regenerate committed files.

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: test lint web types dist soak fuzz bench lint-go lint-web test-go test-race test-page fresh
.PHONY: e2e-programs e2e e2e-nginx e2e-webkit e2e-soak e2e-browsers

NODE_MODULES := node_modules/.package-lock.json
WIRE_SCHEMA := .cache/wire.schema.json

test:
	@tools/phase "Go linters" $(MAKE) lint-go
	@tools/phase "Go tests" $(MAKE) test-go
	@tools/needs cc "the race detector" tools/phase "Go tests with the race detector" $(MAKE) test-race
	@tools/needs node "the page's checks and the browser tests" $(MAKE) test-page

test-page:
	@tools/phase "page's linter, types and generated files" $(MAKE) lint-web fresh
	@tools/needs chromium "the browser tests" tools/phase "browser tests" $(MAKE) e2e
	@tools/needs chromium "the test behind a proxy" \
		tools/needs nginx "the test behind a proxy" tools/phase "behind nginx" $(MAKE) e2e-nginx
	@tools/needs webkit "the tour in WebKit" tools/phase "tour in WebKit" $(MAKE) e2e-webkit

lint: lint-go
	@tools/needs node "the page's linters" $(MAKE) lint-web

# Rebuilds web/dist, after a change in web/src.
web: $(NODE_MODULES)
	node web/build.mjs

# Rewrites web/src/wire.gen.ts and the encoder of updates, after a change in the Go types that the server sends or accepts.
types: $(NODE_MODULES) $(WIRE_SCHEMA)
	node tools/wiretypes/compile.mjs $(WIRE_SCHEMA)
	go run ./tools/updatejson > .cache/encode.gen.go
	mv .cache/encode.gen.go internal/wire/updatejson/

# Archives for every system, and their checksums, in dist/. VERSION=v1.2.0 names them; by default git does.
dist:
	rm -rf dist
	go run ./tools/dist -version "$(VERSION)"

# What is too slow for every change: the random tests at their full counts, whole adventures, installing a release,
# the race detector on more packages, and the browser tests with a new seed.
soak: dist fuzz
	DECKHAND_SOAK=1 go test -count=1 -timeout=2h ./...
	$(GO_TEST_RACE) -count=1 -timeout=2h $(SOAK_RACE_PACKAGES)
	@tools/needs chromium "the browser tests" $(MAKE) e2e-soak
	@tools/needs webkit "the long tour" tools/needs firefox "the long tour" $(MAKE) e2e-browsers

# Runs each fuzz test for FUZZTIME. A failing input is saved under the package's testdata/fuzz.
FUZZTIME = 30s

fuzz:
	grep -r -o --include='*_test.go' '^func Fuzz[A-Za-z]*' internal | while IFS=': ' read -r file _ name; do \
		go test -run '^$$' -fuzz "^$$name$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 5s "./$${file%/*}" || exit 1; \
	done

# The simulator and the server beside boardgame.io, and the page on a poor connection. It needs Linux, Node, Chromium
# and an idle machine.
bench: $(NODE_MODULES)
	go run ./tools/bench

lint-go:
	tools/lint ./...

lint-web: $(NODE_MODULES)
	npm run --silent lint
	npm run --silent check

# The packages whose goroutines share memory. The first list is checked on every change, and the second in a soak.
# The server's tests drive tables from many sockets at once, while the table's own take their turns one by one.
RACE_PACKAGES = ./internal/server ./internal/sim/queue
SOAK_RACE_PACKAGES = ./e2e/faults ./internal/cli ./internal/sim ./internal/store ./internal/table ./internal/terminal

# Leaving SQLite's own code unwatched would be quicker, but reports races that are not there.
GO_TEST_RACE = CGO_ENABLED=1 go test -race -gcflags='modernc.org/...=-d=checkptr=0 -dwarf=false'

# Where there is a C compiler, which the race detector needs, RACE_PACKAGES are left to test-race.
LEFT_TO_RACE = $(shell tools/needs cc && go list $(RACE_PACKAGES))

# The tests of faults mostly wait, so one more package runs than there are cores.
test-go:
	@go test -p $$(($$(getconf _NPROCESSORS_ONLN) + 1)) $(filter-out $(LEFT_TO_RACE),$(or $(shell go list ./...),./...))

test-race:
	$(GO_TEST_RACE) -timeout=30m $(RACE_PACKAGES)

fresh: $(NODE_MODULES) $(WIRE_SCHEMA)
	node tools/wiretypes/compile.mjs $(WIRE_SCHEMA) --check
	node web/build.mjs --check

# A test file that is run by hand builds these itself. Several files at once would get in each other's way.
e2e-programs: $(NODE_MODULES)
	go build -o .cache/bin/ ./cmd/deckhand ./e2e/postgres ./e2e/testserver ./e2e/truth

# A test spends much of its time waiting for a page to be drawn, so three files keep two cores busy.
NODE_TEST = E2E_PREBUILT=1 node --test --test-concurrency=3 --test-reporter=spec

e2e: e2e-programs
	$(NODE_TEST) e2e/*.test.mjs

e2e-nginx: e2e-programs
	$(NODE_TEST) e2e/proxy/nginx.test.mjs

e2e-webkit: e2e-programs
	$(NODE_TEST) e2e/browsers/short.test.mjs

# DECKHAND_SEED=N repeats a run.
e2e-soak: e2e-programs
	DECKHAND_SOAK=1 DECKHAND_SEED=$${DECKHAND_SEED:-$$(date +%s)} $(NODE_TEST) e2e/*.test.mjs e2e/soak/*.test.mjs

# The long tour, in WebKit and Firefox. With DECKHAND_SCREENSHOTS=1 and ImageMagick, it saves each screen in
# e2e/artifacts/browsers.
e2e-browsers: e2e-programs
	$(NODE_TEST) e2e/browsers/long.test.mjs

$(NODE_MODULES): package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

# Go knows better than make whether anything has changed.
.PHONY: $(WIRE_SCHEMA)
$(WIRE_SCHEMA):
	@mkdir -p $(@D)
	go run ./tools/wiretypes > $@
