"""The help and the refusals of a way of building, from its description."""

from functools import cached_property
from typing import Literal

from cardtable.language import N_, _, capitalized, forms, ngettext, sentences
from cardtable.language.grammar import NounForms
from cardtable.model import Card, Move, Position, any_of, rank_noun, spoken
from cardtable.model.card_sets import all_of, one_of
from cardtable.model.cards import ranks_in
from cardtable.model.descriptions import Obstacle, Placement
from cardtable.model.relations import DOWN, FaceSet, Pattern, face_set, pattern_of, relation_of, restricted
from cardtable.rules.neighbours import Near, near_words
from cardtable.rules.patterns import rank_words, suit_words

Lift = Literal["one", "run", "suit run", "any", "pile", "pile or one"]

_IN_ORDER = N_("Several cards move together only if they are already built in order.")
LIFT_WORDS: dict[Lift, str] = {
    "one": N_("Cards move one at a time."),
    "run": _IN_ORDER,
    "suit run": N_("Several cards move together only if they run down in one suit."),
    "any": N_("Any face-up card may move, taking along all that lie on it."),
    "pile": _IN_ORDER,
    "pile or one": _IN_ORDER,
}
_ONE_WAY = N_("The second card of a pile sets its direction, which it then keeps.")


class BuildingWords:
    def __init__(
        self,
        build: Placement,
        pack: tuple[Card, ...],
        likely: Pattern,
        lift: Lift,
        cards: FaceSet | None,
        near: Near | None,
    ) -> None:
        self._build, self._pack, self._likely = build, pack, likely
        self._lift, self._cards, self._near = lift, cards, near

    @property
    def _noun(self) -> NounForms:
        return forms(self._build.targets[0].noun)

    def help(self) -> str:
        build = self._build
        others = [pile for pile in build.sources if pile not in build.targets]
        between_columns = len(others) < len(build.sources)
        if between_columns:
            taking = N_("A card may also be played onto them from {piles}.")
        else:
            taking = N_("They take a card from {piles}.") if build.targets[1:] else N_("It takes a card from {piles}.")
        lifting = self._whole() if build.whole else self.lifting(LIFT_WORDS[self._lift])
        return sentences(
            self._building or _("Cards are built on {columns}.", columns=self._noun.definite_plural),
            others and _(taking, piles=any_of(others)),
            *self._round_the_corner(),
            build.one_way and _(_ONE_WAY),
            self._left_out(),
            any(card.joker for card in self._pack) and self._pattern and _("Jokers are wild."),
            near_words(self._near),
            self.limit(),
            (between_columns or build.lift_from) and lifting,
            build.cells is not None
            and build.lift != "one"
            and _("A run may be only as long as could be moved card by card through {room}.", room=self._spare_room()),
            self.spaces(),
        )

    def refusal(self, obstacle: Obstacle, position: Position, move: Move) -> str:
        """Empty if there is no more to say than that the cards do not go together."""
        assert move.target is not None
        faces = {card.face for card in (move.card(position), move.onto(position)) if card}
        if self._cards is not None and not faces <= self._cards:
            return self._left_out()
        if obstacle == "reach":
            reason = ngettext(
                "{room} leave room to move only {count} card there.",
                "{room} leave room to move only {count} cards there.",
                self._build.reach(position, move.target),
                room=self._spare_room(),
            )
            return capitalized(reason)
        if obstacle == "space":
            return self.spaces(self._build.space_faces(position))
        if (
            obstacle == "fit"
            and (stop := self._build.stop)
            and position.piles[move.target][-1].rank == stop.at(position)
        ):
            return _("Nothing goes on a card of the rank that starts the foundations.")
        words = {
            "fit": self._building,
            "route": near_words(self._near),
            "part": self._whole(),
            "direction": _(_ONE_WAY),
        }
        return words.get(obstacle, "")

    def lifting(self, message: str) -> str:
        if message is LIFT_WORDS["suit run"] and not (self._pattern and self._pattern.steps == DOWN):
            return _("Several cards move together only if they are built in order in one suit.")
        return _(message)

    def limit(self) -> str:
        most, pile = self._build.capacity, self._noun.indefinite
        if most is None:
            return ""
        return capitalized(
            ngettext("{pile} holds only one card.", "{pile} holds at most {count} cards.", most, pile=pile)
        )

    def spaces(self, now: FaceSet = frozenset()) -> str:
        """`now` is what would fill one in the present position."""
        build, column = self._build, self._noun.singular
        if not build.spaces:
            return _("An empty {column} stays empty.", column=column)
        card = one_of(now or build.spaces, self._pack)
        if build.space_rank and not now:
            card = _("a card one rank below the one that starts the foundations")
        if build.spaces_from is not None:
            piles = any_of(build.spaces_from)
            return _("Only {card} from {piles} may fill an empty {column}.", card=card, piles=piles, column=column)
        if build.space_rank or build.spaces != face_set(self._pack):
            return _("Only {card} may fill an empty {column}.", card=card, column=column)
        return _("Any card may fill an empty {column}.", column=column)

    @cached_property
    def _pattern(self) -> Pattern | None:
        likely = relation_of(self._likely, self._pack)
        if self._cards is not None and restricted(likely, self._cards, self._cards) == self._build.fits:
            return self._likely
        return pattern_of(self._build.fits, self._pack, self._likely)

    @property
    def _building(self) -> str:
        """Empty if the table keeps to no pattern that has a name."""
        if self._pattern is None:
            return ""
        targets, words = self._build.targets, {"way": rank_words(self._pattern), "by": suit_words(self._pattern.by)}
        if len(targets) == 1:
            return capitalized(_("{column} is built {way}, {by}.", column=targets[0].label, **words))
        columns = self._noun.plural if len(targets) == targets[0].namesakes else spoken(targets)
        return capitalized(_("{columns} are built {way}, {by}.", columns=columns, **words))

    def _round_the_corner(self) -> list[str]:
        if not (self._pattern and self._pattern.wrap and any(self._pattern.steps)):
            return []
        ranks, steps = ranks_in(self._pack), self._pattern.steps
        ends = [rank_noun(rank).plural for rank in (ranks[-1], ranks[0])]
        if abs(steps[0]) > 1:
            return [_("The count goes on round the corner.")]
        stop = [_("Nothing goes on a card of the rank that starts the foundations.")] if self._build.stop else []
        return [_("{cards} go on {bases}.", cards=ends[step > 0], bases=ends[step < 0]) for step in steps] + stop

    def _left_out(self) -> str:
        if self._cards is None or self._cards >= face_set(self._pack):
            return ""
        cards = all_of(face_set(self._pack) - self._cards, self._pack)
        return capitalized(_("{cards} take no part in building.", cards=cards))

    def _whole(self) -> str:
        column = self._noun.singular
        if self._build.whole == "always":
            return _("Only a whole {column} moves onto another, and it must be in order.", column=column)
        return _(
            "The top card of {column} may move, or all of it if it is in order, but not a part.",
            column=self._noun.indefinite,
        )

    def _spare_room(self) -> str:
        if not self._build.spaces_add_reach:
            return _("the free cells")
        if self._build.cells:
            return _("the free cells and empty {columns}", columns=self._noun.plural)
        return _("the empty {columns}", columns=self._noun.plural)
