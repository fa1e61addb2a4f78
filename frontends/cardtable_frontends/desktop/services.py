"""What every screen and dialog may use. It knows none of them, and has no pyglet in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Protocol

from cardtable import App, CardtableError, Setting
from cardtable.frontend import _, summarize
from cardtable_frontends.desktop.card_art import CardArt
from cardtable_frontends.desktop.table_art import TableArt
from cardtable_frontends.desktop.widgets import Ui
from cardtable_frontends.desktop.widgets.menu import MenuBar
from cardtable_frontends.desktop.widgets.stack import LayerStack

if TYPE_CHECKING:
    from cardtable_frontends.desktop.sound.sounds import Sounds


class Host(Protocol):
    """The system's window. Sizes are in points."""

    @property
    def screen_size(self) -> tuple[int, int]: ...
    def set_size(self, size: tuple[int, int]) -> None: ...
    def dragged_size(self) -> tuple[int, int] | None: ...
    def set_full_screen(self, full: bool) -> None: ...
    def set_title(self, title: str) -> None: ...
    def clipboard(self) -> str: ...
    def redraw(self, delay: float = 0) -> None: ...
    def quit(self) -> None: ...


class Services:
    def __init__(self, app: App, host: Host, menu: MenuBar) -> None:
        self.app, self.host = app, host
        self.ui = Ui()
        self.layers = LayerStack(self.ui, menu)
        self.art = CardArt(app)
        self.table_art = TableArt(app)
        self.minimized = False
        self.options_changes = 0  # tells the launcher's pictures of games when they are out of date
        self.failures: list[BaseException] = []  # our own bugs, as they were shown to the player

    @cached_property
    def sounds(self) -> "Sounds":
        from cardtable_frontends.desktop.sound.sounds import Sounds

        return Sounds()

    @cached_property
    def preference_settings(self) -> dict[str, Setting]:
        """Kept, because the menus are rebuilt at every key press and this is slow to work out."""
        return self.app.preference_settings()

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """Whatever goes wrong is said in a dialog, and play goes on."""
        try:
            yield
        except CardtableError as error:
            self.layers.tell(_("That did not work"), str(error))
        except Exception as error:
            self.failures = [*self.failures[-9:], error]
            self.layers.tell(_("Something went wrong"), _("{error}. Your game is saved.", error=summarize(error)))

    def sound(self, name: str) -> None:
        if self.app.preferences.audio:
            self.sounds.play(name)

    def close(self) -> None:
        self.app.close()
        for dialog in self.layers.dialogs:
            dialog.close()
        self.art.close()
        self.table_art.close()
        if "sounds" in vars(self):
            self.sounds.close()
