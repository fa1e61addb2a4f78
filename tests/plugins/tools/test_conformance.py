"""The conformance suite, proved against games that are each broken in one way."""

import itertools
import random
import shlex
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal

import pytest
from pydantic import Field, field_validator

import cardtable as ct
from cardtable.frontend import typed_value
from cardtable.testing import CHECKS, Failure, assert_conforms, check_game
from tests.core.playing import played
from tests.plugins.authoring import write_game


def game(
    draw: type[ct.Draw] = ct.Draw,
    *,
    terms: Sequence[type[ct.Term]] = (),
    extra: Callable[[ct.Table, Any], Any] = lambda table, options: None,
    copies_of_rule: int = 1,
    goal: type[ct.Clear] = ct.Clear,
    **declared: Any,
) -> ct.Game:
    def setup(table: ct.Table, options: ct.Options) -> ct.Rules:
        stock, waste, columns = table.stock((0, 0)), table.waste((1, 0)), table.columns(4, (0, 1.2))
        table.deal(columns, 4, face_down=1)
        extra(table, options)
        rules = [*(ct.UpOrDown(columns, waste) for _ in range(copies_of_rule)), draw(stock, waste)]
        return ct.Rules(rules, goal=goal(columns), scoring=[term() for term in terms])

    return ct.Game("mine", "Mine", setup, **{"summary": "Short.", "help": "Four columns.", **declared})


class Burns(ct.Draw):
    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        after, waste = super().apply(position, move), self.targets[0]
        return after.with_cards({waste: after.cards(waste)[-3:]})


class Copies(ct.Draw):
    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        return position.with_cards({self.targets[0]: position.cards(self.stock)[-1:]})


class Shuffles(ct.Draw):
    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        cards = position.cards(self.stock)
        return super().apply(position.with_cards({self.stock: random.sample(cards, len(cards))}), move)


class Crashes(ct.Draw):
    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        return super().apply(position, move) if len(position.cards(self.stock)) > 32 else {}["missing"]


class Peeks(ct.Draw):
    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        top = position.top(self.stock)
        return "The next card is a spade." if top and top.suit == "s" else super().refusal(position, move)


class AnswersFalse(ct.Draw):
    def refusal(self, position: ct.Position, move: ct.Move) -> Any:
        return False


class CountsDraws(ct.Draw):
    drawn = 0

    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        return "Enough." if self.drawn >= 3 else None

    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        self.drawn += 1
        return super().apply(position, move)


class KeepsAList(ct.Draw):
    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        return super().apply(position, move).with_extra([1])


class TwoWords(ct.Draw):
    word = "turn over"


class Misspelt(ct.Draw):
    def apeal(self, position: ct.Position, move: ct.Move) -> int:
        return 1


class American(ct.UpOrDown):
    def neighbors(self, rank: int, other: int) -> bool:
        return rank == other


class NeverReached(ct.Clear):
    def reached(self, position: ct.Position) -> Any:
        super().reached(position)


class Undescribed(ct.Term):
    pass


class KeepsOwnScore(ct.Term):
    """A point a move."""

    moves = 0

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        self.moves += 1
        return ct.Tally(self.moves)


class ScoresTheNextCard(ct.Term):
    """The rank of the stock's top card."""

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        return ct.Tally(turn.after.top(self.ruleset.piles[0]).rank)


class ScoresTheTime(ct.Term):
    """A point for each tick of a clock."""

    ticks = itertools.count()

    def start(self, position: ct.Position) -> ct.Tally:
        return ct.Tally(next(self.ticks))


class ScoresTheHour(ct.Term):
    """A point for each hour since 1970."""

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        return ct.Tally(int(time.time() / 3600))


class ScoresAPreference(ct.Term):
    """A point without the tutor."""

    def start(self, position: ct.Position) -> ct.Tally:
        return ct.Tally(int(not self.ruleset.options.tutor))


class ScoresTheSeconds(ct.Term):
    """A point for each millisecond of play."""

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        return ct.Tally(int(turn.seconds * 1000))


class ListsNothing(ct.Draw):
    def moves_to_try(self, position: ct.Position) -> list[ct.Move]:
        return []


class Spins(ct.Draw):
    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        while True:
            with suppress(Exception):
                sum(range(100))


class Sized(ct.Options):
    size: Literal["small", "large"] = Field("small", description="How big.")


class Drifting(ct.Options):
    size: int = Field(100, description="How big.")

    @field_validator("size")
    @classmethod
    def doubled(cls, size: int) -> int:
        return size * 2


class Unexplained(ct.Options):
    size: int = 1


