"""Remakes the window's sound effects from filtered noise and a few sine waves: `python -m tools.make_sounds`."""

import math
import random
import wave as wav
from array import array
from collections.abc import Callable, Iterator
from pathlib import Path

from cardtable_frontends.desktop.sound.speaker import FOLDER

SAMPLE_RATE = 24_000
_TAIL_SECONDS = 0.012

Wave = list[float]
Layer = tuple[float, float, Wave]  # a start in seconds, a gain, and a wave


def _envelope(seconds: float, attack: float) -> Iterator[float]:
    """A rounded rise, then a decay that reaches zero exactly, so that nothing clicks."""
    for index in range(round(seconds * SAMPLE_RATE)):
        now = index / SAMPLE_RATE
        if now < attack:
            yield math.sin(math.pi / 2 * now / attack) ** 2
        else:
            fallen = (now - attack) / (seconds - attack)
            yield math.exp(-3.5 * fallen) * (1 - fallen)


def _tone(hertz: float, seconds: float, attack: float = 0.004) -> Wave:
    step = math.tau * hertz / SAMPLE_RATE
    return [level * math.sin(step * index) for index, level in enumerate(_envelope(seconds, attack))]


def _rustle(start_hertz: float, end_hertz: float, seconds: float, attack: float, seed: int = 0) -> Wave:
    """Card sliding on card: noise through a gliding band-pass filter, with the hiss taken off."""
    noise = random.Random(seed)
    wave: Wave = []
    low = band = smooth = 0.0
    for index, level in enumerate(_envelope(seconds, attack)):
        hertz = start_hertz + (end_hertz - start_hertz) * index / (seconds * SAMPLE_RATE)
        tuning = math.tau * hertz / SAMPLE_RATE
        low += tuning * band
        band += tuning * (2 * noise.random() - 1 - low - band)
        smooth += 0.5 * (band - smooth)
        wave.append(2 * level * smooth)
    return wave


def _chime(start: float, gain: float, hertz: float, seconds: float) -> list[Layer]:
    """A soft mallet on a wooden bar: the overtones die first."""
    return [
        (start, gain, _tone(hertz, seconds)),
        (start, gain * 0.18, _tone(2 * hertz, seconds / 2)),
        (start, gain * 0.06, _tone(4 * hertz, seconds / 6)),
    ]


def _deal() -> list[Layer]:
    flicks = [_rustle(2000, 1200, 0.075, 0.01, seed) for seed in range(3)]
    tap = _tone(210, 0.04)
    gains = (0.6, 0.85, 1.0, 0.85, 0.95, 0.8, 0.85, 0.65, 0.5)
    layers: list[Layer] = []
    for card, gain in enumerate(gains):
        start = 0.062 * card + 0.005 * (card % 3)
        layers += [(start, gain, flicks[card % len(flicks)]), (start + 0.012, gain * 0.25, tap)]
    return layers


def _draw() -> list[Layer]:
    return [(0, 1, _rustle(1100, 2400, 0.13, 0.045)), (0.065, 0.22, _tone(240, 0.05))]


def _place() -> list[Layer]:
    return [(0, 0.7, _rustle(1500, 700, 0.055, 0.003)), (0, 0.7, _tone(175, 0.1)), (0, 0.3, _tone(310, 0.06))]


def _remove() -> list[Layer]:
    return [(0, 0.3, _rustle(1400, 2200, 0.07, 0.015)), *_chime(0, 0.7, 659.3, 0.2), *_chime(0.07, 0.8, 880, 0.32)]


def _win() -> list[Layer]:
    """A C major arpeggio that lands on the chord."""
    rise = [_chime(0.11 * beat, 0.8, hertz, 0.5) for beat, hertz in enumerate((392, 523.3, 659.3, 784))]
    chord = [_chime(0.5, gain, hertz, 1.3) for gain, hertz in ((0.5, 523.3), (0.4, 659.3), (0.7, 1046.5))]
    return [layer for note in rise + chord for layer in note]


def _refuse() -> list[Layer]:
    """Two low notes falling a third: a "no" that does not scold."""
    return [*_chime(0, 1, 311.1, 0.14), *_chime(0.1, 1, 246.9, 0.22)]


def _mix(layers: list[Layer], peak: float) -> bytes:
    placed = [(round(start * SAMPLE_RATE), gain, wave) for start, gain, wave in layers]
    total = [0.0] * (max(offset + len(wave) for offset, _, wave in placed) + round(_TAIL_SECONDS * SAMPLE_RATE))
    for offset, gain, wave in placed:
        for index, level in enumerate(wave, offset):
            total[index] += gain * level
    scale = peak * 32767 / max(map(abs, total))
    return array("h", (round(level * scale) for level in total)).tobytes()


# Each effect with its peak level. What is heard most often is quietest.
_EFFECTS: dict[str, tuple[Callable[[], list[Layer]], float]] = {
    "deal": (_deal, 0.26),
    "draw": (_draw, 0.22),
    "place": (_place, 0.28),
    "remove": (_remove, 0.24),
    "win": (_win, 0.38),
    "refuse": (_refuse, 0.28),
}


def write_effects(folder: Path) -> None:
    """As mono 16-bit WAV files."""
    for name, (layers, peak) in _EFFECTS.items():
        with wav.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(SAMPLE_RATE)
            file.writeframes(_mix(layers(), peak))


if __name__ == "__main__":
    write_effects(FOLDER)
