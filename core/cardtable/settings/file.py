"""Reading the settings file: every good setting applies, and every other is explained."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from cardtable.errors import CardtableError, PluginError
from cardtable.games.game import Game
from cardtable.games.presets import written_defaults
from cardtable.games.values import check_options
from cardtable.language import N_, _, use_language
from cardtable.language.messages import SYSTEM
from cardtable.options.fields import Fault, Setting, checked, plain_key, settings_of, usage
from cardtable.plugins.catalog import Catalog
from cardtable.settings import presets
from cardtable.settings.preferences import Preferences
from cardtable.settings.sections import (
    APP,
    GAMES,
    PRESETS,
    Entry,
    Problem,
    Section,
    game_section,
    nested,
    stray_problems,
)
from cardtable.settings.statements import Keys, Statement, plain_path, statements
from cardtable.settings.valid_presets import ValidPresets, digest_of
from cardtable.storage.files import MEGABYTE, Text, read_text, stamp

_MOST_STATEMENTS = 20_000
_MOST_PROBLEMS = 500
_MOST_PRESETS = 1000
_MOST_SECTIONS = 3 * _MOST_PRESETS
_MOST_PRESETS_EXPLAINED = 50  # advice on a mistake takes far longer than reading a preset does
_TOO_MUCH = N_("There is too much here to be settings. The rest of the file is skipped.")
_UNCHECKED = N_("So many presets have mistakes that this one and those after it are not checked until they are used.")
_DEPTHS = {"app": 1, GAMES: 2, PRESETS: 2}  # of a section's path; deeper tables are values in it

_Settings = Callable[[], Mapping[str, Setting]]
_Check = Callable[[Mapping[str, Any]], tuple[dict[str, Any], list[Fault]]]


def read_settings(path: Path) -> Text:
    """The file's text, which is empty if there is no file."""
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a folder that may not be read.
        return Text()
    if not path.is_file():
        raise CardtableError(_("{file} is not a file.", file=path))
    return read_text(path, MEGABYTE)


def adopt_language(path: Path) -> "SettingsFile":
    """Read the file, and speak the language that it chooses."""
    file = SettingsFile(path)
    use_language(language := file.app_values().get("language", SYSTEM))
    # Its problems were worded before the language was known.
    return SettingsFile(path) if file.problems_found and language != SYSTEM else file


