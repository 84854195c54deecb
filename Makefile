# `make play` and `make test` each do all of their own set-up.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=worksteal
# For Arabic, Japanese and Chinese.
FONTS := fonts-noto-core fonts-motoya-l-maruberi fonts-droid-fallback
# Folders are listed too, so that deleting a file also counts as a change.
SOURCES := pyproject.toml setup.py build_support.py $(shell find src/crocgames -not -path '*__pycache__*')

.PHONY: play app app-serve try test test-client test-all test-browsers soak lint benchmark strength findings puzzles train

play: .venv/installed
	$(BIN)/crocgames serve $(FLAGS)

app: .venv/installed node_modules
	$(BIN)/python -m scripts.app.build --address "$$ADDRESS" --server "$$SERVER" --relays "$$RELAYS" --stun "$$STUN" --turn "$$TURN"

app-serve: app
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory dist/app 8766

# The browser tests whose file, name or screen begins with K, straight from src/.
try: .venv/tools node_modules | $(BIN)/crocgames
	@test -n "$(K)" || { echo "Name a screen or a test: make try K=history" >&2; exit 2; }
	scripts/programs.sh chromium $(FONTS)
	PYTHONPATH=src $(PYTEST) tests/browser -m "not built_app" --named="$(K)"

test-client: node_modules
	scripts/programs.sh nodejs
	node --test --test-reporter=spec tests/client/*.test.js

test: .venv/installed .venv/tools test-client app
	scripts/programs.sh chromium $(FONTS)
	$(PYTEST) -m "not slow"

# The slow tests, and then the engine's again, uncompiled from src/.
test-all: test .venv/training
	scripts/programs.sh postgresql nginx iproute2 nftables coturn
	$(PYTEST) -m slow
	PYTHONPATH=src $(PYTEST) tests/engine tests/rl tests/third_game tests/lab/test_counters.py

test-browsers: .venv/tools app
	scripts/programs.sh firefox-esr webkit2gtk-driver xvfb iproute2 nftables coturn
	$(BIN)/pytest tests/browser/other_engines

soak: .venv/installed .venv/tools
	$(BIN)/python -m tests.server.kills 1000

lint: .venv/installed .venv/tools node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports
	mkdir -p build
	$(BIN)/python scripts/api_schema.py > build/api.json
	npx --no -- json2ts --no-unknownAny build/api.json build/api.d.ts
	npx --no tsc
	npx --no -- tsc --project src/crocgames/offline
	npx --no -- biome check --error-on-warnings
	node scripts/client-layers.mjs
	node scripts/languages.mjs
	node scripts/browser-support/check.mjs

benchmark: .venv/tools app
	$(BIN)/python benchmarks/engine.py
	$(BIN)/python benchmarks/environments.py
	$(BIN)/python benchmarks/lab.py
	$(BIN)/python benchmarks/waiting.py
	scripts/programs.sh npm
	npm install --silent --prefix benchmarks/server
	$(BIN)/python benchmarks/server/compare.py
	$(BIN)/python benchmarks/server/late_moves.py
	scripts/programs.sh chromium
	$(BIN)/python -m benchmarks.app
	$(BIN)/python -m benchmarks.history
	scripts/programs.sh iproute2 nftables coturn
	$(BIN)/python -m benchmarks.party

strength: .venv/installed .venv/tools
	$(BIN)/python benchmarks/strength.py
	$(BIN)/python benchmarks/mistakes.py
	$(BIN)/python benchmarks/challenges.py
	$(BIN)/python benchmarks/gentle_lead.py
	$(BIN)/python benchmarks/exploitability.py
	$(BIN)/crocgames arena halloween-crocs --deals 500 --seed 1 \
		--bots random,prankster,sweet-tooth,hoarder,apple-thrower,bully,medium,hard

findings: .venv/installed .venv/tools
	$(BIN)/python benchmarks/findings.py

puzzles: .venv/installed
	$(BIN)/python -m scripts.puzzles

train: .venv/installed .venv/training
	$(BIN)/python -m training.train

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("crocgames needs Python 3.11 or later: make play PYTHON=python3.11")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || scripts/programs.sh python3-venv
	$(PYTHON) -m venv .venv

# A regular install, since an editable one would not be compiled.
.venv/installed: $(SOURCES) | $(BIN)/pip
	@echo "Installing crocgames into .venv. The first time takes a minute or two."
	$(PIP) .
	touch $@

# For the dependencies alone, so any install will do.
$(BIN)/crocgames:
	$(MAKE) .venv/installed

.venv/tools: requirements-dev.txt | $(BIN)/pip
	$(PIP) --requirement requirements-dev.txt
	touch $@

.venv/training: requirements-train.txt | $(BIN)/pip
	$(PIP) --requirement requirements-train.txt
	touch $@

node_modules: package.json
	scripts/programs.sh nodejs npm
	npm install --silent
	touch $@
