"""Building on the tableau, as in the Klondike, FreeCell and Spider families."""

from functools import cached_property
from typing import Literal, get_args

from cardtable.errors import require_choice
from cardtable.language import N_, _, capitalized, forms, ngettext, sentences
from cardtable.model import ACE, KING, Card, Effect, Move, Pile, Piles, Position, rank_noun
from cardtable.model.descriptions import Obstacle, Placement, Refilling
from cardtable.model.piles import any_of, flattened, only_pile
from cardtable.model.relations import DOWN, EITHER_WAY, UP, By, Pattern, face_set, pattern_of, relation
from cardtable.rules.placing import PlacingRule

Lift = Literal["one", "run", "suit run", "any"]
Spaces = Literal["any", "king", "none"]

_DIRECTION_WORDS: dict[tuple[int, ...], str] = {
    DOWN: N_("{columns} are built down by one rank, {by}."),
    UP: N_("{columns} are built up by one rank, {by}."),
    EITHER_WAY: N_("{columns} are built up or down by one rank, {by}."),
}
_BY_WORDS = {
    "alternate colour": N_("in alternating colours"),
    "suit": N_("in the same suit"),
    "colour": N_("in the same colour"),
    "any suit": N_("regardless of suit"),
}
_LIFT_WORDS = {
    "one": N_("Cards move one at a time."),
    "run": N_("Several cards move together only if they are already built in order."),
    "suit run": N_("Several cards move together only if they run down in one suit."),
    "any": N_("Any face-up card may move, taking along all that lie on it."),
}


