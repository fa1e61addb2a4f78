"""A game as the search plays it: a tuple of interned piles, and steps that each replace two of them."""

from __future__ import annotations

from typing import Any, TypeAlias

from cardtable.piles import Pile
from cardtable.position import Position
from cardtable.solver.building.columns import FLOOR, HIDDEN, NO_CARD, Column, Columns
from cardtable.solver.building.faces import Faces, faces_of
from cardtable.solver.building.homes import Home, Homes
from cardtable.solver.building.interning import key_maker
from cardtable.solver.building.shape import Shape
from cardtable.solver.building.supplies import UNLIMITED, Cells, Reserve, Supply, Talon
from cardtable.solver.building.weights import Weights

# After the columns come the reserves and then these, counted from the end.
CELLS, STOCK, HOME = -3, -2, -1
# A step's `which` when it is part of another move: a refill, or the columns' share of a deal.
SILENT = -1

# Plain tuples, as millions are made. Every pile has a `key` and a `cost`, and a node holds their sums.
# A node: piles, key, cost, moves made, the step that led here.
Node: TypeAlias = tuple[tuple[Any, ...], int, int, int, "Step | None"]
# A step: the node it starts from, source slot and new pile, target slot and new pile, and which cards move
# (how many from a column, the index in a supply, the face from a foundation).
Step: TypeAlias = tuple[Node, int, Any, int, Any, int]

_SINGLES = [bytes((face,)) for face in range(HIDDEN)]


def advance(step: Step) -> Node:
    (piles, key, cost, depth, _), source, left, target, joined, _ = step
    changed = list(piles)
    was, onto = changed[source], changed[target]
    changed[source], changed[target] = left, joined
    key += left.key + joined.key - was.key - onto.key
    return tuple(changed), key, cost + left.cost + joined.cost - was.cost - onto.cost, depth + 1, step


