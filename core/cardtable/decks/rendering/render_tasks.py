"""What a deck's worker can be asked to do. A picture that hangs or crashes the renderer costs only that process."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from PIL import Image

from cardtable.decks.deck import FALLBACK_DECK, DeckError
from cardtable.decks.reading.contents import Contents, check_contents, read_contents
from cardtable.decks.reading.files import DeckFiles
from cardtable.decks.reading.pictures import PictureFile
from cardtable.decks.rendering import artwork, stand_ins
from cardtable.decks.rendering.backdrop import draw_backdrop as draw_backdrop
from cardtable.decks.rendering.finish import finish
from cardtable.decks.rendering.framing import framed
from cardtable.decks.rendering.treatment import PLAIN_FACES, Measure, Treatment
from cardtable.decks.sheet import FACES, JOKERS


def open_deck(path: Path, check: bool) -> list[str]:
    """The name of the picture for each cell of the sheet."""
    files, contents = _opened(path)
    if check:
        check_contents(files, contents)
    backs, jokers = contents.backs or [FALLBACK_DECK.name], contents.jokers or [FALLBACK_DECK.name]
    names = [*contents.faces, backs[0], backs[-1], jokers[0], jokers[-1]]
    return [f"{contents.sheet.name}#{name}" for name in names] if contents.sheet else names


def measure_face(path: Path, index: int) -> Measure:
    return artwork.measure(_face(path, index))


def render_cell(path: Path, index: int, treatment: Treatment) -> bytes:
    if index < FACES:
        return finish(artwork.prepare(_face(path, index), treatment))
    return finish(_back(path, index - FACES, treatment) if index < JOKERS else _joker(path, index - JOKERS, treatment))


@lru_cache(maxsize=2)
def _opened(path: Path) -> tuple[DeckFiles, Contents]:
    """Kept open from one task to the next. A worker serves only one job, so this never grows stale."""
    files = DeckFiles(path)
    return files, read_contents(files)


def _picture(path: Path, name: str) -> PictureFile:
    files, contents = _opened(path)
    return framed(contents.sheet, name) if contents.sheet else PictureFile(name, files.read(name))


def _face(path: Path, index: int) -> PictureFile:
    return _picture(path, _opened(path)[1].faces[index])


def _back(path: Path, which: int, treatment: Treatment) -> Image.Image:
    treatment = treatment._replace(trim=True, oversample=2)  # backs are full of fine lines
    if backs := _opened(path)[1].backs:
        card = artwork.prepare(_picture(path, backs[which % len(backs)]), treatment)
        return card if which < len(backs) else stand_ins.recolour(card)
    try:
        picture = _picture(FALLBACK_DECK, _opened(FALLBACK_DECK)[1].backs[which])
    except (DeckError, IndexError):
        picture = stand_ins.plain_back(which, treatment.aspect)
    return artwork.prepare(picture, treatment)


def _joker(path: Path, which: int, treatment: Treatment) -> Image.Image:
    # Few games have jokers, so a faulty one must not cost the player the deck.
    with suppress(DeckError):
        if jokers := _opened(path)[1].jokers:
            card = artwork.prepare(_picture(path, jokers[which % len(jokers)]), treatment)
            if not stand_ins.is_blank(card):
                return card
    try:
        picture = _picture(FALLBACK_DECK, _opened(FALLBACK_DECK)[1].jokers[which])
    except (DeckError, IndexError):
        picture = stand_ins.plain_joker(treatment.aspect)
    joker = artwork.prepare(picture, treatment._replace(trim=True))
    return stand_ins.on_paper_of(artwork.prepare(_face(path, PLAIN_FACES[0]), treatment), joker)
