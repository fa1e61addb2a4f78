"""What a front end may see of a position."""

from typing import Literal, NamedTuple

from cardtable.games.ruleset import Ruleset
from cardtable.model import Card, Pile, Position


class View(NamedTuple):
    piles: dict[Pile, tuple[Card | None, ...]]  # bottom first; None for a face-down card
    redeals_left: int | Literal["unlimited"] | None  # None in a game that has no redeals


def view_of(ruleset: Ruleset, position: Position) -> View:
    counts = (rule.redeals_left(position) for rule in ruleset.rules)
    piles = {pile: (None,) * position.face_down(pile) + position.face_up(pile) for pile in ruleset.piles}
    return View(piles, next((count for count in counts if count is not None), None))
