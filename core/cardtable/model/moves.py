"""Moves, and the interface that every rule has, stock or hand-written."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING, Literal, NamedTuple

from cardtable.model.cards import Card
from cardtable.model.piles import Pile, Piles, flattened
from cardtable.model.position import Position

if TYPE_CHECKING:
    from cardtable.games.ruleset import Ruleset

Gesture = Literal["carry", "tap", "pair", "pile"]


class Move(NamedTuple):
    """`size` cards from the top of `source`, played under `rule`. In a pair, `target` holds the other card."""

    rule: Rule
    source: Pile
    size: int = 1
    target: Pile | None = None

    def card(self, position: Position) -> Card:
        """The card that the player takes hold of: the lowest of those that move."""
        return position.piles[self.source][-self.size]

    def onto(self, position: Position) -> Card | None:
        """The top card of the target, if there is one."""
        return None if self.target is None else position.top(self.target)


class Part:
    """Something that a game is made of, and that can say what it does."""

    ruleset: Ruleset  # set once the game is assembled

    def __init_subclass__(cls) -> None:
        # A stock part's account of itself is no longer true of a subclass that gives its own.
        if cls.__doc__ and _is_ours(cls.describe) and not _is_ours(cls):
            cls.describe = Part.describe  # type: ignore[method-assign]

    def describe(self) -> str:
        """A sentence or two for the help. By default, the class's docstring."""
        kinds = [kind for kind in type(self).__mro__ if issubclass(kind, Part)]
        authors = (kind.__doc__ for kind in kinds if kind.__doc__ and (kind is kinds[0] or not _is_ours(kind)))
        return " ".join(next(authors, "").split())


def _is_ours(code: object) -> bool:
    return code.__module__.partition(".")[0] == "cardtable"


class Rule(Part):
    """One kind of move. Subclass it and write `refusal`; legal moves, hints and the solver follow from that.

    `refusal` is only asked about face-up, uncovered cards, taken from `sources` to `targets`.
    """

    # How the player makes the move. "carry": drags cards to a target. "tap": clicks a card.
    # "pair": clicks two cards. "pile": clicks the source itself, even when empty, or types `word`.
    gesture: Gesture = "carry"
    word = "draw"
    too_many = "Only the top card of a pile can be played."

    def __init__(self, sources: Piles, targets: Piles = ()) -> None:
        self.sources = flattened(sources)
        self.targets = flattened(targets)

    def refusal(self, position: Position, move: Move) -> str | None:
        """The rule that the move breaks, as a sentence, or None if it is allowed."""
        raise NotImplementedError(f"{type(self).__name__} must define refusal()")

    def apply(self, position: Position, move: Move) -> Position:
        """The position after an allowed move. By default, the cards go onto the target."""
        if move.target is None:
            raise NotImplementedError(f"{type(self).__name__} has no targets, so it must define apply()")
        return position.moved(move.source, move.size, move.target)

    def most_cards(self, position: Position, source: Pile) -> int:
        """How many cards can be lifted together. Taking more is refused with `too_many`."""
        return 1

    def _too_many_from(self, source: Pile) -> str:
        return self.too_many

    def appeal(self, position: Position, move: Move) -> int:
        """How good a legal move looks. It picks where a click sends a card, and the hint when the solver cannot.

        Above 0 is progress, below 0 a last resort, and from -50 down too pointless for a click to make.
        When several places tie at 0, the player is asked to choose.
        """
        return 0

    def redeals_left(self, position: Position) -> int | Literal["unlimited"] | None:
        """For a rule that redeals, the count that the player is shown."""
        return None


class Effect(Part):
    """Something that happens by itself as part of every move, such as filling a space from the reserve."""

    def apply(self, position: Position) -> Position:
        raise NotImplementedError(f"{type(self).__name__} must define apply()")


class Goal(Part):
    """What wins the game."""

    def reached(self, position: Position) -> bool:
        raise NotImplementedError(f"{type(self).__name__} must define reached()")


def candidates(rule: Rule, position: Position, among: Container[Pile | None] | None = None) -> Iterator[Move]:
    """Every move worth asking the rule about: those made with available cards only, and between piles `among`."""
    sources, targets = list(rule.sources), _targets(rule)
    if among is not None:
        sources, targets = [pile for pile in sources if pile in among], [pile for pile in targets if pile in among]
    if rule.gesture == "pile":
        yield from (Move(rule, source, 0) for source in sources)
        return
    sources = [pile for pile in sources if position.piles[pile] and is_available(position, pile)]
    if rule.gesture == "pair":
        sources.sort()
        for index, source in enumerate(sources):
            for other in sources[index + 1 :]:
                yield Move(rule, source, 1, other)
        return
    targets = [pile for pile in targets if pile is None or not (pile.covered_by and position.is_covered(pile))]
    for source in sources:
        for size in range(1, min(rule.most_cards(position, source), len(position.face_up(source))) + 1):
            for target in targets:
                if target != source:
                    yield Move(rule, source, size, target)


def _targets(rule: Rule) -> list[Pile | None]:
    return list(rule.targets) or [None]


def is_available(position: Position, pile: Pile) -> bool:
    return not position.is_covered(pile) and position.face_down(pile) < len(position.piles[pile])


def allowed_moves(rule: Rule, position: Position) -> Iterator[Move]:
    return (move for move in candidates(rule, position) if rule.refusal(position, move) is None)
