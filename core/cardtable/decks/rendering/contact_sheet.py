"""Lays a whole sheet out on felt, a suit to a row."""

from PIL import Image

from cardtable.decks.sheet import CELLS, Sheet

_FELT = (24, 104, 62, 255)
_COLUMNS, _ROWS = 14, 4


def spread_on_felt(sheet: Sheet) -> Image.Image:
    atlas = Image.frombytes("RGBa", (sheet.width, sheet.height), sheet.pixels).convert("RGBA")
    width, height = sheet.card_width + 2 * sheet.margin, sheet.card_height + 2 * sheet.margin
    border = 2 * sheet.margin
    felt = Image.new("RGBA", (_COLUMNS * width + 2 * border, _ROWS * height + 2 * border), _FELT)
    for index in range(CELLS):
        column, row = divmod(index, _ROWS)
        x, y = sheet.cell(index)
        felt.alpha_composite(atlas, (border + column * width, border + row * height), (x, y, x + width, y + height))
    return felt.convert("RGB")
