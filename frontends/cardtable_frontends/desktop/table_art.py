"""The table in use: its colours, and the player's own picture where they have chosen one."""

import os
from pathlib import Path

from cardtable import App, Box, CardtableError
from cardtable.decks import BackdropJob
from cardtable.frontend import _
from cardtable_frontends.desktop.graphics.canvas import Canvas
from cardtable_frontends.desktop.graphics.picture import LargePicture, Picture
from cardtable_frontends.desktop.theme import BLACK, GREEN, WHITE, Colour, Palette, faded, rgb


def _palette(*codes: int) -> Palette:
    return Palette(*map(rgb, codes))


# A dark slot would be lost on these, so it is light.
_DARK = _palette(0x2B3036, 0x1D2126, 0x30363D, 0x3C444D, 0x0C0E10, 0x24282D, 0x131619)._replace(
    launcher=rgb(0x15181B), slot=faded(WHITE, 0.04)
)
# For each value of the `table` setting: the felt, the launcher, a tile at rest and pointed at, bars, panels and wells.
PALETTES = {
    "green": GREEN,
    "blue": _palette(0x2A6CA8, 0x1A4166, 0x255E93, 0x2E74B2, 0x0D1621, 0x172536, 0x0E1824),
    "red": _palette(0x9C2B3A, 0x5C1B26, 0x882634, 0xA32F3F, 0x1D0D10, 0x2E181D, 0x1F0E12),
    "violet": _palette(0x654A9E, 0x3B2C5F, 0x58418B, 0x6B50A7, 0x14101F, 0x221C34, 0x161122),
    "brown": _palette(0x85603C, 0x4F3925, 0x755535, 0x8A6540, 0x1A130D, 0x2A2018, 0x1B140E),
    "dark": _DARK,
    "high-contrast": _palette(0x000000, 0x000000, 0x000000, 0x303030, 0x1A1A1A, 0x1A1A1A, 0x000000)._replace(
        ink=WHITE, slot=faded(WHITE, 0.1), slot_edge=WHITE, slot_mark=faded(WHITE, 0.85), panel_edge=faded(WHITE, 0.8)
    ),
    "picture": _DARK._replace(
        ink=WHITE, slot=faded(BLACK, 0.45), slot_edge=faded(WHITE, 0.5), slot_mark=faded(WHITE, 0.6)
    ),
}
_LAUNCHER_TINT = rgb(0x8C8C8C)
_SIZE_STEP = 64  # in pixels: a window that is being resized needs a new picture only this often
_CACHE_SECONDS = 0.1


class TableArt:
    def __init__(self, app: App) -> None:
        self._app = app
        self._picture: Picture | None = None
        self._job: BackdropJob | None = None
        self._asked: tuple[Path, tuple[int, int]] | None = None
        self._unusable: Path | None = None
        self._before_choice: dict[str, str] = {}

    @property
    def palette(self) -> Palette:
        return PALETTES[self._app.preferences.table]

    @property
    def picture_file(self) -> Path | None:
        """A relative path starts at the settings file."""
        named = self._app.preferences.table_picture
        return self._app.folders.settings_file.parent / os.path.expanduser(named) if named else None  # noqa: PTH111

    def choose_picture(self, path: Path) -> None:
        """The table as it was comes back if the picture cannot be used."""
        before = self._app.preferences.model_dump(include={"table", "table_picture"})
        self._app.set_preference("table_picture", str(path.absolute()))
        self._app.set_preference("table", "picture")
        self.close()
        self._before_choice, self._asked, self._unusable = self._before_choice or before, None, None

    def update(self, pixels: tuple[int, int]) -> bool:
        """Keeps the picture drawn for a window of this size. Returns whether there is more to wait for.

        Raises `CardtableError`, once, for a picture that cannot be used.
        """
        path = self.picture_file if self._app.preferences.table == "picture" else None
        if path is None:
            self.close()
            self._picture = self._asked = self._unusable = None
            return False
        size = -(-pixels[0] // _SIZE_STEP) * _SIZE_STEP, -(-pixels[1] // _SIZE_STEP) * _SIZE_STEP
        if not self._job and path != self._unusable and (path, size) != self._asked:
            self._job, self._asked = BackdropJob(path, size, self._app.folders.cache), (path, size)
            if self._picture is None:
                self._job.wait(_CACHE_SECONDS)  # so that a launch does not first show a bare table
        if self._job and self._job.done:
            job, self._job = self._job, None
            self._take(job)
            return True
        return self._job is not None

    def _take(self, job: BackdropJob) -> None:
        before, self._before_choice = self._before_choice, {}
        if job.pixels:
            self._picture = LargePicture(*job.size, job.pixels)
            return
        self._unusable = job.path
        if not before:
            self._picture = None
        for key, value in before.items():
            self._app.set_preference(key, value)
        raise CardtableError(_("The picture cannot be used for the table. {problem}", problem=job.problem))

    def close(self) -> None:
        if self._job:
            self._job.cancel()
            self._job = None

    def paint(self, canvas: Canvas, *, at_table: bool) -> None:
        if self._picture:
            paint_covering(canvas, self._picture, canvas.box, WHITE if at_table else _LAUNCHER_TINT)
        else:
            canvas.felt(canvas.palette.felt if at_table else canvas.palette.launcher)


def paint_covering(canvas: Canvas, picture: Picture, box: Box, tint: Colour = WHITE) -> None:
    """Fills the box with the middle of the picture, unstretched."""
    scale = max(box.width / picture.width, box.height / picture.height)
    across, down = box.width / scale / picture.width / 2, box.height / scale / picture.height / 2
    canvas.picture(picture, box, (0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down), tint)
