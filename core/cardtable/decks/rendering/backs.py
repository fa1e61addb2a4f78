"""Backs for decks that have fewer than two."""

from PIL import Image, ImageChops, ImageOps, ImageStat

from cardtable.decks.reading.pictures import PictureFile

_RED, _BLUE = "#9c1f2e", "#1f3f86"
_COLOURFUL = 24
_PLAIN_BACK = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 350">
<pattern id="weave" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<rect width="14" height="14" fill="{colour}"/><path d="M0 7H14M7 0V14" stroke="#fff" stroke-opacity=".3"/></pattern>
<rect width="{width}" height="350" fill="#fff"/>
<rect x="13" y="13" width="{panel}" height="324" rx="8" fill="url(#weave)" stroke="{colour}" stroke-width="2"/></svg>"""


def plain_backs(aspect: float) -> list[PictureFile]:
    """For when even the shipped deck with the default backs is absent."""
    width = round(350 * aspect)
    return [
        PictureFile("back.svg", _PLAIN_BACK.format(width=width, panel=width - 26, colour=colour).encode())
        for colour in (_BLUE, _RED)
    ]


def recolour(back: Image.Image) -> Image.Image:
    """The same design in a clearly different colour: blue if it was warm, otherwise red."""
    red, _, blue = ImageStat.Stat(back).mean
    ink = _BLUE if red - blue > _COLOURFUL / 2 else _RED
    # The darkest channel, so that a bright colour counts as ink just as black does.
    first, second, third = back.split()
    lightness = ImageChops.darker(ImageChops.darker(first, second), third)
    nearly_blank = ImageStat.Stat(lightness).mean[0] > 255 - _COLOURFUL
    return ImageOps.colorize(lightness, black=ink, white="#e9b8bd" if nearly_blank else "white")
