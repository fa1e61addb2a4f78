"""Replays a game in a second process, as resuming a save does. Text hashes and sets of text differ there."""

from __future__ import annotations

from cardtable.play.session import Session
from cardtable.solver import tasks
from cardtable.solver.serialization import GameNotFound, plain_moves, recipe_for
from cardtable.solver.worker import Worker, WorkerLost
from cardtable.testing.report import Violation


class AnotherProcess:
    def __init__(self) -> None:
        self._worker = Worker(background=False)

    def check_replay(self, session: Session) -> None:
        """Passes over a game of stock parts, and one whose code only this process has."""
        ruleset = session.ruleset
        recipe = recipe_for(ruleset)
        if recipe.assembled:
            return
        played = plain_moves(ruleset, [step.move for step in session.steps if step.move])
        try:
            there = self._worker.run_there(recipe, "cards_along", session.deal, played)
        except (GameNotFound, WorkerLost):
            return
        if there != tasks.cards_along(ruleset, lambda: False, session.deal, played):
            raise Violation(
                "Playing the same deal and moves in another process moved other cards, so saves would not resume. "
                "Avoid hash() and the order of a set; shuffle with cardtable.shuffled."
            )

    def close(self) -> None:
        self._worker.reap()
