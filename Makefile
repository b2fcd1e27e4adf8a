# `make run` serves the site (PORT picks the port); `make test` runs the tests. Each sets up what it needs.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test lint bench dev

run: .venv/.runtime
	@exec $(BIN)/python manage.py serve

test: dev
	$(BIN)/python -m pytest $(ARGS)

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

bench: dev
	$(BIN)/python -m tests.bench $(ARGS)

dev: .venv/.dev

.venv/.runtime: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Seven Layers needs Python 3.11 or later: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP) -r requirements.txt
	@touch $@

.venv/.dev: .venv/.runtime pyproject.toml
	$(PIP) 'pip>=25.1'
	$(PIP) --group dev
	@touch $@
