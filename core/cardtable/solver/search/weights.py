"""How bad each feature of a position looks. Weights only order the search; they never cut anything from it."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from cardtable.games.ruleset import Ruleset
from cardtable.solver.search.traits import traits_of

FILE = Path(__file__).with_suffix(".toml")


@dataclass(frozen=True, slots=True)
class Weights:
    card: int = 10  # each card not yet home; above 0, so that only a win costs nothing
    floor: int = 0  # a column that is not empty
    low_floor: int = 0  # more, unless its bottom card is the last of a suit to go home
    short_floor: int = 0  # more, by how low that card is
    loose: int = 0  # a card that is not built on the one beneath
    rising: int = 0  # more, if it is the higher of the two
    rise: int = 0  # more, for each rank by which it is
    fall: int = 0  # more, for each rank by which it is lower than all beneath, which leaves less room for others
    burial: int = 0  # more, by how low the lowest card beneath is
    high: int = 0  # more, by its height
    loose_king: int = 0  # more, if it is the last of a suit to go home
    first_break: int = 0  # more, if it is the first in its column, which could otherwise be emptied at once
    second_break: int = 0  # more, if it is the second
    off_suit: int = 0  # a card built on another suit
    blocker: int = 0  # a loose card with a lower one somewhere beneath
    built_blocker: int = 0  # a built card with the same
    suit_blocker: int = 0  # any card with a lower one of its own suit beneath
    stall: int = 0  # each card that cannot go home before some card of a column does
    hidden: int = 0  # a face-down card
    hidden_depth: int = 0  # more, for each card beneath it
    cell: int = 0  # a card in a cell
    crowding: int = 0  # more, by the square of their number
    reserve: int = 20  # a card in a reserve
    covering: int = 0  # a card, for each pile that it keeps covered
    talon: int = 0  # a card in the stock or waste
    waste: int = 0  # more in the waste, when redeals are limited
    waste_blocker: int = 0  # more, by how much higher it is than the lowest beneath
    waste_suit_blocker: int = 0  # more, for each lower card of its suit beneath
    waste_low: int = 0  # more, by how low it is
    waste_stall: int = 0  # as `stall`
    waste_depth: int = 0  # a card in the waste, for each eight that those beneath it stall
    waste_run: int = 0  # less, if the one beneath can be built on it once it is in a space
    waste_built: int = 0  # less, if it could be built on the one beneath
    uneven: int = 0  # foundations that lag behind the highest
    unjoined: int = 10  # where the goal is an arrangement, a card that does not follow the one before it
    settled: int = 10  # less, a card that is in its final place at the start of a row
    mobility: int = 0  # less, for each step that the position before had
    foresight: int = 0  # how much later a card goes home for each place down the stock, in hundredths of a rank
    step: int = 2  # each step taken so far, which keeps lines short
    stale: int = 30  # a step that makes only columns already seen in better positions
    # How the search shares out its time.
    turn: int = 10  # the steps that a stage may take before the next has its turn
    stale_turn: int = 1  # how many of them a stale step counts as
    stage_moves: int = 9999  # the steps from one stage to the next
    stage_cards: int = 1  # the cards drawn from one stage to the next, when redeals are limited
    restart: int = 0  # thousands of nodes for each of `Restarts`; 0 for none
    restart_gap: int = 10  # and for the main search between two of them
    deal_margin: int = 100  # how much worse than the best a position may be, for `WholeRuns` to deal from it

    # A card's height is how many go onto its foundation before it, of `ranks` in all. `least` is the least beneath it.

    def of_floor(self, height: int, ranks: int) -> int:
        """The cost of a column's bottom card."""
        room = ranks - 1 - height
        return self.card + self.floor + (self.low_floor + self.short_floor * room // 8 if room else 0)

    def of_built(self, blocks: bool, blocks_suit: bool, suited: bool) -> int:
        return (
            self.card + self.built_blocker * blocks + self.suit_blocker * blocks_suit + (0 if suited else self.off_suit)
        )

    def of_loose(self, height: int, ranks: int, least: int, blocks_suit: bool, base_height: int, breaks: int) -> int:
        cost = self.card + self.loose + self.burial * (ranks - least) // 8 + self.high * height // 8
        if blocks_suit:
            cost += self.suit_blocker
        if breaks < 2:
            cost += self.second_break if breaks else self.first_break
        cost += self.blocker if height > least else self.fall * (least - height)
        if height > base_height:
            cost += self.rising + self.rise * (height - base_height)
        return cost + self.loose_king if height == ranks - 1 else cost

    def of_waste(self, height: int, ranks: int, least: int, lower_in_suit: int) -> int:
        """What a card costs more in the waste than in the stock."""
        cost = self.waste + self.waste_suit_blocker * lower_in_suit
        return cost + (self.waste_blocker * max(height - least, 0) + self.waste_low * (ranks - height)) // 8

    def of_waste_order(self, stalled: int, stalled_beneath: int, is_host: bool, is_built: bool) -> int:
        """And more again, from how many cards the waste stalls with and without it, and how it fits the one beneath."""
        cost = self.waste_stall * (stalled - stalled_beneath) + self.waste_depth * stalled_beneath // 8
        return cost - min(self.waste_run * is_host + self.waste_built * is_built, self.talon)


def weights_for(ruleset: Ruleset) -> Weights:
    return PROFILES[profile_for(ruleset)]


@lru_cache(maxsize=8)
def profile_for(ruleset: Ruleset) -> str:
    """The first set of weights whose traits the game all has."""
    traits = traits_of(ruleset)
    return next(name for name in PROFILES if name == "other" or traits.issuperset(name.split(", ")))


PROFILES = {name: Weights(**values) for name, values in tomllib.loads(FILE.read_text("utf-8")).items()}
