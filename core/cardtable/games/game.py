"""A game as its author declares it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property, partial
from typing import Any

from pydantic import BaseModel, create_model
from pydantic_core import to_jsonable_python

from cardtable.games.deriving import Changes, with_defaults
from cardtable.games.ruleset import Rules, Ruleset
from cardtable.games.values import good_options, layered, options_in, scheme_names
from cardtable.language import N_, listed
from cardtable.model import Layout, Table, Term
from cardtable.options.fields import Choice, Setting, plain_key, settings_of, shown_value, word_label
from cardtable.options.models import LenientModel, Options
from cardtable.tracebacks import blaming, calling_line, suspecting

EVERY_GAME = "*"  # in place of the ids of a scheme's games
GAME_ID = re.compile(r"[a-z0-9]+([-_][a-z0-9]+)*")


@dataclass(frozen=True)
class Scheme:
    """A way of scoring that the `scoring` option selects by name, for the games with these ids; "*" is all."""

    name: str
    games: Sequence[str]
    terms: Callable[..., Sequence[Term]]  # takes the ruleset, and then the scheme's options if it has any
    _: KW_ONLY
    options: type[BaseModel] | None = None
    balance: bool = False  # whether a running total of the scores is kept from game to game
    # Filled in when the scheme is registered.
    _report: Callable[[str], None] | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not plain_key(self.name):
            raise ValueError(f"a scheme's name is a word such as 'vegas', not {self.name!r}")
        ids = (self.games,) if isinstance(self.games, str) else tuple(self.games)
        if not all(isinstance(each, str) for each in ids):
            raise TypeError(f"the games of the scheme {self.name} must be a list of game ids")
        object.__setattr__(self, "games", ids)
        if (model := self.options) is None:
            return
        if not (isinstance(model, type) and issubclass(model, BaseModel)) or issubclass(model, Options):
            raise TypeError(f"the options of the scheme {self.name} must be a pydantic BaseModel, not a game's Options")
        if required := [name for name, each in model.model_fields.items() if each.is_required()]:
            raise TypeError(f'the option "{required[0]}" needs a default')
        if plain_key(self.name) == "points":
            raise ValueError('a scheme with options cannot be called "points", which is the table of its terms')

    @cached_property
    def _model(self) -> type[BaseModel] | None:
        """Its options, read as leniently as a game's."""
        model = self.options
        if model is None or issubclass(model, LenientModel):
            return model
        return create_model(model.__name__, __base__=(model, LenientModel))

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """A context in which a failure of the scheme's own code becomes a PluginError."""
        with (
            blaming(N_('The scoring scheme "{name}" failed: {reason}.'), self.name, self._report),
            suspecting(self.terms),
        ):
            yield


