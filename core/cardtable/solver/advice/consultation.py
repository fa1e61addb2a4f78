"""The questions about one position, and their answers in words. Only the `known_…` methods never block."""

from __future__ import annotations

import time
from typing import Any

from cardtable.errors import CardtableError
from cardtable.games import notation
from cardtable.language.phrases import counted
from cardtable.model.moves import Move
from cardtable.play.session import Session
from cardtable.solver.advice.answers import Hint, LastWinnable, Outlook, WinningLine
from cardtable.solver.advice.dispatch import Dispatcher, failure_message
from cardtable.solver.advice.knowledge import Knowledge, ways_along
from cardtable.solver.serialization import PlainMove, plain_moves, real_moves
from cardtable.solver.worker import WorkerLost

_WON = "The game is won."
_WINNABLE = "This game can be won."
_UNWINNABLE = "This game cannot be won from here."
_STEPS_LOOKED_BACK = 100


class Consultation:
    """Holds the session as it stood when asked, so that play may go on meanwhile."""

    def __init__(self, session: Session, knowledge: Knowledge, dispatcher: Dispatcher, *, auto: bool) -> None:
        self._ruleset, self._deal, self._steps = session.ruleset, session.deal, session.steps
        self._knowledge, self._dispatcher, self._auto = knowledge, dispatcher, auto
        self._now = len(self._steps) - 1
        self._position = session.position

    def known_outlook(self, index: int | None = None) -> Outlook | None:
        index = self._now if index is None else index
        step, lost = self._steps[index], self._knowledge.lost
        if step.status == "won":
            return Outlook("winnable", _WON)
        if step.position in self._knowledge.ways:
            return Outlook("winnable", _WINNABLE)
        # Whatever follows a lost position is lost.
        earlier = self._steps[max(index - _STEPS_LOOKED_BACK, 0) : index + 1] if lost else []
        if step.status == "lost" or any(each.position in lost for each in reversed(earlier)):
            return Outlook("unwinnable", _UNWINNABLE)
        return None

    def known_hint(self) -> Hint | None:
        status = self._steps[-1].status
        if status != "playing":
            return Hint(None, False, _WON if status == "won" else f"No move is left. {_UNWINNABLE}")
        if way := self._knowledge.ways.get(self._position):
            [move] = real_moves(self._ruleset, [way.move])
            return Hint(move, True, f"{notation.spoken(self._position, move)}.")
        return None

    def known_line(self) -> WinningLine | None:
        if way := self._knowledge.ways.get(self._position):
            return WinningLine("winnable", way.rest, f"This game can be won in {counted(way.left, 'move')}.")
        outlook = self.known_outlook()
        return outlook and WinningLine(outlook.verdict, [], outlook.message)

    def outlook(self, seconds: float, index: int | None = None) -> Outlook:
        index = self._now if index is None else index
        if known := self.known_outlook(index):
            return known
        knowledge, position = self._knowledge, self._steps[index].position
        tried, why = knowledge.undecided.get(position, (0, ""))
        if tried < seconds:
            try:
                verdict, proof, why = self._ask("judge", self._played(index), seconds, self._auto)
            except (WorkerLost, CardtableError) as error:
                return Outlook("unknown", failure_message(error))
            if verdict == "winnable":
                knowledge.learn(ways_along(self._ruleset, position, *proof))
            elif verdict == "unwinnable":
                knowledge.lost.add(position)
            else:
                knowledge.undecided[position] = seconds, why
        return self.known_outlook(index) or Outlook("unknown", f"The solver cannot tell: {why}.")

    def hint(self, seconds: float) -> Hint:
        outlook = self.outlook(seconds)
        if known := self.known_hint():
            return known
        move = self._guess()
        if move is None:
            return Hint(None, False, f"Every move leads back to a position you have seen. {outlook.message}")
        return Hint(move, False, f"{notation.spoken(self._position, move)}. That is a guess. {outlook.message}")

    def line(self, seconds: float) -> WinningLine:
        outlook = self.outlook(seconds)
        return self.known_line() or WinningLine("unknown", [], outlook.message)

    def last_winnable(self, seconds_each: float, seconds: float) -> LastWinnable:
        """Bisects the history: all before a winnable position are winnable, and all after a lost one are lost."""
        deadline, ways = time.monotonic() + seconds, self._knowledge.ways
        won = max((index for index, step in enumerate(self._steps) if step.position in ways), default=-1)
        lost, trouble = self._now + 1, ""
        open_ = list(range(won + 1, lost))
        while open_ and time.monotonic() < deadline:
            index = open_[-1] if open_[-1] == self._now else open_[len(open_) // 2]
            outlook = self.outlook(seconds_each, index)
            if outlook.verdict == "winnable":
                won = index
            elif outlook.verdict == "unwinnable":
                lost = index
            else:
                trouble = outlook.message
            open_ = [each for each in open_ if won < each < lost and each != index]
        return LastWinnable(won if 0 <= won < self._now else None, self._last_winnable_words(won, lost, trouble))

    def _last_winnable_words(self, won: int, lost: int, trouble: str) -> str:
        if won == self._now:
            return _WON if self._steps[-1].status == "won" else "This game can still be won from here."
        if lost == 0:
            return "This deal could not be won from the start."
        if won < 0:
            return f"No position in this game was proved winnable. {trouble}".strip()
        where = f"{counted(self._now - won, 'move')} back" + ("" if won else ", at the deal")
        if lost == won + 1:
            mistake = self._steps[lost].text
            return f"The last winnable position was {where}. Move {lost}, {mistake}, lost the game."
        return f"The last position proved winnable was {where}. The solver cannot tell whether a later one was."

    def _guess(self) -> Move | None:
        try:
            moves = real_moves(self._ruleset, self._ask("guess_move", self._played(self._now), self._auto))
        except (WorkerLost, CardtableError):
            return self._steps[-1].legal[0]
        return moves[0] if moves else None

    def _played(self, index: int) -> list[PlainMove]:
        return plain_moves(self._ruleset, (step.move for step in self._steps[: index + 1] if step.move))

    def _ask(self, task: str, *arguments: object) -> Any:
        # The deal is sent where it will do, since a rule's `extra` may be an object that cannot be.
        first = self._steps[0].position
        start = self._deal if first.extra is not None and first == self._ruleset.start(self._deal) else first
        return self._dispatcher.ask(self._ruleset, task, start, *arguments)
