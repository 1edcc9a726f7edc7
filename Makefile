# Needs Python 3.11 or later. Each target sets up .venv by itself.
PYTHON ?= python3
BIN := .venv/bin
COMPILED := $(shell find emulator -name "*.pxd")
CORE_SOURCES := $(COMPILED) $(COMPILED:.pxd=.py) $(wildcard emulator/cpu/*.py) emulator/chips/vic/layout.py $(wildcard emulator/cpu/compiled/*.*)

.PHONY: run test test-slow bench lint firmware clean

run: .venv/installed
	$(BIN)/knockbridge disk games build/games.d81
	$(BIN)/knockbridge check --disk build/games.d81

test: .venv/test-tools
	$(BIN)/pytest -n auto --dist worksteal -m "not slow"

test-slow: .venv/test-tools
	$(BIN)/pytest -n auto --dist worksteal -m slow

bench: .venv/test-tools
	PYTHONPATH=tests $(BIN)/python -m benchmarks.speed $(ARGS)

lint: .venv/lint-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@# mypy does not follow setuptools' package-dir, so it gets links that are laid out as the package is.
	@mkdir -p build/namespace/knockbridge
	@cd build/namespace/knockbridge && ln -sf ../../../disk ../../../emulator ../../../reference ../../../harness .
	$(BIN)/mypy

firmware: .venv/installed
	$(BIN)/python -m knockbridge.emulator.firmware.build --labels build --docs docs/entry-points.md

clean:
	rm -rf .venv build
	find emulator -name "*.so" -delete

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml setup.py $(CORE_SOURCES) | $(BIN)/python
	@echo "Installing knockbridge into .venv and compiling its core"
	@find emulator -name "*.so" -delete
	@mkdir -p build
	@$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@$(BIN)/python -m compileall -q disk emulator reference harness
	@touch $@

.venv/%-tools: .venv/installed
	@echo "Installing the $* tools"
	@$(BIN)/python -c 'import tomllib; print("\n".join(tomllib.load(open("pyproject.toml", "rb"))["project"]["optional-dependencies"]["$*"]))' > $@.txt
	@$(BIN)/pip install --quiet --disable-pip-version-check --requirement $@.txt
	@touch $@
