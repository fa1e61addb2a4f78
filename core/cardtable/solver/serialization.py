"""Carries rulesets, deals and moves to another process, which may have to find the game's code for itself."""

from __future__ import annotations

import io
import pickle
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias

from cardtable.games.game import Game
from cardtable.games.ruleset import Ruleset
from cardtable.model.moves import Move, Part
from cardtable.options.models import STANDARD
from cardtable.solver.families.eligibility import is_stock

PlainMove: TypeAlias = tuple[int, int, int, int | None]  # the rule's index, source, size, target


class GameNotFound(Exception):
    """This process cannot get at the game's code."""


class Recipe(NamedTuple):
    """The ways to the same ruleset, tried in this order."""

    assembled: bytes | None  # the ruleset itself, if it is all stock parts: no plugin need be loaded
    game_id: str = ""
    source: str = ""  # for a game that a plugin registered
    pickled_game: bytes | None = None  # for one in any module that can be imported
    folder: Path | None = None
    pickled_options: bytes = b""
    signature: str = ""


def recipe_for(ruleset: Ruleset, folder: Path | None = None) -> Recipe:
    game = ruleset.game
    if all(map(is_stock, _parts(ruleset))) and (assembled := _pickled(ruleset, bare=True)):
        return Recipe(assembled)
    if game.source.endswith(".py"):
        folder = Path(game.source).parent
    # Scoring bears on no verdict, and its scheme may be another plugin's.
    options = _pickled({**ruleset.options.model_dump(mode="json"), "scoring": STANDARD}) or b""
    bare_game = Game(game.id, game.name, game.setup, options=game.options, version=game.version)
    return Recipe(None, game.id, game.source, _pickled(bare_game), folder, options, _signature(ruleset))


@lru_cache(maxsize=16)
def ruleset_from(recipe: Recipe) -> Ruleset:
    if recipe.assembled:
        with suppress(Exception):
            ruleset: Ruleset = pickle.loads(recipe.assembled)
            return ruleset
    for find in (_registered, _imported):
        with suppress(Exception, SystemExit):
            ruleset = find(recipe).ruleset(**pickle.loads(recipe.pickled_options))
            # A script may have altered a game and kept its id.
            if _signature(ruleset) == recipe.signature:
                return ruleset
    raise GameNotFound


def plain_moves(ruleset: Ruleset, moves: Iterable[Move]) -> list[PlainMove]:
    index = {id(rule): number for number, rule in enumerate(ruleset.rules)}
    return [
        (index[id(rule)], int(source), size, None if target is None else int(target))
        for rule, source, size, target in moves
    ]


def real_moves(ruleset: Ruleset, moves: Iterable[PlainMove]) -> list[Move]:
    rules, piles = ruleset.rules, ruleset.piles
    return [
        Move(rules[rule], piles[source], size, None if target is None else piles[target])
        for rule, source, size, target in moves
    ]


def _registered(recipe: Recipe) -> Game:
    if not recipe.source:
        raise GameNotFound
    return _games_of(recipe.source, recipe.folder)[recipe.game_id]


@cache
def _games_of(source: str, folder: Path | None) -> dict[str, Game]:
    from cardtable.plugins.catalog import Catalog
    from cardtable.plugins.discovery import find_plugins

    # No other plugin is run: it could be slow, or one that the player has disabled.
    others = [found.plugin for found in find_plugins(folder) if found.plugin.source != source]
    return Catalog(folder, [each.source for each in others if not each.shipped]).games


def _imported(recipe: Recipe) -> Game:
    game: Game = pickle.loads(recipe.pickled_game or b"")
    return game


def _parts(ruleset: Ruleset) -> list[Part]:
    return [*ruleset.rules, *ruleset.effects, ruleset.goal]


def _signature(ruleset: Ruleset) -> str:
    setup = ruleset.game.setup
    names = [getattr(setup, "__module__", ""), getattr(setup, "__qualname__", ""), ruleset.game.version]
    parts = [(type(part).__module__, type(part).__qualname__, _plain_settings(part)) for part in _parts(ruleset)]
    return repr((names, parts, ruleset.piles, ruleset.pack))


def _plain_settings(part: Part) -> list[tuple[str, object]]:
    def is_plain(value: object) -> bool:
        return isinstance(value, int | float | str | None) or (isinstance(value, tuple) and all(map(is_plain, value)))

    return [(name, value) for name, value in vars(part).items() if is_plain(value) and not name.startswith("_")]


def _no_setup(*_: object) -> NoReturn:
    raise GameNotFound


class _BarePickler(pickle.Pickler):
    """Leaves out a ruleset's game, options and scoring, which may be a plugin's code and bear on no verdict."""

    def reducer_override(self, value: Any) -> Any:
        if not isinstance(value, Ruleset):
            return NotImplemented
        state = dict(vars(value))
        state.update(game=Game(value.game.id, value.game.name, _no_setup), options=None, terms=())
        return object.__new__, (Ruleset,), state


def _pickled(value: object, *, bare: bool = False) -> bytes | None:
    stream = io.BytesIO()
    try:
        (_BarePickler if bare else pickle.Pickler)(stream, pickle.HIGHEST_PROTOCOL).dump(value)
    except Exception:
        return None
    return stream.getvalue()
