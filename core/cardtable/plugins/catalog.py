"""Everything that the plugins provide. One that is broken takes nothing else down."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardtable.errors import CardtableError, PluginError, did_you_mean
from cardtable.games.game import Game, Scheme
from cardtable.language.phrases import listed
from cardtable.options.fields import plain_key
from cardtable.options.models import STANDARD
from cardtable.play.session import Session
from cardtable.plugins.discovery import Candidate, Plugin, find_plugins, names_of
from cardtable.plugins.failures import Failures
from cardtable.plugins.hooks import Frontend
from cardtable.plugins.index import Index, IndexedGame
from cardtable.plugins.loading import Offering, muted, noting_failure, offerings

__all__ = ["Catalog", "Plugin"]


class Catalog:
    """What the installed plugins, the `.py` files in `folder` and the given `modules` provide.

    `disabled` names plugins, or the packages or files that they come from. `cache` is a folder in which to remember
    failures during play, and to index a large collection.
    """

    def __init__(
        self,
        folder: Path | str | None = None,
        disabled: Iterable[str] = (),
        cache: Path | str | None = None,
        *,
        modules: Iterable[object] = (),
    ) -> None:
        folder, cache = Path(folder) if folder else None, Path(cache) if cache else None
        self.plugins: list[Plugin] = []
        self.games: dict[str, Game] = {}
        self.frontends: dict[str, Frontend] = {}
        self.deck_folders: list[Path] = []
        self._owners: dict[str, Plugin] = {}  # by what they provide, in plain spelling
        self._unplayable: dict[str, Plugin] = {}  # by game id, in plain spelling
        self._schemes: dict[str, list[Scheme]] = {}  # each is the list that its game holds
        self._failures = Failures(cache)

        found = _with_modules(find_plugins(folder), modules)
        off = set(map(plain_key, disabled))
        for plugin, _, _ in found:
            plugin.disabled = not off.isdisjoint(map(plain_key, names_of(plugin)))
            self.plugins.append(plugin)
        enabled = [each for each in found if not each.plugin.disabled]
        self._index = Index(cache, [each.key for each in enabled if not each.plugin.shipped])
        self._register(enabled)
        self.games = dict(sorted(self.games.items(), key=lambda item: not item[1].featured))

    def game(self, name: str) -> Game:
        """The game with this id, in any letter case. Raises CardtableError, saying why, if there is none."""
        wanted = plain_key(name)
        for game in self.games.values():
            if wanted == plain_key(game.id):
                return game
        plugin = self.plugin_for(name)
        if plugin and plugin.disabled:
            raise CardtableError(f'There is no game "{name}": the plugin "{plugin.name}" is disabled in the settings.')
        if plugin:
            problems = " ".join(plugin.problems)
            raise CardtableError(
                f'The game "{name}" cannot be played: the plugin "{plugin.name}" is broken. {problems}'
            )
        advice = did_you_mean(name, self.games) or ' "cardtable games" lists them.'
        if idle := [each.name for each in self.plugins if each.disabled or (each.problems and not each.provides)]:
            advice += (
                f' It may be in a broken or disabled plugin ({listed(idle[:5], "or")}): see "cardtable plugin list".'
            )
        raise CardtableError(f'There is no game "{name}".{advice}')

    def plugin_for(self, game_id: str) -> Plugin | None:
        """The plugin that provides this game, or the broken or disabled one that seems meant to."""
        wanted = plain_key(game_id)
        idle = (each for each in self.plugins if each.disabled or each.problems)
        named = (each for each in idle if wanted in map(plain_key, names_of(each)))
        return self._owners.get(f"game_{wanted}") or self._unplayable.get(wanted) or next(named, None)

    def _register(self, enabled: list[Candidate]) -> None:
        offered: list[tuple[Candidate, list[Offering]]] = []
        for found in enabled:
            if found.key not in self._failures and (entries := self._index.games_of(found.key)):
                for entry in entries:
                    self._add_indexed(found, entry)
                continue
            with muted(found.plugin):
                items = offerings(found.plugin, found.load)
                for item in items:
                    with noting_failure(found.plugin):
                        self._add(found, item)
            offered.append((found, items))
        # Schemes wait until every game is known, since they may be for anyone's.
        for found, items in offered:
            for scheme in (item for item in items if isinstance(item, Scheme)):
                with muted(found.plugin), noting_failure(found.plugin):
                    self._add_scheme(found, scheme)
        self._index.update({found.key: games for found, items in offered if (games := _indexable(found.plugin, items))})
        for found, _ in offered:
            self._failures.recall(found)

    def _add(self, found: Candidate, item: Offering) -> None:
        plugin = found.plugin
        if isinstance(item, Game):
            if not plugin.shipped:
                self._try_game(plugin, item)
            self._claim(plugin, f"game {item.id}", f'The game id "{item.id}"')
            schemes = self._schemes[item.id] = list(item.schemes)
            self.games[item.id] = replace(item, source=plugin.source, schemes=schemes, _report=self._reporter(found))
        elif isinstance(item, Frontend):
            self._claim(plugin, f"front end {item.name}", f'The front end name "{item.name}"')
            self.frontends[item.name] = item
        elif isinstance(item, Path):
            if not item.is_dir():
                raise CardtableError(f"Its deck source {item} is not a folder")
            plugin.provides.append(f"decks in {item}")
            if item not in self.deck_folders:
                self.deck_folders.append(item)

    def _try_game(self, plugin: Plugin, game: Game) -> None:
        try:
            _try_out(game)
        except CardtableError:
            self._unplayable[plain_key(game.id)] = plugin
            raise

    def _add_indexed(self, found: Candidate, entry: dict[str, object]) -> None:
        name, plugin = str(entry["id"]), found.plugin
        with noting_failure(plugin):
            self._claim(plugin, f"game {name}", f'The game id "{name}"')
            schemes = self._schemes[name] = []
            load = partial(self._import_game, found, name)
            self.games[name] = IndexedGame(
                load, **entry, source=plugin.source, schemes=schemes, _report=self._reporter(found)
            )

    def _import_game(self, found: Candidate, name: str) -> Game:
        with muted(found.plugin):
            items = offerings(found.plugin, found.load)
        for item in items:
            if isinstance(item, Game) and item.id == name:
                return item
        self._index.discard()
        problems = " ".join(found.plugin.problems) or "It no longer provides that game."
        raise PluginError(f'The game "{name}" cannot be played: the plugin "{found.plugin.name}" is broken. {problems}')

    def _add_scheme(self, found: Candidate, scheme: Scheme) -> None:
        plugin, title = found.plugin, f'The scoring scheme "{scheme.name}"'
        if plain_key(scheme.name) == STANDARD:
            raise CardtableError(f"{title} needs another name: every game has a scheme called that")
        wanted = set(map(plain_key, scheme.games))
        games = [game for game in self.games.values() if plain_key(game.id) in wanted]
        idle = {plain_key(each.name) for each in self.plugins if each.disabled}
        if not games and wanted.isdisjoint(idle):
            advice = did_you_mean(scheme.games[0], self.games) if scheme.games else ""
            plugin.problems.append(f"{title} is for no game that is installed ({listed(scheme.games)}).{advice}")
        else:
            plugin.problems += self._near_misses(scheme, idle)
        for game in games:
            with noting_failure(plugin):
                if not plugin.shipped:
                    declared = game.loaded if isinstance(game, IndexedGame) else game
                    _try_out(replace(declared, schemes=[scheme], _report=None), scoring=scheme.name)
                self._claim(plugin, f"scoring {scheme.name} for {game.id}", f"{title} for {game.id}")
                self._schemes[game.id].append(replace(scheme, _report=self._reporter(found)))

    def _near_misses(self, scheme: Scheme, idle: set[str]) -> list[str]:
        """A scheme may name a game that is not installed, but one very like an installed game's is a slip."""
        known = {*map(plain_key, self.games), *idle}
        others = [name for name in self.games if plain_key(name) not in map(plain_key, scheme.games)]
        return [
            f'The scoring scheme "{scheme.name}" is for "{name}", which is not installed.{advice}'
            for name in scheme.games
            if plain_key(name) not in known and (advice := did_you_mean(name, others, likeness=0.8))
        ]

    def _claim(self, plugin: Plugin, provision: str, title: str) -> None:
        if owner := self._owners.get(plain_key(provision)):
            raise CardtableError(f'{title} is already used by the plugin "{owner.name}" ({owner.source})')
        self._owners[plain_key(provision)] = plugin
        plugin.provides.append(provision)

    def _reporter(self, found: Candidate) -> Callable[[str], None]:
        return partial(self._failures.record, found.plugin, found.key)


def _with_modules(found: list[Candidate], modules: Iterable[object]) -> list[Candidate]:
    """A module that is installed as well is loaded only once."""
    named = {getattr(module, "__name__", type(module).__name__): module for module in modules}
    given = [Candidate(Plugin(name, name), name, partial(named.__getitem__, name)) for name in named]
    return [each for each in found if each.module not in named] + given


def _try_out(game: Game, **options: object) -> None:
    """Deal once, so that a game that cannot even start is never offered."""
    with game.guarded():
        game.settings()
        ruleset = game.ruleset(**options)
        # This is how a saved game gets its options back.
        game.options.model_validate(ruleset.options.model_dump(mode="json"))
        Session(ruleset, 1)


def _indexable(plugin: Plugin, items: list[Offering]) -> list[Game]:
    """The plugin's games, if it is sound and they are all that it has."""
    games = [item for item in items if type(item) is Game and not item.schemes]
    return games if len(games) == len(items) and not plugin.problems and not plugin.shipped else []
