"""Choosing a file to read or to write."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from cardtable import Box, CardtableError
from cardtable.frontend import _, typed_path
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.widgets import Button, Dialog, TextField, Ui, controls

EXPORT_SUFFIX = ".cardtable"
GAME_SUFFIXES = (EXPORT_SUFFIX, ".txt", ".json")
_ROW = 28
_MOST_ENTRIES = 500


class FileDialog(Dialog):
    """With `new_name`, the file is one to be written."""

    width = 580
    fixed_height = 250
    footer_height = 104
    first_focus = "file name"

    def __init__(
        self,
        title: str,
        verb: str,
        use: Callable[[Path], object],
        folder: Path,
        new_name: str = "",
        suffixes: tuple[str, ...] = GAME_SUFFIXES,
    ) -> None:
        super().__init__(title)
        self._suffixes = suffixes
        self._verb, self._use, self._writes = verb, use, bool(new_name)
        self._name = TextField("file name", new_name, prompt=_("A file's name, or a whole path"), changed=self._edited)
        self._error = ""
        self._to_replace: Path | None = None
        self._enter(folder)

    def _edited(self) -> None:
        self._error, self._to_replace = "", None

    def _enter(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [(not entry.is_dir(), entry.name) for entry in found if not entry.name.startswith(".")]
        except OSError as error:
            self._error = _("{path} cannot be listed: {reason}.", path=folder, reason=_(error.strerror or ""))
            entries = []
        else:
            self._edited()
        wanted = [entry for entry in entries if not entry[0] or entry[1].lower().endswith(self._suffixes)]
        self._folder, self.scroller.offset = folder, 0
        self._entries = [(False, ".."), *sorted(wanted, key=lambda each: (each[0], each[1].casefold()))[:_MOST_ENTRIES]]

    def _pick(self, is_file: bool, name: str) -> None:
        if not is_file:
            self._enter(self._folder.parent if name == ".." else self._folder / name)
        elif self._name.value == name:
            self._confirm()
        else:
            self._name.set(name)
            self._edited()

    def _confirm(self) -> None:
        try:
            path = self._folder / typed_path(self._name.value)
            if path.is_dir():
                self._enter(path.resolve())
                self._name.set("")
                return
            if self._writes and path.suffix.lower() not in GAME_SUFFIXES:
                path = path.with_name(path.name + EXPORT_SUFFIX)  # or Import would not list it
            if self._writes and path.exists() and path != self._to_replace:
                self._error, self._to_replace = _("{name} already exists.", name=path.name), path
            else:
                self._use(path)
                self.close()
        except (CardtableError, OSError, RuntimeError) as error:
            self._error = str(error)

    def buttons(self) -> Sequence[Button]:
        confirm = self._confirm if self._name.value.strip() else None
        button_id, label = ("replace", _("Replace")) if self._to_replace else ("confirm", self._verb)
        return [Button("cancel", _("Cancel"), self.close), Button(button_id, label, confirm, primary=True)]

    def draw_body(self, ui: Ui, box: Box) -> float:
        for index, (is_file, name) in enumerate(self._entries):
            row = Box(box.x, box.y + index * _ROW, box.width, _ROW)
            pick = partial(self._pick, is_file, name)
            controls.list_row(ui, f"entry {name}", row, pick, chosen=name == self._name.value)
            if row.overlap(ui.canvas.clip):
                icon, colour = ("file", theme.MUTED) if is_file else ("folder", theme.ACCENT)
                ui.canvas.icon(icon, row.left_part(32), colour)
                ui.canvas.text(_("Up one folder") if name == ".." else name, row.without_left(34))
        return len(self._entries) * _ROW

    def draw_footer(self, ui: Ui, box: Box) -> None:
        ui.canvas.text(_("In {folder}", folder=self._folder), box.top_part(20).moved(0, 10), theme.SMALL, theme.MUTED)
        self._name.draw(ui, box.top_part(34).moved(0, 32), faulty=bool(self._error))
        ui.canvas.paragraph(self._error, box.top_part(54).moved(0, 69), theme.SMALL, theme.BAD)
