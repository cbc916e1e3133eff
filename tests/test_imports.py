"""import-linter holds the order of the layers. This holds the order and the number of the modules inside them."""

import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter

import grimp

from bridge.agents.registry import BUILT_IN
from tests.support.prepare import ROOT


def test_there_is_no_import_cycle_even_through_late_imports():
    graph = grimp.build_graph("bridge", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    for name in BUILT_IN:  # an agent loads its own parts on demand, and they may use its facts and the registry
        imports[f"bridge.agents.{name}"] -= graph.find_descendants(f"bridge.agents.{name}")
    assert len(list(TopologicalSorter(imports).static_order())) > 100  # a CycleError names the cycle


def test_advice_imports_no_snapshot_code_and_no_other_agent():
    modules = "bridge.cli.verbs, bridge.jobs.run.worker, bridge.jobs.verbs.advise, bridge.agents.codex.peer"
    script = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT / "bin", capture_output=True, text=True, check=True
    )
    assert [
        name for name in loaded.stdout.split() if name.startswith(("bridge.workspace.disk", "bridge.agents.claude."))
    ] == []


def test_no_folder_holds_more_than_20_modules():
    modules = (path for path in (ROOT / "bin/bridge").rglob("*.py") if path.name != "__init__.py")
    counts = Counter(path.parent for path in modules)
    assert len(counts) > 10
    assert {folder: count for folder, count in counts.items() if count > 20} == {}
