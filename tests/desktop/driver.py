"""Drives the real window through pyglet's own events, under headless EGL or on a display."""

import subprocess
import sys
import time
from functools import cache

import pyglet

from cardtable import App, Pick
from cardtable.testing import arrange
from cardtable_frontends.desktop import conventions
from cardtable_frontends.desktop.launch import open_window

_PROBE = """
import pyglet
pyglet.options.headless = {}
pyglet.options.shadow_window = False
import pyglet.window
pyglet.window.Window(50, 50, visible=False, config=pyglet.gl.Config(major_version=3, minor_version=3))
"""
_SYMBOLS = {"Enter": "RETURN", "Esc": "ESCAPE", ",": "COMMA"}


@cache
def can_open_windows():
    """Chooses headless EGL if it works, else the display. Tried in a child, as pyglet can only choose once."""
    for headless in [True, False] if sys.platform == "linux" else [False]:
        if subprocess.run([sys.executable, "-c", _PROBE.format(headless)], capture_output=True).returncode == 0:
            pyglet.options.headless = headless
            return True
    return False


class Driver:
    def __init__(self, game=None, deal=None, **options):
        self.app = App()
        session = None
        if game:
            chosen = self.app.catalog.game(game)
            self.app.override_options(chosen, options)
            session = self.app.new_game(chosen, deal)
        self.window = open_window(self.app, session)
        self.shell = self.window.shell
        self.services, self.ui, self.layers = self.shell.services, self.shell.ui, self.shell.layers
        self.heard = []
        self.services.sounds.play = self.heard.append
        self.frame()

    @property
    def table(self):
        return self.shell.commands.table

    @property
    def session(self):
        return self.shell.commands.table.session

    @property
    def scene(self):
        return self.table.scene

    def send(self, event, *arguments):
        pyglet.event.EventDispatcher.dispatch_event(self.window.native, event, *arguments)

    def frame(self):
        """Makes a frame but leaves it unpainted, as painting in software is most of a test's time."""
        self.shell.resize(self.window._pixels(), self.window.density)
        self.shell.frame()
        assert not self.services.failures, self.services.failures

    def until(self, condition, seconds=120):
        deadline = time.monotonic() + seconds
        self.frame()
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting; the window says {self.says()!r}"
            time.sleep(0.02)
            self.frame()
        return self

    def ready(self):
        """Waits for cards to draw with, and for them to come to rest."""
        self.until(lambda: self.services.art.sheet and self.services.art.progress is None)
        self.frame()
        self.until(lambda: not self.table or time.perf_counter() >= self.scene.sprites.rest_at)
        self.frame()
        return self

    def sharp(self):
        """Waits also for the deck to be drawn at the size of the table's cards."""
        return self.ready().until(lambda: not self.services.art.update()).ready()

    def says(self):
        self.frame()
        return " ".join(self.ui.canvas.texts)

    def picture(self):
        return self.window.screenshot()

    def pixel(self, point):
        scale = self.ui.scale
        return round(point[0] * scale), round(self.ui.pixels[1] - point[1] * scale)

    def hover(self, point):
        self.send("on_mouse_motion", *self.pixel(point), 0, 0)

    def drag(self, start, end, *, release=True):
        self.hover(start)
        self.send("on_mouse_press", *self.pixel(start), 1, 0)
        if end != start:
            self.send("on_mouse_drag", *self.pixel(end), 0, 0, 1, 0)
        if release:
            self.send("on_mouse_release", *self.pixel(end), 1, 0)

    def click_at(self, point):
        self.drag(point, point)

    def right_click(self, point, *, release=True):
        self.send("on_mouse_press", *self.pixel(point), 4, 0)
        if release:
            self.send("on_mouse_release", *self.pixel(point), 4, 0)

    def lay_out(self, game, **piles):
        """Puts a position made by hand on the table."""
        self.shell.commands.show_table(arrange(self.app.ruleset(self.app.game(game)), **piles))
        return self.ready()

    def click(self, *region_ids):
        for region_id in region_ids:
            self.shell.update_regions()
            region = self.ui.regions[region_id]
            if region.reveal:
                region.reveal(region.box)
                self.shell.frame()
            self.click_at(self.ui.regions[region_id].visible.centre)

    def choose(self, menu, *items):
        self.click(f"menu {menu}", *(f"item {item}" for item in items))

    def keys(self, *names):
        from pyglet.window import key

        control = key.MOD_COMMAND if conventions.MAC else key.MOD_CTRL
        for name in names:
            *held, last = name.split("+")
            modifiers = sum({"Ctrl": control, "Shift": key.MOD_SHIFT, "Alt": key.MOD_ALT}[each] for each in held)
            self.send("on_key_press", getattr(key, _SYMBOLS.get(last, last.upper())), modifiers)

    def type(self, text):
        for letter in text:
            if letter.isascii() and letter.isalpha():
                self.keys(letter.upper())
            self.send("on_text", letter)

    def resize(self, width, height):
        native = self.window.native
        if pyglet.options.headless:
            native._width, native._height = width, height  # a headless window ignores set_size
        else:
            native.set_size(width, height)
        self.send("on_resize", width, height)

    def point_of(self, pick):
        """A place near the top left of a card, which shows in every kind of fan."""
        box = self.scene.layout.box_of(pick)
        return box.x + 3, box.y + 3

    def pick_of(self, card):
        piles = self.session.view.piles.items()
        return next(
            Pick(pile, len(cards) - at) for pile, cards in piles for at, c in enumerate(cards) if str(c) == card
        )

    def click_card(self, card):
        self.click_at(self.point_of(self.pick_of(card)))

    def play(self, text):
        """Makes a move with the mouse, as its gesture asks."""
        move = self.session.ruleset.parse(self.session.position, text)
        start = self.point_of(Pick(move.source, max(move.size, 1)))
        if move.rule.gesture == "carry":
            self.drag(start, self.scene.layout.top(move.target).centre)
        else:
            self.click_at(start)
        for pile in move.piles[1:]:
            if self.table and self.scene.controller.selected:  # a pair, a group, or a card with a choice of places
                self.click_at(self.point_of(Pick(pile)))

    def drawn_table(self):
        """The faces that the sprites show or are turning to, pile by pile."""
        piles = {pile: {} for pile in self.session.ruleset.piles}
        for sprite in self.scene.sprites.all.values():
            piles[sprite.place[0]][sprite.place[1]] = sprite.face
        return {pile: tuple(faces[index] for index in range(len(faces))) for pile, faces in piles.items()}

    def close(self):
        self.window.shut()