@dataclass(frozen=True, eq=False)
class Game:
    """Raise `version` whenever a change to the rules would make old saves play differently."""

    id: str
    name: str
    setup: Callable[[Table, Any], Rules]
    _: KW_ONLY
    options: type[Options] = Options
    family: str = "Other"
    summary: str = ""  # one line, for the launcher
    help: str = ""  # how the table is laid out; the rules describe themselves
    version: int = 1
    featured: bool = False  # listed ahead of the others
    starter: int = 0  # its place, from 1, among the games that "Start here" offers to newcomers
    aliases: Sequence[str] = ()  # other names that players know it by, for search
    # Filled in when the game is registered.
    source: str = field(default="", repr=False)
    schemes: Sequence[Scheme] = field(default=(), repr=False)
    _report: Callable[[str], None] | None = field(default=None, repr=False)
    # Filled in for a preset: its options as written, and the game or preset that they are for.
    _written: Mapping[str, Any] | None = field(default=None, repr=False)
    _parent: "Game | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.id, str) or not GAME_ID.fullmatch(self.id):
            raise ValueError(f"a game's id is lower-case letters, digits and hyphens, not {self.id!r}")
        if not (isinstance(self.options, type) and issubclass(self.options, Options)):
            raise TypeError(f"the options of {self.id} must be a subclass of cardtable.Options")
        if not all(isinstance(text, str) for text in (self.name, self.family, self.summary, self.help)):
            raise TypeError(f"the name, family, summary and help of {self.id} must be text")
        aliases = (self.aliases,) if isinstance(self.aliases, str) else tuple(self.aliases)
        if not all(isinstance(alias, str) for alias in aliases):
            raise TypeError(f"the aliases of {self.id} must be a list of names")
        object.__setattr__(self, "aliases", aliases)
        if not self.name.strip():
            raise ValueError(f"the game {self.id} needs a name")
        if not callable(self.setup):
            raise TypeError(f"the setup of {self.id} must be a function")
        if type(self.version) is not int:
            raise TypeError(f"the version of {self.id} must be a whole number")
        if not isinstance(self.starter, int):
            raise TypeError(f"the starter place of {self.id} must be a whole number")

    @property
    def preset_of(self) -> "Game | None":
        """For a preset, the game whose options it sets. That is never a preset itself."""
        return self._parent and (self._parent.preset_of or self._parent)

    def guarded(self) -> AbstractContextManager[None]:
        """A context in which a failure of the game's own code becomes a PluginError."""
        return blaming(N_("The game {name} failed: {reason}."), self.name, self._report)

    def derive(
        self,
        id: str,
        name: str,
        *,
        defaults: Mapping[str, Any] | None = None,
        parts: Changes | None = None,
        **details: Any,
    ) -> "Game":
        """A game like this one, with other defaults for its options, `parts` changed, or other details."""
        base = self.preset_of or self
        inherited = {key: getattr(base, key) for key in ("setup", "options", "family", "help", "version")}
        details = inherited | {"summary": self.summary} | details
        # A preset's scheme is registered for its own game, and so would not be found for this one.
        chosen = {key: value for key, value in options_in(self._preset_values).items() if key != "scoring"}
        chosen |= defaults or {}
        details["options"] = with_defaults(details["options"], chosen)
        if parts:
            details["setup"] = partial(_changed_setup, details["setup"], parts, calling_line())
        return Game(id, name, **details)

    def settings(self) -> dict[str, Setting]:
        """The game's options by key, described for a form or a file: its own first, then those of every game."""
        settings = dict(sorted(settings_of(self.options).items(), key=lambda item: item[0] in Options.model_fields))
        names = scheme_names(self)
        choices = tuple(Choice(name, word_label(name)) for name in names)
        allowed = listed(map(shown_value, names), "or")
        settings["scoring"] = replace(settings["scoring"], choices=choices, allowed=allowed)
        chosen = self._preset_values
        return {key: replace(each, default=chosen.get(key, each.default)) for key, each in settings.items()}

    @cached_property
    def _preset_values(self) -> dict[str, Any]:
        return {}

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        defaults = {key: each.get_default(call_default_factory=True) for key, each in self.options.model_fields.items()}
        return {key: to_jsonable_python(default, fallback=str) for key, default in defaults.items()}

    @cached_property
    def packs(self) -> int:
        """How many packs it uses with its default options. An indexed game knows this without importing its plugin."""
        table = Table()
        try:
            # Building the options' validators and the rules' tables would treble the time to index a game.
            self.setup(table, self.options.model_construct(**self._preset_values))
            cards = len(Layout(table).pack)
        except Exception:
            cards = len(self.ruleset().pack)
        return max(1, round(cards / 52))

    def ruleset(self, /, **options: Any) -> Ruleset:
        """The game under these options, with defaults for the rest."""
        return self._assembled(layered(self, self._preset_values, good_options(self, options)))

    def _assembled(self, values: Mapping[str, Any]) -> Ruleset:
        with self.guarded(), suspecting(self.setup):
            with suspecting(self.options):
                chosen = self.options.model_validate(options_in(values))
            table = Table()
            rules = self.setup(table, chosen)
            if not isinstance(rules, Rules):
                raise TypeError(f"setup() must return Rules, not {type(rules).__name__}")
            return Ruleset(self, chosen, Layout(table), rules, values)


def assembled(game: Game, values: Mapping[str, Any]) -> Ruleset:
    """The game under values that have been checked. Those of a preset apply only if they are among them."""
    return game._assembled(values)


def option_defaults(game: Game) -> Mapping[str, Any]:
    """As JSON. An indexed game knows these without importing its plugin."""
    return game._defaults


def preset_values(game: Game) -> dict[str, Any]:
    """The options that a preset sets, checked and as JSON. Any other game has none."""
    return game._preset_values


def _changed_setup(
    setup: Callable[[Table, Any], Rules], parts: Changes, line: str, table: Table, options: Options
) -> Rules:
    """`line` is where the changes were written, which is at fault if they cannot be made."""
    rules = setup(table, options)
    with suspecting(line):
        return rules.changed(parts)
