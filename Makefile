# OpenCC has no build for a later Python yet.
VERSION := $(shell cat .python-version)
PYTHON ?= $(shell command -v python$(VERSION) || echo python3)
BIN := .venv/bin
# Only langdetect, which is plain Python, comes as source. With a compiler, `make run WHEELS=` builds what else does.
WHEELS ?= --only-binary :all: --no-binary langdetect --use-pep517
OTHER_PYTHON := Install Python $(VERSION), or name it: make run PYTHON=/path/to/python$(VERSION)
IS_RECENT := -c 'import sys; sys.exit(sys.version_info < (3, 14))'
export PATH := $(CURDIR)/.tools/bin:$(PATH)

.PHONY: run test lint dist model bench clean

# ARGS goes to `skimlight serve`, as in: make run ARGS="--port 8472 --no-browser"
run: .venv/installed
	-@$(BIN)/skimlight install
	@$(BIN)/skimlight serve $(ARGS)

test: lint browsers
	$(BIN)/pytest $(ARGS)

lint: .venv/dev-installed node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint
	npm run --silent types

dist: .venv/dev-installed node_modules/.package-lock.json
	rm -rf dist
	$(BIN)/hatchling build --target wheel
	$(BIN)/python backend/tools/build_archives.py dist
	npx web-ext lint --no-config-discovery --source-dir dist/*-firefox.zip

# DATA is the folder of training data, and ARGS may name steps; see docs/training.md.
model: .venv/installed
	PYTHONPATH=backend $(BIN)/python -m training $(or $(DATA),$(error Name the training data: make model DATA=FOLDER)) $(ARGS)

# DATA is a folder of saved pages; see docs/figures.md.
bench: .venv/dev-installed browsers
	$(BIN)/python -m tests.benchmarks $(DATA) $(ARGS)

clean:
	rm -rf .venv .tools node_modules dist

.PHONY: browsers
browsers:
	@tests/install_tools.sh browsers

# An environment stops working when it is moved, or its Python is removed or too old, so it is then made anew.
STALE := $(shell test ! -f $(BIN)/skimlight || { $(BIN)/python $(IS_RECENT) 2>/dev/null && grep -qF "$$(pwd -P)/$(BIN)/" $(BIN)/skimlight; } || echo stale)
.PHONY: stale
stale:
	rm -rf .venv

.venv/installed: pyproject.toml $(STALE)
	@$(PYTHON) $(IS_RECENT) || { echo "This Python is too old for Skimlight. $(OTHER_PYTHON)" >&2; exit 1; }
	$(PYTHON) -m venv .venv
	@echo "Installing the libraries. This takes a minute or so."
	@$(BIN)/pip install --quiet --disable-pip-version-check $(WHEELS) --editable . || { \
	  echo "If pip found no version of a library, it has no build for $$($(BIN)/python -V) on this computer. $(OTHER_PYTHON)"; \
	  test -f $(BIN)/skimlight || rm -rf .venv; exit 1; } >&2
	@touch $@

.venv/dev-installed: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@tests/install_tools.sh node
	npm ci --no-audit --no-fund --loglevel=error
