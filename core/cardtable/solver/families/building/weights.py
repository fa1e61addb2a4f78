"""How bad each feature of a position looks. Weights only order the search; they never cut anything from it."""

from dataclasses import dataclass

from cardtable.solver.families.building.game import BuildingGame


@dataclass(frozen=True, slots=True)
class Weights:
    card: int = 10  # each card not yet home; above 0, so that only a win costs nothing
    floor: int = 0  # a column that is not empty
    low_floor: int = 0  # more, unless its bottom card is the last of a suit to go home
    loose: int = 0  # a card that is not built on the one beneath
    rising: int = 0  # more, if it is the higher of the two
    burial: int = 0  # more, by how low the lowest card beneath is
    high: int = 0  # more, by its height
    loose_king: int = 0  # more, if it is the last of a suit to go home
    first_break: int = 0  # more, if it is the first in its column, which could otherwise be emptied at once
    second_break: int = 0  # more, if it is the second
    off_suit: int = 0  # a card built on another suit
    blocker: int = 0  # a loose card with a lower one somewhere beneath
    built_blocker: int = 0  # a built card with the same
    suit_blocker: int = 0  # any card with a lower one of its own suit beneath
    hidden: int = 0  # a face-down card
    hidden_depth: int = 0  # more, for each card beneath it
    cell: int = 0  # a card in a cell
    crowding: int = 0  # more, by the square of their number
    reserve: int = 20  # a card in a reserve
    talon: int = 0  # a card in the stock or waste
    waste: int = 0  # more in the waste, when redeals are limited
    waste_blocker: int = 0  # more, by how much higher it is than the lowest beneath
    waste_suit_blocker: int = 0  # more, for each lower card of its suit beneath
    waste_low: int = 0  # more, by how low it is
    uneven: int = 0  # foundations that lag behind the highest
    step: int = 2  # each step taken so far, which keeps lines short
    stale: int = 30  # a step that makes only columns already seen in better positions
    # How the search shares out its time.
    turn: int = 10  # the steps that a stage may take before the next has its turn
    stale_turn: int = 1  # how many of them a stale step counts as
    stage_moves: int = 9999  # the steps from one stage to the next
    stage_cards: int = 1  # the cards drawn from one stage to the next, when redeals are limited
    deal_margin: int = 100  # how much worse than the best a position may be, for `WholeRuns` to deal from it


_SPIDER = Weights(
    card=6, floor=10, low_floor=5, loose=37, rising=6, burial=3, high=1, loose_king=4, first_break=20, second_break=21,
    off_suit=86, hidden=6, hidden_depth=1, blocker=16, suit_blocker=3, step=2, stale=570, turn=130, stale_turn=14,
    deal_margin=220,
)  # fmt: skip
_SIMON = Weights(
    card=2, floor=40, low_floor=15, loose=36, rising=8, high=4, loose_king=10, first_break=15, second_break=6,
    off_suit=20, hidden=10, step=2, stale=600,
)  # fmt: skip
_THIEVES = Weights(
    card=87, floor=4, low_floor=24, loose=7, burial=16, high=5, first_break=2, blocker=10, suit_blocker=6, waste=5,
    waste_blocker=6, waste_suit_blocker=2, waste_low=2, uneven=2, step=1, stale=96, turn=30, stale_turn=30,
    stage_cards=6,
)  # fmt: skip
_KLONDIKE = Weights(
    card=27, floor=6, low_floor=2, loose=4, rising=6, burial=27, first_break=8, blocker=31, suit_blocker=5, hidden=46,
    hidden_depth=28, reserve=80, talon=18, uneven=6, step=2, stale=1600, turn=3, stage_moves=4, stage_cards=30,
)  # fmt: skip
_CANFIELD = Weights(
    card=8, loose=12, burial=4, blocker=8, suit_blocker=8, hidden=30, reserve=40, talon=8, step=2, stale=60, turn=3,
    stage_moves=4, stage_cards=30,
)  # fmt: skip
_YUKON = Weights(
    card=8, loose=12, burial=4, blocker=8, suit_blocker=8, hidden=30, hidden_depth=4, step=2, stale=60, turn=3,
    stage_moves=4,
)  # fmt: skip
_CASTLE = Weights(
    card=39, floor=25, low_floor=40, loose=2, burial=8, first_break=63, second_break=5, blocker=16, built_blocker=48,
    suit_blocker=21, step=18, stale=350, turn=5, stale_turn=5, stage_moves=15,
)  # fmt: skip
_FREECELL = Weights(
    card=3, floor=9, low_floor=70, loose=9, rising=2, burial=16, high=4, first_break=98, blocker=40, built_blocker=4,
    suit_blocker=8, cell=63, crowding=1, uneven=8, step=2, stale=1050, turn=8, stale_turn=4, stage_moves=15,
)  # fmt: skip


def weights_for(game: BuildingGame) -> Weights:
    """The weights that were tuned on the game most like this one."""
    if game.collect:
        return _SPIDER if game.draw and game.build.lift != "any" else _SIMON
    if game.reserves:
        return _CANFIELD
    if game.draw:
        return _THIEVES if game.build.lift == "one" and not game.redeals_freely else _KLONDIKE
    if game.build.lift == "any":
        return _YUKON
    return _FREECELL if game.cells else _CASTLE
