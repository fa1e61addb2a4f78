"""The names that `cardtable` exports."""

from typing import TYPE_CHECKING

from cardtable.errors import AmbiguousMove, CardtableError, IllegalMove, InvalidMove, MoveError, PluginError
from cardtable.games.game import Game, Scheme
from cardtable.games.picks import Pick
from cardtable.games.ruleset import Rules, Ruleset
from cardtable.language.messages import _ as gettext
from cardtable.language.messages import ngettext
from cardtable.model.cards import ACE, JACK, KING, QUEEN, Card
from cardtable.model.dealing import Deal, shuffled
from cardtable.model.moves import Move, Rule
from cardtable.model.parts import Effect, Goal
from cardtable.model.piles import Pile, Piles
from cardtable.model.position import Position
from cardtable.model.scoring import Tally, Term, Turn
from cardtable.model.table import Table
from cardtable.options.fields import Setting
from cardtable.options.models import BuildingOptions, Options, Preference, Redeals
from cardtable.play.controller import Controller
from cardtable.play.geometry import Box, Geometry
from cardtable.play.session import History, Session, Step
from cardtable.play.view import View
from cardtable.plugins.hooks import Frontend, FrontendUnavailable, hookimpl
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

if TYPE_CHECKING:
    from cardtable.app.application import App
    from cardtable.plugins.catalog import Catalog, Plugin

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
    "gettext",
    "hookimpl",
    "ngettext",
    "shuffled",
]
