"""The public names that only a front end needs. See docs/front-ends.md."""

from cardtable.app.actions import Actions, Dealt, Pending, RuleChange
from cardtable.app.application import SavedGame
from cardtable.app.config import Config
from cardtable.app.files import read_text, typed_path
from cardtable.errors import did_you_mean, summarize
from cardtable.games.notation import examples as move_examples
from cardtable.games.notation import spoken as spoken_move
from cardtable.language.messages import N_, _, ngettext, pgettext
from cardtable.language.phrases import capitalized, clock, listed
from cardtable.model.dealing import LAST_DEAL, deal_number
from cardtable.options.fields import Choice, plain_key, shown_value, typed_value
from cardtable.options.models import REDEAL_CHOICES
from cardtable.play.help import Topic, help_topics
from cardtable.storage.folders import Folders, find_folders
from cardtable.storage.statistics import Record

__all__ = [
    "LAST_DEAL",
    "N_",
    "REDEAL_CHOICES",
    "Actions",
    "Choice",
    "Config",
    "Dealt",
    "Folders",
    "Pending",
    "Record",
    "RuleChange",
    "SavedGame",
    "Topic",
    "_",
    "capitalized",
    "clock",
    "deal_number",
    "did_you_mean",
    "find_folders",
    "help_topics",
    "listed",
    "move_examples",
    "ngettext",
    "pgettext",
    "plain_key",
    "read_text",
    "shown_value",
    "spoken_move",
    "summarize",
    "typed_path",
    "typed_value",
]
