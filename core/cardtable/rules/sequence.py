"""Discarding by rank, as in the Golf family."""

from functools import cached_property

from cardtable.language import N_, _, sentences
from cardtable.model import ACE, Move, Piles, Position, any_of, rank_noun, the_card
from cardtable.model.descriptions import Obstacle, Placement
from cardtable.model.refusals import is_empty
from cardtable.model.relations import EITHER_WAY, Pattern, relation, relation_of
from cardtable.rules.placing import PlacingRule


class UpOrDown(PlacingRule):
    """Play a card one rank above or below the top of the target, in any suit."""

    gesture = "tap"

    def __init__(self, sources: Piles, onto: Piles, *, wrap: bool = True) -> None:
        super().__init__(sources, onto)
        self.wrap = wrap

    def neighbours(self, rank: int, other: int) -> bool:
        """Whether a card of `rank` may be played on one of the `other`. It is asked once about each two faces."""
        apart = abs(rank - other)
        return apart == 1 or (self.wrap and apart == self.ruleset.top_rank - ACE)

    @cached_property
    def _declared(self) -> Placement:
        fits = relation(self.ruleset.pack, lambda card, top: self.neighbours(card.rank, top.rank))
        return Placement(self.sources, self.targets, fits)

    @cached_property
    def _is_usual(self) -> bool:
        """Whether `neighbours` has been left to mean one rank apart."""
        return self._declared.fits == relation_of(Pattern(EITHER_WAY, "any suit", self.wrap), self.ruleset.pack)

    def appeal(self, position: Position, move: Move) -> int:
        return 1

    def _worded(self, obstacle: Obstacle, position: Position, move: Move) -> str:
        card, top = move.card(position), move.onto(position)
        if top is None:
            assert move.target is not None
            return sentences(is_empty(move.target), _("Draw a card first, to have one to play on."))
        if not self._is_usual:
            return super()._worded(obstacle, position, move)
        if {card.rank, top.rank} == {ACE, self.ruleset.top_rank}:
            return _("Ace and {rank} are not neighbours in this game.", rank=rank_noun(self.ruleset.top_rank).singular)
        return sentences(_("{card} is not one rank above or below {top}.", card=the_card(card), top=the_card(top)))

    def _generated_help(self) -> str:
        piles = {"sources": any_of(self.sources), "targets": any_of(self.targets)}
        if not self._is_usual:
            return _("Click an uncovered card in {sources} that may go on the top card of {targets}.", **piles)
        rank = rank_noun(self.ruleset.top_rank).singular
        play = N_(
            "Click an uncovered card in {sources} that is one rank above or below the top card of {targets}, in "
            "any suit; it becomes the new top card. The direction may change at any time."
        )
        ends = N_("Ace and {rank} are neighbours.") if self.wrap else N_("Ace and {rank} are not neighbours.")
        return sentences(_(play, **piles), _(ends, rank=rank))
