"""One small widget set. Widgets are drawn afresh each frame, and register the regions that take input."""

from cardtable_frontends.desktop.widgets.controls import Button
from cardtable_frontends.desktop.widgets.dialog import Dialog, Message
from cardtable_frontends.desktop.widgets.scroller import Scroller
from cardtable_frontends.desktop.widgets.text_field import TextField
from cardtable_frontends.desktop.widgets.ui import DIRECTIONS, Action, Layer, Region, Ui

__all__ = ["DIRECTIONS", "Action", "Button", "Dialog", "Layer", "Message", "Region", "Scroller", "TextField", "Ui"]
