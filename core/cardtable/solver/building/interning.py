"""Each distinct pile is made once, so that all that can be known about it is worked out once."""

from __future__ import annotations

import random
from collections.abc import Callable
from functools import partial
from typing import TypeVar

_K = TypeVar("_K")
_V = TypeVar("_V")


class Interned(dict[_K, _V]):
    """A dict that makes what it lacks."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[_K], _V]) -> None:
        self._make = make

    def __missing__(self, key: _K) -> _V:
        made = self[key] = self._make(key)
        return made


def key_maker() -> Callable[[], int]:
    """A source of keys for piles. A position's key is the sum of its piles', so their order does not count.

    With 112 random bits, the odds that any two of ten million positions share a key are about 1 in 10^20.
    """
    return partial(random.Random(0).getrandbits, 112)
