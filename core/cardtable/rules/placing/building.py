"""Building on the tableau, as in the Klondike, FreeCell and Spider families."""

from functools import cached_property
from typing import Literal, get_args

from cardtable.errors import require_choice
from cardtable.language import _
from cardtable.model import Card, Move, Pile, Piles, Position, flattened
from cardtable.model.card_sets import Cards, faces_of
from cardtable.model.cards import ranks_in
from cardtable.model.descriptions import BaseRank, Obstacle, Placement
from cardtable.model.relations import (
    NOTHING,
    By,
    FaceSet,
    Relation,
    face_set,
    relation,
    relation_of,
    restricted,
    rising,
)
from cardtable.rules.neighbours import Near, routes_among
from cardtable.rules.patterns import Direction, cards_unless_word, named_pattern
from cardtable.rules.placing.building_words import LIFT_WORDS, BuildingWords, Lift
from cardtable.rules.placing.placing_rule import PlacingRule

Spaces = Literal["any", "king", "none", "below base"]


class Build(PlacingRule):
    """Build on the columns: down, unless `direction` or a subclass's `follows` says otherwise.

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
        spaces: Spaces | Cards = "any",
        spaces_from: Piles | None = None,
        cells: Piles | None = None,
        wrap: bool | Literal["base"] = False,
        direction: Direction = "down",
        step: int = 1,
        limit: int | None = None,
        cards: Cards | None = None,
        near: Near | None = None,
        lift_from: Piles | None = None,
    ) -> None:
        super().__init__(sources, columns)
        self._pattern = named_pattern("Build", direction, step, by, bool(wrap))
        require_choice("Build's lift", lift, get_args(Lift))
        self._space_cards = cards_unless_word("Build's spaces", spaces, Spaces)
        self.by, self.lift, self.spaces, self.wrap = by, lift, spaces, wrap
        self.spaces_from = None if spaces_from is None else flattened(spaces_from)
        self.cells = None if cells is None else flattened(cells)
        self._lift_from = None if lift_from is None else flattened(lift_from)
        self._cards = None if cards is None else faces_of(cards)
        self._one_way, self._limit, self._near = direction == "one way", limit, near
        self._routes = routes_among(flattened([self.targets, self.sources]), near)
        self.too_many = LIFT_WORDS["one" if lift == "any" else lift]
        if not self.targets:
            raise ValueError("Build needs at least one column")

    def follows(self, card: Card, base: Card, by: By | None = None) -> bool:
        """Whether `card` may lie on `base`. It is asked once about each two faces. An override may leave out `by`."""
        return self._pattern._replace(by=by or self.by, wrap=bool(self.wrap)).allows(card, base, self._ranks)

    @cached_property
    def _ranks(self) -> tuple[int, ...]:
        return ranks_in(self._cards_in_game)

    @cached_property
    def _declared(self) -> Placement:
        return self._compiled()

    def _compiled(self) -> Placement:
        """Apart from `_declared`, so that `Fill` can adjust it."""
        fits, ranks = self._table(), self._ranks
        below = tuple(ranks[ranks.index(rank) - 1] if rank in ranks else 0 for rank in range(ranks[-1] + 1))
        return Placement(
            self.sources,
            self.targets,
            fits,
            spaces=self._space_faces(),
            spaces_from=self.spaces_from,
            capacity=self._limit,
            lift="one" if self.lift == "one" else "any" if self.lift == "any" else "run",
            runs=self._table("suit") if self.lift == "suit run" else fits,
            cells=self.cells,
            spaces_add_reach=self.spaces == "any" and self.spaces_from is None,
            lift_from=self._lift_from,
            routes=self._routes,
            whole="always" if self.lift == "pile" else "or one" if self.lift == "pile or one" else None,
            one_way="pile" if self._one_way else None,
            rising=rising(self._cards_in_game, bool(self.wrap)) if self._one_way else NOTHING,
            space_rank=(self._base_rank(), below) if self.spaces == "below base" else None,
            stop=self._base_rank() if self.wrap == "base" else None,
        )

    def _table(self, by: By | None = None) -> Relation:
        pack = self._cards_in_game
        if not self._overrides("follows"):
            table = relation_of(self._pattern._replace(by=by or self.by, wrap=bool(self.wrap)), pack)
        elif by is None:
            table = relation(pack, self.follows)
        else:
            try:
                table = relation(pack, lambda card, base: self.follows(card, base, by))
            except TypeError:  # an override without `by`
                table = relation(pack, lambda card, base: card.suit == base.suit and self.follows(card, base))
        return table if self._cards is None else restricted(table, self._cards, self._cards)

    def _space_faces(self) -> FaceSet:
        if self.spaces == "none":
            return frozenset()
        faces = face_set(card for card in self._cards_in_game if self.spaces != "king" or card.rank == self._ranks[-1])
        return faces.intersection(*(each for each in (self._space_cards, self._cards) if each is not None))

    def _base_rank(self) -> BaseRank:
        return BaseRank(0, self.ruleset.piles_of("foundation"))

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

    @cached_property
    def _words(self) -> BuildingWords:
        pattern = self._pattern._replace(by=self.by, wrap=bool(self.wrap))
        return BuildingWords(self._declared, self._cards_in_game, pattern, self.lift, self._cards, self._near)

    def _worded(self, obstacle: Obstacle, position: Position, move: Move) -> str:
        return self._words.refusal(obstacle, position, move) or super()._worded(obstacle, position, move)

    def _too_many_from(self, source: Pile) -> str:
        # What it says of runs holds only between its own columns, unless a subclass lifts them elsewhere.
        if source in (self._lift_from or self.targets) or self._overrides("most_cards"):
            return self._words.lifting(self.too_many)
        return _("Only the top card of {pile} can be played.", pile=source.label)

    def _generated_help(self) -> str:
        return self._returning_words() or self._words.help()
