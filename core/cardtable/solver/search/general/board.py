"""Turns positions into the general search's nodes, and moves into its steps.

A node holds a `Stack` for each pile, then the rest of the position in the slot `STOCK`, and a blank in the slot `HOME`.
A step's `which` is its move; or how many cards to draw the waste up to; or None, if it only leads to the next step.
"""

from collections.abc import Hashable, Iterator, Sequence
from itertools import compress
from operator import attrgetter, contains, is_not
from typing import Any, NamedTuple

from cardtable.model import Move, Pile, Position
from cardtable.model.descriptions import GapFilling, Refilling
from cardtable.solver.search.general.schedule import schedule_for
from cardtable.solver.search.general.shifting import Makers, Shift, refills_of, shifted, without
from cardtable.solver.search.general.stacks import Stacks
from cardtable.solver.search.general.state_masking import StateMask
from cardtable.solver.search.general.summary import Cycle, Summary
from cardtable.solver.search.general.understanding import tested_piles
from cardtable.solver.search.interning import Interned, Interner
from cardtable.solver.search.nodes import HOME, STOCK, Node, Step, steps_to
from cardtable.solver.search.talon import reachable_sizes
from cardtable.solver.search.weights import Weights

_CARDS, _BURIED = attrgetter("cards"), attrgetter("buried")


class Rest(NamedTuple):
    """What a position holds besides its piles."""

    key: int = 0
    cost: int = 0
    stage: int = 0
    redeals: int = 0
    extra: Hashable = None
    base: int = 0  # the foundations' rank, if it was chosen in play


