"""import-linter compares the modules of a folder with each other. This also counts the folder's `__init__.py`."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_one_that_leads_back_to_it():
    graph = grimp.build_graph("trick", "protocol", "server", "client", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # Its `CycleError` names the circle.
    assert order.index("trick.card") < order.index("trick")
