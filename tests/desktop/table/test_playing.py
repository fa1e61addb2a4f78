import pytest
from PIL import ImageChops

from cardtable import Pick
from cardtable.solver import Query, solve
from tests.cli.runner import PLAYTHROUGHS

ANIMATED = 'window = "800x600"\nanimation = "slow"'


def playthrough(game, status):
    return next(each for each in PLAYTHROUGHS if (each["game"], each["status"], each["options"]) == (game, status, {}))


@pytest.mark.parametrize("game", ["piramide", "pyramid"])
@pytest.mark.parametrize(("status", "panel"), [("won", "You won!"), ("lost", "No moves left")])
def test_a_game_is_played_to_its_end_by_mouse(window, game, status, panel):
    case = playthrough(game, status)
    driver = window(game, case["cards"])
    for move in case["moves"].split():
        driver.play(move)
    assert (driver.session.status, driver.session.score) == (status, case["score"])
    assert panel in driver.says()
    driver.click("new")
    assert driver.session.moves == []
    [record] = driver.app.statistics(game)
    assert (record.played, record.won) == (1, status == "won")


def test_clicks_during_animation_all_count_and_the_celebration_can_be_skipped(window):
    case = playthrough("pyramid", "won")
    driver = window("pyramid", case["cards"], settings=ANIMATED)
    for move in case["moves"].split():
        driver.play(move)
    assert driver.session.status == "won"
    assert "Choose game" not in driver.says()
    driver.click_at((400, 300))
    assert "Choose game" in driver.says()


@pytest.mark.parametrize(("game", "deal"), [("freecell", 1), ("klondike", 3), ("pyramid", 2)])
def test_a_game_is_won_by_keyboard_alone(window, game, deal):
    driver = window(game, deal)
    session, scene = driver.session, driver.scene
    solution = solve(session.ruleset, session.deal, timeout=60)

    def go_to(pick):
        for key in ["Right"] * 30 + ["Up"] * 13:
            here = scene.focus.pick(scene.layout)
            if here == pick:
                break
            if (here.pile == pick.pile) == (key == "Up"):
                driver.keys(key)
        assert scene.focus.pick(scene.layout) == pick

    driver.keys("Right")
    for text in solution.moves:
        if session.status == "won":
            break
        move = session.ruleset.parse(session.position, text)
        if move.rule.gesture == "pile":
            driver.keys("D")
            continue
        go_to(Pick(move.source, move.size))
        driver.keys("Space")
        if move.rule.gesture != "tap":
            go_to(Pick(move.target))
            driver.keys("Space")
    assert session.status == "won"


def test_a_selected_card_changes_colour_until_it_is_clicked_again(window):
    driver = window("pyramid", 1).sharp()
    before = driver.picture()
    driver.click_card("4c")
    changed = ImageChops.difference(before, driver.picture()).getbbox()
    assert changed[2] - changed[0] == pytest.approx(driver.scene.layout.card_width, abs=16)
    driver.click_card("4c")
    assert driver.picture() == before


@pytest.mark.parametrize("messages", [True, False])
def test_a_wrong_pair_beeps_and_names_the_rule_clear_of_both_cards(window, messages):
    driver = window("pyramid", 1, messages=messages, message_style="note").sharp()
    before = driver.picture()
    driver.click_card("4c")
    driver.click_card("5c")
    assert ("A pair must total 13" in driver.says()) == messages
    assert driver.heard[-1] == "refuse"
    for card in ("4c", "5c"):
        box = driver.scene.layout.box_of(driver.pick_of(card))
        corners = box.x, box.y, box.right, box.bottom
        assert driver.picture().crop(corners) == before.crop(corners)


def test_the_status_line_follows_the_game(window):
    driver = window("pyramid", 1, tutor=True)
    assert "Score \N{MINUS SIGN}52 Moves 0 Redeals left 3 Hand 24 3 removals are open." in driver.says()
    driver.play("3c+Ts")
    driver.play("draw")
    assert "Score \N{MINUS SIGN}50 Moves 2 Redeals left 3 Hand 23 2 removals are open." in driver.says()
    driver.click("tool undo", "tool undo", "tool redo")
    assert driver.session.moves == ["3c+Ts"]


def test_a_double_click_plays_one_card(window):
    driver = window("freecell", 1)
    point = driver.point_of(driver.pick_of("6s"))
    driver.click_at(point)
    driver.click_at(point)
    assert driver.session.moves == ["6s-c1"]


