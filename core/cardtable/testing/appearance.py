"""Checks of what a player is shown: the layout and the help. Each raises Violation."""

from functools import lru_cache
from itertools import combinations
from random import Random

from cardtable.games.ruleset import Ruleset
from cardtable.language import listed
from cardtable.model import Pile
from cardtable.play.box import Box
from cardtable.play.geometry import TOUCHING, Geometry, footprint
from cardtable.play.help import help_topics
from cardtable.play.session import Session
from cardtable.testing.report import Violation

# The table area of the smallest window, then a wide one and a tall one.
_AREAS = (Box(0, 0, 800, 500), Box(0, 0, 1920, 980), Box(0, 0, 800, 1100))
_NARROWEST_CARD = 36  # pixels, in the smallest area


def check_table(ruleset: Ruleset) -> None:
    width = _geometry(ruleset, _AREAS[0]).card_width
    if width < _NARROWEST_CARD:
        raise Violation(f"The piles are so far apart that cards are only {width} pixels wide in a small window.")
    # Foundations that fill by themselves are never pointed at, so they may be stacked to save room.
    in_play = {pile for rule in ruleset.rules for pile in (*rule.sources, *rule.targets)}
    stackable = set(ruleset.piles_of("foundation")) - in_play
    for lower, upper in combinations(ruleset.piles, 2):
        if {lower, upper} <= stackable:
            continue
        if footprint(lower).overlap(footprint(upper)) > TOUCHING and not _covers(upper, lower):
            if _covers(lower, upper):
                raise Violation(f'"{lower.name}" covers "{upper.name}", so it must be added to the table after it.')
            raise Violation(f'The piles "{lower.name}" and "{upper.name}" overlap, but neither covers the other.')


def check_cards_fit(session: Session, chance: Random) -> None:
    ruleset, position, area = session.ruleset, session.position, chance.choice(_AREAS)
    geometry, extents = _geometry(ruleset, area), {}
    for pile in ruleset.piles:
        if count := len(position.piles[pile]):
            boxes = geometry.cards(pile, count, position.face_down(pile))
            extents[pile] = boxes[0].union(boxes[-1])
            if area.union(extents[pile]) != area:
                raise Violation(f'The cards of "{pile.name}" run off the table.')
            if pile.fan != "none" and min(count, pile.shows or count) > 1 and boxes[0] == boxes[-1]:
                raise Violation(f'The fan of "{pile.name}" has no room to spread. Give it a larger room.')
    allowance = 3 * TOUCHING * geometry.card_width * geometry.card_height  # a squared pile shows its thickness
    for fan in (pile for pile in extents if pile.fan != "none"):
        for other, extent in extents.items():
            if other != fan and extents[fan].overlap(extent) > allowance and not _related(fan, other):
                raise Violation(f'The cards of "{fan.name}" run into those of "{other.name}".')


def check_help(ruleset: Ruleset) -> None:
    game = ruleset.game
    help_topics(ruleset)
    missing = [f"the game's {name}" for name in ("summary", "help") if not getattr(game, name).strip()]
    # A rule with no piles to play from makes no move, and so has nothing to say.
    parts = [*(rule for rule in ruleset.rules if rule.sources), *ruleset.effects, ruleset.goal, *ruleset.terms]
    silent = (type(part).__name__ for part in parts if not isinstance(text := part.describe(), str) or not text.strip())
    missing += [f"a docstring or describe() for {name}" for name in dict.fromkeys(silent)]
    missing += [f'a description of the option "{key}"' for key, each in game.settings().items() if not each.description]
    if missing:
        raise Violation(f"The help lacks {listed(missing)}.")


@lru_cache(maxsize=len(_AREAS))
def _geometry(ruleset: Ruleset, area: Box) -> Geometry:
    return Geometry(ruleset.piles, area)


def _covers(upper: Pile, lower: Pile) -> bool:
    return any(pile == upper or _covers(upper, pile) for pile in lower.covered_by)


def _related(first: Pile, second: Pile) -> bool:
    return _covers(first, second) or _covers(second, first)
