"""Plans what painters are to draw, and assembles what they send back."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardtable.decks.artwork import Measure, Treatment
from cardtable.decks.backs import plain_backs
from cardtable.decks.contents import check_contents, read_contents
from cardtable.decks.deck import LENDER_OF_BACKS, DeckError
from cardtable.decks.files import DeckFiles
from cardtable.decks.pictures import Picture
from cardtable.decks.sheet import FACES, Preview, Sheet, card_size_for, margin_for, squarest_grid

# The 2 of clubs, 3 of diamonds and 5 of spades: quick to draw, and with little ink to mistake for a card's body.
_PROBES = (4, 9, 19)
# The ace of spades, king of hearts and 7 of diamonds.
_SHOWN = (3, 50, 25)
_BYTES_PER_PIXEL = 4


class Order(NamedTuple):
    """A picture to draw as a finished cell or, with no treatment, only to measure."""

    picture: Picture
    treatment: Treatment | None = None
    recoloured: bool = False


Paint = Callable[[Sequence[Order]], list[Any]]
ORDERS_PER_SHEET = len(_PROBES) + FACES + 2


def draw_sheet(path: Path, height: int, paint: Paint) -> Sheet:
    with DeckFiles(path) as files:
        contents = read_contents(files)
        faces, backs = _read(files, contents.faces), _read(files, contents.backs)
    treatment = _treatment([faces[index] for index in _PROBES], height, paint)
    orders = [Order(face, treatment) for face in faces] + _back_orders(backs, treatment)
    # Backs and courts take longest, so they go first and the painters finish together.
    cells = paint(orders[::-1])[::-1]
    width, height, pixels = _tile(cells, treatment.size, squarest_grid(treatment.size)[0])
    return Sheet(width, height, *treatment.size, margin_for(treatment.size[1]), pixels)


def draw_preview(path: Path, height: int, paint: Paint) -> Preview:
    with DeckFiles(path) as files:
        contents = check_contents(files)
        probes = _read(files, [contents.faces[index] for index in _PROBES])
        faces = _read(files, [contents.faces[index] for index in _SHOWN])
        backs = _read(files, contents.backs[:1])
    treatment = _treatment(probes, height, paint)
    cells = paint([*(Order(face, treatment) for face in faces), _back_orders(backs, treatment)[0]])
    return Preview(*_tile(cells, treatment.size, len(cells)))


def _read(files: DeckFiles, names: list[str]) -> list[Picture]:
    return [Picture(name, files.read(name)) for name in names]


def _treatment(probes: list[Picture], height: int, paint: Paint) -> Treatment:
    """One treatment for all faces, so that they match."""
    measures: list[Measure] = paint([Order(picture) for picture in probes])
    bodies = [measure.body_aspect for measure in measures if measure.body_aspect]
    trim = len(bodies) == len(measures)
    aspects = sorted(bodies if trim else [measure.canvas_aspect for measure in measures])
    aspect = aspects[len(aspects) // 2]
    return Treatment(card_size_for(aspect, height), trim, crisp=all(measure.pixel_art for measure in measures))


def _back_orders(backs: list[Picture], faces: Treatment) -> list[Order]:
    # The renderer snaps a pattern's tile to whole pixels, which shows unless it is drawn larger.
    treatment = faces._replace(trim=True, oversample=2)
    backs = backs or _borrowed_backs() or plain_backs(faces.size[0] / faces.size[1])
    return [Order(backs[0], treatment), Order(backs[-1], treatment, recoloured=len(backs) == 1)]


def _borrowed_backs() -> list[Picture]:
    try:
        with DeckFiles(LENDER_OF_BACKS) as files:
            return _read(files, read_contents(files).backs)
    except DeckError:
        return []


def _tile(cells: list[bytes], card_size: tuple[int, int], columns: int) -> tuple[int, int, bytes]:
    """The width, height and pixels of cells laid out in rows."""
    width, height = (side + 2 * margin_for(card_size[1]) for side in card_size)
    stride = width * _BYTES_PER_PIXEL
    views = [memoryview(cell) for cell in cells + [bytes(stride * height)] * (-len(cells) % columns)]
    rows = [views[start : start + columns] for start in range(0, len(views), columns)]
    lines = (cell[y * stride : (y + 1) * stride] for row in rows for y in range(height) for cell in row)
    return width * columns, height * len(rows), b"".join(lines)