class Board:
    def __init__(
        self, summary: Summary, start: Position, weights: Weights, interner: Interner, mask: StateMask | None
    ) -> None:
        self._summary, self._ruleset, self._weights = summary, summary.ruleset, weights
        self._interner, self._mask = interner, mask
        self._rest_keys: Interned[Hashable, int] = interner.table(lambda _: interner.new_key())
        self._stocks = () if summary.redeals_freely else self._ruleset.piles_of("stock")
        # Costs depend on the base rank, so each that play may choose gets stacks of its own.
        open_bases = (each.base for each in summary.founds if each.base and each.base.dealt_to)
        self._base = None if mask else next((base for base in open_bases if not base.at(start)), None)
        self._makers = {0: self._makers_for(start)}
        self._rests: Interned[tuple[int, Hashable, int, int], Rest] = interner.table(lambda each: self._rest_of(*each))
        refills = refills_of(summary)
        self._refills = self._active = refills or []  # the second are those whose condition holds in the last position
        self._refill_sources = {pile for each in self._refills for pile in each.sources}
        self._conditions = {each.when for each in self._refills if each.when}
        self._tested = {pile for each in self._conditions for pile in tested_piles(each)}
        self._can_shift = (
            refills is not None
            and not any(pile.exposed for pile in self._ruleset.piles)
            and (summary.arranging is None or summary.arranges_piles)
            and not (mask and refills)
        )
        self.refilled = {pile for each in summary.all_of(Refilling) for pile in each.piles}
        # A change to these may also change the stage, the base rank, or which refills apply.
        self._eventful = {*self._stocks, *self._tested, *(self._base.dealt_to if self._base else ())}
        self._gaps = summary.all_of(GapFilling)
        self._node: Node | None = None
        self._position, self._is_settled = start, True

        start = mask.first(start) if mask else start
        stacks = [self._makers[0][pile](start.piles[pile], start.buried[pile]) for pile in self._ruleset.piles]
        slots: tuple[Any, ...] = (*stacks, self._rest(start), Rest())
        self.root: Node = slots, sum(each.key for each in slots), sum(each.cost for each in slots), 0, None

    def _makers_for(self, position: Position) -> Makers:
        summary, piles = self._summary, self._ruleset.piles
        schedule = schedule_for(summary, position, self._weights.foresight)
        kinds = piles if self._mask else [summary.pile_kinds[pile] for pile in piles]
        makers = {
            kind: Stacks(summary, kind, position, schedule, self._weights, self._interner, self._mask).of
            for kind in dict.fromkeys(kinds)
        }
        return [makers[kind] for kind in kinds]

    def position(self, node: Node) -> Position:
        """The last is kept, as each node is asked about several times running."""
        if node is not self._node:
            stacks, rest = node[0][:STOCK], node[0][STOCK]
            position = Position(tuple(map(_CARDS, stacks)), tuple(map(_BURIED, stacks)), rest.redeals, rest.extra)
            self._node, self._position = node, position
            if self._conditions:
                holding = {each for each in self._conditions if each.holds(position)}
                self._active = [each for each in self._refills if each.when is None or each.when in holding]
            if self._refills:
                piles = position.piles
                self._is_settled = all(piles[pile] or not position.total(sources) for pile, sources, _ in self._active)
        return self._position

    def carried(self, node: Node, move: Move, target: Pile) -> Step:
        """The step for a placement from the node last asked about. Unless it sets off more, it changes two piles."""
        rule, source, size, _ = move
        stack, onto = node[0][source], node[0][target]
        refills = self._refills and (
            not self._is_settled
            or target in self._refill_sources
            or (size == len(stack.cards) and source in self.refilled)
        )
        if refills or not self._can_shift or rule._phase or source in self._eventful or target in self._eventful:
            return self.shifted(node, move, [(source, size, target)])
        makers = self._makers[node[0][STOCK].base]
        left = (size == 1 and stack.less) or without(stack, size, makers[source])
        return node, source, left, target, makers[target](onto.cards + stack.cards[-size:], onto.buried), move

    def shifted(self, node: Node, move: Move, shifts: Sequence[Shift]) -> Step:
        """The step for a move, from the node last asked about, that makes these shifts."""
        stacks = node[0]
        rest: Rest = stacks[STOCK]
        if not self._can_shift or move.rule._phase or self._mask:
            return self.played(node, move)
        news: dict[int, Any] = shifted(stacks, shifts, self._active, self._makers[rest.base])
        if not self._eventful.isdisjoint(news):
            if not self._tested.isdisjoint(news):
                return self.played(node, move)
            if self._base and not news.keys().isdisjoint(self._base.dealt_to):
                homes = (news.get(pile) or stacks[pile] for pile in self._base.dealt_to)
                if next((home.cards[0].rank for home in homes if home.cards), 0) != rest.base:
                    return self.played(node, move)
            in_stock = sum([len((news.get(pile) or stacks[pile]).cards) for pile in self._stocks])
            news[STOCK] = self._rests[rest.redeals, rest.extra, rest.base, in_stock]
        return _step(node, move, news)

    def played(self, node: Node, move: Move, detour: int = 0) -> Step:
        """The step for a move that the real rules make, which may change any part of the position."""
        stacks = node[0]
        before, piles = self.position(node), self._ruleset.piles
        after = self._ruleset.after(before, move)
        rest = self._rest(after)
        changed = list(compress(piles, map(is_not, before.piles, after.piles)))
        if after.buried is not before.buried:
            changed += [pile for pile in piles if before.buried[pile] != after.buried[pile]]
        if rest.base != stacks[STOCK].base:
            changed = list(piles)
            if rest.base not in self._makers:
                self._makers[rest.base] = self._makers_for(after)
        makers = self._makers[rest.base]
        news: dict[int, Any] = {pile: makers[pile](after.piles[pile], after.buried[pile]) for pile in changed}
        news[STOCK] = rest
        return _step(node, move, news, detour)

    def turned(self, node: Node, cycle: Cycle, wanted: int) -> Iterator[Node]:
        """The node after each number of draws and redeals that brings up a wanted card."""
        stacks, key, cost, depth, _ = node
        stock, waste, makers = stacks[cycle.stock], stacks[cycle.waste], self._makers[stacks[STOCK].base]
        cards = waste.cards + stock.cards[::-1]
        for size, clicks in reachable_sizes(len(waste.cards), len(cards), cycle.per_draw, redeals=True):
            if clicks and wanted >> cards[size - 1].face & 1:
                slots = list(stacks)
                slots[cycle.stock] = left = makers[cycle.stock](cards[size:][::-1], 0)
                slots[cycle.waste] = drawn = makers[cycle.waste](cards[:size], 0)
                change = left.key + drawn.key - stock.key - waste.key
                yield tuple(slots), key + change, cost, depth + clicks, (node, HOME, None, HOME, None, size)

    def _rest(self, position: Position) -> Rest:
        base = self._base.at(position) if self._base else 0
        in_stock = sum([len(position.piles[pile]) for pile in self._stocks])
        cost = self._disorder(position) if self._summary.arranging and not self._summary.arranges_piles else 0
        return self._rest_of(position.redeals, position.extra, base, in_stock, cost)

    def _rest_of(self, redeals: int, extra: Hashable, base: int, in_stock: int, cost: int = 0) -> Rest:
        summary, cards = self._summary, len(self._ruleset.pack)
        counted = self._mask.counted(redeals) if self._mask else redeals if summary.counts_redeals else 0
        stage = cards * (14 * (counted or 0) * summary.counts_redeals + base) - in_stock // self._weights.stage_cards
        return Rest(self._rest_keys[counted, extra, base], cost, stage, redeals, extra, base)

    def _disorder(self, position: Position) -> int:
        """As `Arranging.joined` counts, but several times faster, since it takes no account of face-down cards."""
        assert self._summary.arranging
        piles, fits, unjoined = position.piles, self._summary.arranging.fits, len(self._ruleset.pack)
        for row in self._summary.arranging.rows:
            faces = [card.face for pile in row for card in piles[pile]]
            unjoined -= sum(map(contains, map(fits.__getitem__, faces), faces[1:]))
        settled = sum(each.settled(position, row) for each in self._gaps if not each.ring for row in each.rows)
        return self._weights.unjoined * unjoined - self._weights.settled * settled


def _step(node: Node, move: Move, news: dict[int, Any], detour: int = 0) -> Step:
    """Whether a step is stale is judged by its two piles, so they are the ones that the player chose."""
    stacks, key, cost, depth, _ = node
    source, target = STOCK, HOME
    if move.size and move.target is not None and int(move.target) != move.source:
        source, target = int(move.source), int(move.target)
    left, joined = news.pop(source, stacks[source]), news.pop(target, stacks[target])
    if news or detour:
        slots = list(stacks)
        for slot, new in news.items():
            key += new.key - slots[slot].key
            cost += new.cost - slots[slot].cost
            slots[slot] = new
        node = tuple(slots), key, cost, depth + detour, (node, HOME, None, HOME, None, None)
    return node, source, left, target, joined, move


def moves_to(summary: Summary, position: Position, node: Node) -> list[Move]:
    moves: list[Move] = []
    cycle = summary.cycle_in(position)
    for *_, which in steps_to(node):
        if isinstance(which, Move):
            moves.append(which)
            position = summary.ruleset.after(position, which)
        elif cycle and which is not None:
            while len(position.piles[cycle.waste]) != which:
                moves.append(Move(cycle.draw if position.piles[cycle.stock] else cycle.redeal, cycle.stock, 0))
                position = summary.ruleset.after(position, moves[-1])
    return moves
