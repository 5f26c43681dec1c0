PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PATH_IF_RECENT = import sys; sys.exit(1) if sys.version_info < (3, 11) else print(sys.executable)

.PHONY: run test demo lint accuracy benchmark lock

run: $(VENV)/.installed
	$(BIN)/tracefix serve

test: $(VENV)/.dev-installed
	@# With bytecode, each worker and each server that a test starts is ready seconds sooner.
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 4 --dist load --maxschedchunk 8

demo: $(VENV)/.installed
	@$(BIN)/python -m tests.demo --folder "$(PWD)" $(if $(CLONE),--clone "$(CLONE)") $(if $(REPORT),--report "$(REPORT)")

lint: $(VENV)/.dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict bot
	$(BIN)/lint-imports

accuracy: $(VENV)/.installed
	$(BIN)/python -m benchmarks.accuracy

benchmark: $(VENV)/.installed
	$(BIN)/python -m benchmarks.answering
	$(BIN)/python -m benchmarks.diagnosing
	$(BIN)/python -m benchmarks.planning

# Needs uv. Run it after changing the dependencies in pyproject.toml.
lock:
	uv pip compile -q --universal --python-version 3.11 --no-header pyproject.toml --extra postgres -o requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header pyproject.toml --extra dev \
		-c requirements.txt -o requirements-dev.txt

$(VENV)/.installed: pyproject.toml requirements.txt
	@# .python-version is for Heroku, and pyenv may lack that version. Outside this folder, pyenv gives the user's own.
	@python=$$(cd .. && $(PYTHON) -c '$(PATH_IF_RECENT)' 2>/dev/null) || python=$$($(PYTHON) -c '$(PATH_IF_RECENT)') \
		|| { echo "tracefix needs Python 3.11 or newer; try make PYTHON=python3.11" >&2; exit 1; }; \
		echo "$$python -m venv $(VENV)"; "$$python" -m venv $(VENV)
	$(BIN)/python -m pip install -q -r requirements.txt -e .
	@# An editable install has no bytecode, and where Python may not write any, each start would compile it all.
	$(BIN)/python -m compileall -q bot
	touch $@

$(VENV)/.dev-installed: $(VENV)/.installed requirements-dev.txt
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	touch $@
