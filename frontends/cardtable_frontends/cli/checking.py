"""`cardtable plugin check`: which games the arguments mean, and what is said of each."""

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from dataclasses import asdict
from typing import Any, NamedTuple

from cardtable import App, CardtableError, Catalog, Game, Plugin, PluginError
from cardtable.frontend import _, listed, ngettext, plain_key
from cardtable.testing import check_game
from cardtable_frontends.cli.arguments import plugin_file
from cardtable_frontends.cli.output import answer
from cardtable_frontends.text.console import say


class Subject(NamedTuple):
    """A game and the plugin that it is checked for, or a plugin that has no game to play."""

    game: Game | None
    plugin: Plugin | None


def chosen_subjects(app: App, names: Sequence[str]) -> list[Subject]:
    """With no names, every game, and every plugin that has a problem."""
    files = {name: file for name in names if (file := plugin_file(name))}
    # With no cache, so that the plugins are really imported and their failures here are not recorded.
    catalog = Catalog(app.folders.plugins, app.preferences.disabled_plugins, modules=files.values())
    own = {plain_key(game.id): game for game in app.catalog.games.values() if app.presets.is_own(game)}
    subjects = [] if names else list(_everything(catalog))
    for name in dict.fromkeys(names):
        if name in files:
            subjects += _in_plugin(catalog, catalog.plugin_in(files[name]))
        else:
            subjects.append(Subject(own[plain_key(name)], None) if plain_key(name) in own else _named(catalog, name))
    return subjects


def _everything(catalog: Catalog) -> Iterator[Subject]:
    owners = [catalog.plugin_for(game_id) for game_id in catalog.games]
    yield from map(Subject, catalog.games.values(), owners)
    yield from (Subject(None, plugin) for plugin in catalog.plugins if plugin.problems and plugin not in owners)


def _in_plugin(catalog: Catalog, plugin: Plugin | None) -> list[Subject]:
    assert plugin is not None
    if plugin.disabled:
        raise CardtableError(_('The plugin "{name}" is disabled in the settings.', name=plugin.name))
    return [Subject(game, plugin) for game in catalog.games_of(plugin)] or [Subject(None, plugin)]


def _named(catalog: Catalog, name: str) -> Subject:
    owner = catalog.plugin_for(name)
    if plain_key(name) not in map(plain_key, catalog.games):
        if owner and owner.problems:
            return Subject(None, owner)
        for plugin in catalog.plugins:
            if plain_key(plugin.name) == plain_key(name) and plugin.provides:
                found = _('"{name}" is a plugin, which provides {things}.', name=name, things=listed(plugin.provides))
                raise CardtableError(found + " " + _("Name a game: checking it also checks its scoring schemes."))
    return Subject(catalog.game(name), owner)


def _broken(plugin: Plugin) -> str:
    return _('The plugin "{name}" is broken. {reason}', name=plugin.name, reason=" ".join(plugin.problems))


class Check(NamedTuple):
    options: Mapping[str, Any]
    deals: range
    moves: int

    def run(self, subjects: Sequence[Subject], *, as_json: bool, listing: bool) -> bool:
        """Print the results and say whether all passed. A `listing` is a JSON list, even if it has only one."""
        listing, [(game, plugin), *_others] = listing or len(subjects) > 1, subjects or [Subject(None, None)]
        if not (listing or game) and plugin and plugin.problems:
            raise PluginError(_broken(plugin))
        results = []
        # Taken first, since a failure in a check is added to its plugin's problems too.
        at_loading = [list(plugin.problems) if plugin else [] for _game, plugin in subjects]
        for subject, problems in zip(subjects, at_loading, strict=True):
            result, lines = self._result(subject, problems)
            results.append(result)
            if not as_json:
                say(*lines)
        failed = [each["game"] or each["plugin"] for each in results if not each["passed"]]
        total = _("{passed} of {count} passed.", passed=len(results) - len(failed), count=len(results))
        summary = [total + (" " + _("Failed: {names}.", names=listed(failed)) if failed else "")]
        answer(as_json, results if listing else results[0], ["", *summary] if listing else [])
        return not failed

    def _result(self, subject: Subject, problems: list[str]) -> tuple[dict[str, Any], list[str]]:
        game, plugin = subject
        name = plugin.name if plugin else None
        result = {"game": None, "plugin": name, "passed": not problems, "failures": [], "problems": problems}
        if game is None:
            sound = _('The plugin "{name}" loads, and has no game to play.', name=name)
            return {**result, "warnings": []}, [_broken(plugin) if plugin and problems else sound]
        with redirect_stdout(sys.stderr):
            report = check_game(game, options=self.options, deals=self.deals, moves=self.moves)
        lines = str(report).splitlines()
        if problems:
            count = ngettext("Its plugin has {count} problem.", "Its plugin has {count} problems.", len(problems))
            lines += [count, *problems]
        failures = [{**asdict(failure), "command": failure.command} for failure in report.failures]
        passed = report.passed and not problems
        return {**result, "game": game.id, "passed": passed, "failures": failures, "warnings": report.warnings}, lines
