"""Makes a winning line fit to watch. Every change is played through the real rules before it is kept."""

from collections import defaultdict, deque
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from cardtable.games.ruleset import Ruleset
from cardtable.model import Card, Move, Pile, Position
from cardtable.solver.families.building.game import BuildingGame
from cardtable.solver.search.budget import Budget, OutOfBudget

_WORK_PER_MOVE = 2


class _Play(NamedTuple):
    """A move named by its cards, so that it can be found again when they lie elsewhere."""

    move: Move
    card: Card | None  # None for the stock's moves
    base: Card | None


def polished(game: BuildingGame, start: Position, line: list[Move], budget: Budget) -> list[Move]:
    """The line without its detours. A win is in hand, so running out of budget only ends the polishing."""
    draft = _Draft(game.outline.ruleset, start, line, budget)
    with suppress(OutOfBudget):
        while draft.straighten():
            pass
    line = [play.move for play in draft.plays]
    if game.waste and game.redeals_freely and game.draw and game.draw.count == 1:
        return min(line, _in_fewer_passes(game, draft) or line, key=len)
    return line


class _Draft:
    def __init__(self, ruleset: Ruleset, start: Position, line: Sequence[Move], budget: Budget) -> None:
        self._ruleset, self._budget = ruleset, budget
        self.positions = [start]
        self.plays: list[_Play] = []
        for move in line:
            self.plays.append(_named(self.positions[-1], move))
            self.positions.append(ruleset.after(self.positions[-1], move))

    def straighten(self) -> bool:
        """Where a card moves twice, try moving it once, late or early. Says whether the line grew shorter."""
        plays, before = self.plays, len(self.plays)
        for first in reversed(range(before)):
            card = plays[first].card if first < len(plays) else None
            if card is None:
                continue
            second = next((later for later in range(first + 1, len(plays)) if plays[later].card == card), None)
            if second is not None:
                between, last = plays[first + 1 : second], plays[second]
                if not self._replace(first, second, [*between, last]):
                    self._replace(first, second, [last, *between])
        return len(plays) < before

    def _replace(self, first: int, last: int, instead: Sequence[_Play]) -> bool:
        """Swap a stretch of the line for other plays, if they are legal and end in the same position."""
        position, plays, positions = self.positions[first], [], []
        for play in instead:
            move = _found_again(position, play)
            if move is None:
                break
            if move.source != move.target:
                plays.append(play._replace(move=move))
                positions.append(position)
                position = self._ruleset.after(position, move)
        else:
            if position == self.positions[last + 1]:
                self.plays[first : last + 1], self.positions[first : last + 1] = plays, positions
                return True
        self._budget.spend(_WORK_PER_MOVE * (len(plays) + 1))
        return False


def _named(position: Position, move: Move) -> _Play:
    return _Play(move, move.card(position), move.onto(position)) if move.size else _Play(move, None, None)


def _found_again(position: Position, play: _Play) -> Move | None:
    """The play as a legal move, or as one from a pile to itself if the card already lies where it should."""
    (rule, source, _, target), card, base = play
    piles = position.piles
    if card is None:
        return play.move if rule.refusal(position, play.move) is None else None
    if card not in piles[source]:
        source = next(pile for pile in rule.ruleset.piles if card in piles[pile])
    depth = piles[source].index(card)
    if piles[source][depth - 1] == base if depth else base is None and source == target:
        return Move(rule, source, 0, source)
    if base is not None:
        target = next((pile for pile in rule.targets if position.top(pile) == base), None)
    if target is None or target == source or position.top(target) != base or source not in rule.sources:
        return None
    move = Move(rule, source, len(piles[source]) - depth, target)
    liftable = depth >= position.face_down(source) and move.size <= rule.most_cards(position, source)
    return move if liftable and rule.refusal(position, move) is None else None


def _in_fewer_passes(game: BuildingGame, draft: _Draft) -> list[Move] | None:
    """Drawing one at a time, play each card the first time it comes up with its place ready."""
    ruleset, position = game.outline.ruleset, draft.positions[0]
    # Plays that change the same pile keep their order.
    queues: dict[Pile, deque[int]] = defaultdict(deque)
    changed: dict[int, list[Pile]] = {}
    for index, (before, after) in enumerate(pairwise(draft.positions)):
        if draft.plays[index].card:
            piles = [pile for pile in ruleset.piles if before.piles[pile] != after.piles[pile] and pile != game.waste]
            changed[index] = piles
            for pile in piles:
                queues[pile].append(index)
    line, idle = [], 0
    while changed and idle <= len(ruleset.pack):
        for index in sorted({queue[0] for queue in queues.values() if queue}):
            move = draft.plays[index].move
            is_next = all(queues[pile][0] == index for pile in changed[index])
            if is_next and _found_again(position, draft.plays[index]) == move:
                idle = 0
                for pile in changed.pop(index):
                    queues[pile].popleft()
                break
        else:
            move, idle = game.outline.turn(position), idle + 1
            if move.rule.refusal(position, move) is not None:
                return None
        line.append(move)
        position = ruleset.after(position, move)
    return line if ruleset.goal.reached(position) else None
