"""Files of format 2, which every later release must open whole."""

import shutil
from datetime import date
from pathlib import Path

import pytest

from tests.storage.test_saves import edit_store

FIXTURES = Path(__file__).parent / "format-2"


@pytest.fixture
def stored(home):
    shutil.copy(FIXTURES / "settings.toml", home)
    edit_store(home, (FIXTURES / "store.sql").read_text("utf-8"))


@pytest.fixture
def app(stored, start):
    app = start()
    yield app
    assert app.take_notices() == []


def test_its_saves_resume(app):
    sessions = {each.game: app.resume(app.game(each.game)) for each in app.saved_games()}
    assert [(name, each.deal.number, each.moves, each.score) for name, each in sessions.items()] == [
        ("timed", 617, ["Ah-f1", "Ad-f2", "draw"], 29),
        ("gentle", 2, ["draw", "draw"], 0),
        ("piramide", 33834750, ["draw"], 0),
        ("klondike-vegas", 617, ["Ah-f1"], -47),
        ("pyramid", 1, ["draw", "Ah+Qh"], -50),
    ]
    assert (sessions["timed"].times, sessions["timed"].can_redo) == ([12, 24, 36, 48], True)
    assert (sessions["piramide"].difficulty, sessions["klondike-vegas"].balance) == ("easy", -94)
    assert sessions["gentle"].options.wrap
    assert app.last_saved(app.game("tripeaks")).solution_shown


def test_its_records_add_up(app):
    assert [(each.game, *each[2:10], app.records.balance(each)) for each in app.statistics()] == [
        ("gentle", "Standard rules", 1, 0, 0, 0, 0, None, None, None),
        ("golf", "points.cards_played = 3", 1, 0, 0, 0, 0, 3, None, None),
        ("klondike-vegas", "Standard rules", 1, 0, 0, 0, 0, None, None, -94),
        ("piramide", "Standard rules", 2, 1, 0, 0, 1, 31, 120.073, None),
        ("poker-squares", "target = 0", 1, 0, 0, 0, 0, 17, None, None),
        ("tripeaks", "Standard rules", 2, 2, 1, 1, 1, 113, 127.5, None),
    ]


def test_its_recent_games_can_be_dealt_again(app):
    recent = [game for record in app.statistics() for game in app.records.details(record).recent]
    assert [(each.game, each.outcome, each.score, each.moves, bool(each.day)) for each in recent] == [
        ("gentle", "given up", None, 1, True),
        ("golf", "lost", 3, 17, True),
        ("klondike-vegas", "given up", None, 2, True),
        ("piramide", "lost", 22, None, False),
        ("piramide", "won", 31, None, False),
        ("poker-squares", "scored", 17, 25, True),
        ("tripeaks", "assisted", 121, 49, True),
        ("tripeaks", "won", 113, 51, True),
    ]
    assert app.records.deal_again(recent[1]).deal.number == 1
    assert str(app.records.deal_again(recent[5]).deal).startswith("Kh 8s 2d Qs 4c")


def test_its_daily_deals_are_kept(app):
    assert app.records.days_won() == {date(2026, 12, 23)}  # the next day's solution was shown
    daily = app.actions.daily(app.game("tripeaks"), date(2026, 12, 24))
    assert (daily.done, daily.result().session.deal.number) == (True, 937092082)


def test_its_facts_are_remembered(app):
    assert [game.id for game in app.library.favourites()] == ["yukon", "timed"]
    assert [game.name for game in app.library.recent()[:3]] == ["Gentle Golf", "Città a tempo", "Piramide"]
    assert [bool(app.introduction(app.new_game(app.game(name), 1))) for name in ("spider", "yukon")] == [False, True]
    assert [app.new_game(app.game("freecell"), deal).assisted for deal in (1, 2)] == [True, False]


@pytest.mark.parametrize(("new_id", "holder"), [("other", "other"), ("twin", "timed")])
def test_its_preset_follows_a_new_id_but_not_a_siblings(stored, start, home, new_id, holder):
    (home / "settings.toml").write_text(f'[presets.{new_id}]\ngame = "klondike"\nname = "Città a tempo"\n', "utf-8")
    assert start().saved_games()[0].game == holder


@pytest.mark.parametrize("game", ["timed", "klondike"])
def test_its_export_opens_with_or_without_the_preset(start, home, game):
    if game == "timed":
        shutil.copy(FIXTURES / "settings.toml", home)
    app = start()
    session = app.import_game(FIXTURES / "export.json")
    assert (session.ruleset.game.id, session.moves, session.score) == (game, ["Ah-f1", "Ad-f2", "draw"], 29)
    assert (session.times, session.can_redo, app.take_notices()) == ([12, 24, 36, 48], True, [])
