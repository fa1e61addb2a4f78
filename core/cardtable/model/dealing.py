"""Deal orders: by number, at random, or written out."""

import random
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from cardtable.errors import CardtableError
from cardtable.language import _, grouped
from cardtable.model.cards import Card, identified

LAST_DEAL = 2**31 - 1


class Deal(NamedTuple):
    """Cards in deal order, and the number that gives them, if any."""

    cards: tuple[Card, ...]
    number: int | None = None

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))


class _Watch(NamedTuple):
    shuffles: list[tuple[Card, ...]]
    salt: int


_watch: ContextVar[_Watch | None] = ContextVar("watch", default=None)


def random_number() -> int:
    return random.SystemRandom().randint(1, LAST_DEAL)


def numbered_deal(pack: Sequence[Card], number: int) -> Deal:
    """Microsoft FreeCell's shuffle, so that a number means the same cards here as elsewhere."""
    if not 1 <= number <= LAST_DEAL:
        raise CardtableError(
            _("There is no deal {number}: deal numbers run from 1 to {last}.", number=number, last=LAST_DEAL)
        )
    return Deal(identified(_shuffle(pack, number)), number)


def shuffled(cards: Iterable[Card]) -> tuple[Card, ...]:
    """A shuffle for use in a rule. It depends only on the cards and their order, so saves replay it exactly."""
    given, salt = tuple(cards), 0
    if watch := _watch.get():
        watch.shuffles.append(given)
        salt = watch.salt
    return _shuffle(given, zlib.crc32(" ".join(map(str, given)).encode(), salt))


@contextmanager
def watching_shuffles(salt: int = 0) -> Iterator[list[tuple[Card, ...]]]:
    """Collects the cards of each shuffle. With a salt, they fall in another order than they really would."""
    watch = _Watch([], salt)
    token = _watch.set(watch)
    try:
        yield watch.shuffles
    finally:
        _watch.reset(token)


def _shuffle(cards: Sequence[Card], state: int) -> tuple[Card, ...]:
    left, dealt = list(cards), []
    while left:
        state = (214013 * state + 2531011) % 2**31
        index = (state >> 16) % len(left)
        dealt.append(left[index])
        left[index] = left[-1]
        left.pop()
    return tuple(dealt)


def deal_number(text: str) -> int:
    """A deal's number as people type it, such as "#11,982", or with their language's own separator."""
    separator = re.escape(grouped(1000)[1:-3])
    digits = re.sub(rf"[,\s{separator}](?=[0-9]{{3}}(?![0-9]))", "", text.strip().removeprefix("#").strip())
    if not re.fullmatch(r"[0-9]{1,20}", digits) or not 1 <= int(digits) <= LAST_DEAL:
        raise CardtableError(
            _('There is no deal "{text}": deal numbers run from 1 to {last}.', text=text[:40], last=LAST_DEAL)
        )
    return int(digits)
