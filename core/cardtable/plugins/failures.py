"""Remembers that a plugin failed in the middle of a game, so that the list of plugins can say so later."""

from __future__ import annotations

import sys
import time
from contextlib import suppress
from pathlib import Path

from cardtable.plugins.discovery import Candidate, Plugin
from cardtable.plugins.json_cache import read_note, write_note

_KEPT_SECONDS = 7 * 24 * 3600
_LEAD = "During play: "


class Failures:
    """The last failure of each plugin. It is forgotten once the plugin's code changes, or after a week."""

    def __init__(self, cache: Path | None) -> None:
        self._path = cache / "plugin-failures.json" if cache else None
        self._known = read_note(self._path) if self._path else {}

    def __contains__(self, key: str) -> bool:
        return key in self._known

    def record(self, plugin: Plugin, key: str, message: str) -> None:
        problem = _LEAD + message
        if problem not in plugin.problems:
            plugin.problems[:] = [*(each for each in plugin.problems if not each.startswith(_LEAD)), problem]
            if self._path:
                write_note(self._path, {**read_note(self._path), key: [time.time(), message]})

    def recall(self, found: Candidate) -> None:
        """Add the failure, if it still stands, to the problems of a plugin that has been imported."""
        with suppress(KeyError, TypeError, ValueError, OSError):
            when, message = self._known[found.key]
            if max(time.time() - _KEPT_SECONDS, _last_changed(found.module)) < when:
                found.plugin.problems.append(_LEAD + message)


def _last_changed(module: str) -> float:
    package = module.partition(".")[0]
    own = [each for name, each in list(sys.modules.items()) if name.partition(".")[0] == package]
    files = filter(None, (getattr(each, "__file__", None) for each in own))
    return max((Path(file).stat().st_mtime for file in files), default=0)
