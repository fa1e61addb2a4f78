"""The less usual piles and moves, by mouse and by keyboard."""

import pytest

from cardtable import Pick

PLUGIN = """
import cardtable as ct

def threes(table, options):
    places = table.piles("tableau", table.row(6, (0, 0)))
    gone = table.pile("discard", (7, 0))
    table.stock((6, 0))
    return ct.Rules([ct.Group(places, to=gone, ranks="J Q K")], goal=ct.Finish())

def medley(table, options):
    stock, waste = table.pile("stock", (0, 0), facing="top"), table.waste((1, 0))
    reserve = table.pile("reserve", (2, 0), counted=True, caption="Heel")
    home = table.pile("foundation", (3, 0))
    column = table.pile("tableau", (0, 1.3), fan="down")
    wing = table.pile("tableau", (3, 1.3), fan="left", room=3)
    table.deal(reserve, 13)
    table.deal(column, 5, face_down=4, exposed=[1])
    table.deal(wing, 6)
    sources = [stock, reserve, column, wing]
    moves = [ct.Build(sources, [column, wing]), ct.Found(sources, home, base="7"), ct.Draw(stock, waste)]
    return ct.Rules(moves, goal=ct.Gather([home]))

@ct.hookimpl
def cardtable_games():
    return [ct.Game("threes", "Threes", threes), ct.Game("medley", "Medley", medley)]
"""


@pytest.fixture
def driver(window, home):
    (home / "plugins").mkdir()
    (home / "plugins" / "odd.py").write_text(PLUGIN, encoding="utf-8")
    return window("medley", 1)


def pile(driver, name):
    return next(each for each in driver.session.ruleset.piles if each.name == name)


def test_a_caption_a_count_the_needed_rank_and_a_left_fans_ranks_are_shown(driver):
    driver.lay_out("medley", reserve="2c 3c 4c", t2="9c Td Qs", t1="Js")
    assert {"Heel", "3", "7", "9", "10"} <= set(driver.says().split())


def test_a_hand_is_named_as_soon_as_it_is_made(driver):
    driver.lay_out("poker-squares", t1="7c", stock="2c 7d")
    assert "One pair" not in driver.says()
    driver.click_at(driver.scene.layout.slots[pile(driver, "t6")].centre)
    assert "One pair" in driver.says()


def test_a_click_on_an_empty_place_fills_it(driver):
    driver.lay_out("medley", reserve="2c", t1="7d", t2="8s")
    driver.click_at(driver.scene.layout.slots[pile(driver, "foundation")].centre)
    assert driver.session.position.total(pile(driver, "foundation")) == 1


@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_the_top_of_an_open_stock_is_drawn_by_a_click_and_can_be_carried(driver, by):
    driver.lay_out("medley", stock="2c 9h 4d", t1="Ts", t2="Kd")
    stock, column = pile(driver, "stock"), pile(driver, "t1")
    driver.click_at(driver.point_of(Pick(stock)))
    if by == "mouse":
        driver.drag(driver.point_of(Pick(stock)), driver.point_of(Pick(column)))
    else:
        driver.keys("Right", "Space", "Tab", "Space")
    assert driver.session.moves[0] == "draw"
    assert str(driver.session.position.top(column)) == "9h"


@pytest.mark.parametrize("by", ["clicks", "drag", "hint"])
def test_three_cards_go_together_and_the_game_ends_with_neither_win_nor_loss(driver, by):
    driver.lay_out("threes", t1="Jc", t2="2d", t3="Kh", t5="Qs")
    if by == "hint":
        driver.keys("H")
        driver.until(lambda: len(driver.scene.hinted) == 3).keys("Enter")
    else:
        jack, king = (driver.point_of(driver.pick_of(card)) for card in ("Jc", "Kh"))
        for start, end in [(jack, king)] if by == "drag" else [(jack, jack), (king, king)]:
            driver.drag(start, end)
        assert len(driver.scene.controller.selection) == 2
        driver.click_card("Qs")
    assert "The game is over." in driver.says()
    assert "You won" not in driver.says()


def test_tab_goes_to_the_next_card_of_a_group(driver):
    driver.lay_out("threes", t1="Jc", t2="2d", t3="Kh", t4="3d", t5="Qs")
    driver.keys("Right", "Enter", "Tab", "Enter", "Tab", "Enter")
    assert len(driver.session.moves) == 1


@pytest.mark.parametrize(("game", "start"), [("accordion", "t1"), ("eagle-wing", "t1"), ("crescent", "t4")])
def test_right_goes_to_the_pile_at_the_right(driver, game, start):
    driver.shell.commands.show_table(driver.app.new_game(driver.app.game(game), 1))
    driver.ready().scene.focus.set(Pick(pile(driver, start)))
    driver.keys("Right", "Right")
    assert driver.scene.focus.pick(driver.scene.layout).pile == pile(driver, start) + 1
