"""A game under one choice of options: pure functions from positions to moves and back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, get_args

from cardtable.errors import require_choice
from cardtable.games import notation
from cardtable.model import refusals
from cardtable.model.cards import Card
from cardtable.model.dealing import Deal, numbered_deal, random_number, written_deal
from cardtable.model.moves import Effect, Gesture, Goal, Move, Rule, allowed_moves
from cardtable.model.piles import Pile, Role
from cardtable.model.position import Position
from cardtable.model.scoring import Tally, Term, Turn
from cardtable.model.table import Layout
from cardtable.options.models import Options

if TYPE_CHECKING:
    from cardtable.games.game import Game, Scheme

Status = Literal["playing", "won", "lost"]
_ROLES = get_args(Role)
_ANY_MOVES = ("move is open", "moves are open")


@dataclass(frozen=True)
class Rules:
    """What a game's `setup` returns."""

    moves: Sequence[Rule | Effect]
    _: KW_ONLY
    goal: Goal
    scoring: Sequence[Term] = ()
    tutor: tuple[str, str] = _ANY_MOVES  # follows "1" and any other number

    def __post_init__(self) -> None:
        object.__setattr__(self, "moves", tuple(self.moves))
        for part in self.moves:
            if not isinstance(part, Rule | Effect):
                raise TypeError(f"each of the moves in Rules must be a Rule or an Effect, not {part!r}")
            if isinstance(part, Rule):
                require_choice(f"the gesture of {type(part).__name__}", part.gesture, get_args(Gesture))
                if not hasattr(part, "sources"):
                    raise TypeError(f"{type(part).__name__}.__init__ must call super().__init__(sources, targets)")
        if not isinstance(self.goal, Goal):
            raise TypeError(f"the goal in Rules must be a Goal, such as Clear(piles), not {self.goal!r}")
        if isinstance(self.tutor, str) or len(self.tutor) != 2:
            raise TypeError(f"the tutor in Rules must be two phrases, such as {_ANY_MOVES}")


class Ruleset:
    """Made by `Game.ruleset`."""

    def __init__(self, game: Game, options: Options, layout: Layout, rules: Rules) -> None:
        self.game = game
        self.options = options
        self.pack = layout.pack
        self.piles = layout.piles
        self.top_rank = max(card.rank for card in self.pack)
        self.rules = tuple(part for part in rules.moves if isinstance(part, Rule))
        self.effects = tuple(part for part in rules.moves if isinstance(part, Effect))
        self.goal = rules.goal
        self._layout = layout
        self._tutor = rules.tutor
        for part in (*self.rules, *self.effects, self.goal):
            part.ruleset = self
        parts = (*self.rules, *self.effects, self.goal)
        self.hand_written = tuple(part for part in parts if not type(part).__module__.startswith("cardtable."))
        self.terms = tuple(rules.scoring)  # for a scheme to build on
        with self._guarded_scoring():
            if scheme := self._scheme():
                self.terms = tuple(scheme.terms(self))
            for term in self.terms:
                if not isinstance(term, Term):
                    raise TypeError(f"each part of a score must be a Term, not {term!r}")
                term.ruleset = self

    def piles_of(self, *roles: Role) -> tuple[Pile, ...]:
        for role in roles:
            require_choice("a pile's role", role, _ROLES)
        return tuple(pile for pile in self.piles if pile.role in roles)

    def deal(self, which: int | str | Iterable[Card] | None = None) -> Deal:
        """The deal with this number, or with these cards in deal order; a random one if neither is given."""
        if which is None or isinstance(which, int):
            return numbered_deal(self.pack, random_number() if which is None else which)
        return written_deal(self.pack, which)

    def start(self, deal: Deal) -> Position:
        return self._settled(self._layout.position(deal.cards))

    def legal(self, position: Position) -> list[Move]:
        if self.goal.reached(position):
            return []
        return [move for rule in self.rules for move in allowed_moves(rule, position)]

    def refusal(self, position: Position, move: Move) -> str | None:
        """The rule that a move breaks, or None exactly when it is legal."""
        if self.goal.reached(position):
            return "The game is already won."
        return refusals.refusal(position, move)

    def after(self, position: Position, move: Move) -> Position:
        """The position that follows a legal move."""
        return self._settled(_applied(move.rule, move.rule.apply(position, move)))

    def status(self, position: Position) -> Status:
        if self.goal.reached(position):
            return "won"
        return "playing" if any(any(allowed_moves(rule, position)) for rule in self.rules) else "lost"

    def tutor(self, position: Position) -> str:
        """How many moves are open, apart from the stock's. Empty piles of one kind count as one place."""
        legal = self.legal(position)
        count = len(
            {
                (source, size, target.role if target and not position.piles[target] else target)
                for rule, source, size, target in legal
                if rule.gesture != "pile"
            }
        )
        # "No moves are open" alone would sound like the end of the game.
        but = f", but you can {legal[0].rule.word}" if legal and not count and self._tutor == _ANY_MOVES else ""
        return f"{count or 'No'} {self._tutor[count != 1]}{but}."

    def tallies(self, position: Position) -> tuple[Tally, ...]:
        """Each term's tally at the start of a game."""
        with self._guarded_scoring():
            return tuple(_whole(term, term.start(position)) for term in self.terms)

    def tallies_after(self, tallies: Sequence[Tally], turn: Turn) -> tuple[Tally, ...]:
        with self._guarded_scoring():
            return tuple(_whole(term, term.after(tally, turn)) for term, tally in zip(self.terms, tallies, strict=True))

    def text(self, position: Position, move: Move) -> str:
        """A move's stable text form, such as "draw", "Kh", "6h+7c" or "7h-t3"."""
        return notation.write(self, position, move)

    def parse(self, position: Position, text: str) -> Move:
        """The legal move that the text names. Raises InvalidMove, IllegalMove or AmbiguousMove."""
        return notation.read(self, position, text)

    def _settled(self, position: Position) -> Position:
        for effect in self.effects:
            position = _applied(effect, effect.apply(position))
        return position

    def _scheme(self) -> Scheme | None:
        return next((scheme for scheme in self.game.schemes if scheme.name == self.options.scoring), None)

    def _guarded_scoring(self) -> AbstractContextManager[None]:
        return (self._scheme() or self.game).guarded()


def _applied(part: Rule | Effect, position: Position) -> Position:
    if type(position) is not Position:
        raise TypeError(f"{type(part).__name__}.apply() must return a Position, not {type(position).__name__}")
    return position


def _whole(term: Term, tally: Tally) -> Tally:
    if not (isinstance(tally, Tally) and isinstance(tally.points, int)):
        raise TypeError(f"the scoring term {type(term).__name__} must return a Tally of whole points")
    return tally
