"""What pyglet leaves out on X11."""

from ctypes import byref
from typing import Any

_REMOVE_STATE = 0


def unmaximize(native: Any) -> None:
    """A window manager ignores a new size for a maximized window. Does nothing on other systems."""
    display = getattr(native, "_x_display", None)
    if display is None:
        return
    import pyglet.libs.x11.xlib

    xlib: Any = pyglet.libs.x11.xlib
    state, across, down = (
        xlib.XInternAtom(display, b"_NET_WM_STATE" + name, False)
        for name in (b"", b"_MAXIMIZED_HORZ", b"_MAXIMIZED_VERT")
    )
    event = xlib.XEvent()
    message = event.xclient
    message.type, message.message_type, message.window, message.format = xlib.ClientMessage, state, native._window, 32
    message.data.l[:3] = _REMOVE_STATE, across, down
    xlib.XSendEvent(display, native._get_root(), False, xlib.SubstructureRedirectMask, byref(event))
