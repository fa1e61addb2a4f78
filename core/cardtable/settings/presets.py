"""The player's own presets, each declared by a `[presets.ID]` section."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping

from cardtable.errors import CardtableError, did_you_mean
from cardtable.games.game import GAME_ID, Game
from cardtable.games.presets import Preset, preset_game
from cardtable.language import N_, _, capitalized
from cardtable.options.fields import plain_key
from cardtable.settings.sections import Entry, Section, nested

SOURCE = "settings"  # the `source` of each of them
OWN_KEYS = ("game", "name")  # every other key is one of the game's options
LONGEST_NAME = 60

_BAD_ID = N_("A preset's id is up to 60 letters from a to z, digits and hyphens. Write [presets.{id}].")
_TAKEN = N_('"{id}" is the id of a game. Give the preset another, or write [games.{id}] to change that game.')
_NO_GAME = N_('The preset "{id}" does not say which game it is for. Add a line such as game = "{game}".')
_ON_ANOTHER = N_('A preset cannot be based on another of your presets. Name the game that "{name}" is for.')
_BAD_NAME = N_("A preset's name is one line of text, of up to {limit} characters.")


class Misdeclared(CardtableError):
    def __init__(self, line: int, text: str) -> None:
        super().__init__(text)
        self.line = line


def id_for(name: str) -> str:
    """Empty if the name has no Latin letter or digit."""
    unaccented = "".join(each for each in unicodedata.normalize("NFKD", name) if not unicodedata.combining(each))
    return "-".join(re.findall("[a-z0-9]+", re.sub("['\u2019]", "", unaccented.lower())))[: LONGEST_NAME - 5].strip("-")


def tidy_name(name: object) -> str:
    """Raises CardtableError."""
    text = " ".join(str(name).split()) if type(name) in (str, int) else ""
    if not 0 < len(text) <= LONGEST_NAME or any(unicodedata.category(each) in ("Cc", "Cs") for each in text):
        raise CardtableError(_(_BAD_NAME, limit=LONGEST_NAME))
    return text


def option_entries(section: Section) -> Iterator[tuple[str, Entry]]:
    return ((key, entry) for key, entry in section.entries.items() if key not in OWN_KEYS)


def declared(
    section: Section,
    games: Mapping[str, Game],
    is_own: Callable[[str], bool],
    report: Callable[[int, str], None],
    *,
    advise: bool,
) -> Game:
    """`games` are the plugins', by id in plain spelling. Raises Misdeclared if there can be no such preset."""
    written = section.spelling[1]
    preset_id = "-".join(written.lower().split())
    if len(preset_id) > LONGEST_NAME or not GAME_ID.fullmatch(preset_id):
        raise Misdeclared(section.line, _(_BAD_ID, id=id_for(written) or "my-game"))
    # It may take the id of a plugin's preset, so that a preset that ships later never displaces it.
    if (first := games.get(plain_key(preset_id))) and not (first.preset_of and "game" in section.entries):
        raise Misdeclared(section.line, _(_TAKEN, id=first.id))
    parent = _parent(section, preset_id, games, is_own, advise)
    name = " ".join(map(capitalized, plain_key(preset_id).split("_")))
    if entry := section.entries.get("name"):
        try:
            name = tidy_name(entry.value)
        except CardtableError as error:
            report(entry.line, f"{entry.fault} {error}".strip())
    options = nested(entry for _key, entry in option_entries(section))
    return preset_game(Preset(preset_id, name, parent.id, options), parent, SOURCE)


def _parent(
    section: Section, preset_id: str, games: Mapping[str, Game], is_own: Callable[[str], bool], advise: bool
) -> Game:
    if not (entry := section.entries.get("game")):
        words = f"_{plain_key(preset_id)}_"
        named = (game.id for key, game in games.items() if f"_{key}_" in words)
        raise Misdeclared(section.line, _(_NO_GAME, id=preset_id, game=max(named, key=len, default="pyramid")))
    name = str(entry.value)[:60]
    plain = plain_key(name)
    by_name = (game for game in games.values() if plain_key(game.name) == plain)
    if entry.fault:
        problem = entry.fault
    elif is_own(name) and plain != plain_key(preset_id) and (plain not in games or games[plain].preset_of):
        problem = _(_ON_ANOTHER, name=name)
    elif parent := games.get(plain) or next(by_name, None):
        return parent
    else:
        guess = advise and did_you_mean(name, (game.id for game in games.values()))
        advice = guess or " " + _('"cardtable games" lists them.')
        problem = _('There is no game "{name}".', name=name) + advice
    raise Misdeclared(entry.line, problem + " " + _('The preset "{id}" is left out.', id=preset_id))
