"""Getting cards home."""

from functools import cached_property
from itertools import pairwise
from typing import Literal

from cardtable.language import N_, _, sentences
from cardtable.model import ACE, Card, Move, Piles, Position, any_of, flattened, rank_noun, spoken
from cardtable.model.card_sets import Cards, all_of, faces_of, one_of, rank_of
from cardtable.model.cards import EVERY_FACE, ranks_in
from cardtable.model.descriptions import BaseRank, Obstacle, Placement
from cardtable.model.relations import (
    ANY_RANK,
    NOTHING,
    UP_IN_SUIT,
    By,
    Relation,
    face_set,
    relation,
    relation_of,
    restricted,
    rising,
)
from cardtable.rules.patterns import Direction, cards_unless_word, named_pattern, rank_words, suit_words
from cardtable.rules.placing.placing_rule import PlacingRule

Base = Literal["ace", "dealt", "chosen", "any"]

_ONE_WAY = N_("The first card to be built on any of them sets the direction for all.")
_ONE_EACH = N_("Each suit starts only one of them.")
_LED = N_("Each after the first takes a card only once the one before it holds that rank.")


class Found(PlacingRule):
    """Build the foundations: up in suit from the ace, unless the arguments or a subclass's `follows` say otherwise.

    A pile ends when its base rank would come round again, at a card that is an `end`, at `length` cards, or at the
    last of `ranks`, which names each card's rank in turn.
    """

    too_many = N_("Cards go to the foundations one at a time.")

    _acting_methods = (*PlacingRule._acting_methods, "base_rank")

    def __init__(
        self,
        sources: Piles,
        foundations: Piles,
        *,
        base: Base | Cards = "ace",
        by: By = "suit",
        direction: Direction = "up",
        step: int = 1,
        end: Cards = (),
        length: int | None = None,
        ranks: str = "",
        cards: Cards | None = None,
        chosen_from: Piles | None = None,
        one_each: bool = False,
        led: bool = False,
    ) -> None:
        super().__init__(sources, foundations)
        self._ranks = tuple(map(rank_of, ranks.split()))
        self.base = self._ranks[0] if self._ranks else base
        self._pattern = named_pattern("Found", "any" if ranks else direction, step, by, wrap=True)
        self._starts = cards_unless_word("Found's base", self.base, Base)
        self._ends, self._length = faces_of(end), len(self._ranks) or length
        self._cards = faces_of((lambda card: not card.joker) if cards is None else cards)
        self._chosen_from = None if chosen_from is None else flattened(chosen_from)
        self._one_each, self._one_way = one_each, direction == "one way"
        self._led = led

    def follows(self, card: Card, base: Card) -> bool:
        """Whether `card` may lie on `base`. It is asked once about each two faces."""
        return card.face in self._usual_table[base.face]

    @cached_property
    def _usual_table(self) -> Relation:
        pack = self.ruleset.pack
        table = relation_of(self._pattern, pack)
        if not self._ranks:
            return table
        steps = set(pairwise(self._ranks))
        return relation(pack, lambda card, base: (base.rank, card.rank) in steps and card.face in table[base.face])

    @cached_property
    def _declared(self) -> Placement:
        pack = self.ruleset.pack
        table = relation(pack, self.follows) if self._has_own_order else self._usual_table
        base, spaces = self._base(), face_set(pack) & self._cards
        return Placement(
            self.sources,
            self.targets,
            restricted(table, self._cards, self._cards - self._ends),
            spaces if base.rank or self._starts is None else spaces & self._starts,
            base=base,
            capacity=self._length,
            base_from=self._chosen_from,
            ranks=self._ranks or None,
            one_each=self._one_each,
            one_way="all" if self._one_way else None,
            rising=rising(pack, wrap=True) if self._one_way else NOTHING,
            led=self._led,
        )

    def _base(self) -> BaseRank:
        if self._starts is None:
            dealt_to = self.targets if self.base in ("dealt", "chosen") else ()
            return BaseRank(0 if self.base in ("chosen", "any") else ACE, dealt_to)
        rank = EVERY_FACE[min(self._starts, default=0)].rank
        return BaseRank(rank if self._starts == faces_of(rank) else 0)

    @property
    def _has_own_order(self) -> bool:
        return self._overrides("follows")

    def base_rank(self, position: Position) -> int:
        assert self._declared.base
        return self._declared.base.at(position)

    def appeal(self, position: Position, move: Move) -> int:
        # A move between foundations gains nothing by itself.
        if move.source in self.targets and move.onto(position) is None:
            return -60
        return -40 if move.source.role == "foundation" else 100

    def _first_obstacle(self, position: Position, move: Move) -> Obstacle | None:
        assert move.target is not None
        return self._declared.obstacle(position, move.source, move.size, move.target, self.base_rank(position))

    def _worded(self, obstacle: Obstacle, position: Position, move: Move) -> str:
        assert move.target is not None
        found, pack, pile = self._declared, self.ruleset.pack, move.target.label
        if obstacle in ("twin", "direction", "choice"):
            return self._choosing() if obstacle == "choice" else _(_ONE_EACH if obstacle == "twin" else _ONE_WAY)
        if obstacle == "lead":
            leader = self.targets[self.targets.index(move.target) - 1]
            return sentences(_("{pile} must hold that rank first.", pile=leader.label))
        if obstacle == "space":
            starts = found.spaces & faces_of(base) if (base := self.base_rank(position)) else found.spaces
            if not starts:
                return _("No single card can start {pile}.", pile=pile)
            if self._are_all_alike:
                return _("Only {cards} can start a foundation.", cards=all_of(starts, pack))
            return _("Only {card} can start {pile}.", card=one_of(starts, pack), pile=pile)
        if self._is_usual:
            return _("Foundations are built up by one rank, in the same suit.")
        cards = position.piles[move.target]
        if self._ranks and cards and cards[0].rank != self._ranks[0]:
            reason = N_("{pile} cannot be built on, because it does not start with {card}.")
            return sentences(_(reason, pile=pile, card=rank_noun(self._ranks[0]).indefinite))
        if wanted := self._wanted(position, cards):
            if self._pattern.steps == ANY_RANK and not (self._ranks or self._has_own_order):
                return self._building()  # rather than a list of a dozen cards
            return sentences(_("{pile} needs {card} next.", pile=pile, card=one_of(wanted, pack)))
        return sentences(_("{pile} takes no more cards.", pile=pile))

    def _wanted(self, position: Position, cards: tuple[Card, ...]) -> frozenset[int]:
        faces = self._declared.fits[cards[-1].face] if cards else frozenset()
        if self._length is None:
            return faces - faces_of(self.base_rank(position))
        if len(cards) >= self._length:
            return frozenset()
        return faces & faces_of(self._ranks[len(cards)]) if self._ranks else faces

    @property
    def _are_all_alike(self) -> bool:
        return set(self.targets) == set(self.ruleset.piles_of("foundation"))

    @property
    def _is_usual(self) -> bool:
        usual = self._declared.fits == relation_of(UP_IN_SUIT, self.ruleset.pack)
        return usual and self._are_all_alike and self._length is None

    def _generated_help(self) -> str:
        if self._is_usual and self.base == "ace":
            order = [_("Foundations are built up in suit from the ace.")]
        elif self._is_usual and self.base == "dealt":
            order = [_("Foundations are built up in suit from the rank dealt to the first of them; aces follow kings.")]
        else:
            order = [self._building(), self._starting(), self._ending()]
        taking = (
            N_("They take the top card of {piles}.") if self.targets[1:] else N_("It takes the top card of {piles}.")
        )
        return self._returning_words() or sentences(
            *order,
            self._one_way and _(_ONE_WAY),
            self._one_each and _(_ONE_EACH),
            self._led and _(_LED),
            _(taking, piles=any_of(self.sources)),
        )

    def _building(self) -> str:
        words = {"piles": spoken(self.targets), "by": suit_words(self._pattern.by)}
        if self._has_own_order:
            return _("Build on {piles}.", piles=words["piles"])
        if self._ranks:
            ranks = ", ".join(rank_noun(rank).singular for rank in self._ranks)
            return _("Build {piles} {by}, in this order: {ranks}.", ranks=ranks, **words)
        return _("Build {piles} {way}, {by}.", way=rank_words(self._pattern), **words)

    def _starting(self) -> str:
        if self.base == "chosen":
            return self._choosing()
        if self.base == "dealt":
            return _("The first card dealt there sets the rank to start from.")
        start = self.ruleset.start(self.ruleset.deal(1))
        faces = self._declared.space_faces(start)
        if self._ranks or not faces or all(start.piles[pile] for pile in self.targets):
            return ""
        return _("Start with {card}.", card=one_of(faces, self.ruleset.pack))

    def _choosing(self) -> str:
        if self._chosen_from is None:
            return _("The first card to go home sets the rank to start from.")
        sources = any_of(self._chosen_from)
        return _("The first card to go home must come from {piles}, and sets the rank to start from.", piles=sources)

    def _ending(self) -> str:
        if self._ranks:
            return ""
        ranks, steps = ranks_in(self.ruleset.pack), self._pattern.steps
        assert self._declared.base
        base, last = self._declared.base.rank, EVERY_FACE[min(self._ends)].rank if self._ends else 0
        stays_inside = (base, steps) in ((ranks[0], (1,)), (ranks[-1], (-1,))) and not self._length
        if last and steps in ((1,), (-1,)):
            stays_inside = not base or (last - base) * steps[0] > 0
        ends = {"high": rank_noun(ranks[-1]).singular, "low": rank_noun(ranks[0]).singular}
        wraps = not (stays_inside or self._has_own_order or steps == ANY_RANK)
        return sentences(
            wraps and _("The count goes on round the corner, between {high} and {low}.", **ends),
            self._ends & face_set(self.ruleset.pack)
            and _("Stop at {card}.", card=one_of(self._ends, self.ruleset.pack)),
            self._length and _("A pile is complete at {count} cards.", count=self._length),
        )
