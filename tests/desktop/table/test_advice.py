"""Dead ends, the two kinds of hint, and graded deals, at the table."""

import json

from cardtable_frontends.desktop.table import advice
from tests.cli.runner import FAULTS

STUCK = "No useful moves are left"
CHOICES = {"undo", "last winnable", "restart", "new", "keep playing"}


def offered(driver):
    driver.frame()
    return CHOICES & set(driver.ui.regions)


def test_a_dead_end_is_announced_until_the_player_chooses(window):
    driver = window("klondike", 7)
    *moves, last = json.loads((FAULTS / "dead-klondike.json").read_text())["moves"]
    for move in moves:
        driver.session.play(move)
    for choice in "undo", "keep playing":
        assert STUCK not in driver.says()
        driver.play(last)
        driver.until(lambda: offered(driver) == CHOICES)
        assert STUCK in driver.says() and not driver.session.clock.running
        if choice == "keep playing":
            driver.keys("D")
            assert driver.session.moves[-1] == "redeal" and offered(driver) == CHOICES
        driver.click(choice)
        assert not offered(driver)
    driver.keys("D")
    assert not offered(driver)
    driver.keys("Ctrl+N")
    assert "kept until you move" not in driver.says()
    assert [(record.played, record.won) for record in driver.app.statistics("klondike")] == [(1, 0)]


def test_a_change_of_language_at_a_dead_end_does_not_end_the_game(window):
    driver = window("klondike", 7)
    for move in json.loads((FAULTS / "dead-klondike.json").read_text())["moves"]:
        driver.session.play(move)
    driver.until(lambda: offered(driver) == CHOICES).click("keep playing")
    driver.choose("options", "preferences")
    driver.click("page:Display", "language:it")
    assert "Preferenze" in driver.says()
    assert driver.app.statistics("klondike") == []


def test_the_menus_choose_fair_hints_and_easy_deals(window):
    driver = window("piramide", 3)
    driver.choose("options", "hints", "hints fair")
    driver.keys("H")
    driver.until(lambda: driver.scene.hint)
    assert "cannot be won" not in driver.says()
    driver.choose("game", "deals", "deals easy")
    driver.until(lambda: driver.session.difficulty == "easy")
    assert "Easy" in driver.says()


def test_a_solution_that_is_playing_waits_for_a_pause(window, monkeypatch):
    monkeypatch.setattr(advice, "_PAUSE_BETWEEN_MOVES", 0)
    driver = window("piramide", 5)
    driver.keys("Ctrl+P")
    driver.until(lambda: driver.session.moves).choose("game", "pause")
    made = driver.session.moves
    assert "Paused" in driver.says() and driver.session.moves == made
    driver.click("resume")
    driver.until(lambda: "Solved." in driver.says())
