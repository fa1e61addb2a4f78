"""The shape of the source, as docs/architecture.md describes it. import-linter holds the layers."""

from collections import Counter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]


def reachable(module, neighbours):
    found, waiting = {module}, [module]
    while waiting:
        new = neighbours(waiting.pop()) - found
        found |= new
        waiting += new
    return found


def test_no_more_than_four_files_import_each_other_in_a_circle():
    """Imports inside functions and under TYPE_CHECKING count."""
    graph = grimp.build_graph("cardtable", "cardtable_frontends", cache_dir=None)
    circles = {
        frozenset(
            reachable(module, graph.find_modules_directly_imported_by)
            & reachable(module, graph.find_modules_that_directly_import)
        )
        for module in graph.modules
    }
    assert len(graph.modules) > 100
    assert [sorted(circle) for circle in circles if len(circle) > 4] == []


def test_no_folder_holds_much_more_than_a_dozen_files():
    folders = "core", "frontends", "variants", "tests"
    files = Counter(path.parent for folder in folders for path in (ROOT / folder).rglob("*.py"))
    assert len(files) > 20
    assert {folder: count for folder, count in files.items() if count > 14} == {}