BROKEN = {
    "a card vanishes": (game(Burns), "conservation", "vanished"),
    "a card is copied": (game(Copies), "conservation", "twice"),
    "a rule shuffles": (game(Shuffles), "determinism", "a second time changed the position"),
    "the score follows a clock": (game(terms=[ScoresTheTime]), "determinism", "changed the score"),
    "a position holds a list": (game(KeepsAList), "determinism", "immutable"),
    "a rule crashes": (game(Crashes), "runs", "KeyError: 'missing'"),
    "one option crashes": (game(options=Sized, extra=lambda _, o: {"small": 1}[o.size]), "runs", 'size="large"'),
    "a method is misspelt": (game(Misspelt), "runs", 'Did you mean "appeal"?'),
    "a built-in part's own method is misspelt": (
        game().derive("mine", "Mine", parts={ct.UpOrDown: American}),
        "runs",
        'Did you mean "neighbours"?',
    ),
    "the goal gives no answer": (game(goal=NeverReached), "legality", "NeverReached.reached() returned None"),
    "a refusal is no sentence": (game(AnswersFalse), "legality", "returned False"),
    "a rule keeps state": (game(CountsDraws), "undo", "legal moves"),
    "a term keeps state": (game(terms=[KeepsOwnScore]), "undo", "another score"),
    "two rules allow one move": (game(copies_of_rule=2), "notation", "2 different moves"),
    "a move is two words": (game(TwoWords), "notation", "not one word"),
    "options drift": (game(options=Drifting), "saving", "options changed"),
    "the score reads the clock": (game(terms=[ScoresTheHour]), "saving", "reads the clock (test_conformance.py, line"),
    "the score reads a preference": (
        game(terms=[ScoresAPreference]),
        "saving",
        "the score. It depends on a preference",
    ),
    "a rule leaves a move unlisted": (game(ListsNothing), "legality", "accepted but not listed"),
    "a rule peeks": (game(Peeks), "secrecy", "the legal moves"),
    "the score peeks": (game(terms=[ScoresTheNextCard]), "secrecy", "the score"),
    "piles overlap": (game(extra=lambda table, _: table.cells(1, (1.5, 0))), "layout", '"waste" and "cell" overlap'),
    "a pile is in a fan's way": (game(extra=lambda table, _: table.cells(1, (0, 2.5))), "layout", "overlap"),
    "a pile is far away": (game(extra=lambda table, _: table.cells(1, (60, 0))), "layout", "so far apart"),
    "a fan has no room": (game(extra=lambda t, _: t.deal(t.columns(1, (5, 0), room=1), 3)), "layout", "no room"),
    "there is no help": (game(help=" "), "help", "the game's help"),
    "a term is not described": (game(terms=[Undescribed]), "help", "describe() for Undescribed"),
    "an option is not described": (game(options=Unexplained), "help", 'the option "size"'),
}


def test_the_game_that_is_not_broken_passes() -> None:
    assert_conforms(game(terms=[ScoresTheSeconds]), deals=[1, 2], moves=30)


def test_a_rule_that_never_returns_is_stopped(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr("cardtable.testing.watchdog.STUCK_AFTER", 0.4)
    [failure] = check_game(game(Spins)).failures
    assert ("stuck for 0.4 seconds (test_conformance.py, line" in failure.message, failure.moves) == (True, ("draw",))


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_game_fails_the_right_check(fault: str) -> None:
    broken, check, words = BROKEN[fault]
    failures = {failure.check: failure for failure in check_game(broken, deals=[1, 2], moves=15).failures}
    assert words in str(failures[check])


def test_every_check_is_proved() -> None:
    assert {check for _, check, _ in BROKEN.values()} == set(CHECKS)


def test_a_failure_gives_the_deal_and_moves_that_show_it() -> None:
    [failure] = check_game(game(Burns), deals=[5]).failures
    session = played(ct.Session(game(Burns).ruleset(), failure.deal), " ".join(failure.moves))
    assert session.position.total(session.ruleset.piles) < 52
    with pytest.raises(AssertionError, match=f'cardtable replay mine --deal 5 --moves "{" ".join(failure.moves)}"'):
        assert_conforms(game(Burns), deals=[5])


def test_a_failures_command_gives_its_options_as_they_are_typed() -> None:
    options = {"redeals": "unlimited", "clear_bonus": [5, 1], "points": {"cards_left": -2}}
    settings = shlex.split(Failure("pyramid", "runs", "", options).command)[6::2]
    assert {key: typed_value(text) for key, text in (each.split("=", 1) for each in settings)} == options


def test_a_bad_option_is_the_callers_fault() -> None:
    with pytest.raises(ct.CardtableError, match="no setting"):
        check_game("golf", options={"nonsense": 1})


SHUFFLING = """
import random

class Draw(ct.Draw):
    "Click the stock to shuffle it and draw."
    def apply(self, position, move):
        cards = list(position.cards(self.stock))
        {}
        return super().apply(position.with_cards({{self.stock: cards}}), move)
"""


@pytest.mark.parametrize(
    ("shuffle", "failed"),
    [("cards = ct.shuffled(cards)", []), ("random.Random(hash(str(cards))).shuffle(cards)", ["determinism"])],
)
def test_a_shuffle_must_be_the_same_in_another_process(shuffle, failed, folder, monkeypatch) -> None:
    monkeypatch.delenv("PYTHONHASHSEED", raising=False)
    write_game(folder, "in-a-file", SHUFFLING.format(shuffle))
    assert [failure.check for failure in check_game("in-a-file", deals=[1], moves=10).failures] == failed


class Documented(ct.Draw):
    """Click the stock."""


class Heir(Documented):
    WORD = "draw"

    def appeals(self) -> int:
        return 1

    def most_cards(self, position: ct.Position, source: ct.Pile) -> int:
        return self.appeals()


def test_a_part_may_inherit_its_help_and_have_names_like_ours() -> None:
    assert_conforms(game(Heir), deals=[1], moves=5)
