"""Everything that the plugins provide. One that is broken takes nothing else down."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from cardtable.errors import CardtableError, did_you_mean
from cardtable.games.game import Game, Scheme
from cardtable.language import N_, _, listed, use_catalogues
from cardtable.options.fields import plain_key
from cardtable.plugins import loading
from cardtable.plugins.calling import Contribution, call
from cardtable.plugins.claims import Claim, Claims, is_reserved, mark_disabled, names_of, step_aside
from cardtable.plugins.discovery import Candidate, Plugin, find_plugins, is_loaded_from
from cardtable.plugins.failures import PlayFailures
from cardtable.plugins.hooks import DECKS, FRONTENDS, GAMES, PRESETS, SCHEMES, TRANSLATIONS, Frontend
from cardtable.plugins.indexing.index import added_index, broken, shipped_index
from cardtable.plugins.indexing.lazy import altered
from cardtable.plugins.loading import Implementation, implementations
from cardtable.plugins.presets import declared_presets, with_presets
from cardtable.plugins.schemes import check_scheme, games_named, register, scheme_claims
from cardtable.plugins.trying import check_decks, check_translations, try_out

_DISABLED = N_('There is no game "{name}": the plugin "{plugin}" is disabled in the settings.')
_GAME_TAKEN = N_('The game id "{name}" is already used by the plugin "{plugin}" ({source}).')
_FRONTEND_TAKEN = N_('The front end name "{name}" is already used by the plugin "{plugin}" ({source}).')


class Catalog:
    """What the installed plugins, the `.py` files in `folder` and the given `modules` provide.

    One of `modules` may be the `Path` of a file. `disabled` names plugins, or the packages or files that they come
    from. `cache` is a folder in which to remember failures during play, and to index others' plugins. A catalog that a
    plugin makes while it loads leaves it out.
    """

    def __init__(
        self,
        folder: Path | str | None = None,
        disabled: Iterable[str] = (),
        cache: Path | str | None = None,
        *,
        modules: Iterable[object] = (),
    ) -> None:
        with loading.lock:
            if outermost := not loading.running:
                loading.results.clear()
            folder, cache = Path(folder) if folder else None, Path(cache) if cache and outermost else None
            disabled, modules = list(disabled), list(modules)
            self._arguments = folder, disabled, cache, modules
            found = [each for each in find_plugins(folder, modules) if each.module not in loading.running]
            self._found = found
            self.plugins = [each.plugin for each in found]
            self.games: dict[str, Game] = {}
            self.frontends: dict[str, Frontend] = {}
            self.deck_folders: list[Path] = []
            self._claims = Claims()
            self._declared: dict[str, Plugin] = {}  # by game id in plain spelling, even if the game is left out
            self._schemes: dict[str, list[Scheme]] = {}  # each is the list that its game holds
            self._failures = PlayFailures(cache)
            self._shipped = shipped_index(cache, [each for each in found if each.plugin.shipped])
            self._added = added_index(cache, [each for each in found if not (each.plugin.shipped or each.is_given)])

            mark_disabled(self.plugins, disabled)
            enabled = [each for each in found if not each.plugin.disabled]
            hooks = [hook for each in enabled for hook in self._implementations(each)]
            translations = call(TRANSLATIONS, hooks, check_translations)
            # A bare Catalog(), made to look up a game, must not undo the translations from plugin files.
            if outermost and (folder or translations):
                use_catalogues(each.item for each in translations)
            self._add_games(hooks)
            self._add_others(hooks, translations)
            self.games = with_presets(self.games, declared_presets(self.games, call(PRESETS, hooks)))
            if outermost:
                self._shipped.update()
                self._added.update()
            for each in enabled:
                if each.key in self._failures:
                    self._failures.recall(each)

    def reloaded(self) -> "Catalog":
        """A new catalog, for which every plugin but ours is really imported and tried."""
        folder, disabled, cache, modules = self._arguments
        self._added.discard()
        return Catalog(folder, disabled, cache, modules=modules)

    def game(self, name: str) -> Game:
        """The game with this id, in any letter case. Raises CardtableError, saying why, if there is none."""
        if games := games_named(self.games, [name]):
            return games[0]
        plugin = self.plugin_for(name)
        if plugin and plugin.disabled:
            raise CardtableError(_(_DISABLED, name=name, plugin=plugin.name))
        if plugin and plugin.problems:
            raise CardtableError(broken(name, plugin))
        if plugin:
            raise CardtableError(_('A plugin has removed the game "{name}": see "cardtable plugin list".', name=name))
        advice = did_you_mean(name, self.games) or " " + _('"cardtable games" lists them.')
        if idle := [each.name for each in self.plugins if each.disabled or (each.problems and not each.provides)]:
            message = N_('It may be in a broken or disabled plugin ({plugins}): see "cardtable plugin list".')
            advice += " " + _(message, plugins=listed(idle[:5], "or"))
        raise CardtableError(_('There is no game "{name}".', name=name) + advice)

    def presets_of(self, game: Game) -> list[Game]:
        return [each for each in self.games.values() if each.preset_of and each.preset_of.id == game.id]

    def plugin_for(self, game_id: str) -> Plugin | None:
        """The plugin that provides this game, or the broken or disabled one that seems meant to."""
        wanted = plain_key(game_id)
        idle = (each for each in self.plugins if each.disabled or each.problems)
        named = (each for each in idle if wanted in map(plain_key, names_of(each)))
        presets = (each for each in self.plugins if f"preset_{wanted}" in map(plain_key, each.provides))
        owner = self._claims.holder(f"game {wanted}") or self._declared.get(wanted)
        return owner or next(presets, None) or next(named, None)

    def plugin_in(self, file: Path) -> Plugin | None:
        return next((each.plugin for each in self._found if is_loaded_from(each, file)), None)

    def games_of(self, plugin: Plugin) -> list[Game]:
        """Its games and presets, and the games that it scores. A scheme for every game counts for the first."""
        named = [each.split()[-1] for each in plugin.provides if each.startswith(("game ", "preset ", "scoring "))]
        return list(
            dict.fromkeys(self.games.get(name) or next(iter(self.games.values())) for name in named if self.games)
        )

    def _implementations(self, owner: Candidate) -> list[Implementation]:
        if owner.is_given:
            return implementations(owner)
        index = self._shipped if owner.plugin.shipped else self._added
        return index.implementations(owner, imported=owner.key in self._failures)

    def _check_game(self, contribution: Contribution) -> None:
        if contribution.is_untried:
            self._declared[plain_key(contribution.item.id)] = contribution.owner.plugin
            try_out(contribution.item)

    def _without_displaced(self, hooks: list[Implementation], games: list[Contribution]) -> list[Contribution]:
        """Without our newer games whose ids another plugin uses, even one that is broken for now: it has saves."""
        for each in games:
            if each.indexed and not each.owner.plugin.shipped:
                self._declared[plain_key(each.item.id)] = each.owner.plugin
        theirs = {key: plugin for key, plugin in self._declared.items() if not plugin.shipped}
        others = [*theirs.values(), *(each.owner.plugin for each in hooks if each.hook != GAMES)]
        # One that fails before it names a game is taken to be named after it.
        failed = (each for each in self.plugins if each.problems and not each.shipped and each not in others)
        theirs = {plain_key(each.name): each for each in failed} | theirs
        kept = []
        for each in games:
            key, provision = plain_key(each.item.id), f"game {each.item.id}"
            if each.owner.plugin.shipped and key in theirs and not is_reserved(provision):
                step_aside(each.owner.plugin, provision, theirs[key].source)
                self._declared[key] = theirs[key]
            else:
                self._declared.setdefault(key, each.owner.plugin)
                kept.append(each)
        return kept

    def _add_games(self, hooks: list[Implementation]) -> None:
        found = call(GAMES, hooks, self._check_game, partial(self._without_displaced, hooks))
        wrappers = {each.owner.plugin.source for each in hooks if each.hook == GAMES and each.is_wrapper}
        claims = (Claim(each, f"game {each.item.id}", _GAME_TAKEN, {"name": each.item.id}) for each in found)
        granted = (claim.contribution for claim in self._claims.granted(claims))
        for owner, game, by_wrapper, *_rest in sorted(granted, key=lambda each: not each.item.featured):
            game = _for_this_process_only(game) if by_wrapper and len(wrappers) > 1 else game
            schemes = self._schemes[game.id] = list(game.schemes)
            self.games[game.id] = altered(
                game, source=owner.plugin.source, schemes=schemes, _report=self._reporter(owner)
            )

    def _add_others(self, hooks: list[Implementation], translations: list[Contribution]) -> None:
        for owner, folder, *_rest in call(DECKS, hooks, check_decks):
            owner.plugin.provides.append(f"decks in {folder}")
            if folder not in self.deck_folders:
                self.deck_folders.append(folder)
        frontends = (
            Claim(each, f"front end {each.item.name}", _FRONTEND_TAKEN, {"name": each.item.name})
            for each in call(FRONTENDS, hooks)
        )
        self.frontends = {claim.values["name"]: claim.contribution.item for claim in self._claims.granted(frontends)}
        schemes: list[Claim] = []
        known = {*self._declared, *(plain_key(each.name) for each in self.plugins if each.disabled)}
        for contribution in call(SCHEMES, hooks, partial(check_scheme, self.games)):
            scheme = altered(contribution.item, _report=self._reporter(contribution.owner))
            schemes += scheme_claims(contribution._replace(item=scheme), self.games, known)
        register(self._claims.granted(schemes), self._schemes)
        for owner, folder, *_rest in translations:
            owner.plugin.provides.append(f"translations in {folder}")

    def _reporter(self, owner: Candidate) -> Callable[[str], None]:
        return partial(self._failures.record, owner.plugin, owner.key)


def _for_this_process_only(game: Game) -> Game:
    """A solver worker loads one plugin, and so would miss another wrapper's changes. It cannot rebuild this setup."""
    return replace(game, setup=lambda table, options: game.setup(table, options))
