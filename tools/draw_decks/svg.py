"""SVG elements and the blank card. The origin is the card's centre."""

from .colours import EDGE, INK, PAPER
from .geometry import number

WIDTH, HEIGHT = 250, 350
CORNER_RADIUS = 15
_EDGE_WIDTH = 2


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """Underscores in attribute names become hyphens; a trailing one is dropped, as in `class_`."""
    opening = tag + "".join(
        f' {name.rstrip("_").replace("_", "-")}="{value if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
    )
    return "\n".join([f"<{opening}>", *filter(None, children), f"</{tag}>"]) if children else f"<{opening}/>"


def group(*children: str, **attributes: str | float) -> str:
    return element("g", *children, **attributes)


def fill(outline: str, colour: str) -> str:
    return element("path", d=outline, fill=colour)


def line(outline: str, colour: str = INK, width: float = 1.1) -> str:
    return element("path", d=outline, fill="none", stroke=colour, stroke_width=width)


def inked(outline: str, colour: str, width: float = 1.4, ink: str = INK) -> str:
    """A filled shape with a drawn contour."""
    return element("path", d=outline, fill=colour, stroke=ink, stroke_width=width)


def moved(x: float, y: float, *children: str, scale: float = 1, degrees: float = 0) -> str:
    transform = f"translate({number(x)} {number(y)})"
    if degrees:
        transform += f" rotate({number(degrees)})"
    if scale != 1:
        transform += f" scale({number(scale)})"
    return group(*children, transform=transform)


def clipped(name: str, boundary: str, *children: str) -> str:
    """Show the children inside a boundary element only. The name must be unique within the card."""
    return element("clipPath", boundary, id=name) + "\n" + group(*children, clip_path=f"url(#{name})")


def both_ends(name: str, *children: str) -> str:
    """The children, and the same again upside down."""
    return group(*children, id=name) + "\n" + element("use", href=f"#{name}", transform="rotate(180)")


def panel(inset: float, radius: float, **attributes: str | float) -> str:
    """A rounded rectangle that keeps a constant distance from the card's edge."""
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return element("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=radius, **attributes)


def card(*children: str) -> str:
    """A whole document: paper, a fine edge, and the children on top."""
    inset = _EDGE_WIDTH / 2
    document = element(
        "svg",
        panel(inset, CORNER_RADIUS - inset, fill=PAPER, stroke=EDGE, stroke_width=_EDGE_WIDTH),
        *children,
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH,
        height=HEIGHT,
        viewBox=f"{-WIDTH // 2} {-HEIGHT // 2} {WIDTH} {HEIGHT}",
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    return document + "\n"
