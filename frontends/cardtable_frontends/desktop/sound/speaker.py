"""The audio device, through pyglet.media. Open it from any thread; use it only from the window's."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, suppress
from pathlib import Path
from typing import Any

import pyglet

FOLDER = Path(__file__).with_name("effects")  # made by tools/make_sounds.py

# We play only WAV files, and loading FFmpeg alone would cost over 20 MB.
_UNWANTED_CODECS = ("ffmpeg_lib", "gstreamer", "pyogg")
_MAX_VOICES = 6
# Long enough for what the device has buffered to be heard.
_LINGER_SECONDS = 0.5


def open_speaker() -> "Speaker | None":
    """None if there is no audio device or library."""
    for codec in _UNWANTED_CODECS:
        sys.modules.setdefault(f"pyglet.media.codecs.{codec}", None)  # type: ignore[arg-type]
    try:
        with _native_stderr_muted():
            from pyglet.media import get_audio_driver  # Importing is what opens the device.

            driver = get_audio_driver()  # type: ignore[no-untyped-call]
            return None if driver is None or type(driver).__name__ == "SilentDriver" else Speaker(driver)
    except Exception:  # Each driver fails in its own way, and all of them mean silence.
        return None


class Speaker:
    """Plays a few sounds at a time, and pauses the device between them."""

    def __init__(self, driver: Any) -> None:
        self._driver = driver
        self._players: list[Any] = []
        _pause_openal(driver, True)

    def play(self, name: str) -> None:
        source = pyglet.media.load(str(FOLDER / f"{name}.wav"), streaming=False)
        _pause_openal(self._driver, False)
        player = pyglet.media.Player()
        self._players.append(player)
        if len(self._players) > _MAX_VOICES:
            self._release(0, self._players[0])
        # A timer rather than the end-of-stream event, which never comes if the device is unplugged.
        pyglet.clock.schedule_once(self._release, source.duration + _LINGER_SECONDS, player)
        player.queue(source)
        player.play()

    def close(self) -> None:
        pyglet.clock.unschedule(self._release)
        for player in list(self._players):
            self._release(0, player)

    def _release(self, _elapsed: float, player: Any) -> None:
        if player in self._players:
            self._players.remove(player)
            with suppress(Exception):  # The device may have gone.
                player.delete()
        if not self._players:
            _pause_openal(self._driver, True)


def _pause_openal(driver: Any, paused: bool) -> None:
    """OpenAL mixes silence for ever unless it is paused, which pyglet has no call for."""
    if type(driver).__name__ != "OpenALDriver":
        return
    # In version 1.19, resuming a recording overwrites the file's header.
    if os.environ.get("ALSOFT_DRIVERS", "").startswith("wave"):
        return
    from pyglet.media.drivers.openal import lib_alc

    # Apple's OpenAL lacks this extension.
    if switch := getattr(lib_alc._lib, "alcDevicePauseSOFT" if paused else "alcDeviceResumeSOFT", None):
        switch(ctypes.cast(driver.device._al_device, ctypes.c_void_p))


@contextmanager
def _native_stderr_muted() -> Iterator[None]:
    """ALSA, OpenAL and PulseAudio complain straight to descriptor 2. Python's own messages still get through."""
    if sys.platform == "win32" or sys.__stderr__ is None:
        yield
        return
    with ExitStack() as stack:
        terminal = stack.enter_context(os.fdopen(os.dup(2), "w", buffering=1))
        if sys.stderr is sys.__stderr__:
            stack.enter_context(redirect_stderr(terminal))
        stack.callback(os.dup2, terminal.fileno(), 2)
        nowhere = os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 2)
        os.close(nowhere)
        yield
