"""What the sequence and pairing searches both require of a game."""

from collections.abc import Collection, Iterable

from cardtable.model import Pile, Position
from cardtable.model.descriptions import Dealing, Description, Redealing
from cardtable.solver.families.outline import Outline


def has_plain_stock(outline: Outline, kind: type[Description]) -> bool:
    """Whether the game's parts are all of this kind, apart from those of an ordinary stock."""
    draw = outline.draw
    return outline.has_only(kind, Dealing, Redealing) and (not draw or (draw.onto_empty and draw.stock.role == "stock"))


def is_plain_board(board: Collection[Pile], others: Collection[Pile]) -> bool:
    """Whether only the board's own piles cover it, and the other piles in play are distinct and always open."""
    return (
        all(pile.role != "stock" and all(cover in board for cover in pile.covered_by) for pile in board)
        and len(set(others)) == len(others)
        and not any(pile in board or pile.covered_by for pile in others)
    )


def is_plain_position(position: Position, board: Iterable[Pile], wastes: Iterable[Pile]) -> bool:
    """Whether every card will be face up by the time that it is on top."""
    tops_show = all(position.buried[pile] < (len(position.piles[pile]) or 1) for pile in board)
    return tops_show and not any(position.buried[pile] for pile in wastes)
