"""Decides which of a deck's files is which card."""

import re
from collections import defaultdict
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from cardtable.decks.deck import SVG_SUFFIXES, DeckError, is_picture, short_name
from cardtable.decks.reading import naming, ranks
from cardtable.decks.reading.files import DeckFiles
from cardtable.decks.reading.missing import MissingCards
from cardtable.decks.reading.pictures import PictureFile, check_picture, open_bitmap
from cardtable.decks.reading.svg_sheet import SvgSheet
from cardtable.decks.sheet import FACES
from cardtable.language import N_

_FACE_ATTRIBUTE = re.compile(rb"""<svg\b[^>]*?\sface\s*=\s*["'](\w{2,3})["']""")
_ROOT_REACH = 4096
_DENSITY = re.compile(r"@\d+x$")
_SHEETS_TRIED = 3


class Contents(NamedTuple):
    """52 faces in sheet order, and up to two backs and two jokers: names of files, or of elements in `sheet`."""

    faces: list[str]
    backs: list[str]
    jokers: list[str]
    sheet: SvgSheet | None = None


class _Series(NamedTuple):
    """What the files of one set have in common. A deck may hold several sets, such as one per size."""

    folder: PurePosixPath
    pattern: str
    suffix: str


def read_contents(files: DeckFiles) -> Contents:
    """Raises `DeckError` if any face is missing."""
    names = sorted(filter(is_picture, files.sizes), key=_natural_order)
    labels = {name: _path(name).stem for name in names}
    series, faces = _choose_faces(files, labels)
    if len(faces) < FACES:
        labels |= {name: face for name in names if (face := _face_attribute(files, name))}
        series, faces = _choose_faces(files, labels)
    if len(faces) < FACES and (sheet := _read_sheet(files, [name for name in names if name not in faces.values()])):
        return sheet
    if series is None:
        raise _no_cards(files, names)
    ordered, used = _in_order(faces), set(faces.values())
    others = {name: label for name, label in labels.items() if name not in used}
    backs = {name: label for name, label in others.items() if _is_back(name, label, series)}
    # A tarot pack's trumps are named as other PySolFC sets name their jokers.
    has_trumps = _pysol_kind(files, series) == ranks.TAROT
    jokers = {} if has_trumps else {name: label for name, label in others.items() if naming.is_joker(label)}
    try:
        chosen_jokers = _choose_two(files, jokers, series)
    except DeckError:
        chosen_jokers = []
    return Contents(ordered, _choose_two(files, backs, series), chosen_jokers)


def check_contents(files: DeckFiles, contents: Contents) -> None:
    """Raises `DeckError` unless every face and back is readable and within the limits."""
    for name in [] if contents.sheet else contents.faces + contents.backs:
        check_picture(PictureFile(name, files.read(name)))


def _in_order(faces: dict[int, str]) -> list[str]:
    if len(faces) < FACES:
        raise MissingCards([index for index in range(FACES) if index not in faces])
    return [faces[index] for index in range(FACES)]


def _read_sheet(files: DeckFiles, names: list[str]) -> Contents | None:
    """The largest SVG that holds cards. A fault in one counts only where there is no other to be the deck."""
    svgs = sorted(filter(_is_svg, names), key=lambda name: -files.sizes[name])
    for name in svgs[:_SHEETS_TRIED]:
        try:
            sheet = SvgSheet(PictureFile(name, files.read(name)))
        except DeckError:
            if len(svgs) == 1 and len(names) < naming.KING:
                raise
            continue
        if faces := sheet.faces():
            return Contents(_in_order(faces), sheet.backs(), sheet.jokers(), sheet)
    return None


def _no_cards(files: DeckFiles, pictures: list[str]) -> DeckError:
    if any(_path(name).suffix == ".zip" for name in files.sizes):
        return DeckError(N_("It has no card pictures, only another zip; use that one instead."))
    if len(pictures) == 1 and _is_svg(pictures[0]):
        message = N_("{file} has no cards in it with ids such as queen_heart or heart_queen.")
        return DeckError(message, file=short_name(pictures[0]))
    if pictures:
        return DeckError(N_("It has no card pictures with names such as AS.svg or ace_of_spades.png."))
    return DeckError(N_("It has no card pictures (SVG, PNG, GIF or JPEG)."))


def _is_svg(name: str) -> bool:
    return name.lower().endswith(SVG_SUFFIXES)


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.lower())


def _natural_order(name: str) -> str:
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.lower())


def _face_attribute(files: DeckFiles, name: str) -> str | None:
    """The card that an SVG from www.me.uk/cards says it is."""
    match = _FACE_ATTRIBUTE.search(files.read(name, _ROOT_REACH)) if _is_svg(name) else None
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
    cards: dict[_Series, dict[int, str]] = {}
    unclear = None
    for series in named:
        try:
            if indexed := ranks.index_faces(named[series], _pysol_kind(files, series), partial(_is_extra, files)):
                cards[series] = indexed
        except ranks.UnclearRanks as error:
            unclear = error if len(named[series]) > naming.KING else unclear
    most = max(map(len, cards.values()), default=0)
    if unclear and most < FACES:
        raise unclear
    if not cards:
        return None, {}

    def merit(series: _Series) -> tuple[float, int, int]:
        return _sharpness(files, cards[series][min(cards[series])]), -len(series.folder.parts), -len(series.pattern)

    best = max((series for series in cards if len(cards[series]) == most), key=merit)
    faces = dict(cards[best])
    for series in sorted(cards, key=lambda series: (series.pattern != best.pattern, series.folder != best.folder)):
        if series.pattern == best.pattern or series.folder == best.folder:
            faces = cards[series] | faces
    return best, faces


def _is_extra(files: DeckFiles, name: str) -> bool:
    return (_face_attribute(files, name) or "").startswith(("0", "1"))


def _pysol_kind(files: DeckFiles, series: _Series) -> int | None:
    wanted = str(series.folder / "config.txt")
    config = next((name for name in files.sizes if name.lower() == wanted), None)
    return ranks.pysol_kind(files.read(config, _ROOT_REACH)) if config else None


def _sharpness(files: DeckFiles, name: str) -> float:
    if _is_svg(name):
        return float("inf")
    try:
        return open_bitmap(PictureFile(name, files.read(name))).height
    except DeckError:
        return 0


def _choose_two(files: DeckFiles, labels: dict[str, str], series: _Series) -> list[str]:
    """The first two different pictures of those that lie nearest to the faces."""

    def nearness(name: str) -> tuple[int, int, bool]:
        folder = _path(name).parent
        shared = sum(series.folder.is_relative_to(parent) for parent in (folder, *folder.parents))
        return shared, -len(folder.parts), labels[name].startswith(series.pattern.partition("*")[0])

    nearest = max(map(nearness, labels), default=None)
    designs: dict[str, list[str]] = defaultdict(list)
    for name in labels:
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


def _is_back(name: str, label: str, faces: _Series) -> bool:
    folder = _path(name).parent
    is_named_so = re.fullmatch(r"(card[\s_-]*)?backs?", folder.name) is not None
    return naming.is_back(label) or (is_named_so and folder != faces.folder and not naming.read_face(label))
