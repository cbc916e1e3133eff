"""import-linter holds the order of the layers. This holds that the modules inside them have an order too."""

from graphlib import TopologicalSorter

import grimp

from bridge.agents.registry import AGENTS


def test_there_is_no_import_cycle_even_through_late_imports():
    graph = grimp.build_graph("bridge", exclude_type_checking_imports=True, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    for name in AGENTS:  # an agent loads its own parts on demand, and they may use its facts and the registry
        imports[f"bridge.agents.{name}"] -= graph.find_descendants(f"bridge.agents.{name}")
    assert len(list(TopologicalSorter(imports).static_order())) > 100  # a CycleError names the cycle
