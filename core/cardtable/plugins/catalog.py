"""Loads each plugin by itself, so that one that is broken takes nothing else down."""

from __future__ import annotations

import importlib.util
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import pluggy

from cardtable.errors import CardtableError, did_you_mean, summarize
from cardtable.fields import plain_key
from cardtable.game import Game, Scheme
from cardtable.plugins.hooks import GROUP, Frontend, Hooks

_RESULT_TYPES: dict[str, type] = {
    "cardtable_games": Game,
    "cardtable_scoring_schemes": Scheme,
    "cardtable_deck_sources": Path,
    "cardtable_frontends": Frontend,
}


@dataclass
class Plugin:
    name: str
    source: str  # a distribution's name, or a file's path
    disabled: bool = False
    provides: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)


class Catalog:
    """Everything that the installed plugins, and the `.py` files in `folder`, provide."""

    def __init__(self, folder: Path | None = None, disabled: Iterable[str] = ()) -> None:
        self.plugins: list[Plugin] = []
        self.games: dict[str, Game] = {}
        self.frontends: dict[str, Frontend] = {}
        self.deck_folders: list[Path] = []
        self._schemes: list[Scheme] = []
        off = set(map(plain_key, disabled))
        for plugin, load in [*_installed(), *_files(folder)]:
            self.plugins.append(plugin)
            plugin.disabled = plain_key(plugin.name) in off
            if not plugin.disabled:
                self._register(plugin, load)
        for game in list(self.games.values()):
            self.games[game.id] = replace(game, schemes=[each for each in self._schemes if game.id in each.games])

    def game(self, name: str) -> Game:
        for game in self.games.values():
            if plain_key(name) == plain_key(game.id):
                return game
        advice = did_you_mean(name, self.games) or ' "cardtable games" lists them.'
        raise CardtableError(f'There is no game "{name}".{advice}')

    def _register(self, plugin: Plugin, load: Callable[[], object]) -> None:
        manager = pluggy.PluginManager(GROUP)
        manager.add_hookspecs(Hooks)
        try:
            manager.register(load())
            manager.check_pending()
        except (Exception, SystemExit) as error:
            plugin.problems.append(f"It could not be loaded: {summarize(error)}.")
            return
        for hook, kind in _RESULT_TYPES.items():
            try:
                for item in [item for result in getattr(manager.hook, hook)() for item in result]:
                    if not isinstance(item, kind):
                        raise TypeError(f"expected {kind.__name__}, not {type(item).__name__}")
                    self._add(plugin, item)
            except (Exception, SystemExit) as error:
                plugin.problems.append(f"Its hook {hook} failed: {summarize(error)}.")

    def _add(self, plugin: Plugin, item: Any) -> None:
        if isinstance(item, Game):
            if item.id in self.games:
                plugin.problems.append(f'The game id "{item.id}" is already used by {self.games[item.id].source}.')
                return
            self.games[item.id] = replace(item, source=plugin.source)
        elif isinstance(item, Scheme):
            self._schemes.append(item)
        elif isinstance(item, Frontend):
            self.frontends.setdefault(item.name, item)
        else:
            self.deck_folders.append(item)


def _installed() -> list[tuple[Plugin, Callable[[], object]]]:
    found = [
        (Plugin(point.name, point.dist.name if point.dist else ""), point.load) for point in entry_points(group=GROUP)
    ]
    # Ours come first, so that a stranger's plugin cannot take the id of a game that a player has saved.
    return sorted(found, key=lambda entry: entry[0].source != GROUP)


def _files(folder: Path | None) -> Iterator[tuple[Plugin, Callable[[], object]]]:
    for path in sorted(folder.glob("*.py")) if folder else ():
        yield Plugin(path.stem, str(path)), partial(_import_file, path)


def _import_file(path: Path) -> object:
    spec = importlib.util.spec_from_file_location(f"cardtable_plugin_{path.stem}", path)
    assert spec is not None and spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
