"""Measuring, wrapping and drawing text. Pillow does it, so that it is the same on every system and never markup."""

from bisect import bisect_right
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from cardtable_frontends.desktop.graphics.picture import Picture

_LONGEST = 400  # characters in a line: more than any window shows
OVERHANG = 2  # pixels kept on each side for letters that reach past their advance


@lru_cache(maxsize=48)
def _face(weight: str, pixels: int) -> ImageFont.FreeTypeFont:
    package = find_spec("font_source_sans_pro")
    assert package is not None and package.origin is not None
    path = Path(package.origin).parent / "files" / f"SourceSansPro-{weight}.otf"
    return ImageFont.truetype(str(path), pixels, layout_engine=ImageFont.Layout.BASIC)


def _one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:_LONGEST])


@lru_cache(maxsize=4096)
def width_of(text: str, weight: str, pixels: int) -> float:
    return _face(weight, pixels).getlength(_one_line(text))


@lru_cache(maxsize=400)
def drawn(text: str, weight: str, pixels: int) -> Picture:
    """A mask whose middle row is the middle of a capital letter."""
    size = int(width_of(text, weight, pixels)) + 2 * OVERHANG + 1, 2 * round(pixels * 0.75)
    image, baseline = Image.new("L", size), size[1] // 2 + round(pixels * 0.33)
    ImageDraw.Draw(image).text((OVERHANG, baseline), _one_line(text), 255, _face(weight, pixels), anchor="ls")
    return Picture(*size, image.tobytes(), is_mask=True)


def _fitting(text: str, weight: str, pixels: int, room: float) -> int:
    """How many of the text's first characters fit."""
    lengths = range(1, min(len(text), _LONGEST) + 1)
    return bisect_right(lengths, room, key=lambda length: width_of(text[:length], weight, pixels))


@lru_cache(maxsize=1024)
def shortened(text: str, weight: str, pixels: int, room: int) -> str:
    if width_of(text, weight, pixels) <= room + 1:
        return text
    return text[: _fitting(text, weight, pixels, room - pixels)].rstrip() + "…"


@lru_cache(maxsize=512)
def wrapped(text: str, weight: str, pixels: int, room: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split():
            if line and width_of(f"{line} {word}", weight, pixels) <= room:
                line += f" {word}"
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width_of(line, weight, pixels) > room:
                cut = max(_fitting(line, weight, pixels, room), 1)
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)
