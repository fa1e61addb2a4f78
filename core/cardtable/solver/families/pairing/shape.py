"""What the pairing search needs to know of a game, and whether it can vouch for it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from cardtable.games.ruleset import Ruleset
from cardtable.model.cards import KING
from cardtable.model.moves import Move, is_available
from cardtable.model.piles import Pile
from cardtable.model.position import Position
from cardtable.rules.pairing import Pair, Single
from cardtable.solver.families import eligibility as vouching


class Shape(NamedTuple):
    ruleset: Ruleset
    pair: Pair
    singles: dict[int, Single]  # by rank
    partner: tuple[int, ...]  # the rank that each pairs with, or 0
    board: tuple[Pile, ...]
    talon: vouching.Talon
    open_wastes: tuple[Pile, ...]  # those that can be played from
    to_clear: frozenset[Pile]

    @property
    def clears_talon(self) -> bool:
        return any(pile in self.to_clear for pile in self.talon.piles)

    @property
    def pairs_in_talon(self) -> bool:
        return len(self.open_wastes) > 1

    def shows_every_card(self, position: Position) -> bool:
        """Whether each pass brings up the stock's cards one at a time, in an order that never changes."""
        draw = self.talon.draw
        if draw and draw.via and len(position.piles[draw.via]) > 1:
            return False
        return draw is None or (draw.count == len(draw.targets) == 1 and self.open_wastes == self.talon.wastes)

    def free_single(self, position: Position, piles: Iterable[Pile]) -> Pile | None:
        for pile in piles:
            cards = position.piles[pile]
            if cards and cards[-1].rank in self.singles and is_available(position, pile):
                return pile
        return None

    def removal(self, position: Position, first: Pile, second: Pile | None = None) -> Move:
        if second is not None:
            return Move(self.pair, min(first, second), 1, max(first, second))
        single = self.singles[position.piles[first][-1].rank]
        return Move(single, first, 1, single.to)


def shape_of(ruleset: Ruleset) -> Shape | None:
    pairs, singles = vouching.rules_of(ruleset, Pair), vouching.rules_of(ruleset, Single)
    if not vouching.made_only_of(ruleset, Pair, Single) or len(pairs) != 1:
        return None
    pair, talon, to_clear = pairs[0], vouching.Talon.of(ruleset), vouching.piles_to_clear(ruleset)
    wanted = (rank if pair.total is None else pair.total - rank for rank in range(1, KING + 1))
    partner = (0, *(rank if 1 <= rank <= ruleset.top_rank else 0 for rank in wanted))
    # Taking a single at once is safe only if it could not have been wanted for a pair.
    if any(set(one.sources) != set(pair.sources) or not 1 <= one.rank <= KING or partner[one.rank] for one in singles):
        return None
    board = tuple(pile for pile in pair.sources if pile not in talon.piles)
    discards = {pair.to, *(one.to for one in singles)}
    if not vouching.is_plain_board(board, [*talon.piles, *discards]):
        return None
    if any(pile.role == "stock" for pile in talon.wastes):
        return None
    if to_clear - set(board) not in (set(), set(talon.piles)):
        return None
    open_wastes = tuple(pile for pile in talon.wastes if pile in pair.sources)
    return Shape(ruleset, pair, {one.rank: one for one in singles}, partner, board, talon, open_wastes, to_clear)
