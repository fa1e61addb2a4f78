"""What an author sees: `play --watch` in the window, and `plugin preview` beside it."""

import subprocess
import sys

from PIL import Image, ImageChops, ImageStat

from tests.plugins.authoring import hook, write_game

RENAMED = hook("games", "return [ct.Game('mine', 'New', setup, options=Mine)]")
CANNOT_BE_SHOWN = """
from dataclasses import replace

class Lines(ct.PerLine):
    "Nothing."
    def points(self, cards): return 0
    def name(self, cards): return 1 / 0

def setup(table, options, plain=setup):
    return replace(plain(table, options), scoring=[Lines([table.piles_of("tableau")])])
"""


def test_an_error_is_shown_with_its_line_until_it_is_mended(window, home):
    write_game(home / "plugins", "mine")
    driver = window(ready=False)
    driver.shell.start(driver.app.start_watching("mine", 5, {}))
    driver.ready()
    write_game(home / "plugins", "mine", "1 / 0")
    assert "(mine.py, line 20)" in driver.says()
    write_game(home / "plugins", "mine", RENAMED)
    driver.frame()
    assert (driver.layers.dialogs, driver.session.ruleset.game.name, driver.session.deal.number) == ([], "New", 5)
    assert driver.ui.wanted_in is not None


def test_a_game_that_deals_but_cannot_be_shown_gives_way_to_the_launcher_until_it_is_mended(window, home):
    write_game(home / "plugins", "mine")
    driver = window(ready=False)
    driver.shell.start(driver.app.start_watching("mine", 5, {}))
    write_game(home / "plugins", "mine", CANNOT_BE_SHOWN)
    assert "ZeroDivisionError" in driver.says()
    driver.keys("Esc")
    assert "Search games" in driver.says()
    write_game(home / "plugins", "mine", RENAMED)
    driver.frame()
    assert driver.session.ruleset.game.name == "New"


def test_a_preview_looks_like_the_window_and_loads_no_pyglet(window, exact_cards, tmp_path):
    shown = window("pyramid", 3, settings='window = "800x600"\nanimation = "off"\ntable = "red"').sharp().picture()
    script = "import sys; sys.modules['pyglet'] = None; from cardtable_frontends.cli import main; sys.exit(main())"
    arguments = ["plugin", "preview", "pyramid", "--deal", "3", "--size", "800x600", "--out", str(tmp_path / "p.png")]
    subprocess.run([sys.executable, "-c", script, *arguments], check=True)
    with Image.open(tmp_path / "p.png") as preview:
        difference = ImageChops.difference(preview, shown).convert("L")
    # The felt's grain is left out, and edges are smoothed in another way.
    assert ImageStat.Stat(difference).mean[0] < 2
    assert sum(difference.histogram()[48:]) < 100
