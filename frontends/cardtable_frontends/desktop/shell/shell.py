"""Everything inside the window: puts the parts together, and draws each frame from them."""

from cardtable import App, Session
from cardtable.frontend import _
from cardtable_frontends.desktop.dialogs import window_size
from cardtable_frontends.desktop.dialogs.decks import draw_deck_state
from cardtable_frontends.desktop.graphics.canvas import Canvas
from cardtable_frontends.desktop.services import Host, Services
from cardtable_frontends.desktop.shell.commands import Commands
from cardtable_frontends.desktop.shell.menus import Menus, titles
from cardtable_frontends.desktop.shell.watching import Watcher
from cardtable_frontends.desktop.widgets import Dialog, Layer, Message
from cardtable_frontends.desktop.widgets.menu import Item, MenuBar

_ROOMY = (1280, 860)  # in points; in a larger window the interface grows too
_CRAMPED = (780, 560)  # and in a smaller one it shrinks
_TEXT_SIZES = {"normal": 1, "large": 1.17, "larger": 1.35}
_LEAST_ROOM = (600, 450)  # larger text stops short of leaving fewer points than this


class Shell:
    def __init__(self, app: App, host: Host) -> None:
        self.services = services = Services(app, host, MenuBar(self.menus, titles))
        self.ui, self.layers = services.ui, services.layers
        self.commands = Commands(services)
        self._app, self._unedited_sizes = app, {app.preference_in_file("window")}
        self._settings_dialog: Message | None = None
        self._changed, self._language = True, app.preferences.language
        self._watcher = Watcher(services, self.commands)

    def menus(self) -> list[Item]:
        return Menus(self.services, self.commands).build()

    def start(self, session: Session | None) -> None:
        if session:
            self.commands.show_table(session)
        else:
            self.commands.show_launcher()
        self._update_art()
        self.services.art.load_preferred()
        window_size.settle_at_launch(self.services, may_ask=session is None and not self._app.watch)

    def close(self) -> None:
        self.keep_dragged_size()
        self.services.close()

    def keep_dragged_size(self) -> None:
        self._follow_settings()
        self._unedited_sizes.add(self._app.preferences.window)
        was_edited = self._app.preference_in_file("window") not in self._unedited_sizes
        if (size := self.services.host.dragged_size()) and not was_edited:
            window_size.remember(self._app, size)

    def set_minimized(self, minimized: bool) -> None:
        self.services.minimized = minimized
        if table := self.commands.table:
            table.run_clock()

    def resize(self, pixels: tuple[int, int], density: float) -> None:
        def times(size: tuple[int, int]) -> float:
            return min(pixels[0] / size[0], pixels[1] / size[1])

        scale = max(min(max(density, times(_ROOMY)), times(_CRAMPED)), 0.4)
        scale = max(scale, min(scale * _TEXT_SIZES[self._app.preferences.text_size], times(_LEAST_ROOM)))
        if (pixels, scale) != (self.ui.pixels, self.ui.scale):
            self.ui.pixels, self.ui.scale, self._changed = pixels, scale, True

    def changed(self) -> None:
        self._changed = True
        self.services.host.redraw()

    def update_regions(self) -> None:
        """Lay out a frame without showing it, if anything has changed since the last."""
        self._follow_settings()
        if self._changed:
            self.frame(shown=False)

    def frame(self, *, shown: bool = True) -> Canvas:
        ui, layers = self.ui, self.layers
        self._follow_settings()
        ui.palette = self.services.table_art.palette
        ui.begin(shown=shown)
        with self.services.guarded():
            self._watcher.follow()
            self._follow_language()
        self._changed = False
        self._tell_notices()
        layers.forget_closed_dialogs()
        before = layers.screen, layers.top
        self._update_art()
        self.services.table_art.paint(ui.canvas, at_table=self.commands.table is not None)
        self._draw(layers.screen)
        draw_deck_state(self.services, at_table=self.commands.table is not None)
        if not layers.menu.is_open:
            layers.menu.draw_titles(ui)
        for layer in [*layers.dialogs, *([layers.menu] if layers.menu.is_open else [])]:
            self._draw(layer)
        if before != (layers.screen, layers.top):
            self._changed = True
            ui.again()
        return ui.canvas

    def _follow_settings(self) -> None:
        """Apply any edit to the settings file."""
        with self.services.guarded():
            if not self._app.reread_settings():
                return
            self.services.options_changes += 1
            if table := self.commands.table:
                table.tell_of_kept_rules()
            if self._settings_dialog and self._settings_dialog.message != self._settings_problems():
                self._settings_dialog.close()
            self.changed()

    def _follow_language(self) -> None:
        """Make afresh whatever holds words."""
        if self._language != self._app.preferences.language:
            self._language = self._app.preferences.language
            self.services.preference_settings = self._app.preference_settings()
            self.commands.renew_screen()

    def _settings_problems(self) -> str:
        heading = _("In {file}:", file=self._app.folders.settings_file)
        return "\n\n".join([heading, *self._app.settings_notices(name_file=False)])

    def _tell_notices(self) -> None:
        art = self.services.art
        if notices := [*self._app.take_notices(), *art.notices]:
            art.notices.clear()
            problems = self._app.settings_notices()
            if others := [notice for notice in notices if notice not in problems]:
                self.layers.tell(_("Please note"), "\n\n".join(others))
            if len(others) < len(notices) and self._settings_dialog not in self.layers.dialogs:
                self._settings_dialog = Message(_("Check your settings"), self._settings_problems())
                self.layers.open(self._settings_dialog)

    def _update_art(self) -> None:
        art = self.services.art
        with self.services.guarded():
            if table := self.commands.table:
                art.want(table.scene.layout.card_pixels)
            aspect = art.aspect
            if art.update() or art.notices or aspect != art.aspect:
                self.ui.again(0.05)
            if self.services.table_art.update(self.ui.pixels):
                self.ui.again(0.05)

    def _draw(self, layer: Layer) -> None:
        self.ui.live = layer is self.layers.top
        with self.services.guarded():
            try:
                layer.draw(self.ui)
            except Exception:
                # Remove the layer, which would only fail again in the next frame.
                if isinstance(layer, Dialog):
                    layer.close()
                elif layer is self.commands.table:
                    self.commands.show_launcher()
                raise
