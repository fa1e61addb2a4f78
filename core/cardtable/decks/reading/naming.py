"""Reads cards out of file names."""

import re
from typing import NamedTuple

ACE, TEN, JACK, KING = 1, 10, 11, 13
SUIT_WORDS = ("club", "diamond", "heart", "spade")
_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_SPELT_RANKS = {word: rank for rank, word in enumerate(_RANK_WORDS, 1)} | {"a": 1, "t": 10, "j": 11, "q": 12, "k": 13}
_SPELT_RANKS |= {"knave": JACK, "page": JACK}
_SUIT_MARKS = {"♣": 0, "♦": 1, "♥": 2, "♠": 3, "c": 0, "d": 1, "h": 2, "s": 3}

_GAP = r"[\s_.-]*"
_RANK = (
    rf"(?:(?:1[1-4]|0?1){_GAP}(?=ace|jack|knave|page|queen|king))?(?P<rank>{'|'.join(_SPELT_RANKS)}|1[0-6]|0?[1-9]|0)"
)
_SUIT = r"(?P<suit>clubs?|diamonds?|hearts?|spades?|[cdhs♣♦♥♠])"
_START = r"(?:(?<![a-z0-9])|(?<=card))"
_FACE_PATTERNS = (
    re.compile(rf"{_START}{_RANK}{_GAP}(?:of{_GAP})?{_SUIT}(?![a-z])"),
    re.compile(rf"{_START}{_SUIT}{_GAP}{_RANK}(?![a-z0-9])"),
)
_BACK = re.compile(r"(?<!feed)(?<!fall)(?<!call)back(?!ground|drop|up)|(?<![a-z0-9])\d+b$|^b\d*(fv)?$|^(reverse|verso)")
# As in 1J, JR, X1 and PySolFC's 01z.
_JOKER = re.compile(r"joker|jolly|(?<![a-z0-9])(\dj|j[1-4rb]|[rb]j|jkr?\d?|x[12])$|^(jo\d?|0[12]z)$")


class FaceName(NamedTuple):
    """What a name says. Files of one set share a `pattern`: the name with the card taken out."""

    pattern: str
    rank: int
    suit: int
    spelt: bool


def read_face(stem: str) -> FaceName | None:
    """Understands `as`, `10_of_spades`, `card_spades_02`, `01c`, `club-11-jack` and their like, in lower case."""
    matches = [match for pattern in _FACE_PATTERNS for match in pattern.finditer(stem)]
    if not matches:
        return None
    match = max(matches, key=lambda match: (len(match[0]), match.start()))
    spelt = match["rank"] in _SPELT_RANKS
    rank = _SPELT_RANKS[match["rank"]] if spelt else int(match["rank"])
    return FaceName(f"{stem[: match.start()]}*{stem[match.end() :]}", rank, _SUIT_MARKS[match["suit"][0]], spelt)


def is_suit(name: str) -> bool:
    return name.removesuffix("s") in SUIT_WORDS


def is_back(stem: str) -> bool:
    return _BACK.search(stem) is not None


def is_joker(stem: str) -> bool:
    return _JOKER.search(stem) is not None and not is_back(stem)


def could_be_card(stem: str) -> bool:
    """Even a bare number could, since an SVG may say within which card it is."""
    return bool(read_face(stem) or is_back(stem) or is_joker(stem) or stem.isdecimal())
