PYTHON ?= python3
BIN := .venv/bin

# Without cached bytecode every command would compile the program again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: pictures book test setup bench

book:
	@$(PYTHON) scripts/setup.py book
	$(BIN)/viveka build

test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

setup:
	@$(PYTHON) scripts/setup.py test

bench:
	@$(PYTHON) scripts/setup.py bench
	$(BIN)/python -m tests.benchmarks

pictures: setup
	$(BIN)/python -m tests.publish.reference.pages
