"""The table: keeps the picture in step with a session, and passes the player's input to its controller."""

import time

from cardtable import Move, Session
from cardtable.frontend import _, listed
from cardtable_frontends.desktop.services import Services
from cardtable_frontends.desktop.table.advice import Advice
from cardtable_frontends.desktop.table.input.keyboard import PLAY_KEYS, play_key
from cardtable_frontends.desktop.table.input.pointer import Pointer
from cardtable_frontends.desktop.table.layout import Layout
from cardtable_frontends.desktop.table.painting.celebration import Celebration
from cardtable_frontends.desktop.table.painting.slots import paint_slots
from cardtable_frontends.desktop.table.painting.table import paint_table
from cardtable_frontends.desktop.table.panels.ending import Ending
from cardtable_frontends.desktop.table.panels.introduction import Introduction
from cardtable_frontends.desktop.table.panels.notice import Notice
from cardtable_frontends.desktop.table.panels.pause import Pause
from cardtable_frontends.desktop.table.panels.status import StatusBar
from cardtable_frontends.desktop.table.panels.toolbar import draw_toolbar
from cardtable_frontends.desktop.table.panels.win import WinPanel
from cardtable_frontends.desktop.table.scene import AvailableCommands, Scene
from cardtable_frontends.desktop.table.sprites import chain_delays
from cardtable_frontends.desktop.table.unprompted import DeadEnd, Verdict
from cardtable_frontends.desktop.widgets import Button, Layer, Region, Ui

_ENDING_PAUSE = 0.7


