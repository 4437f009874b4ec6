PYTHON ?= python3
BIN := .venv/bin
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

# DATA is a folder of saved pages; see docs/speed.md.
bench: .venv/dev-installed browsers
	$(BIN)/python -m tests.benchmarks $(DATA) $(ARGS)

clean:
	rm -rf .venv .tools node_modules dist

.PHONY: browsers
browsers:
	@tests/install_tools.sh browsers

.venv/installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Skimlight needs Python 3.11 or newer. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/dev-installed: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	@tests/install_tools.sh node
	npm ci --no-audit --no-fund --loglevel=error
