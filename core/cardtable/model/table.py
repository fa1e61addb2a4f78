"""The table on which a game lays out its piles and says how they are dealt."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, get_args

from cardtable.errors import require_choice
from cardtable.model.card_sets import Cards, faces_of
from cardtable.model.cards import EVERY_FACE, JOKER, KING, SUITS, Card, find_card, identified, make_pack
from cardtable.model.piles import Facing, Fan, Pile, Piles, Point, Role, flattened, with_roles
from cardtable.tracebacks import calling_line

STEP = 1.12  # from one pile to the next, in card widths
_ROW_STEP = 0.5  # from one row of a pyramid to the next, in card heights
_GRID_ROW_STEP = 1.1
_DEFAULT_ROOM: dict[Fan, float] = {"none": 1, "down": 3.3, "right": 3.3, "left": 3.3}
_NOUNS: dict[Role, str] = {"discard": "discard pile"}


class Table:
    """Handed to a game's `setup`. Places are (x, y) from the top left: x in pile spacings, y in card heights."""

    def __init__(self) -> None:
        self._pack = make_pack()
        self._piles: list[Pile] = []
        self._unnumbered: set[Pile] = set()  # spoken of as one thing, such as "the pyramid"
        self._dealt_to: list[Pile] = []
        self._placed: dict[Card, Pile] = {}
        self._buried: dict[Pile, int] = {}
        self._deal_line = ""  # of the call that ran out of cards, or else of the last

    def use_pack(
        self, copies: int = 1, *, suits: str = SUITS, ranks: int = KING, without: Cards = (), jokers: int = 0
    ) -> None:
        """Play with other than one ordinary pack. `suits="shhs"` makes each pack of spades and hearts only."""
        if copies < 1 or not suits or set(suits) - set(SUITS) or not 1 <= ranks <= KING:
            raise ValueError(f"a pack needs copies from 1, suits out of {SUITS!r} and ranks from 1 to {KING}")
        left_out = faces_of(without)
        cards = [card for card in make_pack(copies, suits, ranks) if card.face not in left_out]
        if not cards or jokers < 0:
            raise ValueError("a pack needs some cards besides jokers, and jokers from 0")
        self._pack = identified(cards + [EVERY_FACE[JOKER]] * jokers)

    def pile(
        self,
        role: Role,
        at: Point,
        *,
        noun: str | None = None,
        fan: Fan = "none",
        room: float | None = None,
        shows: int | None = None,
        mark: str = "",
        slot: bool = True,
        covered_by: Piles = (),
        caption: str = "",
        counted: bool = False,
        hole: bool = False,
        facing: Facing | None = None,
    ) -> Pile:
        """Add any pile. A "stock" lies face down and takes the cards that are not dealt elsewhere."""
        require_choice("a pile's role", role, get_args(Role))
        require_choice("a pile's fan", fan, _DEFAULT_ROOM)
        facing = facing or ("down" if role == "stock" else "dealt")
        require_choice("a pile's facing", facing, get_args(Facing))
        _require_points(at=at)
        pile = Pile(len(self._piles))
        pile.role, pile.noun, pile.name, pile.ordinal = role, noun or _NOUNS.get(role, role), role, None
        pile.at, pile.fan, pile.shows = (at[0] * STEP, at[1]), fan, shows
        pile.room = room or _DEFAULT_ROOM[fan]
        pile.mark, pile.slot, pile.caption, pile.counted = mark, slot, caption, counted
        pile.facing, pile.exposed, pile.hole = facing, (), hole
        pile.covered_by, pile.hides_while_covered = flattened(covered_by), False
        self._piles.append(pile)
        return pile

    def piles(self, role: Role, places: Iterable[Point], **details: Any) -> list[Pile]:
        """A pile at each place, such as those of a `row` or a `ring`. The details are those of `pile`."""
        return [self.pile(role, place, **details) for place in places]

    def piles_of(self, *roles: Role) -> list[Pile]:
        """Those added so far."""
        return with_roles(self._piles, roles)

    @staticmethod
    def row(count: int, at: Point, *, step: Point = (1, 0), across: int = 0, drop: float = 1.12) -> list[Point]:
        """Evenly spaced places. After each `across` of them, a new row starts `drop` lower."""
        places = _places(across or count, at, step)
        return [(x, y + drop * row) for row in range(count) for x, y in places][:count]

    @staticmethod
    def ring(count: int, centre: Point, radius: Point, *, hours: tuple[float, float] | None = None) -> list[Point]:
        """Places round an ellipse, clockwise and ending at the top, or along the arc between two hours of a clock."""
        _require_points(centre=centre, radius=radius)
        first, last = hours or (12 / count, 12)
        angles = ((first + (last - first) * index / max(count - 1, 1)) * math.tau / 12 for index in range(count))
        return [(centre[0] + radius[0] * math.sin(angle), centre[1] - radius[1] * math.cos(angle)) for angle in angles]

    def stock(self, at: Point, *, noun: str = "stock") -> Pile:
        return self.pile("stock", at, noun=noun)

    def waste(self, at: Point, *, noun: str = "waste", shows: int = 1) -> Pile:
        """A face-up pile with its top `shows` cards fanned to the right."""
        if shows == 1:
            return self.pile("waste", at, noun=noun)
        return self.pile("waste", at, noun=noun, fan="right", shows=shows, room=1 + 0.3 * (shows - 1))

    def foundations(self, count: int, at: Point, *, step: Point = (1, 0), mark: str = "A") -> list[Pile]:
        return self.piles("foundation", _places(count, at, step), mark=mark)

    def cells(self, count: int, at: Point, *, step: Point = (1, 0)) -> list[Pile]:
        return self.piles("cell", _places(count, at, step))

    def columns(
        self,
        count: int,
        at: Point,
        *,
        step: Point = (1, 0),
        fan: Fan = "down",
        room: float | None = None,
        noun: str = "column",
        mark: str = "",
    ) -> list[Pile]:
        """Fanned tableau piles. `room` is the space kept for each, in card lengths; longer fans are squeezed to fit."""
        return self.piles("tableau", _places(count, at, step), noun=noun, fan=fan, room=room, mark=mark)

    def grid(self, count: int, across: int, at: Point = (0, 0), *, noun: str = "place") -> list[Pile]:
        """Squared tableau piles in rows of `across`, in reading order."""
        return self.piles("tableau", self.row(count, at, across=across, drop=_GRID_ROW_STEP), noun=noun)

    def pyramid(self, rows: int = 7, at: Point = (0, 0), *, face_down: bool = False) -> list[Pile]:
        """A pyramid of single cards, dealt from the apex down. `face_down` hides the covered ones."""
        shape = [[(rows - 1 - row) / 2 + place for place in range(row + 1)] for row in range(rows)]
        return self.overlapping(shape, at, noun="pyramid", face_down=face_down)

    def overlapping(
        self, rows: Sequence[Iterable[float]], at: Point = (0, 0), *, noun: str = "tableau", face_down: bool = False
    ) -> list[Pile]:
        """Rows of single cards at these x places, dealt in order. Each is covered by those it touches in the next."""
        places = [[(at[0] + x, at[1] + depth * _ROW_STEP) for x in row] for depth, row in enumerate(rows)]
        made = [self.piles("tableau", row, noun=noun, slot=False) for row in places]
        for row, below in zip(made, [*made[1:], []], strict=True):
            for pile in row:
                pile.covered_by = tuple(other for other in below if abs(other.at[0] - pile.at[0]) < 1)
                pile.hides_while_covered = face_down
        piles = [pile for row in made for pile in row]
        self._unnumbered.update(piles)
        self.deal(piles)
        return piles

    @staticmethod
    def cover(piles: Piles, *, by: Piles) -> None:
        """Keep these piles out of play until those others are empty."""
        for pile in flattened(piles):
            pile.covered_by += flattened(by)

    def deal(
        self,
        piles: Piles,
        cards: int | Iterable[int] = 1,
        *,
        face_down: int | Iterable[int] = 0,
        exposed: Iterable[int] = (),
        pile_by_pile: bool = False,
    ) -> None:
        """Deal the next cards across the piles, row by row. Each count is for all piles, or one for each.

        The bottom `face_down` cards of each lie face down, apart from the `exposed` rows, which count from 0.
        """
        targets = flattened(piles)
        sizes = _one_each(cards, targets)
        if len(self._dealt_to) + len(self._placed) <= len(self._pack):
            self._deal_line = calling_line()
        rows_up = tuple(exposed)
        for pile, count in _one_each(face_down, targets).items():
            if count:
                pile.exposed = tuple(row for row in rows_up if row < count)
                self._buried[pile] = count
                while self._buried[pile] - 1 in pile.exposed:
                    self._buried[pile] -= 1
        if pile_by_pile:
            self._dealt_to += [pile for pile in targets for _ in range(sizes[pile])]
        else:
            rows = range(max(sizes.values(), default=0))
            self._dealt_to += [pile for row in rows for pile in targets if sizes[pile] > row]

    def place(self, cards: str, piles: Piles) -> None:
        """Take named cards, such as "Ac Ad", out of the deal order to start these piles, one each.

        If there is only one pile, it takes them all, bottom first.
        """
        named, targets = [find_card(text) for text in cards.split()], flattened(piles)
        if len(targets) == 1 and named:
            targets *= len(named)
        if len(named) != len(targets) or None in named:
            example = "each with its suit, as in 'Ac Ad Ah As'"
            raise ValueError(f"{cards!r} does not name one card for each of {len(targets)} piles, {example}")
        for card, pile in zip(filter(None, named), targets, strict=True):
            copy = next((each for each in self._pack if each.face == card.face and each not in self._placed), None)
            if copy is None:
                raise ValueError(f"the pack has no {card} left to place")
            self._placed[copy] = pile


def _require_points(**points: object) -> None:
    for name, point in points.items():
        if not isinstance(point, Sequence) or len(point) != 2:
            raise TypeError(f"{name} is a pair (x, y), not {point!r}")


def _places(count: int, at: Point, step: Point) -> list[Point]:
    _require_points(at=at, step=step)
    return [(at[0] + index * step[0], at[1] + index * step[1]) for index in range(count)]


def _one_each(counts: int | Iterable[int], piles: Sequence[Pile]) -> dict[Pile, int]:
    each = [counts] * len(piles) if isinstance(counts, int) else list(counts)
    if len(each) != len(piles):
        raise ValueError(f"{len(each)} counts were given for {len(piles)} piles")
    return dict(zip(piles, each, strict=True))
