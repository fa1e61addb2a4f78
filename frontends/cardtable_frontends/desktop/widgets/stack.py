"""The layers of the window, from the bottom up: one screen, any dialogs, and an open menu."""

from cardtable_frontends.desktop.widgets.dialog import Dialog, Message
from cardtable_frontends.desktop.widgets.menu import MenuBar
from cardtable_frontends.desktop.widgets.ui import Layer, Ui


class LayerStack:
    def __init__(self, ui: Ui, menu: MenuBar) -> None:
        self._ui, self.menu = ui, menu
        self.screen = Layer()
        self._dialogs: list[tuple[Dialog, str]] = []  # each with the focus to go back to

    @property
    def dialogs(self) -> list[Dialog]:
        return [dialog for dialog, _focus in self._dialogs if dialog.is_open]

    @property
    def top(self) -> Layer:
        """The layer that takes input."""
        return self.menu if self.menu.is_open else [self.screen, *self.dialogs][-1]

    def open(self, dialog: Dialog) -> None:
        self.top.cancel()
        self.forget_closed_dialogs()
        self._dialogs.append((dialog, self._ui.focus))
        self._ui.focus = ""

    def tell(self, title: str, text: str) -> None:
        """Open a message, unless the same one is open already."""
        if not any(isinstance(dialog, Message) and dialog.message == text for dialog in self.dialogs):
            self.open(Message(title, text))

    def forget_closed_dialogs(self) -> None:
        while self._dialogs and not self._dialogs[-1][0].is_open:
            self._ui.focus = self._dialogs.pop()[1]
