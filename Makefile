# Tools and agents are installed into the user's cache on first use; see tests/support/prepare.py.
PYTHON ?= python3
PREPARED = python=$$($(PYTHON) tests/support/prepare.py) &&
ISOLATED = $(PREPARED) tests/support/isolated "$$python"
TESTS ?= -n 3
WINE_TESTS ?= tests/wine
ADAPTER_TESTS ?= tests/adapters

.PHONY: quick test slow firefox projects lint pin manual demo bench stress wine adapters live

quick:
	@python=$$($(PYTHON) tests/support/prepare.py --no-agents) && "$$python" -m pytest -q -m quick

test:
	@$(ISOLATED) -m pytest -q -m "not slow" $(TESTS)

slow:
	@$(ISOLATED) -m pytest -q -m slow $(TESTS)

# PROJECTS="click npm_package" picks some.
projects:
	@$(PREPARED) "$$python" -m tests.projects.catalogue
	@$(ISOLATED) -m pytest -q -o python_files='projects_*.py' $(TESTS) tests/projects

lint:
	@$(PREPARED) "$$python" -m ruff check . && "$$python" -m ruff format --check . \
	  && for platform in linux darwin win32; do "$$python" -m mypy --platform $$platform || exit 1; done \
	  && PYTHONPATH=bin "$$(dirname "$$python")/lint-imports" --no-cache

# The page's tests, in the system's Firefox.
firefox:
	@$(PREPARED) PAGE_BROWSER=firefox tests/support/isolated "$$python" -m pytest -q $(TESTS) tests/web/*_page.py

pin:
	@$(ISOLATED) -m tests.compat.pin $(COMMIT)

# PAGES="guides/loop.md reference/commands.md" picks some.
manual:
	@$(PREPARED) PYTHONPATH=bin tests/support/isolated "$$python" -m tests.manual.run $(PAGES)

demo:
	@$(ISOLATED) -m tests.demo.run

bench:
	@$(ISOLATED) -m tests.bench.run

stress:
	@$(PREPARED) "$$python" -m pip install --quiet atheris==3.0.0
	@$(ISOLATED) -m pytest -q -o python_files='stress_*.py' $(TESTS) tests/stress

# WINE_PYTHON=3.13 picks the Windows Python.
wine:
	@$(PREPARED) PYTHONPATH=bin "$$python" -m tests.wine.fetch
	@$(ISOLATED) -m pytest -q -o python_files='wine_*.py' --timeout 900 $(WINE_TESTS)

# The real Aider and Pi, to and from Claude Code and Codex. They are too large for CI.
adapters:
	@$(PREPARED) PYTHONPATH=bin "$$python" -m tests.adapters.fetch
	@$(ISOLATED) -m pytest -q -o python_files='real_*.py' --timeout 900 $(ADAPTER_TESTS)

live:
	@$(PREPARED) "$$python" -m tests.live.run
