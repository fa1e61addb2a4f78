"""Replays a game in a second process, as resuming a save does. Strings hash differently there."""

from cardtable.play.session import Session
from cardtable.solver import tasks
from cardtable.solver.remote import SOLVER, run_task
from cardtable.solver.serialization import GameNotFound, plain_moves, serialize
from cardtable.testing.report import Violation
from cardtable.workers.process import WorkerError
from cardtable.workers.worker import Worker


class AnotherProcess:
    def __init__(self) -> None:
        self._worker = Worker(SOLVER)

    def check_replay(self, session: Session) -> None:
        """Passes over a game of built-in parts, and one whose code only this process has."""
        ruleset = session.ruleset
        if not ruleset.hand_written:
            return
        played = plain_moves(ruleset, [step.move for step in session.steps if step.move])
        try:
            there = run_task(self._worker, serialize(ruleset), "cards_along", session.deal, played)
        except GameNotFound:
            return
        except WorkerError as error:
            raise Violation(f"The game could not be replayed in another process. {error}") from error
        if there != tasks.cards_along(ruleset, lambda: False, session.deal, played):
            raise Violation(
                "Playing the same deal and moves in another process moved other cards, so saves would not resume. "
                "Avoid hash() and the order of a set; shuffle with cardtable.shuffled."
            )

    def close(self) -> None:
        self._worker.end()
