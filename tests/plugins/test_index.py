"""A large collection is listed without importing it."""

import sys
from pathlib import Path

import pytest

import cardtable as ct
from tests.cli.runner import cardtable
from tests.plugins.authoring import install_game, write_game

MANY = 17
COUNTS_IMPORTS = "sys.imported.append(__name__)\n"


@pytest.fixture
def imported(monkeypatch: pytest.MonkeyPatch) -> list[str]:
    monkeypatch.setattr(sys, "imported", [], raising=False)
    return sys.imported


@pytest.fixture
def cache(folder: Path, tmp_path: Path, imported: list[str]) -> Path:
    """With an index of many games."""
    for number in range(MANY):
        write_game(folder, f"g{number}", COUNTS_IMPORTS)
    ct.Catalog(folder, cache=tmp_path / "cache")
    imported.clear()
    return tmp_path / "cache"


def test_only_the_game_that_is_played_is_imported(folder: Path, cache: Path, imported: list[str]) -> None:
    catalog = ct.Catalog(folder, cache=cache)
    assert (catalog.game("g3").name, catalog.plugin_for("g3").provides, imported) == ("Mine", ["game g3"], [])
    ct.Session(catalog.game("g3").ruleset(wrap=False), 1).play("draw")
    assert imported == ["cardtable_plugin_g3"]
    assert catalog.plugins == ct.Catalog(folder).plugins


def test_an_edit_a_removal_and_an_installation_are_each_noticed(folder: Path, cache: Path, site: Path) -> None:
    write_game(folder, "g1", "import no_such_module")
    assert "g1" not in ct.Catalog(folder, cache=cache).games
    (folder / "g2.py").unlink()
    assert "g2" not in ct.Catalog(folder, cache=cache).games
    install_game(site, "new")
    for _ in range(2):
        catalog = ct.Catalog(folder, cache=cache)
        assert "new" in catalog.games
        assert catalog.plugin_for("g1").problems


def test_a_scheme_reaches_an_indexed_game(folder: Path, cache: Path) -> None:
    hook = "@ct.hookimpl\ndef cardtable_scoring_schemes(): return [ct.Scheme('x', 'g1', lambda r: [ct.Stake('X', 9)])]"
    write_game(folder, "scorer", hook)
    for _ in range(2):
        assert ct.Session(ct.Catalog(folder, cache=cache).game("g1").ruleset(scoring="x")).score == 9


def test_a_plugin_that_breaks_without_changing_is_named_on_use(
    folder: Path, cache: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    monkeypatch.delattr(sys, "imported")
    with pytest.raises(ct.PluginError, match='the plugin "g1" is broken'):
        ct.Catalog(folder, cache=cache).game("g1").ruleset()
    assert "g1" not in ct.Catalog(folder, cache=cache).games


@pytest.mark.parametrize("damage", ["", "[]", '{"games": {"a": [1]}, "identity": 3}'])
def test_a_damaged_cache_is_ignored(folder: Path, cache: Path, damage: str) -> None:
    for name in ("plugin-index.json", "plugin-failures.json"):
        (cache / name).write_text(damage)
    assert "g0" in ct.Catalog(folder, cache=cache).games


def test_a_few_plugins_write_nothing(folder: Path, tmp_path: Path) -> None:
    write_game(folder, "mine")
    ct.Catalog(folder, cache=tmp_path / "cache")
    assert not (tmp_path / "cache").exists()


def test_settings_import_only_the_plugins_whose_defaults_they_change(home: Path, imported: list[str]) -> None:
    for number in range(MANY):
        write_game(home / "plugins", f"g{number}", COUNTS_IMPORTS)
    cardtable("config", "init")
    file = home / "settings.toml"
    file.write_text(file.read_text("utf-8") + "[games.g1]\nwarp = true\n[games.g2]\nwrap = 1.0\n", "utf-8")
    imported.clear()
    assert 'no setting "warp"' in cardtable("games").err
    assert sorted(imported) == ["cardtable_plugin_g1", "cardtable_plugin_g2"]

    imported.clear()
    with ct.App() as app, pytest.MonkeyPatch.context() as patch:
        patch.delattr(sys, "imported")  # so that they no longer import
        assert all("line" in notice for notice in app.take_notices())
