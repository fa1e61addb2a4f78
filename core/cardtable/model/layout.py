"""A table once its game has finished laying it out."""

from collections import Counter
from collections.abc import Sequence

from cardtable.model.cards import Card
from cardtable.model.piles import Pile, Role
from cardtable.model.position import Position
from cardtable.model.table import Table
from cardtable.tracebacks import suspecting

_CODES: dict[Role, str] = {
    "stock": "s", "waste": "w", "foundation": "f", "tableau": "t", "cell": "c", "reserve": "r", "discard": "d",
}  # fmt: skip


class Layout:
    """A finished table: its piles, its pack, and how a deal order becomes the first position."""

    def __init__(self, table: Table) -> None:
        self.pack = table._pack
        self.piles = tuple(table._piles)
        self._placed = table._placed
        self.buried = tuple(table._buried.get(pile, 0) for pile in self.piles)
        self.dealt_to = tuple(table._dealt_to)  # where each card of the deal order goes
        self._stock = next((pile for pile in self.piles if pile.role == "stock"), None)
        used = len(self.dealt_to) + len(self._placed)
        if used > len(self.pack) or (used < len(self.pack) and self._stock is None):
            spare = " and has no stock for the rest" if used < len(self.pack) else ""
            with suspecting(table._deal_line):
                raise ValueError(f"the table deals {used} cards from a pack of {len(self.pack)}{spare}")
        self._name_piles(table._unnumbered)
        sizes = Counter([*self.dealt_to, *self._placed.values()])
        for pile in self.piles:
            if self.buried[pile] > sizes[pile]:
                reason = f"{pile.label} is dealt {sizes[pile]} cards, so {self.buried[pile]} cannot lie face down"
                raise ValueError(reason)

    def _name_piles(self, unnumbered: set[Pile]) -> None:
        roles, nouns = Counter(pile.role for pile in self.piles), Counter(pile.noun for pile in self.piles)
        roles_seen: Counter[str] = Counter()
        nouns_seen: Counter[str] = Counter()
        for pile in self.piles:
            roles_seen[pile.role] += 1
            nouns_seen[pile.noun] += 1
            if roles[pile.role] > 1:
                pile.name = f"{_CODES[pile.role]}{roles_seen[pile.role]}"
            pile.namesakes = nouns[pile.noun]
            if nouns[pile.noun] > 1 and pile not in unnumbered:
                pile.ordinal = nouns_seen[pile.noun]

    def position(self, order: Sequence[Card]) -> Position:
        piles: list[list[Card]] = [[] for _ in self.piles]
        for card, pile in self._placed.items():
            piles[pile].append(card)
        rest = [card for card in order if card not in self._placed]
        for card, pile in zip(rest, self.dealt_to, strict=False):
            piles[pile].append(card)
        if self._stock is not None:
            piles[self._stock] += reversed(rest[len(self.dealt_to) :])
        return Position(tuple(map(tuple, piles)), self.buried)

    def order(self, position: Position) -> list[Card]:
        """The deal order that gives this first position, without the named cards."""
        piles = [iter([card for card in cards if card not in self._placed]) for cards in position.piles]
        dealt = [next(piles[pile]) for pile in self.dealt_to]
        return dealt if self._stock is None else dealt + list(piles[self._stock])[::-1]
