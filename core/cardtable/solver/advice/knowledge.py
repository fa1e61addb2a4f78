"""What has been proved about the positions of one ruleset."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import NamedTuple

from cardtable.games.ruleset import Ruleset
from cardtable.model.position import Position
from cardtable.solver.serialization import PlainMove, real_moves

_MOST_POSITIONS = 20_000
_MOVES_BETWEEN_PAUSES = 16


class Way(NamedTuple):
    """A place on a winning line."""

    move: PlainMove
    texts: Sequence[str]  # of the whole line
    left: int  # how many moves remain, this one included

    @property
    def rest(self) -> list[str]:
        return list(self.texts[-self.left :])


def ways_along(ruleset: Ruleset, position: Position, line: list[PlainMove], texts: list[str]) -> dict[Position, Way]:
    ways = {}
    for index, move in enumerate(real_moves(ruleset, line)):
        ways[position] = Way(line[index], texts, len(line) - index)
        position = ruleset.after(position, move)
        if index % _MOVES_BETWEEN_PAUSES == 0:
            time.sleep(0)  # lets the window's thread run
    return ways


class Knowledge:
    def __init__(self) -> None:
        self.ways: dict[Position, Way] = {}
        self.lost: set[Position] = set()
        self.undecided: dict[Position, tuple[float, str]] = {}  # the seconds spent in vain, and what ran out

    def learn(self, ways: dict[Position, Way]) -> None:
        """Each position keeps the shortest way known, so every hint brings the win nearer and none can loop."""
        if self.ways:
            ways = {where: way for where, way in ways.items() if way.left <= self.ways.get(where, way).left}
        # All at once, so that no hint starts down a line that is half remembered.
        self.ways.update(ways)

    @property
    def full(self) -> bool:
        return len(self.ways) + len(self.lost) + len(self.undecided) > _MOST_POSITIONS
