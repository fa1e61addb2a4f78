"""The conformance suite: plays a game at random, and checks at every position what each game must uphold."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from random import Random
from traceback import walk_tb
from typing import Any

from cardtable.errors import CardtableError, PluginError
from cardtable.games.game import Game
from cardtable.games.ruleset import Ruleset
from cardtable.language import capitalized
from cardtable.language.messages import in_english
from cardtable.model import Move
from cardtable.options.models import is_preference
from cardtable.play.session import Session
from cardtable.plugins.catalog import Catalog
from cardtable.solver.tasks import SOLVER
from cardtable.storage.folders import find_folders
from cardtable.testing import appearance, invariants, resuming, secrecy, watchdog, winning
from cardtable.testing.report import Failure, Report, Violation
from cardtable.tracebacks import plugin_line, summarize
from cardtable.workers.worker import Worker

_AT_EVERY_POSITION = {
    "determinism": invariants.check_purity,
    "legality": invariants.check_legality,
    "notation": invariants.check_notation,
    "secrecy": secrecy.check_secrecy,
    "layout": appearance.check_cards_fit,
}
_SHARE_FOR_OTHER_OPTIONS = 4  # a game under each other option is this many times shorter
_SECONDS_A_MOVE = 7.25  # on the game's clock, so that a timed score is exercised, and always alike
_DEALS_FOR_WARNINGS = (1, 2, 3)


def check_game(
    game: Game | str, *, options: Mapping[str, Any] | None = None, deals: Iterable[int] = range(1, 6), moves: int = 120
) -> Report:
    """Put a game, or the installed game with this id, through every check.

    Each deal is played for at most `moves` moves under `options`. Then a shorter game is played for each other value
    that an option offers. The play is seeded, so a failure comes back on every run.
    """
    suite = _Suite(_installed(game) if isinstance(game, str) else game)
    chosen, numbers = dict(options or {}), list(deals)
    if not numbers or moves < 0:
        raise CardtableError("A check needs at least one deal, and a number of moves from 0.")
    try:
        with in_english(), watchdog.watching(lambda: suite.positions):
            suite.run(chosen, numbers, moves)
    except watchdog.Stuck as error:
        line = plugin_line(reversed(list(walk_tb(error.__traceback__))))
        suite.fail("runs", f"The game's code was stuck for {watchdog.STUCK_AFTER:g} seconds {line}".strip() + ".")
    finally:
        suite.worker.end()
    return Report(suite.game.id, tuple(suite.failures.values()), suite.positions, tuple(suite.warnings))


def assert_conforms(
    game: Game | str, *, options: Mapping[str, Any] | None = None, deals: Iterable[int] = range(1, 6), moves: int = 120
) -> None:
    """As `check_game`, but raises AssertionError with the report if any check fails."""
    __tracebackhide__ = True  # pytest then shows the caller's line
    if not (report := check_game(game, options=options, deals=deals, moves=moves)).passed:
        raise AssertionError(report)


def _installed(name: str) -> Game:
    """Packages come first, so that a project's tests do not run the player's own plugins."""
    with suppress(CardtableError):
        return Catalog().game(name)
    return Catalog(find_folders().plugins).game(name)


def _other_options(ruleset: Ruleset, chosen: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    current = ruleset.options.model_dump(mode="json")
    for key, setting in ruleset.game.settings().items():
        if key not in chosen and key != "deals" and not is_preference(type(ruleset.options), key):
            values = [False, True] if setting.is_switch else [choice.value for choice in setting.choices]
            yield from ({**chosen, key: value} for value in values if value != current[key])


class _Suite:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.failures: dict[str, Failure] = {}
        self.warnings: list[str] = []
        self.positions = 0
        self._traffic = winning.Traffic()
        self.worker = Worker(SOLVER)
        self._place = Failure(game.id, "", "")  # the options, deal and moves that have been reached

    def run(self, chosen: Mapping[str, Any], deals: list[int], moves: int) -> None:
        if not (ruleset := self.ruleset(chosen)):
            return
        self.examine(ruleset, chosen, deals, moves)
        with self._checking("runs"):
            starts = (ruleset.start(ruleset.deal(number)) for number in _DEALS_FOR_WARNINGS)
            found = [list(winning.obstacles(ruleset, start, self._traffic)) for start in starts]
            # An unlucky deal is no fault of the game's.
            self.warnings = found[0] if all(found) else []
        for other in _other_options(ruleset, chosen):
            # A combination that the game's own validators refuse is not a failure.
            with suppress(CardtableError):
                if varied := self.ruleset(other):
                    self.examine(varied, other, deals[:1], moves // _SHARE_FOR_OTHER_OPTIONS)

    def ruleset(self, options: Mapping[str, Any]) -> Ruleset | None:
        """None if the game's code fails. Bad options raise CardtableError."""
        self._place = Failure(self.game.id, "", "", options)
        try:
            return self.game.ruleset(**options)
        except PluginError as error:
            self.fail("runs", str(error))
            return None

    def examine(self, ruleset: Ruleset, options: Mapping[str, Any], deals: list[int], moves: int) -> None:
        with self._checking("runs"):
            invariants.check_method_names(ruleset)
        with self._checking("help"):
            appearance.check_help(ruleset)
        with self._checking("layout"):
            appearance.check_table(ruleset)
        for deal in map(ruleset.deal, deals):
            self._place = Failure(self.game.id, "", "", options, deal.number)
            with self._checking("runs"):
                self._play(Session(ruleset, deal), self.game.ruleset(**options), moves)

    def _play(self, session: Session, second_ruleset: Ruleset, moves: int) -> None:
        chance = Random(session.deal.number)
        twin = Session(second_ruleset, session.deal)
        while self._sound(session, chance):
            with self._checking("determinism"):
                invariants.check_twin(session, twin)
            if not session.legal or len(session.moves) >= moves:
                with self._checking("saving"):
                    resuming.check_saving(session)
                # Starting a process is the slowest check, so it waits until the others pass.
                if session.moves and not self.failures:
                    with self._checking("determinism"):
                        invariants.check_replay(session, self.worker)
                return
            move = _choice(session, chance)
            self._place = replace(self._place, moves=(*self._place.moves, session.text(move)))
            invariants.play_at(session, move, _SECONDS_A_MOVE * len(session.steps))
            self._traffic.watch(session.ruleset.piles, session.steps[-2].position, session.position)
            with self._checking("undo"):
                invariants.check_undo(session)

    def _sound(self, session: Session, chance: Random) -> bool:
        """Check the present position, and say whether it is fit to play on from."""
        self.positions += 1
        try:
            invariants.check_conservation(session)
        except Violation as violation:
            self.fail("conservation", str(violation))
            return False
        for name, check in _AT_EVERY_POSITION.items():
            if name not in self.failures:
                with self._checking(name):
                    check(session, Random(chance.random()))
        return True

    @contextmanager
    def _checking(self, check: str) -> Iterator[None]:
        try:
            yield
        except Violation as violation:
            self.fail(check, str(violation))
        except (Exception, SystemExit) as error:
            self.fail("runs", f"{capitalized(summarize(error))}.")

    def fail(self, check: str, message: str) -> None:
        self.failures.setdefault(check, replace(self._place, check=check, message=message))


def _choice(session: Session, chance: Random) -> Move:
    """Mostly a move that looks good, since aimless play seldom gets far into a game."""
    if chance.random() < 0.3:
        return chance.choice(session.legal)
    return max(session.legal, key=lambda move: (move.rule.appeal(session.position, move), chance.random()))
