"""Plays the effects on a real event loop in a process of their own, and listens to what comes out."""

import ctypes.util
import json
import os
import subprocess
import sys
import wave
from array import array
from itertools import groupby

import pytest

from cardtable_frontends.desktop.sound.sounds import EFFECTS, Sounds
from cardtable_frontends.desktop.sound.speaker import FOLDER
from tools.make_sounds import SAMPLE_RATE, write_effects

needs_openal = pytest.mark.skipif(
    sys.platform != "linux" or not ctypes.util.find_library("openal"), reason="needs OpenAL Soft (libopenal1) on Linux"
)

# Each step is a sound to play and the seconds to wait after it.
SCRIPT = """
import gc, json, resource, sys, time, pyglet
pyglet.options.shadow_window = False
pyglet.options.audio = tuple(sys.argv[1].split())
import pyglet.app
from cardtable_frontends.desktop.sound.sounds import Sounds

sounds = Sounds()
steps = json.loads(sys.argv[2])
loaded_early = "pyglet.media" in sys.modules

def step(_elapsed):
    if steps:
        name, pause = steps.pop(0)
        sounds.play(name)
        pyglet.clock.schedule_once(step, pause)
    else:
        pyglet.app.exit()

pyglet.clock.schedule_once(step, 0)
pyglet.app.run(None)
gc.collect()
players = sum(type(thing).__name__ == "Player" for thing in gc.get_objects())
switches = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw
time.sleep(0.3)
wakeups = resource.getrusage(resource.RUSAGE_SELF).ru_nvcsw - switches
sounds.close()
print(json.dumps({"loaded_early": loaded_early, "players": players, "mixing": wakeups > 8}))
"""
AT_REST = {"loaded_early": False, "players": 0, "mixing": False}


def run(steps, drivers="openal", **environment):
    command = [sys.executable, "-c", SCRIPT, drivers, json.dumps(steps)]
    environment = os.environ | {"PYGLET_HEADLESS": "1"} | environment
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)


def samples_of(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, SAMPLE_RATE)
        return array("h", file.readframes(file.getnframes()))


def seconds_of(name):
    return len(samples_of(name)) / SAMPLE_RATE


def bursts(samples, rate):
    """The length and peak of each stretch of sound between pauses."""
    block = rate // 100
    levels = [max(map(abs, samples[start : start + block])) for start in range(0, len(samples), block)]
    sounding = [max(levels[max(0, index - 10) : index + 1]) > 8 for index in range(len(levels))]
    runs = [
        [level for _, level in run] for on, run in groupby(zip(sounding, levels, strict=True), lambda p: p[0]) if on
    ]
    return [((len(run) - 10) / 100, max(run) / 32768) for run in runs]


@needs_openal
def test_every_effect_is_heard_once_and_softly(tmp_path):
    recording, settings = tmp_path / "heard.wav", tmp_path / "alsoft.conf"
    settings.write_text(f"channels=mono\nsample-type=int16\nfrequency={SAMPLE_RATE}\n[wave]\nfile={recording}\n")
    # The first sound only opens the device, which on a busy computer may take too long for it to be played.
    steps = [("place", 1.5), *((name, seconds_of(name) + 0.4) for name in EFFECTS)]
    assert run(steps, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(settings))["mixing"]
    heard = bursts(array("h", recording.read_bytes().partition(b"data")[2][4:]), SAMPLE_RATE)
    assert len(heard) - len(EFFECTS) in (0, 1)
    for name, (seconds, peak) in zip(EFFECTS, heard[-len(EFFECTS) :], strict=True):
        assert seconds == pytest.approx(seconds_of(name), rel=0.15, abs=0.04), name
        assert 0.05 < peak < 0.5, name


@needs_openal
def test_players_are_released_and_the_mixer_stops():
    steps = [("place", 0.6), *[("draw", 0.01)] * 30, ("place", 1.2)]
    assert run(steps, ALSOFT_DRIVERS="null") == AT_REST


@needs_openal
@pytest.mark.parametrize("drivers", ["openal", "silent"], ids=["no device", "no library"])
def test_no_audio_means_silence_on_the_terminal_too(tmp_path, drivers):
    settings = tmp_path / "alsoft.conf"
    settings.write_text("[alsa]\ndevice=no-such-device\n")
    steps = [("deal", 0.6), ("win", 0.1)]
    assert run(steps, drivers, ALSOFT_DRIVERS="alsa", ALSOFT_CONF=str(settings)) == AT_REST


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_and_ends_without_a_click(name):
    samples = samples_of(name)
    assert samples[0] == samples[-1] == 0
    assert max(samples) > 3000


def test_the_shipped_effects_are_what_the_tool_makes(tmp_path):
    write_effects(tmp_path)
    assert {path.stem for path in tmp_path.iterdir()} == {path.stem for path in FOLDER.iterdir()} == set(EFFECTS)
    for name in EFFECTS:
        # Another system's sine may round the other way.
        pairs = zip(samples_of(name), samples_of(name, tmp_path), strict=True)
        assert max(abs(shipped - made) for shipped, made in pairs) <= 1, name


def test_an_unknown_sound_is_refused_by_name():
    with pytest.raises(ValueError, match="no sound called 'boom'"):
        Sounds().play("boom")
