import pytest

from cardtable import Catalog


@pytest.fixture
def few_games():
    """The start of a settings file that leaves only a few games, for tests that go through every one."""
    kept = ("pyramid", "golf", "klondike", "spider")
    return f"app.disabled_plugins = {[each.name for each in Catalog().plugins if each.name not in kept]}\n"
