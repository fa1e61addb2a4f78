"""A game under one choice of options: its rules, with their scoring and their words."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, get_args

from cardtable.errors import require_choice
from cardtable.games import notation
from cardtable.language import _, ngettext
from cardtable.model import Effect, Gesture, Goal, Layout, Move, Position, Rule, RuleEngine, Tally, Term, Turn
from cardtable.options.models import Options

if TYPE_CHECKING:
    from cardtable.games.game import Game, Scheme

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


class Ruleset(RuleEngine):
    """Made by `Game.ruleset`."""

    def __init__(self, game: Game, options: Options, layout: Layout, rules: Rules) -> None:
        super().__init__(options, layout, rules.moves, rules.goal)
        self.game = game
        self._tutor = rules.tutor
        self.terms = tuple(rules.scoring)  # for a scheme to build on
        with self._guarded_scoring():
            if scheme := self._scheme():
                self.terms = tuple(scheme.terms(self))
            for term in self.terms:
                if not isinstance(term, Term):
                    raise TypeError(f"each part of a score must be a Term, not {term!r}")
                term.ruleset = self

    def tutor(self, position: Position) -> str:
        """How many moves are open, apart from the stock's. Empty piles of one kind count as one place."""
        legal = self.legal(position)
        moves = [move[1:] for move in legal if move.rule.gesture != "pile"]
        count = len({(source, size, to.role if to and not position.piles[to] else to) for source, size, to in moves})
        if legal and not count and self._tutor == _ANY_MOVES:
            # "No moves are open" alone would sound like the end of the game.
            return _("No moves are open, but you can {action}.", action=_(legal[0].rule.word))
        none, one, many = tutor_messages(self)
        return ngettext(one, many, count) if count else _(none)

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
        return notation.read(self, position, text, self.game.name)

    def _scheme(self) -> Scheme | None:
        return next((scheme for scheme in self.game.schemes if scheme.name == self.options.scoring), None)

    def _guarded_scoring(self) -> AbstractContextManager[None]:
        return (self._scheme() or self.game).guarded()


def tutor_messages(ruleset: Ruleset) -> tuple[str, str, str]:
    """The whole sentences to translate: for no moves, one, and several."""
    one, many = (phrase.replace("{", "{{").replace("}", "}}") for phrase in ruleset._tutor)
    return f"No {ruleset._tutor[1]}.", f"{{count}} {one}.", f"{{count}} {many}."


def _whole(term: Term, tally: Tally) -> Tally:
    if not (isinstance(tally, Tally) and isinstance(tally.points, int)):
        raise TypeError(f"the scoring term {type(term).__name__} must return a Tally of whole points")
    return tally
