"""One picture from a deck: telling its format by its content, and opening it within the limits."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import Image, ImageOps

from cardtable.decks.deck import DeckError
from cardtable.decks.files import short_name
from cardtable.decks.limits import MAX_PICTURE_PIXELS
from cardtable.decks.svg_document import check_svg

# Pillow knows many more, some of which run other programs.
_BITMAP_FORMATS = ("PNG", "GIF", "JPEG", "BMP", "WEBP")


class Picture(NamedTuple):
    name: str
    data: bytes

    @property
    def is_svg(self) -> bool:
        start = self.data[:1024].removeprefix(b"\xef\xbb\xbf").lstrip()
        return start.startswith((b"<", b"\xff\xfe<", b"\xfe\xff\x00<"))

    def refusal(self, complaint: str) -> DeckError:
        return DeckError(f"{short_name(self.name)} {complaint}")


def check_picture(picture: Picture) -> None:
    """Raises `DeckError` for any fault that shows without drawing."""
    if picture.is_svg:
        check_svg(short_name(picture.name), picture.data)
    else:
        image = open_bitmap(picture)
        with _decoding(picture):
            image.verify()


def open_bitmap(picture: Picture) -> Image.Image:
    """Reads only the header."""
    with _decoding(picture), warnings.catch_warnings(action="ignore"):
        image = Image.open(io.BytesIO(picture.data), formats=_BITMAP_FORMATS)
        if image.width * image.height > MAX_PICTURE_PIXELS:
            raise Image.DecompressionBombError
    return image


def decode_bitmap(picture: Picture, enough_height: int) -> Image.Image:
    """Upright RGBA. A picture many times taller than `enough_height` comes back smaller."""
    image = open_bitmap(picture)
    with _decoding(picture):
        image.draft(None, (enough_height, enough_height))
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):
            # Converting 16-bit grey directly would clip it to white.
            image = image.point(lambda level: level / 257)
        image = image.convert("RGBA")
    return image.reduce(image.height // enough_height) if image.height >= 2 * enough_height else image


@contextmanager
def _decoding(picture: Picture) -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError as error:
        raise picture.refusal(f"has more than {MAX_PICTURE_PIXELS // 1_000_000} million pixels") from error
    except Exception as error:  # Pillow's decoders raise many kinds.
        raise picture.refusal("is damaged or not a picture") from error
