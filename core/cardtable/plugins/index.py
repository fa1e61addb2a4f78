"""An index of the games in a large collection of plugins, so that start-up need not import them all."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from cardtable.games.game import Game, option_defaults
from cardtable.plugins.json_cache import read_note, write_note

# A few plugins are quick to import, and then nothing can ever be stale.
WORTH_INDEXING = 16
_LISTED = {"id": str, "name": str, "family": str, "summary": str, "help": str, "version": int, "featured": bool}
_STORED = {**_LISTED, "_defaults": dict}

Entry = dict[str, Any]


class IndexedGame(Game):
    """A game known from the index. Its plugin is imported when its options or rules are first needed."""

    def __init__(self, load: Callable[[], Game], **known: Any) -> None:
        vars(self).update(known, _load=load)

    @cached_property
    def loaded(self) -> Game:
        load: Callable[[], Game] = vars(self)["_load"]
        return load()

    @property
    def setup(self) -> Any:
        return self.loaded.setup

    @property
    def options(self) -> Any:
        return self.loaded.options


class Index:
    """It holds for one list of plugins, and only while no Python file that was in use when it was written changes."""

    def __init__(self, cache: Path | None, keys: Sequence[str]) -> None:
        self._path = cache / "plugin-index.json" if cache and len(keys) >= WORTH_INDEXING else None
        self._identity = [sys.prefix, sys.version, *keys]
        stored = read_note(self._path) if self._path else {}
        self._current = self._holds(stored)
        self._games: dict[str, list[Entry]] = stored["games"] if self._current else {}

    def games_of(self, key: str) -> list[Entry]:
        return self._games.get(key, [])

    def update(self, games: Mapping[str, Sequence[Game]]) -> None:
        if self._path and not self._current:
            entries = {key: list(map(_entry, games[key])) for key in games}
            files = {file: _stamp(file) for file in _files_in_use()}
            write_note(self._path, {"identity": self._identity, "files": files, "games": entries})

    def discard(self) -> None:
        if self._path:
            write_note(self._path, {})

    def _holds(self, stored: dict[str, Any]) -> bool:
        try:
            entries = (entry for games in stored["games"].values() for entry in games)
            return (
                stored["identity"] == self._identity
                and all({name: type(value) for name, value in entry.items()} == _STORED for entry in entries)
                and all(_stamp(file) == stamp for file, stamp in stored["files"].items())
            )
        except (KeyError, TypeError, AttributeError):
            return False


def _entry(game: Game) -> Entry:
    return {**{name: getattr(game, name) for name in _LISTED}, "_defaults": option_defaults(game)}


def _files_in_use() -> list[str]:
    modules = [
        each for name, each in list(sys.modules.items()) if name.partition(".")[0] not in sys.stdlib_module_names
    ]
    files = (getattr(module, "__dict__", {}).get("__file__") for module in modules)
    return [file for file in files if isinstance(file, str)]


def _stamp(file: str) -> list[int]:
    try:
        status = os.stat(file)  # noqa: PTH116 - making hundreds of Paths would cost more than reading them.
    except (OSError, ValueError):
        return []
    return [status.st_mtime_ns, status.st_size]
