"""The names that `cardtable` exports."""

from cardtable.app.application import App as App
from cardtable.errors import (
    AmbiguousMove as AmbiguousMove,
    CardtableError as CardtableError,
    IllegalMove as IllegalMove,
    InvalidMove as InvalidMove,
    MoveError as MoveError,
    PluginError as PluginError,
)
from cardtable.games.game import Game as Game, Scheme as Scheme
from cardtable.games.picks import Pick as Pick
from cardtable.games.presets import Preset as Preset
from cardtable.games.ruleset import Rules as Rules, Ruleset as Ruleset
from cardtable.language.messages import gettext as gettext, ngettext as ngettext
from cardtable.model.cards import ACE as ACE, JACK as JACK, KING as KING, QUEEN as QUEEN, Card as Card
from cardtable.model.dealing import Deal as Deal, shuffled as shuffled
from cardtable.model.descriptions.conditions import (
    Condition as Condition,
    Empty as Empty,
    Filled as Filled,
    Holding as Holding,
    Phase as Phase,
)
from cardtable.model.moves import Move as Move, Rule as Rule
from cardtable.model.parts import Effect as Effect, Goal as Goal
from cardtable.model.piles import Pile as Pile, Piles as Piles
from cardtable.model.position import Position as Position
from cardtable.model.scoring import PerLine as PerLine, Tally as Tally, Term as Term, Turn as Turn
from cardtable.model.table import Table as Table
from cardtable.options.fields import Setting as Setting
from cardtable.options.models import (
    BuildingOptions as BuildingOptions,
    Options as Options,
    Preference as Preference,
    Redeals as Redeals,
)
from cardtable.play.box import Box as Box
from cardtable.play.controller import Controller as Controller
from cardtable.play.geometry import Geometry as Geometry
from cardtable.play.history import History as History, Step as Step
from cardtable.play.session import Session as Session
from cardtable.play.view import View as View
from cardtable.plugins.catalog import Catalog as Catalog
from cardtable.plugins.discovery import Plugin as Plugin
from cardtable.plugins.hooks import (
    Frontend as Frontend,
    FrontendUnavailable as FrontendUnavailable,
    hookimpl as hookimpl,
)
from cardtable.rules.dealing.deal_steps import PassOver as PassOver, SetAside as SetAside, Sink as Sink
from cardtable.rules.dealing.gathering import DealAgain as DealAgain, Rotate as Rotate
from cardtable.rules.dealing.stock import DealToSpaces as DealToSpaces, Draw as Draw, Redeal as Redeal
from cardtable.rules.effects import Bury as Bury, CloseUp as CloseUp, Collect as Collect, Refill as Refill
from cardtable.rules.goals import Clear as Clear, Finish as Finish, Gather as Gather, InOrder as InOrder
from cardtable.rules.placing.building import Build as Build
from cardtable.rules.placing.foundations import Found as Found
from cardtable.rules.placing.gaps import FillGap as FillGap
from cardtable.rules.placing.sequence import UpOrDown as UpOrDown
from cardtable.rules.placing.spaces import Fill as Fill, Heap as Heap, Park as Park
from cardtable.rules.points import (
    CardsAtWin as CardsAtWin,
    CardsGone as CardsGone,
    CardsIn as CardsIn,
    CardsInOrder as CardsInOrder,
    CardsTurned as CardsTurned,
    ClearBonus as ClearBonus,
    Floor as Floor,
    PerMove as PerMove,
    PerSuit as PerSuit,
    RedealCost as RedealCost,
    Stake as Stake,
    Streak as Streak,
)
from cardtable.rules.removing.groups import Group as Group
from cardtable.rules.removing.pairs import Pair as Pair
from cardtable.rules.removing.singles import Outranked as Outranked, Single as Single
from cardtable.rules.timed_points import TimeBonus as TimeBonus, TimeCost as TimeCost
