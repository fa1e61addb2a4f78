"""Drawn sheets, previews and drawing failures on disk. An entry that cannot be read counts as absent."""

import json
import os
import struct
import time
import zlib
from contextlib import suppress
from pathlib import Path

from cardtable.decks.deck import DEFAULT_BACKS, Deck, DeckError, DrawingError, walk_files
from cardtable.decks.limits import CACHE_BYTES
from cardtable.decks.sheet import Preview, Sheet, clamp_height

# Raise this whenever cards would be drawn or stored differently.
_VERSION = 2
_HEADER = struct.Struct("<5I")
_CHECKSUM_BYTES = 4
_ABANDONED_SECONDS = 600
# A busy computer may have caused a failure, so the deck is tried again after this long.
_FAILURE_SECONDS = 24 * 3600

Header = tuple[int, int, int, int, int]


def cached_sheet(deck: Deck, height: int, cache: Path) -> Sheet | None:
    """The sheet drawn earlier for this height, if the deck has not changed since."""
    return DeckCache(deck, cache).sheet(clamp_height(height))


def nearest_sheet(deck: Deck, height: int, cache: Path) -> Sheet | None:
    """The cached sheet that best stands in for this height while the exact one is drawn."""
    entries = DeckCache(deck, cache)
    wanted = clamp_height(height)

    def blur(cached: int) -> float:
        # Enlarging shows more than shrinking does.
        return cached / wanted if cached >= wanted else (wanted / cached) ** 2

    return next(filter(None, map(entries.sheet, sorted(entries.sheet_heights(), key=blur))), None)


class DeckCache:
    """The entries for one deck as it is now. Any change to its files gives it other entries."""

    def __init__(self, deck: Deck, cache: Path) -> None:
        self._folder = cache / "drawn-decks"
        states = repr((_VERSION, _state(deck.path), _state(DEFAULT_BACKS))).encode()
        place = zlib.crc32(os.fsencode(os.path.realpath(deck.path)))
        self._key = f"{place:08x}{zlib.crc32(states):08x}{zlib.adler32(states):08x}"

    def sheet(self, height: int) -> Sheet | None:
        entry = self._read(f"{height}.sheet")
        return Sheet(*entry[0], entry[1]) if entry else None

    def sheet_heights(self) -> list[int]:
        try:
            names = [path.stem.partition("-")[2] for path in self._folder.glob(f"{self._key}-*.sheet")]
        except OSError:
            return []
        return [int(name) for name in names if name.isdecimal() and int(name)]

    def store_sheet(self, height: int, sheet: Sheet) -> None:
        header = sheet.width, sheet.height, sheet.card_width, sheet.card_height, sheet.margin
        self._write(f"{height}.sheet", header, sheet.pixels)
        with suppress(OSError):
            self._path("drawing.problem").unlink()

    def preview(self, height: int) -> Preview | None:
        entry = self._read(f"{height}.preview")
        return Preview(entry[0][0], entry[0][1], entry[1]) if entry else None

    def store_preview(self, height: int, preview: Preview) -> None:
        self._write(f"{height}.preview", (preview.width, preview.height, 0, 0, 0), preview.pixels)

    def failure(self) -> str | None:
        entry = self._read("drawing.problem")
        if entry is None or abs(time.time() - entry[0][0]) > _FAILURE_SECONDS:
            return None
        message, values = json.loads(entry[1])
        return str(DrawingError(message, **values))

    def store_failure(self, error: DrawingError) -> None:
        # A deck that has been drawn at some size is still playable.
        if not self.sheet_heights():
            untranslated = json.dumps([error.message, error.values]).encode()
            self._write("drawing.problem", (int(time.time()), 0, 0, 0, 0), untranslated)

    def _path(self, name: str) -> Path:
        return self._folder / f"{self._key}-{name}"

    def _read(self, name: str) -> tuple[Header, bytes] | None:
        path = self._path(name)
        try:
            with path.open("rb", buffering=0) as file:
                checksum, header, body = file.read(_CHECKSUM_BYTES), file.read(_HEADER.size), file.readall()
        except OSError:
            return None
        if len(header) != _HEADER.size or checksum != _checksum(header, body):
            return None
        with suppress(OSError):
            os.utime(path)  # Marks it as recently used.
        return _HEADER.unpack(header), body

    def _write(self, name: str, header: Header, body: bytes) -> None:
        path = self._path(name)
        partial = self._folder / f"{os.urandom(8).hex()}.partial"
        packed = _HEADER.pack(*header)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with partial.open("wb") as file:
                file.writelines([_checksum(packed, body), packed, body])
            partial.replace(path)
            _evict(self._folder, keep=path)
        except OSError:
            with suppress(OSError):
                partial.unlink()


def _checksum(header: bytes, body: bytes) -> bytes:
    return zlib.crc32(body, zlib.crc32(header)).to_bytes(_CHECKSUM_BYTES, "little")


def _state(path: Path) -> list[tuple[str, int, int, int]]:
    """Differs whenever the deck does. The change time catches a copy that keeps size and modification time."""
    try:
        files = walk_files(path) if path.is_dir() else [("", path.stat())]
        return sorted((name, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for name, stat in files)
    except (OSError, DeckError):
        return []


def _evict(folder: Path, keep: Path) -> None:
    """Delete the least recently used entries beyond the budget. Another instance may be doing the same."""
    entries = []
    for path in folder.iterdir():
        with suppress(OSError):
            stat = path.stat()
            if path.suffix != ".partial":
                entries.append((path == keep, stat.st_mtime, stat.st_size, path))
            elif time.time() - stat.st_mtime > _ABANDONED_SECONDS:
                path.unlink()
    total = 0
    for _, _, size, path in sorted(entries, reverse=True):
        total += size
        if total > CACHE_BYTES:
            with suppress(OSError):
                path.unlink()
