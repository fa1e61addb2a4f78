"""The table: keeps the picture in step with a session, and passes the player's input to its controller."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from cardtable import Controller, IllegalMove, Move, Pick, Session
from cardtable.play.geometry import Box
from cardtable_frontends.desktop import theme
from cardtable_frontends.desktop.table import painting, panels, timing
from cardtable_frontends.desktop.table.advice import Advice
from cardtable_frontends.desktop.table.celebration import Celebration
from cardtable_frontends.desktop.table.focus import Focus
from cardtable_frontends.desktop.table.notice import Notice
from cardtable_frontends.desktop.table.painting import Mark
from cardtable_frontends.desktop.table.pointer import Pointer
from cardtable_frontends.desktop.table.spread import Spread
from cardtable_frontends.desktop.table.sprites import Sprites
from cardtable_frontends.desktop.widgets.ui import DIRECTIONS, Layer, Ui

if TYPE_CHECKING:
    from cardtable_frontends.desktop.desk import Desk

_ENDING_PAUSE = 0.7


class TableScreen(Layer):
    def __init__(self, desk: Desk, session: Session) -> None:
        self.desk, self.session = desk, session
        self.controller = Controller(session)
        self.sprites = Sprites()
        self.pointer = Pointer(self)
        self.focus = Focus(self.controller)
        self.advice = Advice(self)
        self.notice: Notice | None = None
        self.hinted: Sequence[Pick] = ()
        self.celebration: Celebration | None = None
        self._ending_dismissed = False
        self._ending_since: float | None = None
        self._to_deal = not session.touched
        self._moves_seen = len(session.steps)
        self._tutor: str | None = None
        self._fit: tuple[object, ...] = ()
        self._spread: Spread | None = None
        session.listeners.append(self._follow_session)

    def close(self) -> None:
        self.advice.stop()
        self.session.listeners.remove(self._follow_session)

    @property
    def pace(self) -> float:
        return timing.PACES[self.desk.app.preferences.animation]

    @property
    def spread(self) -> Spread:
        ui = self.desk.ui
        fit = ui.pixels, ui.scale, self.desk.art.aspect
        if self._spread is None or fit != self._fit:
            self._fit = fit
            self._spread = self._laid_out()
            self.pointer.cancel()
            self.sprites.follow(self._spread, self.session.position.piles, 0, pace=0)
        return self._spread

    def _laid_out(self) -> Spread:
        ui = self.desk.ui
        area = Box(0, 0, *ui.pixels).scaled(1 / ui.scale).grown(0, -theme.BAR_HEIGHT)
        return Spread(self.session.view, area, self.desk.art.aspect, ui.scale)

    @property
    def shows_ending(self) -> bool:
        over = self.session.status != "playing" and not self._ending_dismissed and not self.advice.activity
        return over and not self.celebration and time.monotonic() >= self.sprites.rest_at

    def status_line(self) -> str:
        session = self.session
        if self.advice.activity:
            return self.advice.activity
        if session.status != "playing":
            return "You won!" if session.status == "won" else "No moves left."
        if session.options.tutor and self._tutor is None:
            self._tutor = session.tutor
        return (self._tutor or "") if session.options.tutor else ""

    # Following the session

    def _follow_session(self, session: Session) -> None:
        steps, now = session.steps, time.monotonic()
        new, self._moves_seen = steps[self._moves_seen - 1 :], len(steps)
        self.advice.stop()
        self._clear_notice()
        self.desk.ui.focus = ""
        self._tutor, self._ending_dismissed, self._to_deal, self.celebration = None, False, False, None
        self._spread = self._spread.showing(session.view) if self._spread else self._laid_out()
        delays = timing.chain_delays([step.position for step in new]) if new else None
        self.sprites.follow(self._spread, session.position.piles, now, self.pace, delays)
        self.desk.sound(_sound_of(new[1].move if len(new) > 1 else None))
        if session.status == "won":
            starts = max(self.sprites.rest_at, now)
            self.celebration = Celebration(session.deal.cards, starts) if self.pace else None
            self.desk.sound("win", delay=starts - now)

    def send_cards_home(self) -> None:
        self.sprites.follow(self.spread, self.session.position.piles, time.monotonic(), self.pace)

    def _deal(self, spread: Spread, now: float) -> None:
        position, stocks = self.session.position, self.session.ruleset.piles_of("stock")
        self._to_deal = False
        self.desk.sound("deal")
        if not self.pace:
            return
        below = spread.area.bottom_part(0).centred(spread.card_width, spread.card_height).moved(0, spread.card_height)
        source, pile = (spread.top(stocks[0]), stocks[0]) if stocks else (below, self.session.ruleset.piles[0])
        delays = timing.dealing_delays(self.session.deal, position, stocks)
        for number, key in enumerate(reversed(delays)):
            self.sprites.put(key, source, face_down_on=(pile, len(position.piles[pile]) + number))
        self.sprites.follow(spread, position.piles, now, self.pace, delays)

    # Input

    def attempt(
        self, action: Callable[[], Move | None], about: Sequence[Pick], *, quietly: bool = False
    ) -> Move | None:
        """Do something that the rules may refuse."""
        try:
            return action()
        except IllegalMove as refusal:
            if not quietly:
                self.desk.sound("refuse")
                if self.session.options.messages:
                    self.notice = Notice(str(refusal), theme.BAD, about, seconds=4 + len(str(refusal)) / 20)
            return None

    def _clear_notice(self) -> None:
        self.notice, self.hinted = None, ()

    def _interrupts(self) -> bool:
        """Whether this click or key is used up by stopping a playback or a celebration."""
        if self.celebration:
            self.celebration = None
            self.sprites.follow(self.spread, self.session.position.piles, 0, pace=0)
            return True
        return self.advice.stop()

    def press(self, x: float, y: float) -> None:
        if self._interrupts() or self.desk.art.sheet is None:
            return
        self._clear_notice()
        if self.session.status == "playing":
            self.pointer.press(x, y)
        elif self.spread.area.holds(x, y):
            self._ending_dismissed = self.shows_ending

    def drag(self, x: float, y: float) -> None:
        self.pointer.drag(x, y)

    def release(self, x: float, y: float) -> None:
        self.pointer.release(x, y)

    def cancel(self) -> None:
        self.pointer.cancel()
        self.controller.cancel()

    def key(self, name: str) -> bool:
        is_play_key = name in (*DIRECTIONS, "Tab", "Shift+Tab", "Enter", "Space", "Esc", "D")
        if name == "Enter" and self.advice.is_thinking:
            return True  # it was meant for the hint that has not come yet
        if (self._interrupts() and is_play_key) or (is_play_key and self.desk.art.sheet is None):
            return True
        if name == "Esc":
            self._clear_notice()
            self.cancel()
            self._ending_dismissed = self.shows_ending
            return True
        if not is_play_key or self.session.status != "playing":
            return False
        self.pointer.cancel()
        self._play_key(name)
        return True

    def _play_key(self, name: str) -> None:
        ui, spread, controller = self.desk.ui, self.spread, self.controller
        if name == "D":
            self._clear_notice()
            for stock in self.session.ruleset.piles_of("stock")[:1]:
                self.attempt(partial(controller.click, Pick(stock)), [Pick(stock)])
        elif not ui.shows_focus and not (self.hinted and name in ("Enter", "Space")):
            # The first key only shows where the focus is.
            ui.shows_focus = True
        elif name in DIRECTIONS:
            self.focus.move(name, spread)
        elif name in ("Tab", "Shift+Tab"):
            self.focus.jump(1 if name == "Tab" else -1, spread)
        else:
            pick, hinted, ui.shows_focus = self.focus.pick(spread), self.hinted, True
            self._clear_notice()
            if name == "Enter" and len(hinted) == 2 and pick == hinted[0]:
                self.attempt(partial(controller.drop, pick, hinted[1].pile), hinted)
            else:
                about = [pick, *filter(None, [controller.selected])]
                self.attempt(partial(controller.click, pick, choose_target=name == "Space"), about)

    # Drawing

    def draw(self, ui: Ui) -> None:
        self.advice.update(ui)
        canvas, spread, art = ui.canvas, self.spread, self.desk.art
        if art.sheet and canvas.shown:
            self._draw_cards(ui, spread)
        canvas.fill(canvas.box.top_part(theme.BAR_HEIGHT), theme.BAR)
        panels.draw_tools(ui, self)
        if canvas.shown:
            panels.draw_status(ui, self)
        self._ending_since = (self._ending_since or ui.now) if self.shows_ending else None
        if self._ending_since:
            # A key meant for the last move must not deal the next game before this one's end is seen.
            wait = self._ending_since + _ENDING_PAUSE - ui.now
            panels.draw_ending(ui, self, takes_focus=wait <= 0)
            if wait > 0:
                ui.again(wait)
        if self.notice and self.notice.is_over(ui.now):
            self._clear_notice()
        if self.notice and (canvas.shown or self.notice.buttons):
            self.notice.draw(ui, spread)

    def _draw_cards(self, ui: Ui, spread: Spread) -> None:
        canvas, art, hold = ui.canvas, self.desk.art, self.pointer.hold
        if self._to_deal:
            self._deal(spread, ui.now)
        moving = ui.now < self.sprites.rest_at
        painting.paint_slots(canvas, spread, {move.source for move in self.session.legal if not move.size})
        held = hold.keys if hold else []
        painting.paint_cards(
            canvas, art, spread, self.sprites, ui.now, self._marks(moving), self.controller.selected, held
        )
        if self.celebration and ui.now >= self.celebration.ends:
            self.celebration = None
        if self.celebration:
            self.celebration.paint(canvas, art, spread.area, (spread.card_width, spread.card_height), ui.now)
        if moving or self.celebration:
            ui.again()

    def _marks(self, moving: bool) -> list[Mark]:
        controller, hold = self.controller, self.pointer.hold
        if hold and hold.keys:
            return [Mark(Pick(pile), theme.ACCENT if pile == hold.over else theme.FOCUS) for pile in hold.targets]
        marks = [Mark(pick, theme.FOCUS) for pick in self.hinted]
        if selected := controller.selected:
            # Marking a card's partners would be tutoring; marking where a run can go is not.
            pairing = any(rule.gesture == "pair" for rule in self.session.ruleset.rules)
            targets = controller.targets(selected) if self.session.options.tutor or not pairing else []
            marks += [*(Mark(Pick(pile), theme.FOCUS) for pile in targets), Mark(selected, theme.ACCENT)]
        elif self.session.options.tutor and not moving and not marks:
            marks = [Mark(pick, theme.ACCENT, glows=False) for pick in sorted(controller.playable())]
        if self.desk.ui.shows_focus and self.desk.ui.live and self.session.status == "playing":
            focused = self.focus.pick(self.spread)
            marks += [] if focused in self.hinted else [Mark(focused, theme.KEYBOARD)]
        return marks


def _sound_of(move: Move | None) -> str:
    if move and move.rule.gesture == "pile":
        return "draw"
    if move is None or (move.rule.gesture == "carry" and move.target and move.target.role != "foundation"):
        return "place"
    return "remove"
