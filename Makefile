PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run dev bundle test check wheel bench screenshots constraints

# Start the server. Flags go in ARGS: make run ARGS="--host 0.0.0.0"
run: $(VENV)/installed
	@$(BIN)/fifthcard-server $(ARGS)

# Work on the page: serve it, and bundle it again whenever it changes. This needs Node.
dev: $(VENV)/installed node_modules/.installed
	@node scripts/dev.js $(BIN)/fifthcard-server $(ARGS)

# Write client/web/bundle, which is committed, from client/web and trick/locales. This needs Node.
bundle: node_modules/.installed
	node scripts/bundle.js

# All but the slow tests, which CI=true or ARGS=--slow adds. Without Node, the page's logic is skipped.
# They start hundreds of processes, so bytecode is kept.
test: $(VENV)/installed-dev
	@$(BIN)/python -m tests.harness.programs
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest -n auto --dist worksteal $(ARGS)

# The linters and type checkers, and whether the page's bundle is stale. The page's need Node.
check: $(VENV)/installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run check

# Build the wheel into dist/, and check that it runs the show from an empty venv.
wheel: $(VENV)/installed-dev
	rm -rf dist
	$(BIN)/python -m build --wheel
	$(BIN)/python -m tests.release.installed dist/*.whl

bench: $(VENV)/installed-dev
	$(BIN)/python -m bench $(ARGS)

# The pictures in the README.
screenshots: $(VENV)/installed-dev
	$(BIN)/python -m tests.web.screenshots

# Pin whatever is installed now.
constraints:
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --loglevel=error
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Fifth Card needs Python 3.11 or later. Name one: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -f $(BIN)/python; exit 1; }

$(VENV)/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	@touch $@

$(VENV)/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	@touch $@ $(VENV)/installed
