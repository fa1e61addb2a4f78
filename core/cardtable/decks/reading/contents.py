"""Decides which of a deck's files is which card."""

import re
from collections import defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from cardtable.decks.deck import DeckError
from cardtable.decks.reading import naming
from cardtable.decks.reading.files import DeckFiles
from cardtable.decks.reading.pictures import PictureFile, check_picture, open_bitmap
from cardtable.language import N_
from cardtable.model import ACE, FACES, JACK

_SUFFIXES = {".svg", ".png", ".gif", ".jpg", ".jpeg", ".jfif", ".webp", ".bmp"}
_FACE_ATTRIBUTE = re.compile(rb"""<svg\b[^>]*?\sface\s*=\s*["'](\w{2,3})["']""")
_ROOT_REACH = 4096
_DENSITY = re.compile(r"@\d+x$")
_HIGH_ACE = 14


class Contents(NamedTuple):
    """File names: 52 faces in sheet order, and up to two backs."""

    faces: list[str]
    backs: list[str]


class _Series(NamedTuple):
    """What the files of one set have in common. A deck may hold several sets, such as one per size."""

    folder: PurePosixPath
    pattern: str
    suffix: str


def read_contents(files: DeckFiles) -> Contents:
    """Raises `DeckError` if any face is missing."""
    names = sorted((name for name in files.sizes if _path(name).suffix in _SUFFIXES), key=_natural_order)
    labels = {name: _path(name).stem for name in names}
    series, faces = _choose_faces(files, labels)
    if len(faces) < FACES:
        labels |= {name: face for name in names if (face := _face_attribute(files, name))}
        series, faces = _choose_faces(files, labels)
    if series is None:
        if any(_path(name).suffix == ".zip" for name in files.sizes):
            raise DeckError(N_("It has no card pictures, only another zip; use that one instead."))
        if names:
            raise DeckError(N_("It has no card pictures with names such as AS.svg or ace_of_spades.png."))
        raise DeckError(N_("It has no card pictures (SVG, PNG, GIF or JPEG)."))
    if len(faces) < FACES:
        raise naming.MissingCards([index for index in range(FACES) if index not in faces])
    used = set(faces.values())
    others = {name: label for name, label in labels.items() if name not in used}
    return Contents([faces[index] for index in range(FACES)], _choose_backs(files, others, series))


def check_contents(files: DeckFiles, contents: Contents) -> None:
    """Raises `DeckError` unless every picture is readable and within the limits."""
    for name in contents.faces + contents.backs:
        check_picture(PictureFile(name, files.read(name)))


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.lower())


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.lower())


def _face_attribute(files: DeckFiles, name: str) -> str | None:
    """The card that an SVG from www.me.uk/cards says it is."""
    match = _FACE_ATTRIBUTE.search(files.read(name, _ROOT_REACH)) if _path(name).suffix == ".svg" else None
    return match[1].decode().lower() if match else None


def _choose_faces(files: DeckFiles, labels: dict[str, str]) -> tuple[_Series | None, dict[int, str]]:
    """The fullest and sharpest series, with any gaps filled from series that share its folder or pattern."""
    named: dict[_Series, dict[str, naming.FaceName]] = defaultdict(dict)
    for name, label in labels.items():
        folder, face = _path(name).parent, naming.read_face(label)
        if naming.is_suit(folder.name):
            folder, face = folder.parent, face or naming.read_face(f"{folder.name}_{label}")
        if face:
            named[_Series(folder, face.pattern, _path(name).suffix)][name] = face
    cards = {series: indexed for series in named if (indexed := _index_faces(files, named[series]))}
    if not cards:
        return None, {}
    most = max(map(len, cards.values()))

    def merit(series: _Series) -> tuple[float, int, int]:
        return _sharpness(files, cards[series][min(cards[series])]), -len(series.folder.parts), -len(series.pattern)

    best = max((series for series in cards if len(cards[series]) == most), key=merit)
    faces = dict(cards[best])
    for series in sorted(cards, key=lambda series: (series.pattern != best.pattern, series.folder != best.folder)):
        if series.pattern == best.pattern or series.folder == best.folder:
            faces = cards[series] | faces
    return best, faces


def _index_faces(files: DeckFiles, named: dict[str, naming.FaceName]) -> dict[int, str]:
    """Where aces and courts are spelt out, a 1 or an 11 is an extra rank rather than one of them."""
    spelt = {face.rank for face in named.values() if face.spelt}
    has_ones = any(face.rank == ACE for face in named.values())
    cards: dict[int, str] = {}
    for name, face in named.items():
        rank = ACE if face.rank == _HIGH_ACE and not has_ones else face.rank
        if not face.spelt and (rank == ACE or rank >= JACK):
            declared_as_one = rank == ACE and (_face_attribute(files, name) or "").startswith("1")
            if rank in spelt or rank == _HIGH_ACE or declared_as_one:
                continue
        cards.setdefault((rank - 1) * 4 + face.suit, name)
    return cards


def _sharpness(files: DeckFiles, name: str) -> float:
    if _path(name).suffix == ".svg":
        return float("inf")
    try:
        return open_bitmap(PictureFile(name, files.read(name))).height
    except DeckError:
        return 0


def _choose_backs(files: DeckFiles, labels: dict[str, str], series: _Series) -> list[str]:
    """The first two different backs of those that lie nearest to the faces."""

    def nearness(name: str) -> tuple[int, int, bool]:
        folder = _path(name).parent
        shared = sum(series.folder.is_relative_to(parent) for parent in (folder, *folder.parents))
        return shared, -len(folder.parts), labels[name].startswith(series.pattern.partition("*")[0])

    backs = [name for name, label in labels.items() if naming.is_back(label) or _in_backs_folder(name, label, series)]
    nearest = max(map(nearness, backs), default=None)
    designs: dict[str, list[str]] = defaultdict(list)
    for name in backs:
        if nearness(name) == nearest:
            designs[_DENSITY.sub("", labels[name])].append(name)
    chosen: list[str] = []
    for design in sorted(designs, key=_natural_order):
        name = max(designs[design], key=lambda name: _sharpness(files, name))
        if not chosen:
            chosen.append(name)
        elif files.read(name) != files.read(chosen[0]):
            return [*chosen, name]
    return chosen


def _in_backs_folder(name: str, label: str, faces: _Series) -> bool:
    folder = _path(name).parent
    is_named_so = re.fullmatch(r"(card[\s_-]*)?backs?", folder.name) is not None
    return is_named_so and folder != faces.folder and not naming.read_face(label)
