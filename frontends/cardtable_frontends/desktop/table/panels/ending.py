"""The panel at the end of a lost game, or of one in which no useful move is left."""

from cardtable.frontend import _, redeals_left, why_lost
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.dialogs.records.score import summary
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.table.scene import AvailableCommands, Scene
from cardtable_frontends.desktop.widgets import Action, Button, Ui, controls

_STOCK_WEIGHT = 100  # how much more it matters to see a stock's place than a card
_WAYS_BACK = 3  # the buttons on the first row, if there must be two


class Ending:
    def __init__(self, services: Services, commands: AvailableCommands, scene: Scene, keep_playing: Action) -> None:
        self._services, self._commands, self._scene = services, commands, scene
        self._keep_playing = keep_playing

    def _buttons(self) -> list[Button]:
        labels = {"undo": _("Undo"), "last winnable": _("Last winnable"), "restart": _("Restart")}
        labels["new"], commands = _("New game"), self._commands()
        buttons = [Button(name, label, commands.get(name), primary=name == "new") for name, label in labels.items()]
        return buttons + [Button("keep playing", _("Keep playing"), self._keep_playing)] * self._scene.session.stuck

    def draw(self, ui: Ui, *, takes_focus: bool) -> None:
        canvas, session, layout, buttons = ui.canvas, self._scene.session, self._scene.layout, self._buttons()
        fits = controls.row_width(ui, buttons) + 3 * theme.PADDING <= layout.area.width
        rows = [buttons] if fits else [buttons[:_WAYS_BACK], buttons[_WAYS_BACK:]]
        title = _("No useful moves are left") if session.stuck else _("No moves left")
        reason = "" if session.stuck else why_lost(session)
        widths = [canvas.measure(title, theme.TITLE), *(controls.row_width(ui, row) for row in rows)]
        width, row_height = max(widths) + 2 * theme.PADDING, theme.CONTROL_HEIGHT + controls.GAP
        reason_height = canvas.height_of(reason, width - 2 * theme.PADDING) + 4 if reason else 0
        # The player will want to see what went wrong, and above all a redeal that remains.
        stocks = [layout.slots[pile] for pile in session.ruleset.piles_of("stock") if redeals_left(session)]
        height = 144 + reason_height + row_height * (len(rows) - 1)
        box = layout.clearest(width, height, self._scene.playable_boxes() + stocks * _STOCK_WEIGHT)
        controls.panel(ui, box)
        inner = box.grown(-theme.PADDING, -14)
        canvas.text(title, inner.top_part(40), theme.TITLE, theme.TEXT, "centre")
        canvas.paragraph(reason, inner.top_part(0).moved(0, 40), align="centre")
        line = inner.top_part(22).moved(0, 40 + reason_height)
        canvas.text(summary(session), line, colour=theme.MUTED, align="centre")
        for above, row in enumerate(rows, 1 - len(rows)):
            x = inner.centre[0] - controls.row_width(ui, row) / 2
            controls.button_row(ui, row, x, inner.bottom - theme.CONTROL_HEIGHT - 6 + above * row_height)
        if takes_focus:
            ui.default_focus("new")
