"""Everything in the window, with no pyglet in it: the screen in view, the dialogs over it, and what they share."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from cardtable import CardtableError, Session
from cardtable.app.application import App
from cardtable.errors import summarize
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.card_art import CardArt
from cardtable_frontends.desktop.commands import Commands
from cardtable_frontends.desktop.dialogs import window_size
from cardtable_frontends.desktop.dialogs.decks import draw_deck_state
from cardtable_frontends.desktop.graphics.canvas import Canvas
from cardtable_frontends.desktop.input import Input
from cardtable_frontends.desktop.launcher import Launcher
from cardtable_frontends.desktop.menus import TITLES, menus_of
from cardtable_frontends.desktop.settings_watch import SettingsWatch
from cardtable_frontends.desktop.sound import Sounds
from cardtable_frontends.desktop.table.screen import TableScreen
from cardtable_frontends.desktop.widgets.dialog import Dialog, Message
from cardtable_frontends.desktop.widgets.menu import MenuBar
from cardtable_frontends.desktop.widgets.ui import Layer, Ui

if TYPE_CHECKING:
    from cardtable.solver import Advisor

_ROOMY = (1280, 860)  # in points; in a larger window the interface grows too
_CRAMPED = (780, 560)  # and in a smaller one it shrinks
_LAUNCHER_FELT = theme.rgb(0x17523A)


class Host(Protocol):
    """What the desk needs of its window."""

    @property
    def screen_size(self) -> tuple[int, int]: ...
    def set_size(self, size: tuple[int, int]) -> None: ...
    def dragged_size(self) -> tuple[int, int] | None: ...
    def set_full_screen(self, full: bool) -> None: ...
    def set_title(self, title: str) -> None: ...
    def clipboard(self) -> str: ...
    def redraw(self, delay: float = 0) -> None: ...
    def quit(self) -> None: ...


class Desk:
    def __init__(self, app: App, host: Host) -> None:
        self.app, self.host = app, host
        self.ui = Ui()
        self.art = CardArt(app)
        self.input = Input(self)
        self.commands = Commands(self)
        self.menu = MenuBar(lambda: menus_of(self))
        self.screen = Layer()
        self.hidden = False
        self.options_changes = 0  # lets pictures of games know when they are out of date
        self.failures: list[BaseException] = []  # faults of ours that were shown to the player
        self._dialogs: list[tuple[Dialog, str]] = []  # each with the focus to go back to
        self.sounds = Sounds(app.folders.cache)
        self._sounds_due: list[tuple[float, str]] = []
        self._changed = True
        self._settings = SettingsWatch(self)

    def start(self, session: Session | None) -> None:
        if session:
            self.show_table(session)
        else:
            self.show_launcher()
        self._update_art()
        self.art.load_preferred()
        window_size.settle_at_launch(self)

    @cached_property
    def advisor(self) -> Advisor:
        from cardtable.solver import Advisor

        return Advisor(self.app.folders.plugins)

    def close(self) -> None:
        self._settings.follow()
        if (size := self.host.dragged_size()) and not self._settings.window_was_edited:
            window_size.remember(self.app, size)
        self.app.close()
        for dialog in self.dialogs:
            dialog.close()
        self.art.close()
        self.sounds.close()
        if "advisor" in vars(self):
            self.advisor.close()

    # Screens and dialogs

    @property
    def table(self) -> TableScreen | None:
        return self.screen if isinstance(self.screen, TableScreen) else None

    @property
    def dialogs(self) -> list[Dialog]:
        return [dialog for dialog, _ in self._dialogs if dialog.is_open]

    @property
    def layer(self) -> Layer:
        """The one that takes input."""
        return self.menu if self.menu.is_open else [self.screen, *self.dialogs][-1]

    def show_launcher(self) -> None:
        self._leave_table()
        self.screen = Launcher(self)
        self.host.set_title("Cardtable")

    def show_table(self, session: Session) -> None:
        self._leave_table()
        self.screen = TableScreen(self, session)
        self.host.set_title(f"{' '.join(session.ruleset.game.name.split())} - Cardtable")
        self._run_clock()
        if session.touched:
            self._settings.tell_of_kept_rules()

    def _leave_table(self) -> None:
        self.ui.focus = ""
        if table := self.table:
            self.screen = Layer()
            table.close()
            self.app.leave(table.session)

    def open(self, dialog: Dialog) -> None:
        self.layer.cancel()
        self._forget_closed_dialogs()
        self._dialogs.append((dialog, self.ui.focus))
        self.ui.focus = ""

    def _forget_closed_dialogs(self) -> None:
        while self._dialogs and not self._dialogs[-1][0].is_open:
            self.ui.focus = self._dialogs.pop()[1]

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        self._run_clock()

    def _run_clock(self) -> None:
        """The clock stops while the window is minimized or a dialog is open."""
        if table := self.table:
            in_play = table.session.touched and table.session.status == "playing"
            table.session.clock.run(in_play and not self.hidden and not self.dialogs)

    def sound(self, name: str, delay: float = 0) -> None:
        self._sounds_due.append((time.monotonic() + delay, name))

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Whatever goes wrong is said in a dialog, and play goes on."""
        try:
            yield
        except CardtableError as error:
            self.tell("That did not work", str(error))
        except Exception as error:
            self.failures = [*self.failures[-9:], error]
            self.tell("Something went wrong", f"{summarize(error)}. Your game is saved.")

    def tell(self, title: str, text: str) -> None:
        if not any(isinstance(dialog, Message) and dialog.message == text for dialog in self.dialogs):
            self.open(Message(title, text))

    def _tell_notices(self) -> None:
        if notices := [*self.app.take_notices(), *self.art.notices]:
            self.art.notices.clear()
            problems = self.app.settings_notices()
            if others := [notice for notice in notices if notice not in problems]:
                self.tell("Please note", "\n\n".join(others))
            if len(others) < len(notices):
                self._settings.tell_problems()

    # Frames

    def resize(self, pixels: tuple[int, int], density: float) -> None:
        def times(size: tuple[int, int]) -> float:
            return min(pixels[0] / size[0], pixels[1] / size[1])

        scale = max(min(max(density, times(_ROOMY)), times(_CRAMPED)), 0.4)
        if (pixels, scale) != (self.ui.pixels, self.ui.scale):
            self.ui.pixels, self.ui.scale, self._changed = pixels, scale, True

    def changed(self) -> None:
        self._changed = True
        self.host.redraw()

    def compose_if_changed(self) -> None:
        self._settings.follow()
        if self._changed:
            self.frame(shown=False)

    def frame(self, *, shown: bool = True) -> Canvas:
        ui = self.ui
        ui.begin(shown=shown)
        self._settings.follow()
        self._changed = False
        self._tell_notices()
        self._forget_closed_dialogs()
        self._run_clock()
        before = self.screen, self.layer
        ui.canvas.felt(theme.FELT if self.table else _LAUNCHER_FELT)
        self._update_art()
        self._draw(self.screen)
        draw_deck_state(ui, self)
        if not self.menu.is_open:
            self.menu.draw_titles(ui, TITLES)
        for layer in [*self.dialogs, *([self.menu] if self.menu.is_open else [])]:
            self._draw(layer)
        self._play_due_sounds()
        if before != (self.screen, self.layer):
            self._changed = True
            ui.again()
        return ui.canvas

    def _update_art(self) -> None:
        with self.guarded():
            if self.table:
                self.art.want(self.table.spread.card_pixels)
            aspect = self.art.aspect
            if self.art.update() or self.art.notices or aspect != self.art.aspect:
                self.ui.again(0.05)

    def _draw(self, layer: Layer) -> None:
        self.ui.live = layer is self.layer
        with self.guarded():
            try:
                layer.draw(self.ui)
            except Exception:
                # It would only fail again in the next frame.
                if isinstance(layer, Dialog):
                    layer.close()
                elif layer is self.table:
                    self.show_launcher()
                raise

    def _play_due_sounds(self) -> None:
        sounds, self._sounds_due = self._sounds_due, []
        for when, name in sounds:
            if (wait := when - time.monotonic()) > 0:
                self._sounds_due.append((when, name))
                self.ui.again(wait)
            elif self.app.preferences.audio:
                self.sounds.play(name)
