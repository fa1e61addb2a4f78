"""The piles that give up one card at a time: cells, reserves, and the stock with its waste."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from cardtable.solver.building.faces import Faces
from cardtable.solver.building.interning import Interned
from cardtable.solver.building.shape import Shape
from cardtable.solver.building.weights import Weights

UNLIMITED = -1

# The waste and then the stock, in the order drawn; how many are in the waste; redeals left.
TalonState: TypeAlias = tuple[bytes, int, int]


class Supply:
    __slots__ = ("cards", "cost", "drawn", "key", "offers", "redeals", "stage")

    def __init__(self, cards: bytes, key: int, cost: int) -> None:
        self.cards, self.key, self.cost = cards, key, cost
        # Each card that can be played, and its index; left until needed.
        self.offers: list[tuple[int, int]] | None = None
        # For the stock. Its stage counts steps that can never be taken back.
        self.drawn = self.redeals = self.stage = 0


class Cells:
    """All the cells as one supply, with its cards sorted."""

    def __init__(self, weights: Weights, new_key: Callable[[], int]) -> None:
        def made(cards: bytes) -> Supply:
            held = len(cards)
            return Supply(cards, new_key(), (weights.card + weights.cell) * held + weights.crowding * held * held // 2)

        self.holding: Interned[bytes, Supply] = Interned(made)

    def find_offers(self, cells: Supply) -> list[tuple[int, int]]:
        return [(card, index) for index, card in enumerate(cells.cards)]

    def without(self, cells: Supply, index: int) -> Supply:
        return self.holding[cells.cards[:index] + cells.cards[index + 1 :]]

    def with_card(self, cells: Supply, card: int) -> Supply:
        return self.holding[bytes(sorted((*cells.cards, card)))]


class Reserve:
    """A pile that only ever loses its top card."""

    def __init__(self, cards: bytes, each: int, new_key: Callable[[], int]) -> None:
        self.by_size = [Supply(cards[:size], new_key(), each * size) for size in range(len(cards) + 1)]

    def find_offers(self, reserve: Supply) -> list[tuple[int, int]]:
        return [(reserve.cards[-1], len(reserve.cards) - 1)] if reserve.cards else []

    def without(self, reserve: Supply, index: int) -> Supply:
        return self.by_size[index]


class Talon:
    """The stock and waste as one supply, which offers every card that drawing could bring to the top.

    Drawing changes nothing else, so it can always wait until just before the drawn card is played. The rule that a
    redeal must lead to a move is then always met.
    """

    def __init__(self, shape: Shape, faces: Faces, weights: Weights, new_key: Callable[[], int]) -> None:
        assert shape.draw is not None
        self._count, self._faces, self._weights, self._new_key = shape.draw.count, faces, weights, new_key
        self._pack_size = len(shape.ruleset.pack)
        self._keys: Interned[bytes, int] = Interned(lambda _: new_key())
        self.states: Interned[TalonState, Supply] = Interned(self._made)

    def find_offers(self, talon: Supply) -> list[tuple[int, int]]:
        cards, count = talon.cards, self._count
        tops = [*range(talon.drawn, len(cards), count), len(cards)]
        if talon.redeals:
            # A second redeal would show the same cards again.
            tops += range(count, len(cards), count)
        return [(cards[top - 1], top - 1) for top in dict.fromkeys(tops) if top]

    def without(self, talon: Supply, index: int) -> Supply:
        cards, redeals = talon.cards, talon.redeals
        if redeals > 0:
            ahead = index + 1 - talon.drawn
            if ahead < 0 or (ahead % self._count and index + 1 < len(cards)):
                redeals -= 1
        return self.states[cards[:index] + cards[index + 1 :], index, redeals]

    def _made(self, state: TalonState) -> Supply:
        cards, drawn, redeals = state
        weights = self._weights
        cost = (weights.card + weights.talon) * len(cards)
        if redeals == UNLIMITED:
            # Such a waste offers just what a fresh pass would.
            in_step = drawn % self._count == 0 or drawn == len(cards)
            talon = Supply(cards, self._keys[cards] if in_step else self._new_key(), cost)
        else:
            talon = Supply(cards, self._new_key(), cost + self._waste_cost(cards[:drawn]))
            talon.stage = (drawn - len(cards) - redeals * self._pack_size) // weights.stage_cards
        talon.drawn, talon.redeals = drawn, redeals
        return talon

    def _waste_cost(self, waste: bytes) -> int:
        weights, height = self._weights, self._faces.height
        cost, lowest = weights.waste * len(waste), self._faces.ranks
        for card in waste:
            if height[card] > lowest:
                cost += weights.waste_blocker * (height[card] - lowest) // 4
            else:
                lowest = height[card]
            cost += weights.waste_low * (self._faces.ranks - height[card]) // 4
        return cost
