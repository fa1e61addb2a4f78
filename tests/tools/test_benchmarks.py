"""pytest does not run the benchmarks, so this notices when a file that they use has moved."""

from importlib import import_module
from pathlib import Path

import pytest

NAMES = sorted(path.stem for path in Path(__file__).parents[1].glob("benchmarks/*.py"))


@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_can_be_imported(name):
    assert import_module(f"tests.benchmarks.{name}").__doc__
