import os
import random

import pytest

from cardtable_frontends.desktop.dialogs import decks

EVENTS = int(os.environ.get("MONKEY_EVENTS", "2000"))  # .ci/run asks for 20,000
SEEDS = (1, 2)
KEYS = [
    *["Left", "Right", "Up", "Down", "Enter", "Space", "Tab", "Esc", "D"] * 6,
    *["Shift+Tab", "Backspace", "Delete", "Home", "End", "PageUp", "PageDown", "U", "Ctrl+Z", "Ctrl+Y", "T", "H"],
    *["Ctrl+G", "Ctrl+N", "Ctrl+R", "Ctrl+D", "Ctrl+,", "Ctrl+L", "Ctrl+B", "Ctrl+P", "F1", "F3", "F4", "F10", "Alt+O"],
    *["Ctrl+T", "A", "F", "P", "Alt+S", "Shift+Up", "Shift+Down"],
]
SIZES = [(800, 600), (480, 360), (1024, 768), (1100, 400), (500, 900)]


class Monkey:
    def __init__(self, driver, seed, monkeypatch):
        self.driver, self.chance = driver, random.Random(seed)
        deals, files = random.Random(seed), driver.shell.commands.files
        monkeypatch.setattr(random, "SystemRandom", lambda: deals)
        monkeypatch.setattr(driver.window, "clipboard", lambda: self.chance.choice(["", "617", "Ah Kd", "\n?"]))
        # It may not quit, start other programs, or write anywhere through a file dialog.
        barred = [(driver.window, "quit"), (driver.window, "set_full_screen"), (decks, "open_folder")]
        for owner, name in [*barred, (files, "export_game"), (files, "import_game")]:
            monkeypatch.setattr(owner, name, lambda *arguments: None)

    def anywhere(self):
        box = self.driver.ui.canvas.box
        return self.chance.uniform(-5, box.width + 5), self.chance.uniform(-5, box.height + 5)

    def somewhere(self):
        """Mostly on something: blind clicks would seldom get far."""
        driver, chance = self.driver, self.chance
        regions = [region.visible.centre for region in driver.ui.regions.values()]
        if driver.layers.top is driver.table and chance.random() < 0.9:
            return driver.scene.layout.top(chance.choice(driver.session.ruleset.piles)).centre
        return chance.choice(regions) if regions and chance.random() < 0.8 else self.anywhere()

    def act(self):
        driver, chance = self.driver, self.chance
        roll = chance.random()
        if roll < 0.2 and driver.layers.top is driver.table and driver.session.legal:
            driver.play(driver.session.text(chance.choice(driver.session.legal)))
        elif roll < 0.5:
            driver.click_at(self.somewhere())
        elif roll < 0.62:
            driver.drag(self.somewhere(), self.somewhere(), release=chance.random() < 0.9)
        elif roll < 0.93:
            driver.keys(chance.choice(KEYS))
        elif roll < 0.95:
            driver.send("on_text", chance.choice("a1 -,[é中"))
        elif roll < 0.975:
            driver.send("on_mouse_scroll", *driver.pixel(self.anywhere()), 0, chance.choice([-9, -1, 1, 9]))
        elif roll < 0.995:
            driver.right_click(self.somewhere(), release=chance.random() < 0.7)
        else:
            driver.resize(*chance.choice(SIZES))


def start_afresh(driver):
    driver.layers.menu.cancel()
    for dialog in driver.layers.dialogs:
        dialog.close()
    driver.app.set_preference("table", "green")  # or a picture that the monkey chose may be refused at any later time
    driver.resize(800, 600)
    driver.frame()


def assert_drawn_as_it_is(driver):
    table, layout = driver.table, driver.scene.layout
    assert driver.drawn_table() == driver.session.view.piles
    held = table.pointer.hold.keys if table.pointer.hold else []
    for key, sprite in table.scene.sprites.all.items():
        assert key in held or sprite.target == layout.boxes[sprite.place[0]][sprite.place[1]]


@pytest.mark.parametrize("seed", SEEDS)
def test_random_input_breaks_nothing(window, introductions, monkeypatch, seed):
    driver = window(settings='window = "800x600"')
    monkey, games = Monkey(driver, seed, monkeypatch), set()
    for number in range(EVENTS // len(SEEDS)):
        if number % 250 == 150:  # by itself, it may stay at one table for the whole run
            start_afresh(driver)
            driver.shell.commands.play(monkey.chance.choice(list(driver.app.catalog.games.values())))
        monkey.act()
        if number % 100 == 0:
            driver.picture()
        assert not driver.services.failures
        if driver.table:
            games.add(driver.session.ruleset.game.id)
            if driver.scene.sprites.all:
                assert_drawn_as_it_is(driver)
    assert len(games) >= 3
