"""What the table shows, and where."""

import pytest
from PIL import ImageChops, ImageStat

from cardtable import Box
from tests.cli.runner import playthrough


def crop(picture, box):
    return picture.crop((box.x, box.y, box.right, box.bottom))


def changed(before, after):
    left, top, right, bottom = ImageChops.difference(before, after).getbbox()
    return Box(left, top, right - left, bottom - top)


def wrong_pair(driver):
    driver.click_card("4c")
    driver.click_card("5c")


@pytest.mark.parametrize(
    ("answer", "dialogs", "said"), [("ok", 1, True), ("use notes", 0, True), ("messages off", 0, False)]
)
def test_pyramid_names_the_rule_in_a_dialog_that_offers_to_stop(window, answer, dialogs, said):
    driver = window("pyramid", 1)
    wrong_pair(driver)
    assert driver.heard[-1] == "refuse"
    assert "A pair must total 13" in driver.layers.top.message
    driver.click(answer)
    wrong_pair(driver)
    assert (len(driver.layers.dialogs), "A pair must total 13" in driver.says()) == (dialogs, said)


def test_elsewhere_a_refusal_is_a_note_beside_the_card(window):
    driver = window("piramide", 1)
    driver.resize(1920, 1080)
    driver.keys("D")
    driver.session.clock.run(False)
    driver.app.set_preference("show_clock", False)
    before = driver.picture()
    driver.click_card("Qh")
    card = driver.scene.layout.box_of(driver.pick_of("Qh")).scaled(driver.ui.scale)
    assert not driver.layers.dialogs
    assert changed(before, driver.picture()).overlap(card.grown(20))


def test_a_game_lost_with_every_card_placed_names_the_goal_that_was_missed(window):
    driver = window("poker-squares", 1)
    while driver.session.legal:
        driver.session.play(driver.session.legal[0])
    assert "hands worth at least 70 points" in driver.says()


def test_a_game_lost_with_redeals_left_says_why_and_keeps_their_place_in_view(window):
    cards, moves = playthrough("pyramid", "lost")
    driver = window("pyramid", cards)
    for move in moves:
        driver.session.play(move)
    assert driver.session.view.redeals_left > 0
    assert "A redeal could bring up no pair." in driver.says()
    [hand] = driver.session.ruleset.piles_of("stock")
    [panel] = (region.box for region in driver.ui.regions.values() if region.id.startswith("panel"))
    assert not panel.overlap(driver.scene.layout.slots[hand])


def test_piramide_has_no_count_of_redeals_and_about_describes_it(window):
    driver = window("piramide", 1)
    assert "Redeals" not in driver.says()
    driver.choose("help", "about")
    assert "one rank up or down" in driver.says()
    assert "MIT" in driver.layers.top.message


def test_spider_counts_its_deals(window):
    driver = window("spider", 1)
    assert "5 deals left" in driver.says()
    driver.keys("D", "D", "D", "D")
    assert "1 deal left" in driver.says()


def test_a_hint_shows_a_ghost_where_the_card_would_land(window):
    driver = window("klondike", 1)
    before, layout = driver.picture(), driver.scene.layout
    driver.scene.hint = move = driver.session.ruleset.parse(driver.session.position, "Jd-t3")
    foot = layout.landing(move.target, 1)[0].bottom_part(12).grown(-8, -2)
    assert min(ImageStat.Stat(crop(before, foot)).mean) < 80 < min(ImageStat.Stat(crop(driver.picture(), foot)).mean)


def test_blocked_cards_are_shaded_and_the_right_button_shows_one_whole(window):
    driver = window("spider", 1).lay_out("spider", t1="9c 4h 8s 7s", t2="9d")

    def paper(card):
        box = driver.scene.layout.box_of(driver.pick_of(card)).top_part(14).grown(-6, -3)
        return crop(driver.picture(), box).convert("L").getextrema()[1]

    assert paper("4h") < 220 < paper("8s")
    before = driver.picture()
    driver.right_click(driver.point_of(driver.pick_of("9c")), release=False)
    assert changed(before, driver.picture()).height >= driver.scene.layout.card_height
    driver.send("on_mouse_release", 0, 0, 4, 0)
    assert driver.picture() == before
    driver.scene.focus.set(driver.pick_of("7s"))
    driver.keys(*["Shift+Up"] * 4, "Shift+Down")
    assert list(map(str, driver.table.pointer.lifted)) == ["4h"]
    driver.keys("Esc")
    assert not driver.table.pointer.lifted
    driver.app.set_preference("shade_blocked", False)
    assert paper("4h") > 220


def test_a_very_long_column_gives_every_rank_and_counts_its_backs(window):
    faces = " ".join(rank + suit for suit in "cdh" for rank in "A23456789T")
    driver = window("spider", 1).lay_out("spider", t1=f"Js Js Qs Qs Ks Ks Kc Kd Kh Qc Qd | {faces} Jc", t2="Qh")
    driver.frame()
    assert (driver.ui.canvas.texts.count("10"), driver.ui.canvas.texts.count("11")) == (3, 1)
