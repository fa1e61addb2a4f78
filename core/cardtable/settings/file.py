"""Reading the settings file: every good setting applies, and every other is explained."""

import os
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from cardtable.errors import CardtableError, PluginError, closest, did_you_mean
from cardtable.games.game import Game, check_options, option_defaults
from cardtable.language.messages import _
from cardtable.options.fields import Fault, Setting, checked, plain_key, settings_of, usage
from cardtable.plugins.catalog import Catalog
from cardtable.settings.preferences import Preferences
from cardtable.settings.statements import Keys, Statement, plain_path, statements
from cardtable.storage.files import MEGABYTE, Text, read_text

APP: Keys = ("app",)
_MOST_STATEMENTS = 20_000
_MOST_PROBLEMS = 500
_TYPO_LIKENESS = 0.82  # any less, and a section more likely belongs to a plugin that is not installed

_Check = Callable[[Mapping[str, Any]], tuple[dict[str, Any], list[Fault]]]


class Problem(NamedTuple):
    line: int  # 0 for the file as a whole
    text: str


class _Entry(NamedTuple):
    key: str
    value: Any
    line: int
    fault: str


def game_section(game_id: str) -> Keys:
    return ("games", plain_key(game_id))


def read_settings(path: Path) -> Text:
    """The file's text, which is empty if there is no file."""
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises for a folder that may not be read.
        return Text()
    if not path.is_file():
        raise CardtableError(_("{file} is not a file.", file=path))
    return read_text(path, MEGABYTE)


