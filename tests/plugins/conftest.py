import importlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest

from cardtable.plugins import discovery
from tests.cli.runner import Outcome, cardtable

Run = Callable[..., Outcome]


@pytest.fixture
def folder(home: Path) -> Path:
    """The player's plugins folder."""
    (home / "plugins").mkdir()
    return home / "plugins"


@pytest.fixture
def few_games(monkeypatch: pytest.MonkeyPatch) -> None:
    """Only these of our plugins are installed, so that a test which goes through every game stays quick."""
    kept = {"desktop", "text", "piramide", "pyramid", "king-tut", "golf", "klondike", "yukon", "freecell"}
    installed = discovery._installed
    monkeypatch.setattr(
        discovery,
        "_installed",
        lambda: [each for each in installed() if not each.plugin.shipped or each.plugin.name in kept],
    )


@pytest.fixture
def new_process(tmp_path_factory: pytest.TempPathFactory) -> Callable[[], None]:
    """Forgets the modules that tests have written."""
    temporary = str(tmp_path_factory.getbasetemp())

    def forget() -> None:
        for name, module in list(sys.modules.items()):
            if str(getattr(module, "__dict__", {}).get("__file__")).startswith(temporary):
                del sys.modules[name]
        importlib.invalidate_caches()

    return forget


@pytest.fixture
def site(tmp_path: Path, monkeypatch: pytest.MonkeyPatch, new_process: Callable[[], None]) -> Iterator[Path]:
    """An empty folder on the import path."""
    (tmp_path / "site").mkdir()
    monkeypatch.syspath_prepend(tmp_path / "site")
    yield tmp_path / "site"
    new_process()


@pytest.fixture
def run(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> Run:
    """Runs `cardtable` in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments: str, typed: str = "") -> Outcome:
        outcome = cardtable(*arguments, stdin=typed)
        assert "Traceback" not in outcome.out + outcome.err
        return outcome

    return command
