"""The search for when a draw turns several cards, so that each removal changes what later passes bring up."""

from __future__ import annotations

from cardtable.model.moves import Move
from cardtable.model.piles import Pile
from cardtable.model.position import Position
from cardtable.solver.families.eligibility import ENDLESS
from cardtable.solver.families.pairing.loose import LooseGame

_Wastes = tuple[bytes, ...]  # ranks, top last
_Step = tuple[Pile, ...]  # the piles that lose a card; none for a turn of the stock


def winning_line(loose: LooseGame, position: Position) -> list[Move] | None:
    shape, ruleset = loose.shape, loose.shape.ruleset
    steps = _Search(loose, position).steps()
    if steps is None:
        return None
    moves = []
    while not ruleset.goal.reached(position):
        if single := shape.free_single(position, shape.board):
            moves.append(shape.removal(position, single))
        else:
            step = steps.pop()
            moves.append(shape.removal(position, *step) if step else shape.talon.turn(position))
        position = ruleset.after(position, moves[-1])
    return moves


class _Search:
    def __init__(self, loose: LooseGame, position: Position) -> None:
        shape = loose.shape
        assert shape.talon.draw
        self._loose, self._shape, self._draw, self._position = loose, shape, shape.talon.draw, position
        self._open = [(index, pile) for index, pile in enumerate(shape.talon.wastes) if pile in shape.open_wastes]
        self._redeals = shape.talon.redeals_left(position)
        self._cost_of_redeal = int(self._redeals < ENDLESS)
        self._clears_talon = shape.clears_talon
        # The fewest redeals used with which each position was met. More is never better.
        self._met: dict[tuple[int, bytes, _Wastes], int] = {}
        self._steps: list[_Step] = []

    def steps(self) -> list[_Step] | None:
        """Last first."""
        stock, *wastes = (bytes(card.rank for card in self._position.piles[p]) for p in self._shape.talon.piles)
        return self._steps if self._wins(self._loose.start, self._loose.spare, stock, tuple(wastes), 0) else None

    def _wins(self, left: int, spare: int, stock: bytes, wastes: _Wastes, used: int) -> bool:
        loose, met, pile_of = self._loose, self._met, self._loose.board.pile
        if not left & loose.board.needed and not (self._clears_talon and (stock or any(wastes))):
            return True
        turns = 0
        while met.get((left, stock, wastes), ENDLESS) > used:
            met[left, stock, wastes] = used
            loose.tick()
            loose.tick()
            if not turns:
                # A pair on the board is the same before a draw as after it.
                for card, other, _, rest in loose.removals(left):
                    if other and loose.can_win(rest, spare) and self._wins(rest, spare, stock, wastes, used):
                        self._steps.append((pile_of[card], pile_of[other]))
                        return True
            if step := self._win_from_wastes(left, spare, stock, wastes, used):
                self._steps += [step, *[()] * turns]
                return True
            if stock:
                stock, wastes = self._drawn(stock, wastes)
            elif used < self._redeals:
                stock, wastes, used = b"".join(wastes)[::-1], (b"",) * len(wastes), used + self._cost_of_redeal
            else:
                break
            turns += 1
        return False

    def _win_from_wastes(self, left: int, spare: int, stock: bytes, wastes: _Wastes, used: int) -> _Step:
        loose, shape = self._loose, self._shape
        for index, pile in self._open:
            if not wastes[index]:
                continue
            rank, taken = wastes[index][-1], _less(wastes, index)
            if rank in shape.singles:
                # Not forced: leaving it may bring better cards to the top next time.
                if self._wins(left, spare, stock, taken, used):
                    return (pile,)
                continue
            fewer = loose.without(spare, rank)
            for card, other, wanted, rest in loose.removals(left):
                fits = wanted == rank and not other
                if fits and loose.can_win(rest, fewer) and self._wins(rest, fewer, stock, taken, used):
                    return pile, loose.board.pile[card]
            for later, other_pile in self._open:
                if later > index and wastes[later] and wastes[later][-1] == shape.partner[rank]:
                    fewest = loose.without(fewer, shape.partner[rank])
                    if loose.can_win(left, fewest) and self._wins(left, fewest, stock, _less(taken, later), used):
                        return pile, other_pile
        return ()

    def _drawn(self, stock: bytes, wastes: _Wastes) -> tuple[bytes, _Wastes]:
        if self._draw.via:
            waste, turned = wastes
            return stock[:-1], (waste + turned[-1:], turned[:-1] + stock[-1:])
        count, dealt = self._draw.count, []
        for waste in wastes:
            dealt.append(waste + stock[: -count - 1 : -1])
            stock = stock[:-count]
        return stock, tuple(dealt)


def _less(wastes: _Wastes, index: int) -> _Wastes:
    return (*wastes[:index], wastes[index][:-1], *wastes[index + 1 :])
