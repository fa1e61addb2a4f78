"""How bad a position looks to a player. Unlike a search's cost, it never reads the face of an unseen card."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from cardtable.games.ruleset import Ruleset
from cardtable.model import Card, Pile, Position, described, description_of
from cardtable.model.descriptions import Arranging, Clearing, Placement, Redealing
from cardtable.solver.search.general.schedule import Schedule, schedule_for
from cardtable.solver.search.general.summary import summary_of
from cardtable.solver.search.scores import total
from cardtable.solver.search.traits import is_heap, traits_of


@dataclass(frozen=True)
class Weights:
    card: int = 2  # a card that is neither home nor discarded
    to_clear: int = 2  # more, if the goal wants its pile empty
    covered: int = 3  # more, while another pile covers it
    out_of_reach: int = 4  # more, for an ace that drawing several at a time passes over; less for a higher card
    waste: int = 0  # more, in a waste that is played from
    reserve: int = 20  # more, in a reserve
    cell: int = 8  # more, in a cell
    hidden: int = 30  # more, face down in a column
    depth: int = 4  # more again, for each card beneath it
    loose: int = 4  # a card in a column that is not built on the one beneath
    off_run: int = 1  # a built card that cannot be lifted with the one beneath
    blocker: int = 2  # a card with a lower one of its suit beneath
    loose_over_hidden: int = 0  # more, on a face-up card in a column that still has face-down ones
    column: int = 0  # a column that is not empty
    heap_blocker: int = 20  # a card in a heap that goes home later than one beneath it
    heap_rise: int = 10  # more, for each rank by which it does
    heap_suit_blocker: int = 40  # more, if that one goes onto the same foundation
    heap_fall: int = 2  # any other card in a heap, for each rank of room that it takes from those to come
    king_base: int = 0  # a card of the top rank at the bottom of a column
    unordered: int = 12  # a card that is not yet in the order that the goal wants
    point: int = 10  # taken off for each point that the position scores, where the goal is no guide
    move: int = 5  # a move before the first new card shows, other than a draw
    later_move: int = 4  # one after that
    turn: int = 1  # a draw of cards already seen, when redeals are limited
    draw: int = 0  # a draw or a shuffle that shows new cards
    horizon: float = 1  # the share of the usual search that is worth making


# While nothing is lost by waiting, a move must earn its cost. A stock that will not come round makes every gain count.
PATIENT = Weights()
EAGER = Weights(card=10, to_clear=10, waste=14, loose=8, blocker=6, column=12, move=2, later_move=2, draw=10)
DEALT_ON = Weights(
    hidden=40,
    depth=-3,
    loose=27,
    off_run=18,
    blocker=0,
    loose_over_hidden=12,
    king_base=-25,
    move=12,
    later_move=1,
    draw=100,
    horizon=1.3,
)


def _weights_for(ruleset: Ruleset) -> Weights:
    traits = traits_of(ruleset)
    if "collects" in traits:
        return DEALT_ON
    if "deals to columns" in traits:
        return replace(DEALT_ON, card=12, blocker=6, horizon=0.65)
    can_wait = "endless redeals" in traits or all(rule.gesture != "pile" for rule in ruleset.rules)
    return PATIENT if "founds" in traits and can_wait else EAGER


class Evaluation:
    def __init__(self, ruleset: Ruleset, unseen: frozenset[Card], sample: Position) -> None:
        self._ruleset, self._unseen, self._sample = ruleset, unseen, sample
        self.weights = _weights_for(ruleset)
        goal = description_of(ruleset.goal)
        self._to_clear = set(goal.piles if isinstance(goal, Clearing) else ())
        self._order = goal if isinstance(goal, Arranging) else None
        self._aims_at_score = not isinstance(goal, Clearing | Arranging)
        self._builds = {
            pile: each
            for _, each in described(ruleset.rules, Placement)
            for pile in each.targets
            if pile.role == "tableau" and any(each.fits)
        }
        self._heaps = {pile for pile, each in self._builds.items() if is_heap(each)}
        self._sources = {pile for rule in ruleset.rules for pile in rule.sources}
        self._covered = [pile for pile in ruleset.piles if pile.covered_by]
        redeals = [each for _, each in described(ruleset.rules, Redealing) if each.limit]
        self._draws_in_groups = [each.draw for each in redeals if each.draw.count > 1]
        self._pile_cost, self._talon_cost = cache(self._cost_of_pile), cache(self._cost_of_talon)

    def cost(self, position: Position) -> int:
        piles = position.piles
        covered = sum(1 for pile in self._covered if piles[pile] and position.is_covered(pile))
        cost = sum(map(self._pile_cost, self._ruleset.piles, piles, position.buried)) + self.weights.covered * covered
        for draw in self._draws_in_groups:
            cost += self._talon_cost(piles[draw.targets[0]] + piles[draw.stock][::-1], draw.count)
        if self._order:
            cost -= self.weights.unordered * self._order.joined(position)
        return cost - self.weights.point * total(self._ruleset.tallies(position)) if self._aims_at_score else cost

    def _cost_of_talon(self, cards: tuple[Card, ...], count: int) -> int:
        """For the cards that the next pass will not bring to the top."""
        top = self._ruleset.top_rank
        passed = (card for place, card in enumerate(cards[:-1], 1) if place % count and card not in self._unseen)
        return self.weights.out_of_reach * sum(top - card.rank for card in passed) // top

    def _cost_of_pile(self, pile: Pile, cards: tuple[Card, ...], buried: int) -> int:
        weights = self.weights
        if pile.role in ("foundation", "discard") or not cards:
            return 0
        extra = {"waste": weights.waste * (pile in self._sources), "reserve": weights.reserve, "cell": weights.cell}
        cost = len(cards) * (weights.card + weights.to_clear * (pile in self._to_clear) + extra.get(pile.role, 0))
        if pile.role == "tableau":
            cost += weights.hidden * buried + weights.depth * buried * (buried - 1) // 2
        if pile in self._heaps:
            cost += self._cost_of_heap(cards[buried:])
        elif build := self._builds.get(pile):
            cost += self._cost_of_column(build, cards, buried)
        return cost

    @cached_property
    def _schedule(self) -> Schedule:
        return schedule_for(summary_of(self._ruleset, self._ruleset), self._sample, foresight=0)

    def _cost_of_heap(self, cards: tuple[Card, ...]) -> int:
        weights, (heights, before, bits, ranks, _) = self.weights, self._schedule
        cost, least, beneath = 0, ranks, 0
        for card in (card for card in cards if card not in self._unseen):
            rise = heights[card] - least
            cost += weights.heap_blocker + weights.heap_rise * rise if rise > 0 else weights.heap_fall * -rise
            cost += weights.heap_suit_blocker * bool(before[card] & beneath)
            least, beneath = min(least, heights[card]), beneath | bits[card]
        return cost

    def _cost_of_column(self, build: Placement, cards: tuple[Card, ...], buried: int) -> int:
        weights = self.weights
        cost = weights.column
        lowest: dict[str, int] = {}
        beneath = None
        for depth, card in enumerate(cards):
            if depth < buried or card in self._unseen:
                beneath = None
                continue
            if beneath and card.face in build.fits[beneath.face]:
                cost += weights.off_run * (build.lift == "run" and card.face not in build.runs[beneath.face])
            elif depth:
                cost += weights.loose + weights.loose_over_hidden * (0 < buried < depth)
            elif card.rank == self._ruleset.top_rank:
                cost += weights.king_base
            cost += weights.blocker * (card.rank > lowest.setdefault(card.suit, card.rank))
            lowest[card.suit], beneath = min(lowest[card.suit], card.rank), card
        return cost
