"""Removing several cards at once."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from cardtable.language import _, listed, sentences
from cardtable.model import Move, Pile, Piles, Position, Rule, is_available, only_pile, rank_noun, spoken
from cardtable.model.card_sets import Cards, all_of, faces_of, rank_of
from cardtable.model.cards import EVERY_FACE
from cardtable.model.descriptions import Grouping
from cardtable.rules.neighbours import Near, mutual_routes, near_group_words


class Group(Rule):
    """Remove several available cards together: those with these `ranks`, those that add up to `total`, or equal ones.

    `size` is how many, or several numbers. Only the ranks `cards` count towards a total or as equal.
    """

    gesture = "group"

    def __init__(
        self,
        piles: Piles,
        *,
        to: Pile,
        ranks: str = "",
        total: int | None = None,
        size: int | Iterable[int] | None = None,
        cards: Cards = "A-K",
        one_suit: bool = False,
        near: Near | None = None,
    ) -> None:
        super().__init__(piles)
        self.to, self.total, self.one_suit = only_pile(to, "Group's to"), total, one_suit
        self._ranks, self._faces = tuple(sorted(map(rank_of, ranks.split()))), faces_of(cards)
        self._near, self._routes = near, mutual_routes(self.sources, near)
        self._is_any_size = size is None and not ranks
        size = len(self._ranks) or size or (range(2, min(total, len(self.sources)) + 1) if total else 0)
        self.group_sizes = (size,) if isinstance(size, int) else tuple(size)
        if min(self.group_sizes, default=0) < 2 or (ranks and total):
            raise ValueError("Group needs ranks, a total or a size, and takes two cards or more")
        if self._faces != faces_of({EVERY_FACE[face].rank for face in self._faces}):
            raise ValueError(f"Group's cards names whole ranks, such as 'A-T', not {cards!r}")

    @cached_property
    def _declared(self) -> Grouping:
        copies = Counter(card.rank for card in self._cards_in_game if card.face in self._faces)
        if self._ranks:
            groups: Iterable[tuple[int, ...]] = [self._ranks]
        elif self.total:
            groups = _sums(self.total, sorted(copies.elements()), max(self.group_sizes))
        else:
            groups = ((rank,) * size for rank in copies for size in self.group_sizes)
        sized = frozenset(group for group in groups if len(group) in self.group_sizes)
        return Grouping(self.sources, self.to, sized, self.one_suit, self._routes, chain=self._near != "in line")

    def moves_to_try(self, position: Position) -> Iterable[Move]:
        tops = {pile: position.piles[pile][-1] for pile in self.sources if is_available(position, pile)}
        return [Move.group(self, piles) for piles in self._declared.among(tops)]

    def refusal(self, position: Position, move: Move) -> str | None:
        if not self._declared.is_group([position.piles[pile][-1] for pile in move.piles]):
            return self._meaning()
        return None if self._declared.lie_together(move.piles) else near_group_words(self._near)

    def apply(self, position: Position, move: Move) -> Position:
        return self._declared.apply(position, *move.piles)

    def appeal(self, position: Position, move: Move) -> int:
        return len(move.piles)

    def _meaning(self) -> str:
        sizes, cards = listed(map(str, self.group_sizes), "or"), all_of(self._faces, self._cards_in_game)
        if self._ranks:
            group = _("A group is {cards}.", cards=listed(rank_noun(rank).indefinite for rank in self._ranks))
        elif self.total and self._is_any_size:
            group = _("A group is two or more cards that total {total}.", total=self.total)
        elif self.total:
            group = _("A group is {sizes} cards that total {total}.", sizes=sizes, total=self.total)
        else:
            group = _("A group is {sizes} cards of the same rank.", sizes=sizes)
        some = not self._ranks and any(card.face not in self._faces for card in self._cards_in_game)
        return sentences(
            group, some and _("Only {cards} count.", cards=cards), self.one_suit and _("They must be of one suit.")
        )

    def _generated_help(self) -> str:
        return sentences(
            _("Click each card of a group in turn, to remove them together."),
            self._meaning(),
            near_group_words(self._near),
            _("Cards are available, when face up and uncovered, from {piles}.", piles=spoken(self.sources)),
        )


def _sums(total: int, ranks: Sequence[int], most: int) -> Iterator[tuple[int, ...]]:
    """Each way to make the total from at most so many of these ranks, which are in order and may repeat."""
    for index, rank in enumerate(ranks):
        if rank == total and ranks.index(rank) == index:
            yield (rank,)
        elif 0 < rank < total and most > 1 and ranks.index(rank) == index:
            yield from ((rank, *rest) for rest in _sums(total - rank, ranks[index + 1 :], most - 1))
