"""What a deck is, and finding decks without opening them."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from cardtable.decks.limits import MAX_FILES
from cardtable.errors import CardtableError
from cardtable.language import N_, _

# Only zips work. The others are listed as decks so that the player can be told why they do not.
_ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".bz2")


class DeckError(CardtableError):
    """A deck cannot be used. The message is translated only when shown, so it can come from a worker or the cache."""

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message)
        self.message, self.values = message, values

    def __str__(self) -> str:
        return _(self.message, **self.values)


class DrawingError(DeckError):
    """A fault in a picture. It is remembered, since it may show only when the picture is drawn."""


class TooSlow(DrawingError):
    """Drawing ran out of time."""


class Deck(NamedTuple):
    """A zip or folder of card pictures."""

    name: str
    path: Path


def _shipped_folder() -> Path:
    package = Path(__file__).resolve().parents[1]
    checkout = package.parent.parent
    if package.parent.name == "core" and (checkout / "pyproject.toml").is_file():
        return checkout / "Decks"
    return package / "Decks"


SHIPPED = _shipped_folder()
DEFAULT_BACKS = SHIPPED / "classic.zip"  # for a deck that has no back


def is_junk(name: str) -> bool:
    """Whether a file or folder is hidden, or was added by macOS's archiver."""
    return name.startswith(".") or name.upper() == "__MACOSX"


def short_name(name: str) -> str:
    """A file's name as shown in a message."""
    return "".join(letter if letter.isprintable() else "?" for letter in name.rpartition("/")[2][-60:])


def find_decks(folders: Iterable[Path]) -> list[Deck]:
    """Every archive and subfolder of `folders`: earlier folders first, then by name. Names are made unique."""
    decks: list[Deck] = []
    taken: set[str] = set()
    visited: set[str] = set()
    for folder in folders:
        real = os.path.realpath(folder)
        if real in visited:
            continue
        visited.add(real)
        found = _decks_in(folder)
        # A made-up name such as "b (2)" must not be the real name of another deck in the folder.
        own_names = {deck.name.casefold() for deck in found}
        for deck in found:
            name, number = deck.name, 1
            while name.casefold() in taken or (number > 1 and name.casefold() in own_names):
                number += 1
                name = f"{deck.name} ({number})"
            taken.add(name.casefold())
            decks.append(Deck(name, deck.path))
    return decks


def _decks_in(folder: Path) -> list[Deck]:
    try:
        paths = [path for path in folder.iterdir() if not is_junk(path.name)]
    except OSError:
        return []
    decks = []
    for path in paths:
        with suppress(OSError):
            if path.is_dir():
                decks.append(Deck(path.name, path))
            elif path.suffix.lower() in _ARCHIVES and path.is_file():
                decks.append(Deck(path.stem, path))
    # A zip comes before the folder unpacked from it, so that unpacking renames nothing.
    return sorted(decks, key=lambda deck: (deck.name.casefold(), deck.name == deck.path.name, deck.path.name))


def walk_files(root: Path) -> Iterator[tuple[str, os.stat_result]]:
    """The regular files of an unpacked deck, by relative name. Links are not followed out of the deck."""
    pending = [""]
    seen = 0
    while pending:
        prefix = pending.pop()
        with os.scandir(root / prefix) as entries:
            for entry in entries:
                seen += 1
                if seen > MAX_FILES:
                    raise too_many_files()
                if is_junk(entry.name):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    # Windows junctions pass for plain folders.
                    if _is_inside(entry.path, root):
                        pending.append(f"{prefix}{entry.name}/")
                elif (not entry.is_symlink() or _is_inside(entry.path, root)) and os.path.isfile(entry):  # noqa: PTH113
                    yield prefix + entry.name, entry.stat()


def _is_inside(path: str, root: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def too_many_files() -> DeckError:
    return DeckError(N_("It holds more than {limit:,} files."), limit=MAX_FILES)
