PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := $(BIN)/python -m pytest -n auto --maxprocesses 4

.PHONY: cards web test test-slow test-one-file test-tools lint compare bench manual pictures catalogues clean

cards: $(VENV)/.chefdeck  ## Write output/quiz-chef.pdf and output/crazy-chef.pdf. Flags: make cards FLAGS="--paper letter"
	$(BIN)/chefdeck print $(FLAGS)

web: $(VENV)/.chefdeck node_modules/.installed  ## Write output/chefdeck.html: all of chefdeck in one file, for a browser
	$(BIN)/python -m web

test: test-tools  ## Run the quick tests, or all that are in a file or a folder: make test FLAGS=tests/uno
	$(PYTEST) --dist loadfile $(FLAGS)

test-slow: test-tools  ## Run the rest: browsers, chefdeck.html and the wide searches
	$(PYTEST) --dist worksteal -m slow $(FLAGS)

test-one-file: test-tools  ## Run the page's tests against chefdeck.html
	CHEFDECK_ONE_FILE=1 $(PYTEST) --dist worksteal tests/editor $(FLAGS)

# Without npm, the tests that need it are skipped.
test-tools: $(VENV)/.dev
	@! command -v npm >/dev/null || $(MAKE) --no-print-directory --silent node_modules/.installed

lint: $(VENV)/.dev node_modules/.installed  ## Check style and types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	bash .ci/check-javascript

compare: $(VENV)/.dev  ## See that the last release, installed under build/, gives the same results
	$(BIN)/python -m tests.release.compare

bench: $(VENV)/.dev node_modules/.installed  ## Time chefdeck beside its peers, each installed on its own under build/
	$(BIN)/python -m tests.bench.run $(FLAGS)

manual: $(VENV)/.dev  ## Bring the generated parts of docs/ up to date
	$(BIN)/python -m tests.manual

pictures: $(VENV)/.dev  ## Draw the pictures in docs/images and on the first screen again
	$(BIN)/python -m tests.pictures

catalogues: $(VENV)/.dev  ## Bring templates/languages/*.po up to date with the source. A new language: FLAGS=nl
	$(BIN)/python -m tests.languages.update $(FLAGS)

clean:
	rm -rf $(VENV) build dist node_modules

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "chefdeck needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV) || { rm -rf $(VENV); exit 1; }

$(VENV)/.chefdeck: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	touch $@

node_modules/.installed: package.json
	@command -v npm >/dev/null || { echo "This needs npm, which comes with Node.js 20 or later." >&2; exit 1; }
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@ $(VENV)/.chefdeck