class SettingsFile:
    """A snapshot of the file. A section is checked when it is first asked for."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = _stamp(path)
        self._heading_line = 0  # of the section being read
        self._problems: list[Problem] = []
        self._entries: dict[Keys, dict[str, _Entry]] = defaultdict(dict)
        self._headings: dict[Keys, tuple[int, Keys]] = {}  # each section's first line and spelling
        self._accepted: dict[Keys, dict[str, Any]] = {}
        try:
            text = read_settings(path).content
        except CardtableError as error:
            self._problems.append(
                Problem(0, _("{reason} It is left as it is, and the default settings apply.", reason=error))
            )
            return
        for count, statement in enumerate(statements(text)):
            if count == _MOST_STATEMENTS or len(self._problems) >= _MOST_PROBLEMS:
                self._report(
                    statement.line, _("There is too much here to be settings. The rest of the file is skipped.")
                )
                break
            self._take(statement)

    def is_outdated(self) -> bool:
        return _stamp(self.path) not in (None, self._stamp)

    def written(self) -> dict[Keys, str]:
        """Each value that can be read, defaults too, by its path in plain spelling."""
        entries = {(*section, key): entry for section, keys in self._entries.items() for key, entry in keys.items()}
        return {path: repr(entry.value) for path, entry in entries.items() if not entry.fault}

    def app_values(self) -> dict[str, Any]:
        return self._values(APP, settings_of(Preferences), partial(checked, Preferences))

    def game_values(self, game: Game) -> dict[str, Any]:
        section = game_section(game.id)
        if section not in self._entries:
            return {}
        if section not in self._accepted and not self._changes(section, option_defaults(game)):
            self._accepted[section] = {}
        if section in self._accepted:
            return self._accepted[section]
        return self._values(section, game.settings(), partial(check_options, game))

    def problems(self, catalog: Catalog) -> list[str]:
        """Everything that is wrong with the file, in order."""
        self.app_values()
        for game in catalog.games.values():
            # An indexed plugin that no longer imports is reported as a plugin's problem, not the file's.
            with suppress(PluginError):
                self.game_values(game)
        return [problem.text for problem in sorted([*self._problems, *self._section_problems(catalog)])]

    def absent_games(self, catalog: Catalog) -> list[str]:
        """The games that have a section and are not installed."""
        installed = set(map(game_section, catalog.games))
        return [
            spelling[1]
            for section, (_line, spelling) in self._headings.items()
            if len(section) == 2 and section[0] == "games" and section not in installed
        ]

    def _take(self, statement: Statement) -> None:
        if statement.kind == "section":
            self._heading_line = statement.line
        if not statement.key:
            if statement.fault:
                self._report(statement.line, statement.fault)
            return
        for path, value in statement.leaves():
            plain = plain_path(path)
            # Deeper tables belong to the option above them.
            depth = min({"app": 1, "games": 2}.get(plain[0], len(path)), len(path) - 1)
            entries, key = self._entries[plain[:depth]], plain[depth]
            named_on = self._heading_line if 0 < depth <= len(statement.section) else statement.line
            self._headings.setdefault(plain[:depth], (named_on, path[:depth]))
            if inner := path[depth + 1 :]:
                value = _nested(entries[key].value if key in entries else None, inner, value)
            elif key in entries:
                text = _(
                    "{key} is also set on line {line}. Keep just one.", key=path[depth][:60], line=entries[key].line
                )
                self._report(statement.line, text)
                if statement.fault:
                    continue
            entries[key] = _Entry(path[depth][:60], value, statement.line, statement.fault)

    def _changes(self, section: Keys, defaults: Mapping[str, Any]) -> bool:
        """Whether the section differs from the defaults. If not, its plugin need not be imported to check it."""
        # By repr, because true == 1.
        usual = {plain_key(key): repr(value) for key, value in defaults.items()}
        return any(entry.fault or repr(entry.value) != usual.get(key) for key, entry in self._entries[section].items())

    def _values(self, section: Keys, settings: Mapping[str, Setting], check: _Check) -> dict[str, Any]:
        if section not in self._accepted:
            known = {plain_key(key): setting for key, setting in settings.items()}
            entries, written = self._entries.get(section, {}), {}
            for key, entry in list(entries.items())[:_MOST_PROBLEMS]:
                if entry.fault:
                    self._report(entry.line, entry.fault + (f" {usage(known[key])}" if key in known else ""))
                # Defaults are skipped, since with nothing to check pydantic need not build a validator.
                elif key not in known or repr(entry.value) != repr(known[key].default):
                    written[entry.key] = entry.value
            try:
                values, faults = check(written) if written else ({}, [])
            except CardtableError as error:
                values, faults = {}, [Fault("", str(error))]
            for fault in faults:
                blamed = entries.get(plain_key(fault.key))
                self._report(blamed.line if blamed else self._headings[section][0], fault.message)
            self._accepted[section] = values
        return self._accepted[section]

    def _section_problems(self, catalog: Catalog) -> list[Problem]:
        games = {plain_key(game_id): game_id for game_id in catalog.games}
        plugins = {plain_key(plugin.name) for plugin in catalog.plugins}
        found: list[tuple[int, str]] = []
        for section, (line, spelling) in list(self._headings.items())[:_MOST_PROBLEMS]:
            entries, name = self._entries[section].values(), ".".join(spelling)[:60]
            if section in self._accepted:
                continue
            if section in ((), ("games",)):
                found += [(entry.line, _misplaced(entry)) for entry in entries]
            elif section[0] != "games":
                advice = did_you_mean(name, ["app", *(f"games.{game_id}" for game_id in catalog.games)])
                if section[-1] in games:
                    advice = " " + _("Write [games.{game}].", game=games[section[-1]])
                advice = advice or " " + _("Use [app] or [games.NAME].")
                found.append((line, _("There is no section [{name}].", name=name) + advice))
            else:
                found += [(entry.line, entry.fault) for entry in entries if entry.fault]
                if section[1] not in plugins and (close := closest(section[1][:60], games, _TYPO_LIKENESS)):
                    text = _(
                        'There is no game "{name}". Did you mean "{game}"?', name=spelling[1][:60], game=games[close]
                    )
                    found.append((line, text))
        return [self._problem(line, text) for line, text in found[:_MOST_PROBLEMS]]

    def _problem(self, line: int, text: str) -> Problem:
        return Problem(line, _("{file}, line {line}: {problem}", file=self.path, line=line, problem=text))

    def _report(self, line: int, text: str) -> None:
        self._problems.append(self._problem(line, text))


def _stamp(path: Path) -> tuple[int, int] | None:
    """None while the file is missing or empty, as it is for a moment when an editor saves it."""
    try:
        status = path.stat()
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if status.st_size else None


def _misplaced(entry: _Entry) -> str:
    if plain_key(entry.key) in Preferences.model_fields:
        return _("{key} must come under [app].", key=entry.key)
    return _("{key} must come under a heading such as [app] or [games.NAME].", key=entry.key)


def _nested(table: Any, keys: Keys, value: Any) -> dict[str, Any]:
    outermost = inner = table if isinstance(table, dict) else {}
    for key in keys[:-1]:
        if not isinstance(inner.get(key), dict):
            inner[key] = {}
        inner = inner[key]
    inner[keys[-1]] = value
    return outermost
