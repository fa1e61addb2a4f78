"""Whether the stock's own cards can all be got rid of, when the goal asks for that.

Those that the board does not take must pair with each other. Two can pair only once all between them have gone, so
such pairs nest like brackets and never cross. A win therefore needs some number of each rank that the board can
take, and that leaves a row which nests. A set of such numbers is an int with a bit for each combination.
"""

from collections import Counter

from cardtable.solver.families.bitboard import bits
from cardtable.solver.families.pairing.relaxation import Relaxation

_MOST_COMBINATIONS = 40_000


class Nesting:
    def __init__(self, relaxed: Relaxation, rank_of: dict[int, int], partners: dict[int, int]) -> None:
        self._relaxed, self._rank_of, self._partners = relaxed, rank_of, partners
        counts = Counter(rank_of.values())
        # The two ranks of a pair go in step, so counting the rarer one is enough.
        self._stride, combinations = [0] * len(relaxed.game.partner), 1
        for rank, other in enumerate(relaxed.game.partner):
            if other and (counts[rank], rank) <= (counts[other], other):
                self._stride[rank] = combinations
                combinations *= counts[rank] + 1
        self.is_affordable = combinations <= _MOST_COMBINATIONS
        self._by_board: dict[int, int] = {}
        self._by_row: dict[int, int] = {0: 1}
        self._by_last_row: dict[tuple[int, int], int] = {}

    def allows(self, left: int, spare: int, row: int, passed: int) -> bool:
        """`passed` are cards that will never be turned up again, and so cannot pair with each other."""
        return bool(self._board_takes(left, spare) & self._row_gives(row, passed))

    def _board_takes(self, left: int, spare: int) -> int:
        relaxed = self._relaxed
        if not left:
            return 1
        least, most = relaxed.bounds(left)
        if least & ~spare:
            return 0
        spare &= most
        takes = self._by_board.get(left | spare)
        if takes is None:
            relaxed.tick()
            takes = 0 if left & relaxed.board.needed else 1
            for _, other, wanted, rest in relaxed.removals(left):
                if other:
                    takes |= self._board_takes(rest, spare)
                elif spare & relaxed.unit[wanted]:
                    takes |= self._board_takes(rest, relaxed.without(spare, wanted)) << self._stride[wanted]
            self._by_board[left | spare] = takes
        return takes

    def _row_gives(self, row: int, passed: int) -> int:
        passed &= row
        gives = self._by_last_row.get((row, passed)) if passed else self._by_row.get(row)
        if gives is None:
            self._relaxed.tick()
            first = row & -row
            rest = row ^ first
            gives = self._row_gives(rest, passed) << self._stride[self._rank_of[first]]
            for second in bits(rest & self._partners[first] & ~passed):
                between, beyond = self._row_gives(rest & second - 1, passed), self._row_gives(rest & -2 * second, 0)
                if between.bit_count() > beyond.bit_count():
                    between, beyond = beyond, between
                while between:
                    shift = between.bit_length() - 1
                    between ^= 1 << shift
                    gives |= beyond << shift
            if passed:
                self._by_last_row[row, passed] = gives
            else:
                self._by_row[row] = gives
        return gives
