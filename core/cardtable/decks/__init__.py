"""Card art: find decks, check them, and draw them onto cached sheets in other processes.

A deck's problem is one or more whole sentences, with their full stops, in the player's language.
This package is imported at launch, so `reading` and `rendering` are imported only when they are used.
"""

from cardtable.decks.cache import cached_sheet, nearest_sheet
from cardtable.decks.deck import SHIPPED, Deck, DeckError, find_decks
from cardtable.decks.jobs import DrawJob, PreviewJob
from cardtable.decks.library import deck_problem, install_deck, save_preview
from cardtable.decks.sheet import CELLS, FACES, MAX_CARD_HEIGHT, Preview, Sheet, clamp_height

__all__ = [
    "CELLS",
    "FACES",
    "MAX_CARD_HEIGHT",
    "SHIPPED",
    "Deck",
    "DeckError",
    "DrawJob",
    "Preview",
    "PreviewJob",
    "Sheet",
    "cached_sheet",
    "clamp_height",
    "deck_problem",
    "find_decks",
    "install_deck",
    "nearest_sheet",
    "save_preview",
]
