"""Removing cards in pairs, as in the Pyramid family."""

from functools import cached_property

from cardtable.language import _, sentences
from cardtable.model import KING, Card, Move, Pile, Piles, Position, Rule, only_pile, rank_noun, spoken, the_card
from cardtable.model.descriptions import Removal
from cardtable.model.relations import face_set, relation


class Pair(Rule):
    """Remove two available cards whose ranks add up to `total`, or are equal if `total` is None."""

    gesture = "pair"

    def __init__(self, piles: Piles, *, to: Pile, total: int | None = KING) -> None:
        super().__init__(piles)
        self.to, self.total = only_pile(to, "Pair's to"), total

    @cached_property
    def _declared(self) -> Removal:
        def match(card: Card, other: Card) -> bool:
            return card.rank == (other.rank if self.total is None else self.total - other.rank)

        return Removal(self.sources, self.to, pairs=relation(self._cards_in_game, match))

    def refusal(self, position: Position, move: Move) -> str | None:
        if self._allows_quickly(position, move):
            return None
        if self.total is None:
            return _("The two cards of a pair must be of the same rank.")
        first, second = move.card(position), move.onto(position)
        assert second is not None
        cards = {"first": the_card(first), "second": the_card(second), "sum": first.rank + second.rank}
        return _("A pair must total {total}: {first} and {second} make {sum}.", total=self.total, **cards)

    def _allows_quickly(self, position: Position, move: Move) -> bool:
        other = move.onto(position)
        return other is not None and other.face in self._declared.pairs[move.card(position).face]

    def apply(self, position: Position, move: Move) -> Position:
        assert move.target is not None
        return self._declared.apply(position, move.source, move.target)

    def appeal(self, position: Position, move: Move) -> int:
        return 1 + sum(pile is not None and pile.role == "tableau" for pile in (move.source, move.target))

    def _generated_help(self) -> str:
        return sentences(
            _("Click one available card, then another: they are removed if they are of the same rank.")
            if self.total is None
            else _(
                "Click one available card, then another: they are removed if they total {total}, counting an ace as "
                "1, a jack as 11, a queen as 12 and a king as 13.",
                total=self.total,
            ),
            _("Click a selected card again to let it go."),
            _("Cards are available, when face up and uncovered, from {piles}.", piles=spoken(self.sources)),
            any(pile.covered_by for pile in self.sources) and _("A card never pairs with one that covers it."),
        )


class Single(Rule):
    """Remove an available card of this rank by itself."""

    gesture = "tap"

    def __init__(self, piles: Piles, *, to: Pile, rank: int = KING) -> None:
        super().__init__(piles, to)
        self.to, self.rank = only_pile(to, "Single's to"), rank

    @cached_property
    def _declared(self) -> Removal:
        singles = face_set(card for card in self._cards_in_game if card.rank == self.rank)
        return Removal(self.sources, self.to, singles=singles)

    def refusal(self, position: Position, move: Move) -> str | None:
        if self._allows_quickly(position, move):
            return None
        cards, card = rank_noun(self.rank).plural, the_card(move.card(position))
        return _("Only {cards} are removed alone; {card} needs a partner.", cards=cards, card=card)

    def _allows_quickly(self, position: Position, move: Move) -> bool:
        return move.card(position).face in self._declared.singles

    def appeal(self, position: Position, move: Move) -> int:
        return 4

    def _generated_help(self) -> str:
        return _("One click removes an available {rank}.", rank=rank_noun(self.rank).singular)
