"""Clears the board in one pass through the stock, by a depth-first search that suits a layout of any size."""

from collections.abc import Sequence

from cardtable.solver.families.bitboard import Bitboard, bits
from cardtable.solver.families.sequence.ranks import Ranks
from cardtable.solver.search.budget import Budget

TURN = 0  # a step that turns the stock; any other is the bit of a card to play
_NODES_PER_REPORT = 1000
_NEVER = 1 << 20
_RANK_BITS = 4


class LastPass:
    """A position is just the cards left, the rank on top, and how deep the stock has been drawn."""

    def __init__(self, board: Bitboard, ranks: Ranks, budget: Budget) -> None:
        self._board, self._ranks, self._budget = board, ranks, budget
        # Cards that cover nothing are alike but for rank, provided that all must go.
        self._distinct = board.covering if board.needed == board.cards else board.cards
        self._playable = [tuple(filter(None, (board.of_rank[r] for r in near))) for near in ranks.neighbours]
        width = board.size.bit_length()
        # What playing a card does: its rank, its part of the key, its relief to the margins, and what it may free.
        self._effects = {
            card: (
                rank,
                (card if card & self._distinct else 1 << board.size + rank * width) << _RANK_BITS,
                ranks.demand[rank] if card & board.needed else 0,
                board.beneath[card],
            )
            for card, rank in board.rank.items()
        }

    def steps(self, left: int, free: int, top: int, stock: Sequence[int]) -> list[int] | None:
        playable, effects, distinct, needed = self._playable, self._effects, self._distinct, self._board.needed
        supply, zero, spend, last = self._ranks.supply, self._ranks.zero, self._budget.spend, len(stock)
        # The least depth at which each position failed. Deeper is never better, since drawing is always allowed.
        failed_at: dict[int, int] = {}
        failed = failed_at.get
        steps: list[int] = []
        countdown = _NODES_PER_REPORT

        def wins(left: int, free: int, key: int, top: int, depth: int, margins: int) -> bool:
            nonlocal countdown
            countdown -= 1
            if not countdown:
                countdown = _NODES_PER_REPORT
                spend(_NODES_PER_REPORT)
            first_depth, untried, limit = depth, free, -1
            while True:
                margins -= supply[top]
                choices = 0
                for of_rank in playable[top]:
                    if cards := untried & of_rank:
                        # A card that could have been played at a lesser depth gains nothing by waiting.
                        untried ^= cards
                        # Swapping two cards of a rank in a line is harmless if the one put off covers nothing.
                        choices |= cards & distinct or cards & -cards
                while choices:
                    card = choices & -choices
                    choices ^= card
                    rank, weight, relief, beneath = effects[card]
                    if failed(key + weight + rank, _NEVER) <= depth:
                        continue
                    after = margins + relief
                    if after & zero != zero:
                        continue
                    rest, opened = left ^ card, free ^ card
                    for below, covers in beneath:
                        if not rest & covers:
                            opened |= below
                    if not rest & needed or wins(rest, opened, key + weight, rank, depth, after):
                        steps.extend([card, *[TURN] * (depth - first_depth)])
                        return True
                    failed_at[key + weight + rank] = depth
                if depth == last or not untried or margins & zero != zero:
                    return False
                if limit < 0:
                    # Once a card is drawn the old top is forgotten, so all ways here share the rest.
                    limit = failed(key, _NEVER)
                    if depth < limit:
                        failed_at[key] = depth
                if depth >= limit:
                    return False
                top = stock[depth]
                depth += 1

        margins = zero + supply[top] + sum(supply[rank] for rank in stock)
        for card in bits(left):
            rank, _, relief, _ = effects[card]
            margins += supply[rank] - relief
        try:
            won = not left & needed or (margins & zero == zero and wins(left, free, 0, top, 0, margins))
        finally:
            failed_at.clear()  # `wins` refers to itself, so this would wait for the garbage collector
        spend(_NODES_PER_REPORT - countdown + left.bit_count())
        return steps[::-1] if won else None
