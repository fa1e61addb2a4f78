"""Which part of the deck's sheet each card is painted from."""

from cardtable import Box, Card
from cardtable.model.cards import identified
from cardtable_frontends.desktop import card_art


def test_a_packs_two_jokers_look_like_no_face_no_back_and_not_each_other(window):
    driver = window("golf", 1)
    canvas, cards = driver.ui.canvas, [None, *map(Card, range(52)), *identified([Card.parse("Jo")] * 2)]
    canvas.quads.clear()
    for back in ("first", "second"):
        driver.app.set_preference("back", back)
        for card in cards:
            driver.services.art.paint(canvas, card, Box(0, 0, 100, 140))
    assert len({quad.detail for quad in canvas.quads}) == 52 + 2 + 2


def test_cards_come_back_though_the_cache_is_emptied_while_the_launcher_is_shown(window, monkeypatch):
    driver = window("golf", 1)
    before = driver.picture()
    driver.keys("Ctrl+G")
    monkeypatch.setattr(card_art, "nearest_sheet", lambda *arguments: None)
    driver.shell.commands.new_game(driver.app.game("golf"), 1)
    driver.until(lambda: driver.picture() == before)
