"""When each card sets off, so that a deal or a chain of moves is seen one card after another."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from cardtable import Deal, Position

PACES = {"off": 0.0, "slow": 1.8, "normal": 1.0, "fast": 0.55}
_DEALING_SECONDS = 0.6
_CHAIN_SECONDS = 2.6


def dealing_delays(deal: Deal, position: Position, stocks: Sequence[int]) -> dict[int, float]:
    staying = {card for pile in stocks for card in position.piles[pile]}
    dealt = [card for card in deal.cards if card not in staying]
    return {card: _DEALING_SECONDS * index / len(dealt) for index, card in enumerate(dealt)}


def chain_delays(positions: Sequence[Position]) -> dict[int, float]:
    """For the cards that change pile along these positions: each waits for the move in which it last does."""
    gap = min(0.11, _CHAIN_SECONDS / len(positions))
    delays: dict[int, float] = {}
    for number, (before, after) in enumerate(pairwise(positions)):
        homes = {card: pile for pile, cards in enumerate(before.piles) for card in cards}
        arrivals = [[card for card in cards if homes.get(card) != pile] for pile, cards in enumerate(after.piles)]
        for order, cards in enumerate(filter(None, arrivals)):
            delays.update(dict.fromkeys(cards, number * gap + min(order * 0.025, 0.3)))
    return delays
