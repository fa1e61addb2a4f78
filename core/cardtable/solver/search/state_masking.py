"""Finds out, by watching, which parts of a position the rules never look at.

The order of a discard pile and the count of unlimited redeals can make a small game look endless, yet a
hand-written rule is free to read either. So the general search swaps them for stand-ins that raise at any use. If
a search ends with none raised, nothing depended on what they hid, and it was safe to merge the positions that differ
only there. If one is raised, that part is shown and the search starts again.
"""

from __future__ import annotations

import sys
from collections.abc import Hashable
from typing import Any, NoReturn, cast

from cardtable.games.ruleset import Ruleset
from cardtable.model.position import Position
from cardtable.rules.stock import Redeal

_REDEALS = -1
_USES = (
    "eq ne lt le gt ge bool int index float repr str format neg pos abs invert getattribute "
    "add sub mul mod pow divmod truediv floordiv and or xor lshift rshift "
    "radd rsub rmul rmod rpow rdivmod rtruediv rfloordiv rand ror rxor rlshift rrshift"
)


class Peeked(BaseException):
    """A rule used a stand-in. It is no Exception, so that the rule's own handlers let it through."""

    def __init__(self, part: int) -> None:
        self.part = part


def _stand_in_type(part: int) -> type:
    def peek(*_: object) -> NoReturn:
        raise Peeked(part)

    def hashed(_: object) -> int:
        # Redeal hashes positions only to notice its own cycles, which comparing them would settle as well.
        return 0 if sys._getframe(1).f_globals.get("__name__") == Redeal.__module__ else peek()

    methods: dict[str, Any] = {f"__{use}__": peek for use in _USES.split()} | {"__hash__": hashed}
    if part == _REDEALS:
        # Counting one more reveals nothing.
        methods["__add__"] = lambda self, _: self
    return type("StandIn", (), methods)


class Veil:
    """What is hidden from the rules at present."""

    def __init__(self, ruleset: Ruleset) -> None:
        played_from = {pile for rule in ruleset.rules for pile in rule.sources}
        sinks = [pile for pile in ruleset.piles_of("discard", "waste", "foundation") if pile not in played_from]
        self._shown = {int(pile): 0 for pile in sinks}  # how many top cards of each are left in view
        self._blanks = {pile: self._blank_cards(pile, len(ruleset.pack)) for pile in self._shown}
        self._count: object = _stand_in_type(_REDEALS)()

    @staticmethod
    def _blank_cards(pile: int, count: int) -> tuple[Any, ...]:
        # Each is a different object, since containers take an object to equal itself without asking it.
        kind = _stand_in_type(pile)
        return tuple(kind() for _ in range(count))

    @property
    def hides_anything(self) -> bool:
        return bool(self._shown) or self._count is not None

    def lift(self, part: int) -> None:
        """Show more of the part that a rule looked at."""
        if part == _REDEALS:
            self._count = None
        elif self._shown.get(part) == 0:
            self._shown[part] = 1
        elif self._shown.pop(part, None) is None:
            self.lift_all()

    def lift_all(self) -> None:
        self._shown, self._count = {}, None

    def first(self, position: Position) -> Position:
        return position if self._count is None else position._replace(redeals=cast(int, self._count))

    def over(self, position: Position) -> tuple[Position, Hashable]:
        """The position with its stand-ins, and a key that is equal for all that look the same."""
        piles, buried, redeals, extra = position
        count = None if redeals is self._count else redeals
        if not self._shown:
            return position, (piles, buried, count, extra)
        veiled = list(piles)
        visible: list[Hashable] = list(piles)
        for pile, shown in self._shown.items():
            hidden = max(len(piles[pile]) - shown, 0)
            top = piles[pile][hidden:]
            veiled[pile], visible[pile] = self._blanks[pile][:hidden] + top, (hidden, top)
        return Position(tuple(veiled), buried, redeals, extra), (tuple(visible), buried, count, extra)
