"""What a deck's worker can be asked to do. A picture that hangs or crashes the renderer costs only that process."""

from functools import lru_cache
from pathlib import Path

from cardtable.decks.deck import DEFAULT_BACKS, DeckError
from cardtable.decks.reading.contents import Contents, check_contents, read_contents
from cardtable.decks.reading.files import DeckFiles
from cardtable.decks.reading.pictures import PictureFile
from cardtable.decks.rendering import artwork
from cardtable.decks.rendering.backs import plain_backs, recolour
from cardtable.decks.rendering.finish import finish
from cardtable.decks.rendering.treatment import Measure, Treatment
from cardtable.decks.sheet import FACES


def open_deck(path: Path, check: bool) -> list[str]:
    """The name of the picture for each cell of the sheet."""
    files, contents = _opened(path)
    if check:
        check_contents(files, contents)
    backs = contents.backs or [DEFAULT_BACKS.name]
    return [*contents.faces, backs[0], backs[-1]]


def measure_face(path: Path, index: int) -> Measure:
    return artwork.measure(_face(path, index))


def render_cell(path: Path, index: int, treatment: Treatment) -> bytes:
    if index < FACES:
        picture, repeated = _face(path, index), False
    else:
        backs = _backs(path) or _default_backs(treatment)
        picture, repeated = backs[(index - FACES) % len(backs)], index - FACES >= len(backs)
        # The renderer snaps a pattern's tile to whole pixels, which shows unless it is drawn larger.
        treatment = treatment._replace(trim=True, oversample=2)
    card = artwork.prepare(picture, treatment)
    return finish(recolour(card) if repeated else card)


@lru_cache(maxsize=2)
def _opened(path: Path) -> tuple[DeckFiles, Contents]:
    """Kept open from one task to the next. A worker serves only one job, so this never grows stale."""
    files = DeckFiles(path)
    return files, read_contents(files)


def _face(path: Path, index: int) -> PictureFile:
    files, contents = _opened(path)
    return PictureFile(contents.faces[index], files.read(contents.faces[index]))


def _backs(path: Path) -> list[PictureFile]:
    files, contents = _opened(path)
    return [PictureFile(name, files.read(name)) for name in contents.backs]


def _default_backs(treatment: Treatment) -> list[PictureFile]:
    try:
        backs = _backs(DEFAULT_BACKS)
    except DeckError:
        backs = []
    return backs or plain_backs(treatment.size[0] / treatment.size[1])
