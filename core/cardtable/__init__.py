"""Cardtable's public API. Anything that is not exported here, by `.testing` or by `.solver` may change."""

import typing as _typing

from cardtable.cards import ACE, JACK, KING, QUEEN, Card
from cardtable.controller import Controller
from cardtable.dealing import Deal, shuffled
from cardtable.errors import AmbiguousMove, CardtableError, IllegalMove, InvalidMove, MoveError, PluginError
from cardtable.fields import Setting
from cardtable.game import Game, Scheme
from cardtable.geometry import Box, Geometry
from cardtable.moves import Effect, Goal, Move, Rule
from cardtable.options import BuildingOptions, Options, Preference, Redeals
from cardtable.picks import Pick
from cardtable.piles import Pile, Piles
from cardtable.plugins.hooks import Frontend, FrontendUnavailable, hookimpl
from cardtable.position import Position
from cardtable.rules.building import Build, Park, Refill
from cardtable.rules.foundations import Collect, Found
from cardtable.rules.goals import Clear, Gather
from cardtable.rules.pairing import Pair, Single
from cardtable.rules.points import (
    CardsAtWin,
    CardsGone,
    CardsIn,
    CardsTurned,
    ClearBonus,
    PerMove,
    PerSuit,
    RedealCost,
    Stake,
    Streak,
)
from cardtable.rules.sequence import UpOrDown
from cardtable.rules.stock import Draw, Redeal
from cardtable.ruleset import Rules, Ruleset
from cardtable.scoring import Tally, Term, Turn
from cardtable.session import History, Session, Step
from cardtable.table import Table
from cardtable.view import View

if _typing.TYPE_CHECKING:
    from cardtable.app import App
    from cardtable.plugins.catalog import Catalog, Plugin

# Only a front end needs these, so importing a game does not wait for them.
_ON_FIRST_USE = {"App": "cardtable.app", "Catalog": "cardtable.plugins.catalog", "Plugin": "cardtable.plugins.catalog"}

__all__ = [
    "ACE",
    "JACK",
    "KING",
    "QUEEN",
    "AmbiguousMove",
    "App",
    "Box",
    "Build",
    "BuildingOptions",
    "Card",
    "CardsAtWin",
    "CardsGone",
    "CardsIn",
    "CardsTurned",
    "CardtableError",
    "Catalog",
    "Clear",
    "ClearBonus",
    "Collect",
    "Controller",
    "Deal",
    "Draw",
    "Effect",
    "Found",
    "Frontend",
    "FrontendUnavailable",
    "Game",
    "Gather",
    "Geometry",
    "Goal",
    "History",
    "IllegalMove",
    "InvalidMove",
    "Move",
    "MoveError",
    "Options",
    "Pair",
    "Park",
    "PerMove",
    "PerSuit",
    "Pick",
    "Pile",
    "Piles",
    "Plugin",
    "PluginError",
    "Position",
    "Preference",
    "Redeal",
    "RedealCost",
    "Redeals",
    "Refill",
    "Rule",
    "Rules",
    "Ruleset",
    "Scheme",
    "Session",
    "Setting",
    "Single",
    "Stake",
    "Step",
    "Streak",
    "Table",
    "Tally",
    "Term",
    "Turn",
    "UpOrDown",
    "View",
    "hookimpl",
    "shuffled",
]


if not _typing.TYPE_CHECKING:  # so that type checkers still catch a misspelt name

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name in _ON_FIRST_USE:
            return getattr(import_module(_ON_FIRST_USE[name]), name)
        raise AttributeError(f"module 'cardtable' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
