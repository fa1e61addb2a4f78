"""Takes requests for sounds, and does the work later so that no click waits for it."""

import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pyglet

from cardtable_frontends.desktop.sound.speaker import Speaker, open_speaker
from cardtable_frontends.desktop.sound.synthesis import load_effect

EFFECTS = ("deal", "draw", "place", "remove", "refuse", "win")

# Lets the window draw its answer to the first click before loading competes with it.
_LOAD_DELAY_SECONDS = 0.05
_LOAD_POLL_SECONDS = 0.03
# A sound this late would no longer seem to belong to its move.
_STALE_SECONDS = 1.0
_CLOSE_WAIT_SECONDS = 2.0
# Windows' audio belongs to the thread that set up COM, and opening it is quiet and quick.
_OPEN_IN_BACKGROUND = sys.platform != "win32"


class Sounds:
    """Sound effects for a window. Use it from the thread that runs pyglet's event loop.

    Nothing is loaded until the first `play`. A thread then opens the device and synthesizes the effects; players
    are made on the event loop, because pyglet's use its clock, which is not thread safe.
    """

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._requested: dict[str, float] = {}
        self._samples: dict[str, bytes] = {}
        self._loader: threading.Thread | None = None
        self._speaker: Speaker | None = None
        self._silent = False

    def play(self, name: str) -> None:
        """Plays one of `EFFECTS` on the event loop's next turn."""
        if name not in EFFECTS:
            raise ValueError(f"There is no sound called {name!r}; the sounds are {', '.join(EFFECTS)}.")
        if self._silent:
            return
        if not self._requested:
            pyglet.clock.schedule_once(self._serve, 0 if self._loader else _LOAD_DELAY_SECONDS)
        self._requested[name] = time.monotonic()

    def close(self) -> None:
        """Stops all sound; later calls to `play` do nothing."""
        self._silent = True
        pyglet.clock.unschedule(self._serve)
        if self._loader:
            self._loader.join(_CLOSE_WAIT_SECONDS)
        if self._speaker:
            self._speaker.close()

    def _serve(self, _elapsed: float) -> None:
        if self._loader is None:
            self._loader = threading.Thread(target=self._load, name="sound loading", daemon=True)
            self._loader.start()
        may_yet_sound = self._loader.is_alive() if _OPEN_IN_BACKGROUND else self._speaker or self._open()
        if self._speaker is None and not may_yet_sound:
            self._silent = True
            return
        requested, self._requested = self._requested, {}
        for name, when in requested.items():
            if time.monotonic() - when > _STALE_SECONDS:
                continue
            if self._speaker and name in self._samples:
                with suppress(Exception):  # A device that has been unplugged must not end the game.
                    self._speaker.play(self._samples[name])
            else:
                self._requested[name] = when
        if self._requested:
            pyglet.clock.schedule_once(self._serve, _LOAD_POLL_SECONDS)

    def _load(self) -> None:
        if _OPEN_IN_BACKGROUND and not self._open():
            return
        while not self._silent and (missing := [name for name in EFFECTS if name not in self._samples]):
            name = next((name for name in missing if name in self._requested), missing[0])
            self._samples[name] = load_effect(name, self._cache)

    def _open(self) -> bool:
        self._speaker = open_speaker()
        return self._speaker is not None
