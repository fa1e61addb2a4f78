"""Backs and jokers for decks that lack them."""

from PIL import Image, ImageChops, ImageOps, ImageStat

from cardtable.decks.reading.pictures import PictureFile

_RED, _BLUE = "#9c1f2e", "#1f3f86"
_COLOURFUL = 24
_PLAIN_BACK = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 350">
<pattern id="weave" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<rect width="14" height="14" fill="{colour}"/><path d="M0 7H14M7 0V14" stroke="#fff" stroke-opacity=".3"/></pattern>
<rect width="{width}" height="350" fill="#fff"/>
<rect x="13" y="13" width="{panel}" height="324" rx="8" fill="url(#weave)" stroke="{colour}" stroke-width="2"/></svg>"""
_PLAIN_JOKER = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} 350">
<rect width="{width}" height="350" fill="#fff"/><path id="star" d="M32 12L45 52L11 27H53L19 52Z" fill="#6a2c91"/>
<use href="#star" transform="translate({middle} 175) scale(4) translate(-32 -32)"/></svg>"""
_DARKEST_PAPER = 170
_FAINTEST_INK = 40


def plain_back(which: int, aspect: float) -> PictureFile:
    """For when even the fallback deck is absent."""
    width, colour = round(350 * aspect), (_BLUE, _RED)[which]
    return PictureFile("back.svg", _PLAIN_BACK.format(width=width, panel=width - 26, colour=colour).encode())


def plain_joker(aspect: float) -> PictureFile:
    width = round(350 * aspect)
    return PictureFile("joker.svg", _PLAIN_JOKER.format(width=width, middle=width / 2).encode())


def is_blank(card: Image.Image) -> bool:
    """Some sheets fill a joker's place with an empty card."""
    middle = card.convert("L").crop((card.width // 8, card.height // 8, card.width * 7 // 8, card.height * 7 // 8))
    darkest, lightest = ImageStat.Stat(middle).extrema[0]
    return lightest - darkest < _FAINTEST_INK


def on_paper_of(face: Image.Image, joker: Image.Image) -> Image.Image:
    """A borrowed joker, as if printed on the same paper as this face, unless its ink would not show there."""
    paper = Image.new("RGB", joker.size, tuple(ImageStat.Stat(face).median))
    is_dark = ImageStat.Stat(paper.convert("L")).mean[0] < _DARKEST_PAPER
    return joker if is_dark else ImageChops.multiply(joker, paper)


def recolour(back: Image.Image) -> Image.Image:
    """The same design in a clearly different colour: blue if it was warm, otherwise red."""
    red, _, blue = ImageStat.Stat(back).mean
    ink = _BLUE if red - blue > _COLOURFUL / 2 else _RED
    # The darkest channel, so that a bright colour counts as ink just as black does.
    first, second, third = back.split()
    lightness = ImageChops.darker(ImageChops.darker(first, second), third)
    nearly_blank = ImageStat.Stat(lightness).mean[0] > 255 - _COLOURFUL
    return ImageOps.colorize(lightness, black=ink, white="#e9b8bd" if nearly_blank else "white")
