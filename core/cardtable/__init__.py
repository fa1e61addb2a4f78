"""Cardtable's public API. Anything that is not exported here or by `cardtable.testing` may change."""

from cardtable.cards import ACE, JACK, KING, QUEEN, Card
from cardtable.controller import Controller
from cardtable.dealing import Deal
from cardtable.errors import AmbiguousMove, CardtableError, IllegalMove, InvalidMove, MoveError, PluginError
from cardtable.game import Game, Scheme
from cardtable.moves import Effect, Goal, Move, Rule
from cardtable.options import BuildingOptions, Options, Redeals
from cardtable.picks import Pick
from cardtable.piles import Pile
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
from cardtable.session import Session
from cardtable.table import Table
from cardtable.view import View

__all__ = [
    "ACE",
    "JACK",
    "KING",
    "QUEEN",
    "AmbiguousMove",
    "Build",
    "BuildingOptions",
    "Card",
    "CardsAtWin",
    "CardsGone",
    "CardsIn",
    "CardsTurned",
    "CardtableError",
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
    "Goal",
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
    "PluginError",
    "Position",
    "Redeal",
    "RedealCost",
    "Redeals",
    "Refill",
    "Rule",
    "Rules",
    "Ruleset",
    "Scheme",
    "Session",
    "Single",
    "Stake",
    "Streak",
    "Table",
    "Tally",
    "Term",
    "Turn",
    "UpOrDown",
    "View",
    "hookimpl",
]
