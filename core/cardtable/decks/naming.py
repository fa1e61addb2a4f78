"""Reads cards out of file names, and puts missing cards into words."""

import re
from collections.abc import Collection
from typing import NamedTuple

from cardtable.decks.sheet import FACES

SUITS = ("clubs", "diamonds", "hearts", "spades")
_RANK_WORDS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king")
_SPELT_RANKS = {word: rank for rank, word in enumerate(_RANK_WORDS, 1)} | {"a": 1, "t": 10, "j": 11, "q": 12, "k": 13}
_SUIT_MARKS = {"♣": 0, "♦": 1, "♥": 2, "♠": 3, "c": 0, "d": 1, "h": 2, "s": 3}

_GAP = r"[\s_.-]*"
_RANK = rf"(?:(?:1[1-4]|0?1){_GAP}(?=ace|jack|queen|king))?(?P<rank>{'|'.join(_SPELT_RANKS)}|1[0-4]|0?[1-9])"
_SUIT = r"(?P<suit>clubs?|diamonds?|hearts?|spades?|[cdhs♣♦♥♠])"
_START = r"(?:(?<![a-z0-9])|(?<=card))"
_FACE_PATTERNS = (
    re.compile(rf"{_START}{_RANK}{_GAP}(?:of{_GAP})?{_SUIT}(?![a-z])"),
    re.compile(rf"{_START}{_SUIT}{_GAP}{_RANK}(?![a-z0-9])"),
)
_BACK = re.compile(r"(?<!feed)(?<!fall)(?<!call)back(?!ground|drop|up)|(?<![a-z0-9])\d+b$|^b\d*(fv)?$|^(reverse|verso)")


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
    return name in SUITS or f"{name}s" in SUITS


def is_back(stem: str) -> bool:
    return _BACK.search(stem) is not None


def describe_missing(present: Collection[int]) -> str:
    """Such as "missing the four aces" or "missing the 7 of hearts and 2 more"."""
    missing = [index for index in range(FACES) if index not in present]
    ranks = {index // 4 for index in missing}
    suits = {index % 4 for index in missing}
    if len(missing) == 4 * len(ranks) and len(ranks) <= 3:
        plurals = [f"the four {_RANK_WORDS[rank]}s".replace("sixs", "sixes") for rank in sorted(ranks)]
        return f"missing {_listed(plurals)}"
    if len(missing) == 13 * len(suits):
        return f"missing all {_listed([f'the {SUITS[suit]}' for suit in sorted(suits)])}"
    if len(missing) <= 2:
        return f"missing {_listed([_card_name(index) for index in missing])}"
    return f"missing {_card_name(missing[0])} and {len(missing) - 1} more"


def _card_name(index: int) -> str:
    rank, suit = divmod(index, 4)
    return f"the {rank + 1 if 1 <= rank <= 9 else _RANK_WORDS[rank]} of {SUITS[suit]}"


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
