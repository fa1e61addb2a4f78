"""Getting cards home: one at a time, or a whole suit at once."""

from functools import cached_property
from typing import Literal

from cardtable.errors import require_choice
from cardtable.language import N_, _, sentences
from cardtable.model import Effect, Move, Piles, Position, any_of, flattened, rank_noun
from cardtable.model.descriptions import BaseRank, Collecting, Obstacle, Placement
from cardtable.model.relations import UP_IN_SUIT, face_set, relation_of
from cardtable.rules.placing import PlacingRule


class Found(PlacingRule):
    """Build the foundations up in suit, from the ace or from the rank dealt to the first of them."""

    too_many = N_("Cards go to the foundations one at a time.")

    _acting_methods = (*PlacingRule._acting_methods, "base_rank")

    def __init__(self, sources: Piles, foundations: Piles, *, base: Literal["ace", "dealt"] = "ace") -> None:
        super().__init__(sources, foundations)
        require_choice("Found's base", base, ("ace", "dealt"))
        self.base = base

    @cached_property
    def _declared(self) -> Placement:
        pack, base = self.ruleset.pack, BaseRank(dealt_to=self.targets if self.base == "dealt" else ())
        return Placement(self.sources, self.targets, relation_of(UP_IN_SUIT, pack), face_set(pack), base=base)

    def base_rank(self, position: Position) -> int:
        assert self._declared.base
        return self._declared.base.at(position)

    def appeal(self, position: Position, move: Move) -> int:
        return 100

    def _first_obstacle(self, position: Position, move: Move) -> Obstacle | None:
        assert move.target is not None
        return self._declared.obstacle(position, move.source, move.size, move.target, self.base_rank(position))

    def _worded(self, obstacle: Obstacle, position: Position, move: Move) -> str:
        if obstacle == "space":
            return _("Only {cards} can start a foundation.", cards=rank_noun(self.base_rank(position)).plural)
        return _("Foundations are built up by one rank, in the same suit.")

    def _generated_help(self) -> str:
        return sentences(
            _("Foundations are built up in suit from the ace.")
            if self.base == "ace"
            else _("Foundations are built up in suit from the rank dealt to the first of them; aces follow kings."),
            _("They take the top card of {piles}.", piles=any_of(self.sources)),
        )


class Collect(Effect):
    """Take each whole suit that runs from king down to ace off the columns."""

    def __init__(self, columns: Piles, foundations: Piles) -> None:
        self.columns, self.foundations = flattened(columns), flattened(foundations)

    @cached_property
    def _declared(self) -> Collecting:
        return Collecting(self.columns, self.foundations, self.ruleset.top_rank)

    def apply(self, position: Position) -> Position:
        return self._declared.apply(position)

    def _generated_help(self) -> str:
        rank = rank_noun(self.ruleset.top_rank).singular
        return _("A whole suit, from {rank} down to ace, goes to a foundation by itself.", rank=rank)