class SettingsFile:
    """A snapshot of the file. A section is checked when it is first asked for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = stamp(path)
        self.text = ""
        self._heading_line = 0  # of the section being read
        self._problems: list[Problem] = []
        self._sections: dict[Keys, Section] = {}  # by their path in plain spelling
        self._accepted: dict[Keys, dict[str, Any]] = {}
        self._presets: dict[Keys, Game] = {}
        self._faulty_presets: set[Keys] = set()
        self.unchecked_presets: set[Game] = set()  # those after too many faulty ones
        try:
            self.text = read_settings(path).content
        except CardtableError as error:
            self._report(0, _("{reason} It is left as it is, and the default settings apply.", reason=error))
            return
        for count, statement in enumerate(statements(self.text)):
            is_full = len(self._problems) >= _MOST_PROBLEMS or len(self._sections) >= _MOST_SECTIONS
            if count == _MOST_STATEMENTS or is_full:
                self._report(statement.line, _(_TOO_MUCH))
                break
            self._take(statement)

    def is_outdated(self) -> bool:
        """Not while the file is missing or empty, as it is for a moment when an editor saves it."""
        now = stamp(self.path)
        return bool(now) and now[0] > 0 and now != self._stamp

    def expire(self) -> None:
        """The file has changed, though perhaps too soon and too little for its size and time to show it."""
        self._stamp = []

    def accept_own_write(self) -> None:
        """The file now holds menu changes too, which are in force already, so it need not be read again."""
        self._stamp = stamp(self.path)

    def written(self) -> dict[Keys, str]:
        """Each value that can be read, defaults too, by its path in plain spelling."""
        entries = ((path, entry) for path, section in self._sections.items() for entry in section.entries.values())
        return {path + plain_path(entry.keys): repr(entry.value) for path, entry in entries if not entry.fault}

    def app_values(self) -> dict[str, Any]:
        if APP in self._sections and APP not in self._accepted:
            entries, defaults = self._sections[APP].entries.items(), dict(Preferences.model_construct())
            self._accept(APP, entries, defaults, partial(settings_of, Preferences), partial(checked, Preferences))
        return self._accepted.get(APP, {})

    def game_values(self, game: Game) -> dict[str, Any]:
        path = game_section(game.id)
        if path in self._sections and path not in self._accepted:
            self._accept_options(path, self._sections[path].entries.items(), game)
        return self._accepted.get(path, {})

    def read_presets(self, games: Iterable[Game]) -> list[Game]:
        """The file's presets, given the plugins' games. Their options are not checked yet, so none is imported."""
        known = {plain_key(game.id): game for game in games}
        declared = [path for path in self._sections if len(path) == 2 and path[0] == PRESETS]
        for count, path in enumerate(declared[:_MOST_PRESETS]):
            section, advise = self._sections[path], count - len(self._presets) < _MOST_PRESETS_EXPLAINED
            try:
                self._presets[path] = presets.declared(section, known, self.declares, self._report, advise=advise)
            except presets.Misdeclared as error:
                self._accepted[path] = {}
                self._report(error.line, str(error))
        if surplus := declared[_MOST_PRESETS:]:
            self._accepted |= {path: {} for path in surplus}
            message = N_("There may be up to {limit:,} presets. This one and those after it are left out.")
            self._report(self._sections[surplus[0]].line, _(message, limit=_MOST_PRESETS))
        return list(self._presets.values())

    def check_preset(self, game: Game) -> None:
        """If it is one of the file's presets, add any faults in its options to the problems."""
        path = (PRESETS, plain_key(game.id))
        if self._presets.get(path) is game and game._parent and path not in self._accepted:
            before = len(self._problems)
            with suppress(PluginError):
                self._accept_options(path, presets.option_entries(self._sections[path]), game._parent)
            if len(self._problems) > before or path not in self._accepted:
                self._faulty_presets.add(path)

    def _check_presets(self, cache: Path | None) -> None:
        valid = ValidPresets(cache if self._presets else None)
        for path, preset in self._presets.items():
            digest = digest_of(preset, self._sections[path])
            if digest not in valid and len(self._faulty_presets) >= _MOST_PRESETS_EXPLAINED:
                if not self.unchecked_presets:
                    self._report(self._sections[path].line, _(_UNCHECKED))
                self.unchecked_presets.add(preset)
                continue
            if digest not in valid:
                self.check_preset(preset)
            if path not in self._faulty_presets:
                valid.add(digest)
        valid.store()

    @property
    def problems_found(self) -> int:
        """It can grow when a preset is first used."""
        return len(self._problems)

    def problems(self, catalog: Catalog, *, name_file: bool = True, cache: Path | None = None) -> list[str]:
        """Everything that is wrong with the file, in order. Presets that a `cache` knows to be valid are skipped."""
        self.app_values()
        self._check_presets(cache)
        for game in catalog.games.values():
            # An indexed plugin that no longer imports is reported as a plugin's problem, not the file's.
            with suppress(PluginError):
                self.game_values(game)
        strays = (path for path in self._sections if path not in self._accepted and path not in self._presets)
        found = [
            problem
            for path in islice(strays, _MOST_PROBLEMS)
            for problem in stray_problems(path, self._sections[path], catalog)
        ]
        found = sorted([*self._problems, *found[:_MOST_PROBLEMS]])
        placed = N_("{file}, line {line}: {problem}") if name_file else N_("Line {line}: {problem}")
        return [_(placed, file=self.path, line=line, problem=text) if line else text for line, text in found]

    def absent_games(self, catalog: Catalog) -> list[str]:
        """The games that have a section and are not installed."""
        installed = set(map(game_section, catalog.games))
        return [
            section.spelling[1]
            for path, section in self._sections.items()
            if len(path) == 2 and path[0] == GAMES and path not in installed
        ]

    def declares(self, preset_id: str) -> bool:
        """Even if the declaration has a mistake."""
        return (PRESETS, plain_key(preset_id)) in self._sections

    def _take(self, statement: Statement) -> None:
        if statement.kind == "section":
            self._heading_line = statement.line
            if len(heading := plain_path(statement.section)) == 2 and heading[0] == PRESETS:  # even if it stays empty
                self._sections.setdefault(heading, Section(statement.line, statement.section))
        if not statement.key:
            if statement.fault:
                self._report(statement.line, statement.fault)
            return
        for path, value in statement.leaves():
            plain = plain_path(path)
            depth = min(_DEPTHS.get(plain[0], len(path)), len(path) - 1)
            named_on = self._heading_line if 0 < depth <= len(statement.section) else statement.line
            section = self._sections.setdefault(plain[:depth], Section(named_on, path[:depth]))
            keys = (path[depth][:60], *path[depth + 1 :])
            if earlier := section.add(Entry(keys, value, statement.line, statement.fault)):
                text = _("{key} is also set on line {line}. Keep just one.", key=".".join(keys)[:60], line=earlier)
                self._report(statement.line, text)

    def _accept_options(self, path: Keys, entries: Iterable[tuple[str, Entry]], game: Game) -> None:
        self._accept(path, entries, written_defaults(game), game.settings, partial(check_options, game))

    def _accept(
        self,
        path: Keys,
        entries: Iterable[tuple[str, Entry]],
        defaults: Mapping[str, Any],
        settings: _Settings,
        check: _Check,
    ) -> None:
        # Defaults are skipped: with nothing to check, no plugin need be imported. By repr, because true == 1.
        usual = {plain_key(key): repr(value) for key, value in defaults.items()}
        changed = {
            key: entry
            for key, entry in islice(entries, _MOST_PROBLEMS)
            if entry.fault or repr(entry.value) != usual.get(key)
        }
        if unread := {key: entry for key, entry in changed.items() if entry.fault}:
            advice = {plain_key(key): f" {usage(setting)}" for key, setting in settings().items()}
            self._problems += [(entry.line, entry.fault + advice.get(key, "")) for key, entry in unread.items()]
        try:
            self._accepted[path], faults = check(written) if (written := nested(changed.values())) else ({}, [])
        except CardtableError as error:
            self._accepted[path], faults = {}, [Fault("", str(error))]
        self._problems += [(self._sections[path].line_of(fault.key), fault.message) for fault in faults]

    def _report(self, line: int, text: str) -> None:
        self._problems.append((line, text))
