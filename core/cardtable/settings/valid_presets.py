"""Remembers which presets have no mistake. Checking one imports its game, which is too slow to do at every launch."""

import zlib
from contextlib import suppress
from pathlib import Path

from cardtable.errors import CardtableError
from cardtable.games.game import Game
from cardtable.games.presets import written_defaults
from cardtable.settings.presets import option_entries
from cardtable.settings.sections import Section
from cardtable.storage.files import write_atomically


def digest_of(preset: Game, section: Section) -> str:
    """Changes with the preset's options as written, and with the options and schemes that its game has."""
    game = preset._parent or preset
    options = [(key, entry.value, entry.fault) for key, entry in option_entries(section)]
    facts = game.id, game.version, written_defaults(game), [scheme.name for scheme in game.schemes], options
    return f"{zlib.crc32(ascii(facts).encode()):08x}"


class ValidPresets:
    """A set of digests: those in the cache folder, if one is given, and those added. Only the latter are stored."""

    def __init__(self, cache: Path | None) -> None:
        self._path = cache and cache / "valid-presets.txt"
        self._stored: set[str] = set()
        self._added: set[str] = set()
        with suppress(OSError, ValueError):
            self._stored = set(self._path.read_text("ascii").split() if self._path else ())

    def __contains__(self, digest: str) -> bool:
        return digest in self._stored or digest in self._added

    def add(self, digest: str) -> None:
        self._added.add(digest)

    def store(self) -> None:
        if self._path and self._added != self._stored:
            with suppress(CardtableError):
                write_atomically(self._path, "\n".join(sorted(self._added)).encode(), make_folder=True)
