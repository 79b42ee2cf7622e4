# `make test` runs every check. The rest are its parts, and the two commands that regenerate committed files.

MAKEFLAGS += --no-print-directory
.NOTPARALLEL:
.PHONY: test lint web types soak fuzz bench dist lint-go lint-web test-go fresh test-page e2e e2e-nginx

NODE_MODULES := node_modules/.package-lock.json
WIRE_SCHEMA := .cache/wire.schema.json

test: lint-go test-go
	@tools/needs node "the page's checks and the browser tests" $(MAKE) test-page

lint: lint-go
	@tools/needs node "the page's linters" $(MAKE) lint-web

# Rebuilds web/dist, after a change in web/src.
web: $(NODE_MODULES)
	node web/build.mjs

# Rewrites web/src/wire.gen.ts, after a change in the Go types that the server sends or accepts.
types: $(NODE_MODULES) $(WIRE_SCHEMA)
	node tools/wiretypes/compile.mjs $(WIRE_SCHEMA)

# Archives for every system, and their checksums, in dist/. VERSION=v1.2.0 names them; by default git does.
dist:
	rm -rf dist
	go run ./tools/dist -version "$(VERSION)"

# The property tests at their full counts, the slow half of the race detector's work, and the archives for other systems than this one.
soak: dist fuzz
	DECKHAND_SOAK=1 go test -count=1 -timeout=2h ./...
	CGO_ENABLED=1 go test -race -count=1 -timeout=2h ./internal/cli ./e2e/faults ./internal/sim ./internal/terminal

# Each reader of users' files, for a time of its own. A failing input is saved under the package's testdata/fuzz.
FUZZTIME = 30s
FUZZERS = pack/yamlfile:FuzzRead pack/yamlfile:FuzzText pack/spreadsheet:FuzzImport pack/spreadsheet:FuzzWorkbookParts \
	pack/editor:FuzzPackFile pack/editor:FuzzSheet adventure:FuzzRead scenario:FuzzRun

fuzz:
	for fuzzer in $(FUZZERS); do \
		go test -run '^$$' -fuzz "^$${fuzzer#*:}$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 5s "./internal/$${fuzzer%:*}" || exit 1; \
	done

# The simulator and the server beside boardgame.io. It needs Linux, Node, and an idle machine.
bench:
	go run ./tools/bench

lint-go:
	tools/lint ./...

lint-web: $(NODE_MODULES)
	npm run --silent lint
	npm run --silent check

# The packages whose goroutines share memory. Leaving SQLite's own code unwatched would be quicker, but reports races that are not there.
RACED = -gcflags='modernc.org/...=-d=checkptr=0' ./internal/sim/queue ./internal/server ./internal/store ./internal/table

# Also without the race detector, which needs a C compiler and changes what allocates.
test-go:
	go test ./...
	@tools/needs cc "the race detector" env CGO_ENABLED=1 go test -race -timeout=30m $(RACED)

test-page: lint-web fresh
	@tools/needs chromium "the browser tests" $(MAKE) e2e

fresh: $(NODE_MODULES) $(WIRE_SCHEMA)
	node tools/wiretypes/compile.mjs $(WIRE_SCHEMA) --check
	node web/build.mjs --check

e2e: $(NODE_MODULES)
	node --test --test-concurrency=1 --test-reporter=spec e2e/*.test.mjs
	@tools/needs nginx "the test behind a proxy" $(MAKE) e2e-nginx

e2e-nginx: $(NODE_MODULES)
	node --test --test-reporter=spec e2e/proxy/nginx.test.mjs

$(NODE_MODULES): package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

# Go knows better than make whether anything has changed.
.PHONY: $(WIRE_SCHEMA)
$(WIRE_SCHEMA):
	@mkdir -p $(@D)
	go run ./tools/wiretypes > $@
