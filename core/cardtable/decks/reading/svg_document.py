"""Parses an SVG and writes it out again with nothing left that could name another file."""

import re
from collections.abc import Callable
from html import escape
from typing import NamedTuple
from xml.parsers import expat

from cardtable.decks.deck import DrawingError
from cardtable.decks.limits import MAX_PICTURE_BYTES
from cardtable.language import N_

_MAX_ENTITY_LENGTH = 4096
# Without slashes, because the renderer tries as a path any fragment that matches no element.
_FRAGMENT = re.compile(r"#[^/\\]+")
_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_LENGTH = re.compile(r"\s*\+?((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*([a-z]*)\s*")
_PIXELS_PER = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16, "em": 16, "ex": 8}

Size = tuple[float, float]


class SvgDocument(NamedTuple):
    """A self-contained SVG. `size` is in CSS pixels, and None where the file states none."""

    tag: str
    attributes: dict[str, str]
    rest: str
    size: Size | None
    has_text: bool

    def markup(self, pixels: tuple[int, int] | None = None) -> str:
        """The document, with its root resized to whole pixels if they are given."""
        attributes = dict(self.attributes)
        if pixels and self.size:
            if _view_box_size(attributes) is None:
                attributes["viewBox"] = f"0 0 {self.size[0]} {self.size[1]}"
            attributes |= {"width": str(pixels[0]), "height": str(pixels[1])}
        return _start_tag(self.tag, attributes) + self.rest


def check_svg(name: str, data: bytes) -> None:
    """Raises `DrawingError` unless this is well-formed SVG with harmless entities."""
    parser = _parser(name, data)

    def on_root(tag: str, _: dict[str, str]) -> None:
        if _local(tag) != "svg":
            raise DrawingError(N_("{file} is not an SVG picture."), file=name)
        parser.StartElementHandler = None

    parser.StartElementHandler = on_root
    _parse(parser, name, data)


def read_svg(name: str, data: bytes, vet_embedded: Callable[[str], str | None]) -> SvgDocument:
    """Links survive only to a fragment, or as the `data:` URL that `vet_embedded` gives back."""
    check_svg(name, data)
    parts: list[str] = []
    roots: list[tuple[str, dict[str, str]]] = []
    tags: set[str] = set()

    def on_start(tag: str, attributes: dict[str, str]) -> None:
        tags.add(_local(tag))
        for key in [key for key in attributes if _local(key) == "href"]:
            link = attributes.pop(key).strip()
            if _FRAGMENT.fullmatch(link):
                attributes[key] = link
            elif link[:5].lower() == "data:" and (vetted := vet_embedded(link)):
                attributes[key] = vetted
        if roots:
            parts.append(_start_tag(tag, attributes))
        else:
            roots.append((tag, _NAMESPACES | attributes))

    parser = _parser(name, data)
    parser.buffer_text = True
    parser.StartElementHandler = on_start
    parser.EndElementHandler = lambda tag: parts.append(f"</{tag}>")
    parser.CharacterDataHandler = lambda text: parts.append(escape(text))
    _parse(parser, name, data)
    tag, attributes = roots[0]
    return SvgDocument(tag, attributes, "".join(parts), _size(attributes), "text" in tags)


def _parser(name: str, data: bytes) -> expat.XMLParserType:
    def on_entity(_name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator declares short plain entities, so those are allowed.
        if value is None or is_parameter:
            raise DrawingError(N_("{file} has an XML entity that refers outside the deck."), file=name)
        if "&" in value or len(value) > _MAX_ENTITY_LENGTH or len(value) * data.count(b"&") > MAX_PICTURE_BYTES:
            raise DrawingError(N_("{file} has XML entities that expand too far."), file=name)

    parser = expat.ParserCreate()
    parser.specified_attributes = True
    parser.EntityDeclHandler = on_entity
    return parser


def _parse(parser: expat.XMLParserType, name: str, data: bytes) -> None:
    try:
        parser.Parse(data.lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        raise DrawingError(N_("{file} is not valid SVG: {reason}."), file=name, reason=str(error)) from error


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _start_tag(tag: str, attributes: dict[str, str]) -> str:
    return f"<{tag}" + "".join(f' {key}="{escape(value)}"' for key, value in attributes.items()) + ">"


def _size(attributes: dict[str, str]) -> Size | None:
    width, height = (_length(attributes.get(key, "")) for key in ("width", "height"))
    return (width, height) if width and height else _view_box_size(attributes)


def _view_box_size(attributes: dict[str, str]) -> Size | None:
    numbers = attributes.get("viewBox", "").replace(",", " ").split()
    width, height = map(_length, numbers[2:]) if len(numbers) == 4 else (None, None)
    return (width, height) if width and height else None


def _length(text: str) -> float | None:
    match = _LENGTH.fullmatch(text.lower())
    pixels = float(match[1]) * _PIXELS_PER.get(match[2], 0) if match else 0
    return pixels if 1e-9 < pixels < 1e9 else None
