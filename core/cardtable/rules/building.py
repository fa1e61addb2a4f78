"""Building down on the tableau, as in the Klondike, FreeCell and Spider families."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, get_args

from cardtable.errors import require_choice
from cardtable.language.phrases import capitalized, counted, plural, with_article
from cardtable.model.cards import ACE, Card, rank_name
from cardtable.model.moves import Effect, Move, Rule
from cardtable.model.piles import Pile, Piles, any_of, flattened, only_pile
from cardtable.model.position import Position

By = Literal["alternate colour", "suit", "colour", "any suit"]
Lift = Literal["one", "run", "suit run", "any"]
Spaces = Literal["any", "king", "none"]

_SUITS_FIT: dict[By, Callable[[Card, Card], bool]] = {
    "alternate colour": lambda card, base: card.red != base.red,
    "suit": lambda card, base: card.suit == base.suit,
    "colour": lambda card, base: card.red == base.red,
    "any suit": lambda card, base: True,
}
_BY_WORDS = {
    "alternate colour": "in alternating colours",
    "suit": "in the same suit",
    "colour": "in the same colour",
    "any suit": "regardless of suit",
}
_LIFT_WORDS = {
    "one": "Cards move one at a time.",
    "run": "Several cards move together only if they are already built in order.",
    "suit run": "Several cards move together only if they run down in one suit.",
    "any": "Any face-up card may move, taking along all that lie on it.",
}


class Build(Rule):
    """Build down on the columns.

    `lift` says what may move together from one column to another. With `cells`, a run moves only as far as it
    could card by card through the free cells and spaces. `spaces_from` limits where a space may be filled from.
    """

    def __init__(
        self,
        sources: Piles,
        columns: Piles,
        *,
        by: By = "alternate colour",
        lift: Lift = "run",
        spaces: Spaces = "any",
        spaces_from: Piles | None = None,
        cells: Piles | None = None,
        wrap: bool = False,
    ) -> None:
        super().__init__(sources, columns)
        require_choice("Build's by", by, get_args(By))
        require_choice("Build's lift", lift, get_args(Lift))
        require_choice("Build's spaces", spaces, get_args(Spaces))
        self.by, self.lift, self.spaces, self.wrap = by, lift, spaces, wrap
        self.spaces_from = None if spaces_from is None else flattened(spaces_from)
        self.cells = None if cells is None else flattened(cells)
        self.too_many = _LIFT_WORDS["one" if lift == "any" else lift]
        if not self.targets:
            raise ValueError("Build needs at least one column")
        # Worded once, because most of the moves that are tried are refused.
        self._build_words = f"{capitalized(plural(self.targets[0].noun))} are built down by one rank, {_BY_WORDS[by]}."

    def follows(self, card: Card, base: Card, by: By | None = None) -> bool:
        """Whether `card` may lie on `base`."""
        below = base.rank - 1 or (self.ruleset.top_rank if self.wrap else 0)
        return card.rank == below and _SUITS_FIT[by or self.by](card, base)

    def most_cards(self, position: Position, source: Pile) -> int:
        if self.lift == "one" or source not in self.targets:
            return 1
        cards = position.face_up(source)
        return len(cards) if self.lift == "any" else self._run(cards)

    def _too_many_from(self, source: Pile) -> str:
        # What it says of runs holds only between its own columns, unless a subclass lifts them elsewhere.
        if source in self.targets or type(self).most_cards is not Build.most_cards:
            return self.too_many
        return f"Only the top card of {source.label} can be played."

    def _run(self, cards: tuple[Card, ...]) -> int:
        by: By | None = "suit" if self.lift == "suit run" else None
        size = 1
        while size < len(cards) and self.follows(cards[-size], cards[-size - 1], by):
            size += 1
        return size

    def refusal(self, position: Position, move: Move) -> str | None:
        card, base = move.card(position), move.onto(position)
        if base is None:
            if self.spaces == "none" or (self.spaces == "king" and card.rank != self.ruleset.top_rank):
                return self._spaces_words()
            if self.spaces_from is not None and move.source not in self.spaces_from:
                return self._spaces_words()
        elif not self.follows(card, base):
            return self._build_words
        if move.size > 1 and self.cells is not None and move.size > (reach := self._reach(position, move)):
            return f"{capitalized(self._spare_room())} leave room to move only {counted(reach, 'card')} there."
        return None

    def _reach(self, position: Position, move: Move) -> int:
        free = sum(not position.piles[cell] for cell in self.cells or ())
        if self.spaces != "any" or self.spaces_from is not None:
            return free + 1
        return (free + 1) << sum(not position.piles[pile] for pile in self.targets if pile != move.target)

    def appeal(self, position: Position, move: Move) -> int:
        card, base = move.card(position), move.onto(position)
        beneath = position.face_up(move.source)[: -move.size]
        if move.source.role == "foundation":
            return -40
        if base is None:
            whole_column = move.source in self.targets and move.size == len(position.piles[move.source])
            return -50 if whole_column else -15 if beneath and move.source in self.targets else 5
        suited = card.suit == base.suit
        if move.source in self.targets and beneath and self.follows(card, beneath[-1]):
            # Already built: only joining its own suit is progress.
            return 10 if suited and card.suit != beneath[-1].suit else -10 + suited
        assert move.target is not None
        uncovers = not beneath and position.face_down(move.source) > 0
        return 20 + 20 * uncovers + suited * (5 + self._run(position.face_up(move.target)))

    def describe(self) -> str:
        others = [pile for pile in self.sources if pile not in self.targets]
        sentences = [
            self._build_words,
            f"A card may also be played onto them from {any_of(others)}." if others else "",
            f"{capitalized(rank_name(self.ruleset.top_rank))}s go on {rank_name(ACE)}s." if self.wrap else "",
            _LIFT_WORDS[self.lift],
            f"A run may be only as long as could be moved card by card through {self._spare_room()}."
            if self.cells is not None and self.lift != "one"
            else "",
            self._spaces_words(),
        ]
        return " ".join(filter(None, sentences))

    def _spare_room(self) -> str:
        spaces = f"empty {plural(self.targets[0].noun)}"
        if self.spaces != "any" or self.spaces_from is not None:
            return "the free cells"
        return f"the free cells and {spaces}" if self.cells else f"the {spaces}"

    def _spaces_words(self) -> str:
        noun = self.targets[0].noun
        if self.spaces == "none":
            return f"An empty {noun} stays empty."
        if self.spaces == "any" and self.spaces_from is None:
            return f"Any card may fill an empty {noun}."
        what = with_article(rank_name(self.ruleset.top_rank) if self.spaces == "king" else "card")
        origin = "" if self.spaces_from is None else f" from {any_of(self.spaces_from)}"
        return f"Only {what}{origin} may fill an empty {noun}."


class Park(Rule):
    """Put one card in an empty cell."""

    too_many = "A cell holds only one card."

    def __init__(self, sources: Piles, cells: Piles) -> None:
        # With no cells there is no such move, whereas a rule without targets would play its cards in place.
        cells = flattened(cells)
        super().__init__(sources if cells else (), cells)

    def refusal(self, position: Position, move: Move) -> str | None:
        return None if move.onto(position) is None else self.too_many

    def appeal(self, position: Position, move: Move) -> int:
        return -60 if move.source in self.targets else -20

    def describe(self) -> str:
        return "Each cell holds any one card until it is needed." if self.targets else ""


class Refill(Effect):
    """Fill each empty pile at once from the top of `source`."""

    def __init__(self, piles: Piles, *, source: Pile) -> None:
        self.piles, self.source = flattened(piles), only_pile(source, "Refill's source")

    def apply(self, position: Position) -> Position:
        for pile in self.piles:
            if not position.piles[pile] and position.piles[self.source]:
                position = position.moved(self.source, 1, pile)
        return position

    def describe(self) -> str:
        return f"While {self.source.label} lasts, it fills an empty {self.piles[0].noun} at once."
