"""Games with redeals, in which the cards played become the next pass's stock."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Sequence

from cardtable.solver.board import bits
from cardtable.solver.sequence.last_pass import TURN, LastPass
from cardtable.solver.sequence.ranks import NO_CARD, ranks_for

_FIRST_TRIES = 4


def several_passes(last_pass: LastPass, waste: Sequence[int], stock: Sequence[int], redeals: int) -> list[int] | None:
    greedy = _with_endless_redeals(last_pass, waste, stock)
    if greedy is None:
        return None
    steps, redeals_used = greedy
    if redeals_used <= redeals:
        return steps
    if not _enough_neighbours(last_pass, waste, stock, redeals):
        return None
    return _EarlyPasses(last_pass).steps(bytes(waste), bytes(stock), redeals)


def _enough_neighbours(last_pass: LastPass, waste: Sequence[int], stock: Sequence[int], redeals: int) -> bool:
    """Whether the board can be cleared in some order in which no card is played on more than once a pass."""
    board, few = last_pass.board, last_pass.ranks
    ranks = ranks_for(len(few.neighbours) - 1, few.wrap, (len(waste) + len(stock) + board.size) * (redeals + 1))
    met = set()

    def clears(left: int, free: int, margins: int) -> bool:
        last_pass.budget.spend(2)
        for card in bits(free):
            rank, rest = board.rank[card], left ^ card
            after = margins - ranks.demand[rank]
            if rest not in met and after & ranks.zero == ranks.zero:
                met.add(rest)
                after += ranks.supply[rank] * (redeals + 1)
                if not rest & board.needed or clears(rest, board.freed(rest, free, card), after):
                    return True
        return False

    supply = sum(ranks.supply[rank] for rank in [*waste, *stock] * redeals + [*waste[-1:], *stock])
    return clears(board.cards, board.free, ranks.zero + supply)


def _with_endless_redeals(
    last_pass: LastPass, played: Sequence[int], undrawn: Sequence[int]
) -> tuple[list[int], int] | None:
    """Playing a card only adds to what is free and to what comes round again, so no choice can be wrong."""
    board, near = last_pass.board, _near(last_pass)
    waste, stock = list(played), deque(undrawn)
    left, free, steps, redeals = board.cards, board.free, [], 0
    within_reach = 0
    for rank in (*waste, *stock):
        within_reach |= near[rank]
    while left & board.needed:
        if not free & within_reach:
            return None
        cards = free & near[waste[-1] if waste else NO_CARD]
        card = cards & -cards
        steps.append(card or TURN)
        if card:
            left ^= card
            free = board.freed(left, free, card)
            waste.append(board.rank[card])
            within_reach |= near[waste[-1]]
        elif stock:
            waste.append(stock.popleft())
        else:
            waste, stock, redeals = [], deque(waste), redeals + 1
    return steps, redeals


def _near(last_pass: LastPass) -> list[int]:
    """For each rank, the cards that may be played on it."""
    return [sum(last_pass.board.of_rank[rank] for rank in near) for near in last_pass.ranks.neighbours]


class _Restart(Exception):
    pass


class _EarlyPasses:
    """Before the last pass the order of the waste matters, so every way of playing is a position of its own."""

    def __init__(self, last_pass: LastPass) -> None:
        self._last_pass, self._board, self._near = last_pass, last_pass.board, _near(last_pass)
        self._lost: set[tuple[int, bytes, bytes, int]] = set()
        self._random = random.Random(0)
        self._tries = 0

    def steps(self, waste: bytes, stock: bytes, redeals: int) -> list[int] | None:
        # A mistake early on is slow to undo by backtracking. Restarts keep what is known, so the search still ends.
        allowance = _FIRST_TRIES
        while True:
            self._tries, allowance = allowance, allowance + 1
            try:
                return self._from(self._board.cards, self._board.free, waste, stock, redeals)
            except _Restart:
                continue

    def _from(self, left: int, free: int, waste: bytes, stock: bytes, redeals: int) -> list[int] | None:
        board, key = self._board, (left, waste, stock, redeals)
        if not left & board.needed:
            return []
        if key in self._lost:
            return None
        if not self._tries:
            raise _Restart
        for turns in range(len(stock) + 1):
            self._last_pass.budget.spend(3)
            drawn = waste + stock[:turns]
            cards = list(bits(free & self._near[drawn[-1] if drawn else NO_CARD]))
            for card in sorted(cards, key=lambda _: self._random.random()):
                rest, onto = left ^ card, drawn + bytes([board.rank[card]])
                steps = self._from(rest, board.freed(rest, free, card), onto, stock[turns:], redeals)
                if steps is not None:
                    return [*[TURN] * turns, card, *steps]
        # A pass in which nothing is played leaves the stock as it was.
        if waste and (steps := self._next_pass(left, free, waste + stock, redeals - 1)) is not None:
            return [*[TURN] * (len(stock) + 1), *steps]
        self._lost.add(key)
        return None

    def _next_pass(self, left: int, free: int, stock: bytes, redeals: int) -> list[int] | None:
        if redeals:
            return self._from(left, free, b"", stock, redeals)
        self._tries = max(self._tries - 1, 0)
        return self._last_pass.steps(left, free, NO_CARD, stock)
