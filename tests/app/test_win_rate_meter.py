"""The win rate of options that are being edited."""

import time
from contextlib import closing

import pytest

from cardtable.solver import solve
from cardtable.solver.advice import sampling
from tests.cli.runner import terminal
from tests.plugins.authoring import FAILS_IN_PLAY, write_game

DEALS = 30


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(sampling, "_MOST_DEALS", DEALS)


def finished(meter):
    deadline = time.monotonic() + 120
    while not meter.done:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return meter.reading


def share_won(ruleset):
    return sum(solve(ruleset, deal).verdict == "winnable" for deal in range(1, DEALS + 1)) / DEALS


def test_the_meter_compares_edited_rules_with_those_in_force_on_the_same_deals(start):
    app = start("[presets.mine]\ngame = 'piramide'\nwrap = false\n")
    game = app.game("mine")
    before, after = share_won(game.ruleset()), share_won(game.ruleset(wrap=True))
    assert before < after
    with closing(app.win_rate_meter(game)) as meter:
        assert finished(meter)[2:] == ((before, before), None)
        meter.measure({"wrap": True})
        reading = finished(meter)
        assert reading[2:] == ((after, after), before)
        assert f"{after:.0%} of deals can be won, against {before:.0%} before." in reading.headline
        assert reading.detail.startswith("30 deals tried, ±")
        meter.measure({"tutor": True, "deals": "winnable", "points.stock_bonus": 3, "card_points": 5})
        assert meter.reading[2:] == ((before, before), None)


def test_a_game_that_fails_is_explained(start, home):
    write_game(home / "plugins", "mine", FAILS_IN_PLAY)
    app = start()
    with closing(app.win_rate_meter(app.game("mine"))) as meter:
        reading = finished(meter)
    assert (reading.headline, reading.bounds) == ("The win rate cannot be measured.", None)
    assert "third draw" in reading.detail


def test_the_terminal_measures_a_change_without_making_it_and_saves_a_preset(start):
    lines = ["odds wrap off", "options", "set wrap off", "preset Strict Piramide", "menu", "strict piramide"]
    out = terminal(*lines, arguments="play piramide --deal 1").out
    assert "of deals can be won, against" in out
    assert "wrap is true." in out
    assert "Strict Piramide, deal" in out
    app = start()
    assert app.options(app.game("strict-piramide")).wrap is False
