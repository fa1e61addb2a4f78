"""Plans the passes through the stock. After a redeal, the cards played are part of the stock."""

import random
from collections import deque
from contextlib import suppress

from cardtable.solver.families.bitboard import Bitboard, bits
from cardtable.solver.families.sequence.all_at_once import AllAtOnce, shapes_of
from cardtable.solver.families.sequence.last_pass import TURN, LastPass
from cardtable.solver.families.sequence.ranks import NO_CARD, Ranks
from cardtable.solver.search.budget import Budget

_FIRST_TRIES = 4

_Line = list[int] | None


class Passes:
    def __init__(self, board: Bitboard, ranks: Ranks, budget: Budget) -> None:
        self._board, self._budget = board, budget
        shapes = shapes_of(board)
        self._last_pass = AllAtOnce(board, ranks, budget, shapes) if shapes else LastPass(board, ranks, budget)
        self._playable_on = [sum(board.of_rank[rank] for rank in near) for near in ranks.neighbours]
        self._lost: set[tuple[int, bytes, bytes, int]] = set()
        self._random = random.Random(0)
        self._tries = 0

    def steps(self, waste: bytes, stock: bytes, redeals: int) -> _Line:
        board = self._board
        if not redeals:
            return self._last_pass.steps(board.cards, board.free, waste[-1] if waste else NO_CARD, stock)
        steps, redeals_used = self._with_endless_redeals(waste, stock)
        if steps is None or redeals_used <= redeals:
            return steps
        # A mistake early on is slow to undo by backtracking. Restarts keep what is known, so the search still ends.
        allowance = _FIRST_TRIES
        while True:
            self._tries, allowance = allowance, allowance + 1
            with suppress(_Restart):
                return self._early_pass(board.cards, board.free, waste, stock, redeals)

    def _with_endless_redeals(self, played: bytes, undrawn: bytes) -> tuple[_Line, int]:
        """Playing a card only adds to what is free and to what comes round again, so no choice can be wrong."""
        board, playable_on = self._board, self._playable_on
        waste, stock = list(played), deque(undrawn)
        left, free, steps, redeals = board.cards, board.free, [], 0
        within_reach = 0
        for rank in played + undrawn:
            within_reach |= playable_on[rank]
        while left & board.needed:
            if not free & within_reach:
                return None, redeals
            cards = free & playable_on[waste[-1] if waste else NO_CARD]
            card = cards & -cards
            steps.append(card or TURN)
            if card:
                left ^= card
                free = board.freed(left, free, card)
                waste.append(board.rank[card])
                within_reach |= playable_on[waste[-1]]
            elif stock:
                waste.append(stock.popleft())
            else:
                waste, stock, redeals = [], deque(waste), redeals + 1
        return steps, redeals

    def _early_pass(self, left: int, free: int, waste: bytes, stock: bytes, redeals: int) -> _Line:
        """Before the last pass the order of the waste matters, so each way of playing is a position of its own."""
        board, key = self._board, (left, waste, stock, redeals)
        if not left & board.needed:
            return []
        if key in self._lost:
            return None
        if not self._tries:
            raise _Restart
        self._budget.spend(len(stock) + 5)
        for turns in range(len(stock) + 1):
            drawn = waste + stock[:turns]
            cards = bits(free & self._playable_on[drawn[-1] if drawn else NO_CARD])
            for card in sorted(cards, key=lambda _: self._random.random()):
                rest, onto = left ^ card, drawn + bytes([board.rank[card]])
                steps = self._early_pass(rest, board.freed(rest, free, card), onto, stock[turns:], redeals)
                if steps is not None:
                    return [*[TURN] * turns, card, *steps]
        # A pass in which nothing is played leaves the stock as it was.
        if waste and (steps := self._next_pass(left, free, waste + stock, redeals - 1)) is not None:
            return [*[TURN] * (len(stock) + 1), *steps]
        self._lost.add(key)
        return None

    def _next_pass(self, left: int, free: int, stock: bytes, redeals: int) -> _Line:
        if redeals:
            return self._early_pass(left, free, b"", stock, redeals)
        self._tries = max(self._tries - 1, 0)
        return self._last_pass.steps(left, free, NO_CARD, stock)


class _Restart(Exception):
    pass