class Board:
    """The piles of one search, and the steps between its nodes."""

    def __init__(self, shape: Shape, position: Position, weights: Weights) -> None:
        self.shape, self.weights = shape, weights
        self.faces = faces = Faces(shape, position)
        new_key = key_maker()
        self.width = len(shape.columns)
        self.columns = Columns(shape, faces, weights, new_key)
        self._homes = Homes(shape, faces, weights, new_key)
        self._cells = Cells(weights, new_key)
        # Each supply's slot and maker, and whether its cards may fill a space or a cell.
        self._supplies: list[tuple[int, Cells | Reserve | Talon, bool, bool]] = []
        self._refill: tuple[int, Reserve] | None = None

        piles: list[Any] = [self._column(position, pile) for pile in shape.columns]
        for pile in shape.reserves:
            reserve = Reserve(faces_of(position.piles[pile]), weights.card + weights.reserve, new_key)
            self._add_supply(len(piles), reserve, pile)
            if shape.refill and shape.refill.source == pile:
                self._refill = len(piles), reserve
            piles.append(reserve.by_size[-1])
        if shape.cells:
            self._add_supply(CELLS, self._cells, shape.cells[0])
        piles.append(
            self._cells.holding[bytes(sorted(card.face for cell in shape.cells for card in position.piles[cell]))]
        )
        stock = faces_of(position.piles[shape.draw.stock]) if shape.draw else b""
        if shape.waste:
            talon, waste = Talon(shape, faces, weights, new_key), faces_of(position.piles[shape.waste])
            self._add_supply(STOCK, talon, shape.waste)
            left = shape.redeal.left(position) if shape.redeal else 0
            piles.append(talon.states[waste + stock[::-1], len(waste), UNLIMITED if left == "unlimited" else left])
        else:
            self._undealt = Reserve(stock, weights.card, new_key).by_size
            for size, packet in enumerate(self._undealt):
                packet.stage = -size
            piles.append(self._undealt[-1])
        piles.append(self._homes.in_position(position))
        self.root = _node(piles, 0, None)

        self._deals = shape.deals_to_columns
        self._free_talon = bool(shape.waste and shape.draw and shape.draw.count == 1 and shape.redeals_freely)
        self._columns_fill_spaces = shape.fills_spaces(shape.columns[0])
        self._homes_fill_spaces = shape.fills_spaces(shape.foundations[0])
        self._spaces_add_reach = shape.build.spaces == "any" and shape.build.spaces_from is None

    def _column(self, position: Position, pile: Pile) -> Column:
        draw, buried = self.shape.draw, position.buried[pile]
        # A column with cards still to come is like no other.
        awaits_cards = draw is not None and pile in draw.targets and position.piles[draw.stock]
        floor = FLOOR + (1 + self.shape.columns.index(pile) if awaits_cards else 0)
        cards = [card.face + HIDDEN * (depth < buried) for depth, card in enumerate(position.piles[pile])]
        return self.columns.settled[bytes((floor, *cards))]

    def _add_supply(self, slot: int, maker: Cells | Reserve | Talon, pile: Pile) -> None:
        self._supplies.append((slot, maker, self.shape.fills_spaces(pile), slot != CELLS and self.shape.parks(pile)))

    def forced(self, node: Node) -> Step | None:
        """A step that the rules make by themselves, or that loses nothing, so that no other need be tried."""
        piles = node[0]
        if self._refill:
            slot, reserve = self._refill
            if cards := piles[slot].cards:
                for target in range(self.width):
                    if piles[target].top == NO_CARD:
                        filled = self.columns.settled[piles[target].cards + cards[-1:]]
                        return node, slot, reserve.by_size[len(cards) - 1], target, filled, SILENT
        home: Home = piles[HOME]
        safe = home.safe
        # With a deal to come, even a spare card may be wanted, to keep a column filled or to carry what lands on it.
        if not safe or (self._deals and piles[STOCK].cards):
            return None
        for slot in range(self.width):
            column = piles[slot]
            if column.top in safe:
                return node, slot, self.columns.cut(column.cards, 1), HOME, self._homes.at[home.accepts[column.top]], 1
        for slot, maker, _, _ in self._supplies:
            supply: Supply = piles[slot]
            if supply.offers is None:
                supply.offers = maker.find_offers(supply)
            for card, index in supply.offers:
                if card in safe and (slot != STOCK or self._leaves_talon_as_good(supply, index)):
                    return node, slot, maker.without(supply, index), HOME, self._homes.at[home.accepts[card]], index
        return None

    def _leaves_talon_as_good(self, talon: Supply, index: int) -> bool:
        """Drawing several at a time, a card that leaves shifts the rest. Drawing at all may use up a pass."""
        assert self.shape.draw is not None
        return self._free_talon or (self.shape.draw.count == 1 and index == talon.drawn - 1)

    def steps(self, node: Node) -> list[Step]:
        """Every step that a win could need."""
        piles = node[0]
        hosts: dict[int, list[int]] = {}
        spaces: list[int] = []
        wanted = 0
        for slot in range(self.width):
            column = piles[slot]
            if column.top == NO_CARD:
                spaces.append(slot)
            elif wanted & (wants := column.wants):
                # Where runs hop, one of two such columns is as good as the other.
                if not self.columns.runs_hop:
                    hosts[wants].append(slot)
            else:
                hosts[wants] = [slot]
                wanted |= wants
        free = len(self.shape.cells) - len(piles[CELLS].cards)
        steps = self._from_columns(node, hosts, wanted, spaces, free)
        if len(spaces) > 1:
            spaces = _distinct(piles, spaces)
        if self._supplies:
            steps += self._from_supplies(node, hosts, spaces, free)
        for card, heights in piles[HOME].returns:
            for target in self._places(card, hosts, spaces if self._homes_fill_spaces else []):
                joined = self.columns.settled[piles[target].cards + _SINGLES[card]]
                steps.append((node, HOME, self._homes.at[heights], target, joined, card))
        if self._deals and piles[STOCK].cards:
            steps += self._deal(node)
        return steps

    def _places(self, card: int, hosts: dict[int, list[int]], spaces: list[int]) -> list[int]:
        places = hosts.get(self.faces.kind[card], [])
        return places + spaces if spaces and self.faces.fits_space[card] else places

    def _from_columns(
        self, node: Node, hosts: dict[int, list[int]], wanted: int, spaces: list[int], free: int
    ) -> list[Step]:
        piles, columns, fits_space = node[0], self.columns, self.faces.fits_space
        settled, runs_hop, accepts = columns.settled, columns.runs_hop, piles[HOME].accepts
        reach = reach_to_space = 999
        if self.shape.build.cells is not None:
            reach = reach_to_space = free + 1
            if spaces and self._spaces_add_reach:
                reach <<= len(spaces)
                reach_to_space = reach >> 1
        if spaces:
            spaces = _distinct(piles, spaces) if self._columns_fill_spaces else []
        steps: list[Step] = []
        for source in range(self.width):
            column: Column = piles[source]
            lifts = column.lifts
            if lifts is None:
                lifts = columns.find_lifts(column)
            if not lifts:
                continue
            if column.top in accepts:
                steps.append((node, source, lifts[0][4], HOME, self._homes.at[accepts[column.top]], 1))
            if free:
                steps.append((node, source, lifts[0][4], CELLS, self._cells.with_card(piles[CELLS], column.top), 1))
            if not (spaces or column.kinds & wanted):
                continue
            for kind, card, size, cards, left in lifts:
                if kind & wanted and size <= reach:
                    for target in hosts[kind]:
                        if target == source:
                            continue
                        if not runs_hop or size == column.built:
                            steps.append((node, source, left, target, settled[piles[target].cards + cards], size))
                        elif left.top in accepts:
                            # A hop changes nothing, unless the card that it bares then goes home.
                            hopped = advance((node, source, left, target, settled[piles[target].cards + cards], size))
                            home = self._homes.at[accepts[left.top]]
                            steps.append((hopped, source, columns.cut(left.cards, 1), HOME, home, 1))
                if spaces and fits_space[card] and size <= reach_to_space:
                    for target in spaces:
                        if piles[target] is not left:
                            steps.append((node, source, left, target, settled[piles[target].cards + cards], size))
        return steps

    def _from_supplies(self, node: Node, hosts: dict[int, list[int]], spaces: list[int], free: int) -> list[Step]:
        piles, settled, kind, fits_space = node[0], self.columns.settled, self.faces.kind, self.faces.fits_space
        accepts = piles[HOME].accepts
        steps: list[Step] = []
        for slot, maker, fills_spaces, parks in self._supplies:
            supply: Supply = piles[slot]
            if supply.offers is None:
                supply.offers = maker.find_offers(supply)
            for card, index in supply.offers:
                if card in accepts:
                    steps.append((node, slot, maker.without(supply, index), HOME, self._homes.at[accepts[card]], index))
                if kind[card] in hosts:
                    for target in hosts[kind[card]]:
                        joined = settled[piles[target].cards + _SINGLES[card]]
                        steps.append((node, slot, maker.without(supply, index), target, joined, index))
                if spaces and fills_spaces and fits_space[card]:
                    for target in spaces:
                        joined = settled[piles[target].cards + _SINGLES[card]]
                        steps.append((node, slot, maker.without(supply, index), target, joined, index))
                if parks and free:
                    parked = self._cells.with_card(piles[CELLS], card)
                    steps.append((node, slot, maker.without(supply, index), CELLS, parked, index))
        return steps

    def _deal(self, node: Node) -> list[Step]:
        """A deal changes many piles, so its step starts from a node where the columns already have their cards."""
        draw, piles = self.shape.draw, list(node[0])
        assert draw is not None
        slots = [self.shape.columns.index(pile) for pile in draw.targets]
        if not draw.onto_empty and any(piles[slot].top == NO_CARD for slot in slots):
            return []
        stock = piles[STOCK].cards[::-1]
        left = max(len(stock) - draw.count * len(slots), 0)
        for turn, slot in enumerate(slots):
            cards = piles[slot].cards + stock[turn * draw.count : (turn + 1) * draw.count]
            piles[slot] = self.columns.settled[cards if left else bytes((FLOOR,)) + cards[1:]]
        dealt = _node(piles, node[3], (node, STOCK, None, STOCK, None, SILENT))
        return [(dealt, STOCK, self._undealt[left], HOME, piles[HOME], 0)]


def _node(piles: list[Any], depth: int, step: Step | None) -> Node:
    return tuple(piles), sum([pile.key for pile in piles]), sum([pile.cost for pile in piles]), depth, step


def _distinct(piles: tuple[Any, ...], spaces: list[int]) -> list[int]:
    """The first space of each kind."""
    return [slot for slot in spaces if piles.index(piles[slot]) == slot]
