"""Drawn sheets, previews, backdrops and drawing failures on disk. An entry that cannot be read counts as absent."""

import marshal
import os
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any

from cardtable.decks.deck import FALLBACK_DECK, Deck, DeckError, DrawingError, files_of
from cardtable.decks.limits import CACHE_BYTES
from cardtable.decks.sheet import Preview, Sheet, clamp_height

# Raise this whenever cards would be drawn or stored differently.
_VERSION = 5
_CHECKSUM_BYTES = 4
# A busy computer may have caused a failure, so the deck is tried again after this long.
_FAILURE_SECONDS = 24 * 3600


def nearest_sheet(deck: Deck, height: int, cache: Path) -> Sheet | None:
    """The cached sheet that best stands in for this height while the exact one is drawn."""
    entries = DeckCache(deck, cache)
    wanted = clamp_height(height)

    def blur(cached: int) -> float:
        # Enlarging shows more than shrinking does.
        return cached / wanted if cached >= wanted else (wanted / cached) ** 2

    return next(filter(None, map(entries.sheet, sorted(entries.sheet_heights(), key=blur))), None)


class _Entries:
    """The entries for what lies at one path, as it is now. Any change to its `state` gives it other entries."""

    def __init__(self, path: Path, state: object, cache: Path) -> None:
        self._folder = cache / "drawn-decks"
        states = repr((_VERSION, marshal.version, state)).encode()
        place = zlib.crc32(os.fsencode(os.path.realpath(path)))
        self._key = f"{place:08x}{zlib.crc32(states):08x}{zlib.adler32(states):08x}"

    def _path(self, name: str) -> Path:
        return self._folder / f"{self._key}-{name}"

    def _read(self, name: str) -> Any:
        try:
            data = memoryview(self._path(name).read_bytes())
        except OSError:
            return None
        if data[:_CHECKSUM_BYTES] != _checksum(body := data[_CHECKSUM_BYTES:]) or not body:
            return None
        with suppress(OSError):
            os.utime(self._path(name))  # Marks it as recently used.
        return marshal.loads(body)

    def _write(self, name: str, entry: tuple[Any, ...]) -> None:
        """In place, since an entry that is half written fails its checksum."""
        body = marshal.dumps(entry)
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            with self._path(name).open("wb") as file:
                file.writelines((_checksum(body), body))
            _evict(self._folder, keep=self._path(name))


class BackdropCache(_Entries):
    def __init__(self, picture: Path, cache: Path) -> None:
        super().__init__(picture, _state(picture, lambda path: [("", path.stat())]), cache)

    def pixels(self, size: tuple[int, int]) -> bytes | None:
        entry = self._read(f"{size[0]}x{size[1]}.backdrop")
        return entry[0] if entry else None

    def store(self, size: tuple[int, int], pixels: bytes) -> None:
        self._write(f"{size[0]}x{size[1]}.backdrop", (pixels,))


class DeckCache(_Entries):
    def __init__(self, deck: Deck, cache: Path) -> None:
        super().__init__(deck.path, (_state(deck.path), _state(FALLBACK_DECK)), cache)

    def sheet(self, height: int) -> Sheet | None:
        entry = self._read(f"{height}.sheet")
        return Sheet(*entry) if entry else None

    def sheet_heights(self) -> list[int]:
        try:
            names = [path.stem.partition("-")[2] for path in self._folder.glob(f"{self._key}-*.sheet")]
        except OSError:
            return []
        return [int(name) for name in names if name.isdecimal() and int(name)]

    def store_sheet(self, height: int, sheet: Sheet) -> None:
        self._write(f"{height}.sheet", astuple(sheet))
        with suppress(OSError):
            self._path("drawing.problem").unlink()

    def preview(self, height: int) -> Preview | None:
        entry = self._read(f"{height}.preview")
        return Preview(*entry) if entry else None

    def store_preview(self, height: int, preview: Preview) -> None:
        self._write(f"{height}.preview", astuple(preview))

    def failure(self) -> str | None:
        when, message, values = self._read("drawing.problem") or (0, "", {})
        return str(DrawingError(message, **values)) if abs(time.time() - when) <= _FAILURE_SECONDS else None

    def store_failure(self, error: DrawingError) -> None:
        # A deck that has been drawn at some size is still playable.
        if not self.sheet_heights():
            self._write("drawing.problem", (time.time(), error.message, error.values))


def _checksum(body: bytes | memoryview) -> bytes:
    return zlib.crc32(body).to_bytes(_CHECKSUM_BYTES)


def _state(path: Path, files: Callable[[Path], Iterable[tuple[str, os.stat_result]]] = files_of) -> object:
    """Differs whenever the files do. The change time catches a copy that keeps size and modification time."""
    try:
        return sorted((name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in files(path))
    except (OSError, DeckError):
        return []


def _evict(folder: Path, keep: Path) -> None:
    """Delete the least recently used entries beyond the budget. Another instance may be doing the same."""
    entries = []
    for path in folder.iterdir():
        with suppress(OSError):
            stat = path.stat()
            entries.append((path == keep, stat.st_mtime, stat.st_size, path))
    total = 0
    for _, _, size, path in sorted(entries, reverse=True):
        total += size
        if total > CACHE_BYTES:
            with suppress(OSError):
                path.unlink()