class TableScreen(Layer):
    def __init__(self, services: Services, commands: AvailableCommands, session: Session) -> None:
        self._services, self._commands, self.session = services, commands, session
        self.scene = Scene(services, session)
        self.pointer = Pointer(services.app, self.scene)
        self.advice = Advice(services.app, self.scene)
        self._status = StatusBar(services, self.scene, self.advice)
        self._dead_end = DeadEnd(services.app, self.scene)
        self.verdict = Verdict(services.app, self.scene)
        self._ending = Ending(services, commands, self.scene, self._dead_end.keep_playing)
        self._win = WinPanel(services, commands, self.scene)
        self._day = services.app.records.day_of(session)
        sentences = services.app.introduction(session)
        self._introduction = Introduction(self.scene, sentences) if sentences else None
        self._celebration: Celebration | None = None
        self._ending_dismissed = False
        self._ending_since: float | None = None
        self._to_deal = not (session.touched or services.app.watch)  # an author wants to see the table at once
        self._to_chime = False  # for a win, once the cards are at rest
        self._moves_seen = len(session.steps)
        session.listeners.append(self._follow_session)
        self.run_clock()
        if session.touched:
            self.tell_of_kept_rules()

    def close(self) -> None:
        self._end_introduction()
        self.advice.stop()
        self._dead_end.stop()
        self.verdict.stop()
        self._win.forget()
        self.session.listeners.remove(self._follow_session)

    def run_clock(self) -> None:
        """The clock stops while the window is minimized or a dialog is open."""
        in_play = self._services.app.actions.in_progress(self.session)
        self.session.clock.run(in_play and not self._services.minimized and not self._services.layers.dialogs)

    def tell(self, text: str, seconds: float, *buttons: Button) -> None:
        self.scene.notice = Notice(text, buttons=buttons, ends=time.perf_counter() + seconds)

    def tell_of_kept_rules(self) -> None:
        titles = [each.title for each in self._services.app.actions.kept_rules(self.session) if each.key != "deals"]
        if titles and self.session.status == "playing":
            change = _("Your own choice of {options} applies from the next deal.", options=listed(titles))
            self.tell(_("This game keeps the rules that it was dealt with.") + " " + change, 8)

    def _end_introduction(self) -> None:
        if self._introduction:
            self._introduction = None
            self._services.app.introduced(self.session.ruleset.game)

    @property
    def _shows_ending(self) -> bool:
        if self._dead_end.is_announced:
            return not self.advice.activity
        over = self.session.status != "playing" and not self._ending_dismissed and not self.advice.activity
        return over and not self._celebration and time.perf_counter() >= self.scene.sprites.rest_at

    # Following the session

    def _follow_session(self, session: Session) -> None:
        steps, now = session.steps, time.perf_counter()
        new, self._moves_seen = steps[self._moves_seen - 1 :], len(steps)
        self._end_introduction()
        self.advice.stop()
        self._win.forget()
        self.scene.clear_notice()
        self._services.ui.focus = ""
        self._ending_dismissed, self._to_deal, self._celebration, self._status.tutor = False, False, None, None
        self.scene.show_position(chain_delays([step.position for step in new]) if new else None)
        self._services.sound(_sound_of(new[1].move if len(new) > 1 else None))
        self._to_chime = session.status in ("won", "finished")
        if session.status == "won" and self.scene.pace:
            self._celebration = Celebration(session.deal.cards, max(self.scene.sprites.rest_at, now))

    # Input

    def _interrupts(self) -> bool:
        """Stop any playback or celebration. Returns whether there was one, which uses up the click or key."""
        if self._celebration:
            self._celebration = None
            self.scene.sprites.follow(self.scene.layout, self.session.position, 0, pace=0)
            return True
        return self.advice.stop()

    def _takes_press(self) -> bool:
        """Clear away whatever a press of either button ends, and say whether the press still means something."""
        if self._interrupts() or self._services.art.sheet is None:
            return False
        self._end_introduction()
        self.scene.clear_notice()
        return True

    def _press(self, x: float, y: float) -> None:
        if not self._takes_press():
            return
        if self.session.status == "playing":
            self.pointer.press(x, y)
        elif self.scene.layout.area.holds(x, y):
            self._ending_dismissed = self._shows_ending

    def right_press(self, x: float, y: float) -> None:
        if self._takes_press():
            self.pointer.right_press(x, y)

    def right_drag(self, x: float, y: float) -> None:
        self.pointer.right_drag(x, y)

    def right_release(self) -> None:
        self.pointer.right_release()

    def send_home(self) -> None:
        self.scene.attempt(self.scene.controller.send_home, [])

    def cancel(self) -> None:
        self.pointer.cancel()
        self.scene.controller.cancel()

    def key(self, name: str) -> bool:
        is_play_key = name in PLAY_KEYS
        if name == "Enter" and self.advice.is_thinking:
            return True  # it was meant for the hint that has not come yet
        if (self._interrupts() and is_play_key) or (is_play_key and self._services.art.sheet is None):
            return True
        if is_play_key:
            self._end_introduction()
        if name == "Esc":
            self.scene.clear_notice()
            self.cancel()
            self._ending_dismissed = self._shows_ending
            self._dead_end.keep_playing()
            return True
        if not is_play_key or self.session.status != "playing" or (self._shows_ending and name != "D"):
            return False
        self.pointer.cancel()
        play_key(self._services.ui, self.scene, name)
        return True

    # Drawing

    def draw(self, ui: Ui) -> None:
        self._dead_end.update(ui)
        self.run_clock()
        self.advice.update(ui)
        if self.scene.hint or self.advice.activity:
            self._end_introduction()  # it might hide the hinted cards, or the status bar's word that one is coming
        if self._services.art.sheet:  # until then, drawing the deck needs the processor more
            self.verdict.update(ui)
        if self.scene.notice and ui.now >= self.scene.notice.ends:
            self.scene.clear_notice()
        canvas, layout, art, pointer = ui.canvas, self.scene.layout, self._services.art, self.pointer
        drag, release = pointer.drag, pointer.release
        ui.add(Region("table", canvas.box, focusable=False, on_press=self._press, on_drag=drag, on_release=release))
        if not ui.live:
            pointer.cancel()  # a menu has opened, and will take the release
        commands = self._commands()
        if any(isinstance(dialog, Pause) for dialog in self._services.layers.dialogs):
            paint_slots(canvas, layout, (), {})
        elif art.sheet and canvas.shown:
            self._draw_cards(ui, layout)
        draw_toolbar(ui, self._services, self.session, commands, self._day)
        if canvas.shown:
            self._status.draw(ui, self.verdict.shown)
        if self._introduction and art.sheet and not self._services.layers.dialogs:
            self._introduction.draw(ui, self._end_introduction, commands["overview"])
        self._ending_since = (self._ending_since or ui.now) if self._shows_ending else None
        if self._ending_since:
            # A key meant for the last move must not deal the next game before this one's end is seen.
            wait = self._ending_since + _ENDING_PAUSE - ui.now
            (self._ending if self.session.status in ("lost", "playing") else self._win).draw(ui, takes_focus=wait <= 0)
            if wait > 0:
                ui.again(wait)
        if self.scene.notice and (canvas.shown or self.scene.notice.buttons):
            self.scene.notice.draw(ui, layout)

    def _draw_cards(self, ui: Ui, layout: Layout) -> None:
        canvas, art, scene = ui.canvas, self._services.art, self.scene
        if self._to_deal:
            self._to_deal = False
            self._services.sound("deal")
            if scene.pace:
                scene.show_deal()
        moving = ui.now < scene.sprites.rest_at
        if self._to_chime and not moving:
            self._to_chime = False
            self._services.sound("win")
        paint_table(ui, art, scene, self.pointer, moving=moving)
        if self._celebration and ui.now >= self._celebration.ends:
            self._celebration = None
        if self._celebration:
            self._celebration.paint(canvas, art, layout.area, (layout.card_width, layout.card_height), ui.now)
        if moving or self._celebration:
            ui.again()


def _sound_of(move: Move | None) -> str:
    if move and move.rule.gesture == "pile":
        return "draw"
    if move is None or (move.rule.gesture == "carry" and move.target and move.target.role != "foundation"):
        return "place"
    return "remove"
