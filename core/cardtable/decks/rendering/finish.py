"""The finish that every card gets: rounded corners, a fine edge and a soft shadow."""

import math
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cardtable.decks.sheet import margin_for

_CORNER_RADIUS = 0.06
_EDGE_COLOUR = (40, 40, 46)
_EDGE_OPACITY = 0.45
_SHADOW_OPACITY = 0.36
_OVERSAMPLE = 8


def finish(card: Image.Image) -> bytes:
    """An opaque RGB card as a cell of premultiplied RGBA, margin included."""
    body, edge, alpha = _layers(card.size)
    margin = margin_for(card.height)
    card = card.copy()
    card.paste(_EDGE_COLOUR, mask=edge)
    # Pasting on black through the mask is what premultiplies; the shadow is black and needs only alpha.
    cell = Image.new("RGB", alpha.size)
    cell.paste(card, (margin, margin), body)
    cell.putalpha(alpha)
    return cell.tobytes()


@lru_cache(maxsize=16)
def rounded_mask(size: tuple[int, int], radius: float) -> Image.Image:
    """An anti-aliased rounded rectangle. The result is shared: do not change it."""
    mask = Image.new("L", size, 255)
    side = min(math.ceil(radius), min(size) // 2)
    if side:
        large = Image.new("L", (side * _OVERSAMPLE,) * 2)
        far = 4 * large.width
        ImageDraw.Draw(large).rounded_rectangle((0, 0, far, far), min(radius, side) * _OVERSAMPLE, fill=255)
        mask.paste(large.reduce(_OVERSAMPLE))
        for mirror in (Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM):
            mask = ImageChops.darker(mask, mask.transpose(mirror))
    return mask


@lru_cache(maxsize=4)
def _layers(size: tuple[int, int]) -> tuple[Image.Image, Image.Image, Image.Image]:
    """Masks for the card and its edge, and the alpha of the whole cell."""
    width, height = size
    margin = margin_for(height)
    radius = _CORNER_RADIUS * min(size)
    body = rounded_mask(size, radius)

    line = max(1, round(height / 300))
    inside = Image.new("L", size)
    inside.paste(rounded_mask((width - 2 * line, height - 2 * line), max(0, radius - line)), (line, line))
    edge = ImageChops.invert(inside).point(lambda level: round(level * _EDGE_OPACITY))

    alpha = Image.new("L", (width + 2 * margin, height + 2 * margin))
    alpha.paste(round(255 * _SHADOW_OPACITY), (margin, margin + margin // 4), body)
    alpha = alpha.filter(ImageFilter.GaussianBlur(margin * 0.28))
    # A clear border keeps neighbours on the atlas from bleeding in when the texture is filtered.
    ImageDraw.Draw(alpha).rectangle((0, 0, alpha.width - 1, alpha.height - 1), outline=0)
    alpha.paste(255, (margin, margin), body)
    return body, edge, alpha