class Build(PlacingRule):
    """Build down on the columns, or as a subclass's `follows` says.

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

    def follows(self, card: Card, base: Card, by: By | None = None) -> bool:
        """Whether `card` may lie on `base`. It is asked once about each two faces. An override may leave out `by`."""
        return Pattern(DOWN, by or self.by, self.wrap).allows(card, base, self.ruleset.top_rank if self.wrap else KING)

    @cached_property
    def _declared(self) -> Placement:
        pack = self._cards_in_game
        fits = runs = relation(pack, self.follows)
        if self.lift == "suit run":
            try:
                runs = relation(pack, lambda card, base: self.follows(card, base, "suit"))
            except TypeError:  # an override without `by`
                runs = relation(pack, lambda card, base: card.suit == base.suit and self.follows(card, base))
        kings = (card for card in pack if self.spaces == "king" and card.rank == self.ruleset.top_rank)
        return Placement(
            self.sources,
            self.targets,
            fits,
            spaces=face_set(pack if self.spaces == "any" else kings),
            spaces_from=self.spaces_from,
            lift="run" if self.lift == "suit run" else self.lift,
            runs=runs,
            cells=self.cells,
            spaces_add_reach=self.spaces == "any" and self.spaces_from is None,
        )

    def appeal(self, position: Position, move: Move) -> int:
        card, base = move.card(position), move.onto(position)
        beneath = position.face_up(move.source)[: -move.size]
        if move.source.role == "foundation":
            return -40
        if base is None:
            whole_column = move.source in self.targets and move.size == len(position.piles[move.source])
            return -50 if whole_column else -15 if beneath and move.source in self.targets else 5
        suited = card.suit == base.suit
        if move.source in self.targets and beneath and card.face in self._declared.fits[beneath[-1].face]:
            # Already built: only joining its own suit is progress.
            return 10 if suited and card.suit != beneath[-1].suit else -10 + suited
        assert move.target is not None
        uncovers = not beneath and position.face_down(move.source) > 0
        return 20 + 20 * uncovers + suited * (5 + self._declared.run_length(position.face_up(move.target)))

    def _worded(self, obstacle: Obstacle, position: Position, move: Move) -> str:
        if obstacle == "space":
            return self._spaces_words
        if obstacle == "fit":
            return self._build_words or super()._worded(obstacle, position, move)
        assert move.target is not None
        reason = ngettext(
            "{room} leave room to move only {count} card there.",
            "{room} leave room to move only {count} cards there.",
            self._declared.reach(position, move.target),
            room=self._spare_room(),
        )
        return capitalized(reason)

    def _too_many_from(self, source: Pile) -> str:
        # What it says of runs holds only between its own columns, unless a subclass lifts them elsewhere.
        if source in self.targets or self._overrides("most_cards"):
            return self._lift_words(self.too_many)
        return _("Only the top card of {pile} can be played.", pile=source.label)

    def _generated_help(self) -> str:
        others = [pile for pile in self.sources if pile not in self.targets]
        steps = self._named_pattern.steps if self._named_pattern and self._named_pattern.wrap else ()
        ends = [rank_noun(rank).plural for rank in (self.ruleset.top_rank, ACE)] if steps else []
        return sentences(
            self._build_words
            or _("Cards are built on {columns}.", columns=forms(self.targets[0].noun).definite_plural),
            others and _("A card may also be played onto them from {piles}.", piles=any_of(others)),
            *(_("{cards} go on {bases}.", cards=ends[step > 0], bases=ends[step < 0]) for step in steps),
            self._lift_words(_LIFT_WORDS[self.lift]),
            self.cells is not None
            and self.lift != "one"
            and _("A run may be only as long as could be moved card by card through {room}.", room=self._spare_room()),
            self._spaces_words,
        )

    @cached_property
    def _named_pattern(self) -> Pattern | None:
        return pattern_of(self._declared.fits, self._cards_in_game, Pattern(DOWN, self.by, self.wrap))

    @cached_property
    def _build_words(self) -> str:
        """Empty if `follows` keeps to no pattern that has a name."""
        if self._named_pattern is None:
            return ""
        columns, by = forms(self.targets[0].noun).plural, _(_BY_WORDS[self._named_pattern.by])
        return capitalized(_(_DIRECTION_WORDS[self._named_pattern.steps], columns=columns, by=by))

    @cached_property
    def _spaces_words(self) -> str:
        column = forms(self.targets[0].noun).singular
        if self.spaces == "none":
            return _("An empty {column} stays empty.", column=column)
        card = (rank_noun(self.ruleset.top_rank) if self.spaces == "king" else forms("card")).indefinite
        if self.spaces_from is not None:
            piles = any_of(self.spaces_from)
            return _("Only {card} from {piles} may fill an empty {column}.", card=card, piles=piles, column=column)
        if self.spaces == "king":
            return _("Only {card} may fill an empty {column}.", card=card, column=column)
        return _("Any card may fill an empty {column}.", column=column)

    def _lift_words(self, message: str) -> str:
        if message is _LIFT_WORDS["suit run"] and not (self._named_pattern and self._named_pattern.steps == DOWN):
            return _("Several cards move together only if they are built in order in one suit.")
        return _(message)

    def _spare_room(self) -> str:
        columns = forms(self.targets[0].noun).plural
        if not self._declared.spaces_add_reach:
            return _("the free cells")
        if self.cells:
            return _("the free cells and empty {columns}", columns=columns)
        return _("the empty {columns}", columns=columns)


class Park(PlacingRule):
    """Put one card in an empty cell."""

    too_many = N_("A cell holds only one card.")

    def __init__(self, sources: Piles, cells: Piles) -> None:
        # With no cells there is no such move, whereas a rule without targets would play its cards in place.
        cells = flattened(cells)
        super().__init__(sources if cells else (), cells)

    @cached_property
    def _declared(self) -> Placement:
        return Placement(self.sources, self.targets, spaces=face_set(self._cards_in_game), capacity=1)

    def appeal(self, position: Position, move: Move) -> int:
        return -60 if move.source in self.targets else -20

    def _worded(self, obstacle: Obstacle, position: Position, move: Move) -> str:
        return _(self.too_many)

    def _generated_help(self) -> str:
        return _("Each cell holds any one card until it is needed.") if self.targets else ""


class Refill(Effect):
    """Fill each empty pile at once from the top of `source`."""

    def __init__(self, piles: Piles, *, source: Pile) -> None:
        self.piles, self.source = flattened(piles), only_pile(source, "Refill's source")

    @cached_property
    def _declared(self) -> Refilling:
        return Refilling(self.piles, self.source)

    def apply(self, position: Position) -> Position:
        return self._declared.apply(position)

    def _generated_help(self) -> str:
        pile = forms(self.piles[0].noun).singular
        return _("While {source} lasts, it fills an empty {pile} at once.", source=self.source.label, pile=pile)
