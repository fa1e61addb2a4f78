"""Makes each effect from filtered noise and a few sine waves, and keeps the result on disk."""

import math
import os
import random
import time
import zlib
from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

SAMPLE_RATE = 24_000

# Raise this whenever an effect changes.
_VERSION = 1
_CHECKSUM_BYTES = 4
_TAIL_SECONDS = 0.012
_SAMPLES_PER_TURN = 512

Wave = list[float]
Layer = tuple[float, float, Wave]
"""A start in seconds, a gain, and a wave."""


def load_effect(name: str, cache: Path) -> bytes:
    """Mono 16-bit samples. A missing, damaged or unwritable cache only means synthesizing again."""
    path = cache / "sounds" / f"{name}-{_VERSION}.pcm"
    with suppress(OSError):
        stored = path.read_bytes()
        samples = stored[_CHECKSUM_BYTES:]
        if samples and stored[:_CHECKSUM_BYTES] == _checksum(samples):
            return samples
    layers, peak = _EFFECTS[name]
    samples = _mix(layers(), peak)
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_suffix(f".{os.getpid()}")
        partial.write_bytes(_checksum(samples) + samples)
        partial.replace(path)
    return samples


def _checksum(samples: bytes) -> bytes:
    return zlib.crc32(samples).to_bytes(_CHECKSUM_BYTES, "little")


def _yielding_range(count: int) -> Iterator[int]:
    """A range that often releases the interpreter lock, which the window needs back after every GL call."""
    for start in range(0, count, _SAMPLES_PER_TURN):
        yield from range(start, min(count, start + _SAMPLES_PER_TURN))
        time.sleep(0)


def _envelope(seconds: float, attack: float) -> Iterator[float]:
    """A rounded rise, then a decay that reaches zero exactly, so that nothing clicks."""
    for index in _yielding_range(round(seconds * SAMPLE_RATE)):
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
        for index in _yielding_range(len(wave)):
            total[offset + index] += gain * wave[index]
    scale = peak * 32767 / max(map(abs, total))
    return array("h", (round(total[index] * scale) for index in _yielding_range(len(total)))).tobytes()


# Each effect with its peak level. What is heard most often is quietest.
_EFFECTS: dict[str, tuple[Callable[[], list[Layer]], float]] = {
    "deal": (_deal, 0.26),
    "draw": (_draw, 0.22),
    "place": (_place, 0.28),
    "remove": (_remove, 0.24),
    "win": (_win, 0.38),
    "refuse": (_refuse, 0.28),
}
