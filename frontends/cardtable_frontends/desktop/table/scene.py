"""The table as the player sees it. The pointer, the keyboard and the solver's advice all act on this."""

import math
import time
from collections.abc import Callable, Mapping, Sequence

from cardtable import Box, Controller, IllegalMove, Move, Pick, Pile, Session
from cardtable.frontend import LineScore, empty_marks, line_scores
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.dialogs import questions
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.table.input.focus import Focus
from cardtable_frontends.desktop.table.layout import Layout
from cardtable_frontends.desktop.table.panels.notice import Notice
from cardtable_frontends.desktop.table.sprites import PACES, Sprites, dealing_delays
from cardtable_frontends.desktop.widgets import Action

AvailableCommands = Callable[[], Mapping[str, Action]]  # those that can be used now, by id


class Scene:
    def __init__(self, services: Services, session: Session) -> None:
        self._services, self.session = services, session
        self.controller = Controller(session)
        self.sprites = Sprites()
        self.focus = Focus(self.controller)
        self.notice: Notice | None = None
        self.hint: Move | None = None
        # These three are worked out once for each position.
        self._unshaded: dict[Pile, int] = {}
        self._empty_marks: dict[Pile, str] | None = None
        self.line_scores: list[LineScore] = line_scores(session.ruleset, session.position)
        self._fit: tuple[object, ...] = ()
        self._layout: Layout | None = None

    @property
    def pace(self) -> float:
        return PACES[self._services.app.preferences.animation]

    @property
    def shows_points(self) -> bool:
        return self._services.app.preferences.show_score

    @property
    def layout(self) -> Layout:
        """Made afresh when the window's size, the cards' shape or the `left_handed` setting has changed."""
        ui, aspect, mirrored = self._services.ui, self._services.art.aspect, self._services.app.preferences.left_handed
        fit = ui.pixels, ui.scale, aspect, mirrored
        if self._layout is None or fit != self._fit:
            area = Box(0, 0, *ui.pixels).scaled(1 / ui.scale).grown(0, -theme.BAR_HEIGHT)
            lines = [line.piles for line in self.line_scores]
            self._layout = Layout(self.session.view, area, aspect, ui.scale, mirrored=mirrored, lines=lines)
            self._fit = fit
            self.sprites.follow(self._layout, self.session.position, 0, pace=0)
        return self._layout

    @property
    def hinted(self) -> list[Pick]:
        """The cards that the hint is about: those that move, then any that they go onto or with."""
        if (move := self.hint) is None:
            return []
        return [Pick(move.source, max(move.size, 1)), *map(Pick, move.piles[1:])]

    @property
    def empty_marks(self) -> dict[Pile, str]:
        if self._empty_marks is None:
            self._empty_marks = empty_marks(self.session.ruleset, self.session.position)
        return self._empty_marks

    def unshaded(self, pile: Pile) -> float:
        """How many of the pile's top cards are not drawn as blocked."""
        if not self._services.app.preferences.shade_blocked:
            return math.inf
        if pile not in self._unshaded:
            lies_free = not self.session.position.is_covered(pile)
            self._unshaded[pile] = max(self.controller.liftable(pile), 1) if lies_free else 0
        return math.inf if pile.fan == "none" and self._unshaded[pile] else self._unshaded[pile]

    def playable_boxes(self) -> list[Box]:
        """The uncovered cards and the stocks, which a panel should leave in view."""
        layout, position = self.layout, self.session.position
        piles = (pile for pile, boxes in layout.boxes.items() if boxes or pile.role == "stock")
        return [layout.top(pile) for pile in piles if not position.is_covered(pile) and pile.role != "discard"]

    def show_position(self, delays: dict[int, float] | None = None) -> None:
        """Send every card to where the session now has it."""
        self._layout, self._unshaded, self._empty_marks = self.layout.showing(self.session.view), {}, None
        self.sprites.follow(self._layout, self.session.position, time.perf_counter(), self.pace, delays)
        self.line_scores = line_scores(self.session.ruleset, self.session.position)

    def show_deal(self) -> None:
        """Gather the cards on the stock, or below the table, and deal them from there."""
        layout, position, stocks = self.layout, self.session.position, self.session.ruleset.piles_of("stock")
        below = layout.area.bottom_part(0).centred(layout.card_width, layout.card_height).moved(0, layout.card_height)
        source, pile = (layout.top(stocks[0]), stocks[0]) if stocks else (below, self.session.ruleset.piles[0])
        delays = dealing_delays(self.session.deal, position, stocks)
        for number, key in enumerate(reversed(delays)):
            self.sprites.put(key, source, face_down_on=(pile, len(position.piles[pile]) + number))
        self.show_position(delays)

    def clear_notice(self) -> None:
        self.notice = self.hint = self.focus.buried = None

    def attempt(
        self, action: Callable[[], Move | None], about: Sequence[Pick], *, quietly: bool = False
    ) -> Move | None:
        """Do something that the rules may refuse."""
        try:
            return action()
        except IllegalMove as refusal:
            if not quietly:
                self._services.sound("refuse")
                if self.session.options.messages:
                    self._explain(str(refusal), about)
            return None

    def _explain(self, reason: str, about: Sequence[Pick]) -> None:
        if self.session.options.message_style == "dialog":
            self._services.layers.open(questions.after_refusal(self._services.app, self.session, reason))
        else:
            self.notice = Notice(reason, theme.BAD, about, ends=time.perf_counter() + 4 + len(reason) / 20)
