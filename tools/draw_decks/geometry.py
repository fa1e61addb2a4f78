"""Builds and reshapes SVG path data.

Paths that get reshaped use only absolute M, L, Q, C and Z, so their numbers are always x, y pairs.
"""

import math
import re
from collections.abc import Callable, Iterable

Point = tuple[float, float]

_PAIR = re.compile(r"(-?[\d.]+) (-?[\d.]+)")
_SEGMENT = re.compile(r"([MLQC])([^MLQCZ]*)")


def number(value: float) -> str:
    """Two decimals at most, which also hides the platforms' differences in trigonometry."""
    return f"{round(value + 1e-7, 2) + 0.0:g}"


def _pairs(points: Iterable[Point]) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def _mapped(outline: str, move: Callable[[float, float], Point]) -> str:
    return _PAIR.sub(lambda pair: _pairs([move(float(pair[1]), float(pair[2]))]), outline)


def placed(outline: str, x: float = 0, y: float = 0, scale: float = 1, scale_y: float | None = None) -> str:
    """Scale, then move. Unlike an SVG transform, this leaves the stroke width alone."""
    vertical = scale if scale_y is None else scale_y
    return _mapped(outline, lambda px, py: (x + px * scale, y + py * vertical))


def turned(outline: str, degrees: float) -> str:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return _mapped(outline, lambda x, y: (x * cos - y * sin, x * sin + y * cos))


def around(outline: str, count: int, start: float = 0) -> str:
    """Copies spread evenly about the origin."""
    return "".join(turned(outline, start + 360 * step / count) for step in range(count))


def both_sides(outline: str) -> str:
    return outline + placed(outline, scale=-1, scale_y=1)


def symmetric(half: str) -> str:
    """Close the right half of a shape, drawn from the axis back to the axis, with its mirror image."""
    segments = [(command, _PAIR.findall(rest)) for command, rest in _SEGMENT.findall(half)]
    way_back = ""
    for (command, points), (_, previous) in zip(segments[:0:-1], segments[-2::-1], strict=True):
        way_back += command + _pairs((-float(x), float(y)) for x, y in [*points[-2::-1], previous[-1]])
    return f"{half}{way_back}Z"


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(_pairs([point]) for point in points) + "Z"


def polar(radius: float, degrees: float) -> Point:
    """The point at a clockwise angle from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(points: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points))


def disc(x: float, y: float, radius: float, radius_y: float | None = None) -> str:
    unit = "M0 -1C.552 -1 1 -.552 1 0C1 .552 .552 1 0 1C-.552 1 -1 .552 -1 0C-1 -.552 -.552 -1 0 -1Z"
    return placed(unit, x, y, radius, radius_y)


def discs(centres: Iterable[Point], radius: float) -> str:
    return "".join(disc(x, y, radius) for x, y in centres)


def lozenge(x: float, y: float, half_width: float, half_height: float) -> str:
    return polygon([(x, y - half_height), (x + half_width, y), (x, y + half_height), (x - half_width, y)])


def petal(start: float, end: float, width: float) -> str:
    """A pointed leaf on the upward axis, between two distances from the origin."""
    return symmetric(f"M0 {number(-start)}Q{number(width)} {number(-(start + end) / 2)} 0 {number(-end)}")


def along(start: Point, control: Point, end: Point, count: int) -> list[Point]:
    """Points on a quadratic curve, both ends included."""

    def at(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * control[axis] + t * t * end[axis]

    return [(at(step / (count - 1), 0), at(step / (count - 1), 1)) for step in range(count)]


def staggered(columns: range, rows: range, step_x: float, step_y: float) -> list[Point]:
    """A grid laid like bricks: odd rows are shifted by half a step."""
    return [((column + row % 2 / 2) * step_x, row * step_y) for row in rows for column in columns]
