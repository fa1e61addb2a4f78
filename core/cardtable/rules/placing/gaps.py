"""Moving single cards into the gaps of a layout, as in the Gaps family."""

from collections.abc import Iterable
from functools import cached_property

from cardtable.language import _, sentences
from cardtable.model import Move, Piles, Position, Rule, flattened
from cardtable.model.card_sets import Cards, faces_of, one_of
from cardtable.model.descriptions import GapFilling
from cardtable.model.relations import NOTHING, By, face_set, relation, relation_of
from cardtable.rules.patterns import named_pattern, suit_words


class FillGap(Rule):
    """Move a card into a gap, if it is one rank above the card at the gap's left.

    Only `first` cards start a row. In a `ring`, all the rows are one, and a `first` card follows a `last` one.
    With `either_side`, a card one rank below the one at the gap's right will do too.
    """

    def __init__(
        self,
        rows: Iterable[Piles],
        *,
        first: Cards,
        by: By = "suit",
        either_side: bool = False,
        ring: bool = False,
        last: Cards = (),
    ) -> None:
        self._rows = tuple(map(flattened, rows))
        super().__init__(self._rows, self._rows)
        self._pattern = named_pattern("FillGap", "up", 1, by, wrap=False)
        self._first, self._last, self._either_side, self._ring = faces_of(first), faces_of(last), either_side, ring

    @cached_property
    def _declared(self) -> GapFilling:
        pack = self.ruleset.pack
        rising, first = relation_of(self._pattern, pack), self._first & face_set(pack)
        fits = tuple(first if face in self._last else row - first for face, row in enumerate(rising))
        leads = relation(pack, lambda card, after: after.face in rising[card.face]) if self._either_side else NOTHING
        return GapFilling(self._rows, fits, first, leads, self._ring)

    def moves_to_try(self, position: Position) -> Iterable[Move]:
        wanted = {gap: self._declared.wanted(position, gap) for gap in self.targets if not position.piles[gap]}
        tops = ((pile, cards[-1].face) for pile in self.sources if (cards := position.face_up(pile)))
        return [Move(self, pile, 1, gap) for pile, face in tops for gap, faces in wanted.items() if face in faces]

    def refusal(self, position: Position, move: Move) -> str | None:
        assert move.target is not None
        if position.piles[move.target]:
            return _("A card can move only into a gap.")
        wanted = self._declared.wanted(position, move.target)
        if move.card(position).face in wanted:
            return None
        if not wanted:
            return _("Nothing can fill that gap, because of what lies beside it.")
        return _("Only {card} can fill that gap.", card=one_of(wanted, self.ruleset.pack))

    def _generated_help(self) -> str:
        pack, by = self.ruleset.pack, suit_words(self._pattern.by)
        first = one_of(self._first, pack)
        return sentences(
            _("A gap takes the card one rank above the one at its left, {by}.", by=by),
            self._either_side and _("It also takes the card one rank below the one at its right."),
            _("Each row runs on into the next, and the last into the first.")
            if self._ring
            else _("A gap at the start of a row takes {card}.", card=first),
            self._last and _("{card} of any suit may follow {other}.", card=first, other=one_of(self._last, pack)),
            _("Click a gap to bring its card there."),
        )
