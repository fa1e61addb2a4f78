"""Each term of a score has a key, by which the settings can change what it is worth."""

import re
from collections.abc import Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import Annotated, Any, TypeAlias

from pydantic import AfterValidator, BaseModel, Field, create_model

from cardtable.language import N_, _, sentences
from cardtable.model import Position, Tally, Term, Turn
from cardtable.model.scoring import LineScore
from cardtable.options.fields import Offer
from cardtable.options.models import LenientModel
from cardtable.tracebacks import suspecting

# Points; a list of points, one for each pass; or, as a float, how many times a hand-written term counts.
Worth: TypeAlias = int | list[int] | float

_MOST_POINTS = 10**9


class _Multiplied(Term):
    """What a hand-written term gives for each card or move cannot be known, so its whole result is multiplied."""

    def __init__(self, term: Term, times: float) -> None:
        self.label, self.ruleset, self.term, self.times = term.label, term.ruleset, term, times

    def start(self, position: Position) -> Tally:
        return self._multiplied(self.term.start(position))

    def after(self, tally: Tally, turn: Turn) -> Tally:
        assert isinstance(tally.memo, Tally)
        return self._multiplied(self.term.after(tally.memo, turn))

    def describe(self) -> str:
        return sentences(_(str(self.term.describe())), _("This is multiplied by {times:g}.", times=self.times))

    def _line_scores(self, position: Position) -> list[LineScore]:
        return [line._replace(points=line.points * self.times) for line in self.term._line_scores(position)]

    def _multiplied(self, own: Tally) -> Tally:
        return Tally(round(whole_tally(self.term, own).points * self.times), own)


def whole_tally(term: Term, tally: Tally) -> Tally:
    if not (isinstance(tally, Tally) and isinstance(tally.points, int)):
        with suspecting(type(term)):
            raise TypeError(f"the scoring term {type(term).__name__} must return a Tally of whole points")
    return tally


def keyed(terms: Sequence[Term], table: str) -> dict[str, Term]:
    """By keys such as "points.cards_home", made of the untranslated labels. A label's second use gains "_2"."""
    found: dict[str, Term] = {}
    for term in terms:
        words = re.findall(r"[^\W_]+", str(term.label).lower().replace("'", ""))
        key = first = f"{table}.{'_'.join(words) or 'points'}"
        repeats = 1
        while key in found:
            repeats += 1
            key = f"{first}_{repeats}"
        found[key] = term
    return found


def worth_of(term: Term) -> Worth:
    return 1.0 if term._worth is None or term._is_hand_written() else term._worth


def revalued(term: Term, worth: Any) -> Term:
    """The term itself if the value is no change, or is meant for another scheme's term of another kind."""
    own = worth_of(term)
    if worth is None or worth == own:
        return term
    if isinstance(own, float) and not isinstance(worth, list):
        return _Multiplied(term, worth)
    if type(worth) is not type(own):
        return term
    changed = copy(term)  # since a plugin may share one term among its rulesets
    changed._worth = worth
    return changed


def _within_limit(value: float) -> float:
    if abs(value) > _MOST_POINTS:
        raise ValueError(_("Use a number between -{limit:,} and {limit:,}.", limit=_MOST_POINTS))
    return value


_Points = Annotated[int, AfterValidator(_within_limit)]
_ANNOTATIONS: dict[type, Any] = {
    int: Annotated[_Points, Offer((), N_("a whole number, with a minus sign for a penalty"))],
    list: Annotated[list[_Points], Field(max_length=100)],
    float: Annotated[float, AfterValidator(_within_limit), Offer((), N_("a number to multiply it by, such as 2"))],
}


def points_model(worths: Mapping[str, Worth]) -> type[BaseModel]:
    """A model with a field for each of these terms."""
    kinds: dict[str, type] = {key: type(worth) for key, worth in worths.items()}
    return _model(tuple(kinds.items()))


@lru_cache(maxsize=64)
def _model(kinds: tuple[tuple[str, type], ...]) -> type[BaseModel]:
    fields: dict[str, Any] = {key: (_ANNOTATIONS[kind], kind()) for key, kind in kinds}
    return create_model("Points", __base__=LenientModel, **fields)
