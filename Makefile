PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

# Without cached bytecode every command would compile the program again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: pictures book test quick lint setup bench

book:
	@$(PYTHON) scripts/setup.py book
	$(BIN)/viveka build

test: lint
	$(PYTEST)

quick: lint
	$(PYTEST) -m "not slow"

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	@PATH="$$PATH:.venv/tools/bin"; if [ -n "$$CI" ] || command -v biome >/dev/null; then biome ci --error-on-warnings; \
	else echo "Biome is not installed, so the site's scripts are not linted."; fi

setup:
	@$(PYTHON) scripts/setup.py test

bench:
	@$(PYTHON) scripts/setup.py bench
	PATH="$$PATH:$$PWD/.venv/tools/bin" $(BIN)/python -m tests.benchmarks

pictures: setup
	$(BIN)/python -m tests.publish.reference.pages
