"""Builds small decks in which every face has its own colour, and reads those colours back."""

import io
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path

from PIL import Image

from cardtable.decks import Deck, Preview, PreviewJob, Sheet

Colour = tuple[int, int, int]
Files = dict[str, bytes]

SUITS = ("clubs", "diamonds", "hearts", "spades")
FIRST_BACK, SECOND_BACK = (20, 40, 150), (20, 120, 30)
PREVIEWED = (3, 50, 25)


def colour_of(index: int) -> Colour:
    rank, suit = divmod(index, 4)
    return 10 + 18 * rank, 10 + 60 * suit, 90


def code(rank: int, suit: int) -> str:
    return "A23456789TJQK"[rank - 1] + "CDHS"[suit]


def svg(colour: Colour, root: str = 'viewBox="0 0 50 70"', inner: str = "", prolog: str = "") -> bytes:
    return (
        f'{prolog}<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {root}>'
        f'<rect width="100%" height="100%" fill="rgb{colour}"/>{inner}</svg>'
    ).encode()


def encoded(image: Image.Image, kind: str = "PNG") -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, kind)
    return buffer.getvalue()


def bitmap(colour: Colour, kind: str = "PNG", size: tuple[int, int] = (50, 70)) -> bytes:
    return encoded(Image.new("RGB", size, colour), kind)


def faces(
    name: Callable[[int, int], str] = lambda rank, suit: f"{code(rank, suit)}.svg",
    draw: Callable[[Colour], bytes] = svg,
) -> Files:
    return {name(index // 4 + 1, index % 4): draw(colour_of(index)) for index in range(52)}


def png_faces(draw: Callable[[Colour], bytes] = bitmap) -> Files:
    return faces(lambda rank, suit: f"{code(rank, suit)}.png", draw)


def full_deck() -> Files:
    return faces() | {"1B.svg": svg(FIRST_BACK), "2B.svg": svg(SECOND_BACK)}


def slow_svg() -> bytes:
    """Takes minutes to draw at any size."""
    noise = '<filter id="f"><feTurbulence baseFrequency="1e-9" numOctaves="50000000"/></filter>'
    return svg((0, 0, 0), inner=f'{noise}<rect width="50" height="70" filter="url(#f)"/>')


def zipped(path: Path, files: Mapping[str, bytes]) -> Deck:
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return Deck(path.stem, path)


def unpacked(path: Path, files: Mapping[str, bytes]) -> Deck:
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data)
    return Deck(path.name, path)


def previews(decks: list[Deck], cache: Path, height: int = 70) -> dict[str, Preview | str]:
    job = PreviewJob(decks, height, cache)
    job.wait()
    return {deck.name: result for deck, result in job.results.items()}


def cell(sheet: Sheet, index: int) -> Image.Image:
    x, y = sheet.cell(index)
    atlas = Image.frombytes("RGBA", (sheet.width, sheet.height), sheet.pixels)
    return atlas.crop((x, y, x + sheet.card_width + 2 * sheet.margin, y + sheet.card_height + 2 * sheet.margin))


def cards_of(preview: Preview | str) -> list[Image.Image]:
    """The preview's four cards, without their shadows."""
    assert isinstance(preview, Preview), preview
    image = Image.frombytes("RGBA", (preview.width, preview.height), preview.pixels)
    width = preview.width // 4
    cells = [image.crop((place * width, 0, (place + 1) * width, preview.height)) for place in range(4)]
    return [cell.crop(cell.getchannel("A").point(lambda alpha: 255 * (alpha == 255)).getbbox()) for cell in cells]


def centre(image: Image.Image) -> tuple[int, ...]:
    return image.getpixel((image.width // 2, image.height // 2))[:3]
