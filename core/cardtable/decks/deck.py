"""What a deck is, and which files it is made of."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from cardtable.decks.limits import MAX_FILES
from cardtable.errors import CardtableError
from cardtable.language import N_, _

SVG_SUFFIXES = (".svg", ".svgz")
BITMAP_SUFFIXES = (".png", ".gif", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp")
_FEWEST_LOOSE_SVGS = 4  # fewer may be whole decks that happen to have names such as "cards-3d"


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
    """A zip or folder of card pictures, or one SVG of them all. For loose pictures, `path` is any one of them."""

    name: str
    path: Path


def _shipped_folder() -> Path:
    package = Path(__file__).resolve().parents[1]
    checkout = package.parent.parent
    if package.parent.name == "core" and (checkout / "pyproject.toml").is_file():
        return checkout / "Decks"
    return package / "shipped-decks"  # On Windows and macOS, "Decks" would be this file's own folder.


SHIPPED = _shipped_folder()
FALLBACK_DECK = SHIPPED / "classic.zip"  # its backs and jokers serve a deck that has none


def is_junk(name: str) -> bool:
    """Whether a file or folder is hidden, or was added by macOS's archiver."""
    return name.startswith(".") or name.upper() == "__MACOSX"


def short_name(name: str) -> str:
    """A file's name as shown in a message."""
    return "".join(letter if letter.isprintable() else "?" for letter in name.rpartition("/")[2][-60:])


def is_picture(name: str) -> bool:
    return name.lower().endswith(SVG_SUFFIXES + BITMAP_SUFFIXES)


def loose_pictures(entries: Iterable[os.DirEntry[str]]) -> set[str]:
    """The pictures in one folder that make a deck together, as opposed to SVG files that are each a whole deck."""
    pictures = {each.name for each in entries if is_picture(each.name) and not is_junk(each.name) and each.is_file()}
    svgs = {name for name in pictures if name.lower().endswith(SVG_SUFFIXES)}
    if len(svgs) < _FEWEST_LOOSE_SVGS:
        return pictures - svgs
    from cardtable.decks.reading.naming import could_be_card

    cards = {name for name in svgs if could_be_card(name.lower().rpartition(".")[0])}
    return pictures - svgs | (cards if len(cards) >= _FEWEST_LOOSE_SVGS else set())


def files_of(path: Path) -> Iterator[tuple[str, os.stat_result]]:
    """The files of a deck: those within a folder, all the loose pictures of which this is one, or else itself."""
    if path.is_dir():
        return walk_files(path)
    loose: set[str] = set()
    if is_picture(path.name):
        with os.scandir(path.parent) as entries:
            loose = loose_pictures(entries)
    if path.name in loose and len(loose) > MAX_FILES:
        raise too_many_files()
    return ((name, (path.parent / name).stat()) for name in (loose if path.name in loose else [path.name]))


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
