"""An index of the games in a large collection of plugins, so that start-up need not import them all."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from cardtable.games.game import Game, option_defaults
from cardtable.plugins.discovery import Candidate
from cardtable.plugins.hooks import GAMES
from cardtable.plugins.json_cache import read_cache, write_cache
from cardtable.plugins.loading import Implementation
from cardtable.storage.files import stamp

# Fewer plugins than this are quick to import, and without an index nothing can be out of date.
WORTH_INDEXING = 16
_LISTED = {"id": str, "name": str, "family": str, "summary": str, "help": str, "version": int, "featured": bool}
_STORED = {**_LISTED, "_defaults": dict}

Entry = dict[str, Any]


class _IndexedGame(Game):
    """Its plugin is imported when its options or rules are first needed. `dataclasses.replace` works on it."""

    _load: Callable[[], Game]

    @cached_property
    def setup(self) -> Any:
        return self._load().setup

    @cached_property
    def options(self) -> Any:
        return self._load().options


def indexed_game(entry: Entry, load: Callable[[], Game]) -> Game:
    game = object.__new__(_IndexedGame)
    vars(game).update(entry, _load=cache(load))
    return game


class Index:
    """It is discarded when the list of plugins changes, or any Python file that was in use when it was written."""

    def __init__(self, folder: Path | None, keys: Sequence[str]) -> None:
        self._path = folder / "plugin-index.json" if folder and len(keys) >= WORTH_INDEXING else None
        self._identity = [sys.prefix, sys.version, *keys]
        stored = read_cache(self._path) if self._path else {}
        self._current = self._is_current(stored)
        self._games: dict[str, list[Entry]] = stored["games"] if self._current else {}

    def games_of(self, key: str) -> list[Entry]:
        return self._games.get(key, [])

    def update(self, games: Mapping[Candidate, Sequence[Game]], hooks: Iterable[Implementation]) -> None:
        """Index each sound plugin that only lists games, with no wrapper or order of its own."""
        if self._path and not self._current:
            others = {each.owner for each in hooks if each.hook != GAMES or each.options}
            entries = {
                owner.key: list(map(_entry, own))
                for owner, own in games.items()
                if owner not in others and not owner.plugin.problems and all(map(_is_plain, own))
            }
            files = {file: stamp(file) for file in _files_in_use()}
            write_cache(self._path, {"identity": self._identity, "files": files, "games": entries})

    def discard(self) -> None:
        if self._path:
            write_cache(self._path, {})

    def _is_current(self, stored: dict[str, Any]) -> bool:
        try:
            entries = (entry for games in stored["games"].values() for entry in games)
            return (
                stored["identity"] == self._identity
                and all({name: type(value) for name, value in entry.items()} == _STORED for entry in entries)
                and all(stamp(file) == earlier for file, earlier in stored["files"].items())
            )
        except (KeyError, TypeError, AttributeError):
            return False


def _is_plain(game: Game) -> bool:
    return type(game) is Game and not game.schemes


def _entry(game: Game) -> Entry:
    return {**{name: getattr(game, name) for name in _LISTED}, "_defaults": option_defaults(game)}


def _files_in_use() -> list[str]:
    loaded = list(sys.modules.items())
    modules = [each for name, each in loaded if name.partition(".")[0] not in sys.stdlib_module_names]
    files = (getattr(module, "__dict__", {}).get("__file__") for module in modules)
    return [file for file in files if isinstance(file, str)]