def test_a_card_dropped_in_the_wrong_place_goes_home(window):
    driver = window("freecell", 1)
    layout, home = driver.scene.layout, driver.pick_of("6s")
    driver.drag(driver.point_of(home), layout.box_of(driver.pick_of("9c")).centre)
    assert driver.session.moves == []
    assert "alternating colours" in driver.says()
    assert driver.scene.sprites.all[driver.session.position.top(home.pile)].target == layout.box_of(home)


def test_undo_during_a_drag_drops_nothing(window):
    driver = window("freecell", 1)
    driver.play("6s-c1")
    cell = driver.scene.layout.slots[driver.session.ruleset.piles_of("cell")[1]].centre
    driver.drag(driver.point_of(driver.pick_of("9c")), cell, release=False)
    driver.keys("Ctrl+Z")
    driver.send("on_mouse_release", *driver.pixel(cell), 1, 0)
    assert driver.session.moves == []


@pytest.mark.parametrize("size", [(480, 360), (1900, 500), (600, 1000)])
def test_cards_keep_their_shape_and_stay_on_the_table(window, size):
    driver = window("klondike", 1)
    driver.resize(*size)
    driver.until(lambda: driver.ui.pixels == size)
    layout = driver.scene.layout
    assert layout.card_width / layout.card_height == pytest.approx(5 / 7, abs=0.015)
    assert all(layout.area.union(box) == pytest.approx(layout.area) for box in layout.taken())


def test_the_deck_is_drawn_at_the_size_of_the_tables_cards(window, exact_cards):
    driver = window("pyramid", 1).sharp()
    assert driver.services.art.sheet.card_height == driver.scene.layout.card_pixels


def test_repainting_only_what_changed_gives_the_same_picture(window):
    driver = window("klondike", 3).sharp()
    for _ in range(6):
        driver.play(driver.session.text(driver.session.legal[0]))
        driver.picture()
    driver.scene.hint = driver.session.legal[0]
    driver.picture()
    driver.scene.clear_notice()
    driver.click("menu game")
    driver.picture()
    driver.keys("Esc")
    driver.session.clock.run(False)
    patched = driver.picture()
    driver.send("on_expose")
    assert driver.picture() == patched


def test_following_hints_wins_and_is_marked_as_assisted(window):
    driver = window("piramide", playthrough("piramide", "won")["cards"])
    while driver.session.status == "playing":
        driver.keys("H")
        driver.until(lambda: driver.scene.hinted)
        driver.keys("Enter")
    assert "with help" in driver.says()
    assert driver.app.statistics("piramide")[0].assisted == 1


def test_the_verdict_going_back_and_the_solution(window):
    driver = window("piramide", playthrough("piramide", "won")["cards"])
    driver.choose("solver", "verdict")
    driver.until(lambda: "Winnable" in driver.says())
    for _ in range(20):
        driver.keys("D")
    driver.until(lambda: "Cannot be won" in driver.says())
    driver.choose("solver", "last winnable")
    driver.until(lambda: "Winnable" in driver.says())
    made = len(driver.session.moves)
    assert made < 20
    driver.choose("solver", "solution")
    driver.until(lambda: len(driver.session.moves) > made + 1)
    driver.keys("Space")
    assert "Playing the solution" not in driver.says()
    assert driver.session.status == "playing"


def test_asking_to_go_back_from_a_winnable_position_is_no_help_and_costs_no_undo(window):
    cards, moves = (playthrough("piramide", "won")[key] for key in ("cards", "moves"))
    driver = window("piramide", cards, undo="single")
    driver.play(moves.split()[0])
    driver.keys("Ctrl+B")
    driver.until(lambda: "can still be won" in driver.says())
    assert (driver.session.assisted, driver.session.can_undo) == (False, True)


def test_a_card_may_be_dropped_on_the_felt_below_its_column(window):
    driver = window("klondike", 1)
    move = next(move for move in driver.session.legal if move.target and move.target.role == "tableau")
    layout, text = driver.scene.layout, driver.session.text(move)
    driver.drag(layout.top(move.source).centre, (layout.top(move.target).centre[0], layout.area.bottom - 5))
    assert driver.session.moves == [text]


def test_enter_waits_for_the_hint_that_was_asked_for(window, monkeypatch):
    monkeypatch.setattr(Query, "done", False)
    driver = window("spider", 1)
    driver.keys("Tab", "Tab", "H", "Enter")
    assert driver.session.moves == []
