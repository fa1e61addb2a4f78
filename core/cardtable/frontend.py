"""The public names that only a front end needs. See docs/front-ends.md."""

from cardtable.app.actions import Actions as Actions, RuleChange as RuleChange
from cardtable.app.config import Config as Config
from cardtable.app.files import (
    first_deal as first_deal,
    read_deals as read_deals,
    read_text as read_text,
    typed_path as typed_path,
)
from cardtable.app.library.games import Filter as Filter, Library as Library
from cardtable.app.library.win_rates import WinRate as WinRate
from cardtable.app.pending import Dealt as Dealt, Pending as Pending
from cardtable.app.presets.editing import Presets as Presets
from cardtable.app.records import Details as Details, PlayedGame as PlayedGame, Records as Records
from cardtable.app.sessions import SavedGame as SavedGame
from cardtable.app.win_rate_meter import Reading as Reading, WinRateMeter as WinRateMeter
from cardtable.errors import did_you_mean as did_you_mean
from cardtable.games.notation import move_examples as move_examples, spoken_move as spoken_move
from cardtable.language.dates import day_in_words as day_in_words, month_in_words as month_in_words
from cardtable.language.messages import (
    N_ as N_,
    _ as _,
    in_english as in_english,
    ngettext as ngettext,
    pgettext as pgettext,
)
from cardtable.language.phrases import capitalized as capitalized, clock as clock, grouped as grouped, listed as listed
from cardtable.model.dealing import LAST_DEAL as LAST_DEAL, deal_number as deal_number
from cardtable.model.scoring import LineScore as LineScore
from cardtable.options.fields import (
    Choice as Choice,
    plain_key as plain_key,
    shown_value as shown_value,
    typed_value as typed_value,
    value_in_words as value_in_words,
)
from cardtable.options.models import REDEAL_CHOICES as REDEAL_CHOICES
from cardtable.play.help import Topic as Topic, help_topics as help_topics
from cardtable.play.remarks import deals_left as deals_left, redeals_left as redeals_left, why_lost as why_lost
from cardtable.play.view import empty_marks as empty_marks, line_scores as line_scores
from cardtable.settings.layers import use_chosen_language as use_chosen_language
from cardtable.settings.listing import SettingValue as SettingValue
from cardtable.storage.folders import Folders as Folders, find_folders as find_folders
from cardtable.storage.statistics import Record as Record
from cardtable.tracebacks import summarize as summarize
