"""Playing one's own way."""

import tomllib

import pytest

from cardtable import Pick
from cardtable.solver import solve
from cardtable_frontends.desktop.widgets.menu import Item, with_access_keys

FELT = (400, 540)


def test_the_dialogs_switches_apply_at_once_and_are_settings(window, home):
    driver = window("klondike", 1)
    [stock] = driver.session.ruleset.piles_of("stock")
    assert "Time 0:00 Score 0 Moves 0" in driver.says()
    driver.choose("options", "preferences")
    driver.click("page:Display", "left_handed", "show_score", "show_clock", "text_size:larger")
    driver.keys("Esc", "D")
    assert "Moves 1" in driver.says()
    assert not {"Score", "Time"} & set(driver.ui.canvas.texts)
    assert driver.ui.scale > 1.3
    assert driver.scene.layout.slots[stock].x > driver.ui.canvas.box.centre[0]
    driver.close()
    assert tomllib.loads((home / "settings.toml").read_text())["app"]["left_handed"] is True


def test_a_right_click_lets_go_or_else_sends_cards_home(window):
    driver = window("freecell", 1).lay_out("freecell", t1="9c 2h", t2="9d Ah", t3="9h As", t4="Ac", t5="Ad Kd")
    driver.right_click(driver.point_of(driver.pick_of("As")))
    assert len(driver.session.moves) == 1
    driver.scene.controller.select(driver.pick_of("Kd"))
    driver.right_click(FELT)
    assert (len(driver.session.moves), driver.scene.controller.selected) == (1, None)
    driver.right_click(FELT)
    assert len(driver.session.moves) == 4
    driver.keys("U")
    driver.app.set_preference("right_click_home", False)
    driver.right_click(FELT)
    assert len(driver.session.moves) == 1


def test_autoplay_is_in_the_options_menu(window):
    driver = window("klondike", 1)
    driver.choose("options", "autoplay")
    driver.keys("D")
    assert driver.session.position.total(driver.session.ruleset.piles_of("foundation")) > 0


def test_with_a_double_click_to_move_one_click_only_selects(window):
    driver = window("freecell", 1, settings='window = "800x600"\nanimation = "off"\nclick_to_move = "double"')
    driver.click_card("9c")
    driver.click_card("6s")
    assert (driver.session.moves, driver.scene.controller.selected) == ([], driver.pick_of("6s"))
    driver.click_at(driver.scene.layout.slots[driver.session.ruleset.piles_of("cell")[2]].centre)
    assert driver.session.moves == ["6s-c3"]
    point = driver.point_of(driver.pick_of("9c"))
    driver.click_at(point)
    driver.click_at(point)
    assert len(driver.session.moves) == 2
    driver.scene.controller.select(driver.pick_of("2h"))
    driver.click_card("2h")
    driver.click_card("2h")
    assert len(driver.session.moves) == 3


def test_pause_stops_the_clock_and_hides_the_cards(window):
    driver = window("klondike", 1)
    driver.keys("D", "P", "D")
    centre = driver.scene.layout.box_of(Pick(driver.session.ruleset.piles_of("tableau")[0])).centre
    red, green, _blue = driver.picture().getpixel(centre)
    assert green > red + 10
    assert (driver.session.clock.running, driver.session.moves) == (False, ["draw"])
    driver.click_at(FELT)
    driver.frame()
    assert driver.session.clock.running


def test_a_finish_that_is_routine_asks_nothing_and_wins_unaided(window):
    driver = window("freecell", 1)
    for move in solve(driver.session.ruleset, 1).moves:
        if driver.app.actions.finish_is_early(driver.session):
            driver.session.play(move)
    driver.until(lambda: "tool finish" in driver.ui.regions).click("tool finish")
    driver.until(lambda: "Your first win" in driver.says())
    assert not driver.session.assisted


def test_finish_is_offered_from_the_deal_of_an_open_game_and_asks_first(window):
    driver = window("freecell", 1)
    driver.until(lambda: "tool finish" in driver.ui.regions).keys("F", "Enter")
    assert (driver.layers.dialogs, driver.session.moves, driver.session.assisted) == ([], [], False)
    driver.click("tool finish", "confirm finish")
    driver.until(lambda: "does not add to your streak" in driver.says())


def test_a_game_introduces_itself_once(window, introductions):
    driver = window("klondike", 1)
    assert "Win by bringing all 52 cards to the foundations. Columns are built down" in driver.says()
    driver.click("got it")
    assert "Win by" not in driver.says()
    driver.close()
    assert "Win by" not in window("klondike", 2).says()


@pytest.mark.parametrize("game", ["golf", "freecell"])
def test_the_introduction_fits_between_the_piles_of_a_small_window(window, introductions, game):
    driver = window(game, 1)
    assert "How to play" in driver.says()
    (card,) = (region.box for name, region in driver.ui.regions.items() if name.startswith("panel at"))
    assert not any(map(card.overlap, driver.scene.layout.taken()))


def test_on_a_full_table_the_introduction_leaves_the_top_of_every_card_in_view(window, introductions):
    driver = window("pyramid", 1)
    assert "Remove pairs that total thirteen" in driver.says()
    (strip,) = (region.box for name, region in driver.ui.regions.items() if name.startswith("panel at"))
    assert not any(strip.overlap(box.top_part(0.75 * box.height)) for box in driver.scene.layout.taken())
    driver.keys("H")
    driver.until(lambda: driver.scene.hint)
    assert "Remove pairs that total thirteen" not in driver.says()


def test_the_introduction_makes_way_while_a_hint_is_worked_out(window, introductions):
    driver = window("wall", 1)
    assert "Got it" in driver.says()
    driver.keys("H")
    assert "Got it" not in driver.says() and not driver.scene.hint


def test_a_change_of_language_applies_at_once_and_the_game_goes_on(window):
    driver = window()
    driver.click("play klondike")
    driver.ready().keys("D", "F1", "Esc")
    driver.choose("options", "preferences")
    driver.click("page:Display", "language:it")
    assert {"Preferenze", "Lingua", "Partita"} <= set(driver.says().split())
    driver.keys("Esc", "D", "Ctrl+G")
    assert "Search games" not in driver.says()
    assert "2 mosse" in driver.says()


def test_alt_keys_follow_the_translated_names():
    names = {"file": "File", "game": "Partita", "solver": "Analisi", "help": "Aiuto", "options": "\u9078\u9805"}
    menus = with_access_keys([Item(name, label) for name, label in names.items()])
    assert [menu.keys[0] for menu in menus] == ["Alt+F", "Alt+P", "Alt+A", "Alt+I", "Alt+O"]
