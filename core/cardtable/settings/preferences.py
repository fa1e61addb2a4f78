"""The `[app]` section of the settings."""

import re
from typing import Annotated, Literal

from pydantic import Field, field_validator

from cardtable.errors import did_you_mean
from cardtable.language import N_, _, listed, sentences
from cardtable.language.messages import LANGUAGES, SYSTEM
from cardtable.options.fields import Choice, Offer, plain_key
from cardtable.options.models import LenientModel

_SMALLEST_SIDE, _LARGEST_SIDE = 200, 16384
_WINDOW_FORM = N_('width by height, such as "1024x768", each from 200 to 16384')
_HINT_KINDS = (
    Choice("perfect", N_("Perfect: sees hidden cards")),
    Choice("fair", N_("Fair: only what you have seen")),
)
_LANGUAGES = (Choice(SYSTEM, N_("System")), *(Choice(*each) for each in LANGUAGES.items()))
_LANGUAGE_FORM = N_('"system", or a language\'s code, such as "en" or "it"')
# An edit to any other applies at once.
READ_AT_LAUNCH = {"deck", "window", "full_screen", "disabled_plugins"}


class Preferences(LenientModel):
    deck: Annotated[str, Offer((), N_('a name from "cardtable decks list"'))] = Field(
        "classic", min_length=1, description=N_("The card art.")
    )
    back: Literal["first", "second"] = Field("first", description=N_("Which of the deck's two backs is used."))
    table: Literal["green", "blue", "red", "violet", "brown", "dark", "high-contrast", "picture"] = Field(
        "green", description=N_("What the cards lie on.")
    )
    table_picture: Annotated[str, Offer((), N_("the path of a PNG, JPEG, WebP, GIF or BMP file"))] = Field(
        "", description=N_('Your own picture, shown while table is "picture".')
    )
    window: Annotated[str, Offer((), _WINDOW_FORM)] = Field(
        "", description=N_("The window's size. While it is empty, you are asked.")
    )
    full_screen: bool = Field(False, description=N_("Fill the screen."))
    audio: bool = Field(True, description=N_("Play sounds."))
    animation: Literal["off", "slow", "normal", "fast"] = Field("normal", description=N_("How fast cards move."))
    click_to_move: Literal["single", "double"] = Field(
        "single", description=N_("Whether one click plays a card, or only selects it.")
    )
    right_click_home: bool = Field(
        True, title=N_("Right click sends cards home"), description=N_("One card, or on the felt all that can go.")
    )
    finish_button: bool = Field(True, description=N_("Offer to finish once every card is face up and a win is known."))
    introductions: bool = Field(True, description=N_("Give a game's goal and main move when it is first opened."))
    text_size: Literal["normal", "large", "larger"] = Field(
        "normal", description=N_("The size of the window's text and buttons.")
    )
    left_handed: bool = Field(False, title=N_("Left-handed layout"), description=N_("Swap the table's sides."))
    shade_blocked: bool = Field(
        True, title=N_("Shade blocked cards"), description=N_("Makes the cards that can be lifted stand out.")
    )
    show_moves: bool = Field(True, description=N_("Count the moves made."))
    show_score: bool = Field(True, description=N_("Off, the score is only given at the end."))
    show_clock: bool = Field(True, description=N_("Off, the time is only given at the end."))
    launcher: Literal["tiles", "list"] = Field(
        "tiles", description=N_("Show the games as tiles with pictures, or as a compact list.")
    )
    hints: Annotated[Literal["perfect", "fair"], Offer(_HINT_KINDS, N_('"perfect" or "fair"'))] = Field(
        "perfect", description=N_("Whether hints look at hidden cards, or use only what you have seen.")
    )
    verdict: bool = Field(False, description=N_("Keep saying whether the game can still be won."))
    terminal: Literal["spoken", "compact"] = Field(
        "spoken",
        description=N_("In the terminal: name cards in words and tell what changed, or redraw the table in brief."),
    )
    language: Annotated[str, Offer(_LANGUAGES, _LANGUAGE_FORM)] = Field(
        SYSTEM, description=N_("For menus, messages and rules.")
    )
    save_preferences_on_exit: bool = Field(True, description=N_("Write changes made in the menus to this file."))
    disabled_plugins: list[str] = Field([], description=N_('Plugins not to load. "cardtable plugin list" names them.'))

    @field_validator("window")
    @classmethod
    def _tidy_window(cls, text: str) -> str:
        if not text.strip():
            return ""
        match = re.fullmatch(r"(\d{1,5})\s*(?:[x\u00d7*,]|by)\s*(\d{1,5})", text.strip().lower())
        if not match or not all(_SMALLEST_SIDE <= int(side) <= _LARGEST_SIDE for side in match.groups()):
            raise ValueError(_("Use {allowed}.", allowed=_(_WINDOW_FORM)))
        return f"{int(match[1])}x{int(match[2])}"

    @field_validator("language")
    @classmethod
    def _tidy_language(cls, text: str) -> str:
        """As well as "it", people write "it_IT.UTF-8" and "Italiano"."""
        word = plain_key(text).partition("_")[0] or SYSTEM
        codes = {name.lower(): code for code, name in _LANGUAGES} | {code: code for code, _name in _LANGUAGES}
        if word not in codes:
            allowed = listed((f'"{code}"' for code, _name in _LANGUAGES), "or")
            raise ValueError(sentences(did_you_mean(word, codes).strip(), _("Use {allowed}.", allowed=allowed)))
        return str(codes[word])

    @property
    def window_size(self) -> tuple[int, int] | None:
        width, _x, height = self.window.partition("x")
        return (int(width), int(height)) if self.window else None
