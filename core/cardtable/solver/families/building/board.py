"""A position taken apart into the search's piles, with the makers of all that can follow from them."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardtable.model.piles import Pile
from cardtable.model.position import Position
from cardtable.solver.families.building.columns import FLOOR, HIDDEN, Column, Columns
from cardtable.solver.families.building.faces import Faces, faces_of
from cardtable.solver.families.building.homes import Homes
from cardtable.solver.families.building.interning import Store
from cardtable.solver.families.building.nodes import CELLS, STOCK, Node
from cardtable.solver.families.building.shape import Shape
from cardtable.solver.families.building.supplies import UNLIMITED, Cells, Packets, Reserve, Supply, Talon
from cardtable.solver.families.building.weights import Weights


class Outlet(NamedTuple):
    """A supply's place in a node, and where its cards may go besides onto other cards."""

    slot: int
    maker: Cells | Reserve | Talon
    fills_spaces: bool
    parks: bool


class Board:
    """With `hops=False`, positions that differ only in which of two like cards holds a run are told apart."""

    def __init__(self, shape: Shape, position: Position, weights: Weights, store: Store, *, hops: bool = True) -> None:
        self.shape, self.weights, self._store = shape, weights, store
        self.faces = Faces(shape, position)
        self.width = len(shape.columns)
        self.columns = Columns(shape, self.faces, weights, store, hops=hops)
        self.homes = Homes(shape, self.faces, weights, store)
        self.cells = Cells(weights, store)
        self.outlets: list[Outlet] = []
        self.refill: Outlet | None = None
        self.talon: Talon | None = None
        self.packets: Packets | None = None

        piles: list[Any] = [self._column(position, pile) for pile in shape.columns]
        piles += [self._reserve(position, pile, slot) for slot, pile in enumerate(shape.reserves, self.width)]
        piles += [self._cells(position), self._stock(position), self.homes.in_position(position)]
        self.root: Node = tuple(piles), sum(pile.key for pile in piles), sum(pile.cost for pile in piles), 0, None

    def _column(self, position: Position, pile: Pile) -> Column:
        draw, buried = self.shape.draw, position.buried[pile]
        # A column with cards still to come is like no other.
        awaits_cards = draw is not None and pile in draw.targets and position.piles[draw.stock]
        floor = FLOOR + (1 + self.shape.columns.index(pile) if awaits_cards else 0)
        cards = [card.face + HIDDEN * (depth < buried) for depth, card in enumerate(position.piles[pile])]
        return self.columns.settled[bytes((floor, *cards))]

    def _reserve(self, position: Position, pile: Pile, slot: int) -> Supply:
        reserve = Reserve(faces_of(position.piles[pile]), self.weights, self._store)
        self._add_outlet(slot, reserve, pile)
        if self.shape.refill and self.shape.refill.source == pile:
            self.refill = self.outlets[-1]
        return reserve.whole

    def _cells(self, position: Position) -> Supply:
        cells = self.shape.cells
        if cells:
            self._add_outlet(CELLS, self.cells, cells[0])
        return self.cells.holding[bytes(sorted(card.face for cell in cells for card in position.piles[cell]))]

    def _stock(self, position: Position) -> Supply:
        shape = self.shape
        if shape.draw is None:
            return Supply(b"", 0, 0)
        stock = faces_of(position.piles[shape.draw.stock])[::-1]
        if shape.waste is None:
            self.packets = Packets(shape.draw, shape.columns, stock, self.weights, self._store)
            return self.packets.whole
        left = shape.redeal.redeals_left(position) if shape.redeal else 0
        redeals = UNLIMITED if left == "unlimited" else left
        # Skipping ahead makes for fewer positions, but in a long stock that cannot be seen again most are bad.
        skips = redeals == UNLIMITED or self.columns.runs_hop
        self.talon = Talon(shape, self.faces, self.weights, self._store, count=shape.draw.count, skips=skips)
        self._add_outlet(STOCK, self.talon, shape.waste)
        waste = faces_of(position.piles[shape.waste])
        return self.talon.states[waste + stock, len(waste), redeals]

    def _add_outlet(self, slot: int, maker: Cells | Reserve | Talon, pile: Pile) -> None:
        self.outlets.append(
            Outlet(slot, maker, self.shape.fills_spaces(pile), slot != CELLS and self.shape.parks(pile))
        )
