"""Who keeps a name that two plugins want.

The names of release 1.0 are ours. Any that we have added since may already have been in use, with saves and statistics
under it, so there ours steps aside. Between other plugins, the first keeps it.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from cardtable.games.game import Game
from cardtable.language import N_, _
from cardtable.options.fields import plain_key
from cardtable.plugins.calling import Contribution
from cardtable.plugins.discovery import Plugin
from cardtable.plugins.hooks import GROUP
from cardtable.tracebacks import line_of

_FIRST_GAMES = (
    "piramide", "pyramid", "giza", "king-tut", "apophis", "tripeaks", "golf", "black-hole", "klondike", "canfield",
    "yukon", "forty-thieves", "freecell", "bakers-game", "eight-off", "seahaven-towers", "beleaguered-castle", "spider",
    "scorpion", "simple-simon",
)  # fmt: skip
_FIRST_FRONTENDS = ("desktop", "text")
_RESERVED_PLUGINS = frozenset(map(plain_key, (*_FIRST_GAMES, *_FIRST_FRONTENDS)))
_RESERVED = frozenset(
    {plain_key(f"game {name}") for name in _FIRST_GAMES}
    | {plain_key(f"front end {name}") for name in _FIRST_FRONTENDS}
    | {plain_key("scoring vegas for klondike")}
)
_STEPS_ASIDE = N_("Its {provision} steps aside for the one in {source}.")


class Claim(NamedTuple):
    contribution: Contribution
    provision: str  # as `plugin list` shows it, such as "game pyramid"
    taken: str  # the problem if another has it: a message with `plugin`, `source` and the `values`
    values: dict[str, str]


class Claims:
    def __init__(self) -> None:
        self._holders: dict[str, Plugin] = {}  # by provision, in plain spelling

    def holder(self, provision: str) -> Plugin | None:
        return self._holders.get(plain_key(provision))

    def granted(self, claims: Iterable[Claim]) -> list[Claim]:
        """Those that succeed, in the order given. The plugin of each other one is told why not."""
        claims = list(claims)
        won = {id(each) for each in sorted(claims, key=_precedence) if self._grant(each)}
        return [each for each in claims if id(each) in won]

    def _grant(self, claim: Claim) -> bool:
        plugin = claim.contribution.owner.plugin
        if not (holder := self.holder(claim.provision)):
            self._holders[plain_key(claim.provision)] = plugin
            plugin.provides.append(claim.provision)
        elif plugin.shipped and not holder.shipped:
            step_aside(plugin, claim.provision, holder.source)
        else:
            report(claim.contribution, _(claim.taken, plugin=holder.name, source=holder.source, **claim.values))
        return not holder


def report(contribution: Contribution, problem: str) -> None:
    """Add to its plugin's problems, with the line of the hook."""
    contribution.owner.plugin.problems.append(f"{problem} {line_of(contribution.function)}".rstrip())


def _precedence(claim: Claim) -> int:
    if not claim.contribution.owner.plugin.shipped:
        return 1
    return 0 if is_reserved(claim.provision) else 2


def is_reserved(provision: str) -> bool:
    return plain_key(provision) in _RESERVED


def is_namesake(game: Game) -> bool:
    """Whether a preset or scheme of ours that names this id must mean another game, which has stepped aside."""
    return game.source != GROUP and not is_reserved(f"game {game.id}")


def step_aside(ours: Plugin, provision: str, source: str) -> None:
    ours.notes.append(_(_STEPS_ASIDE, provision=provision, source=source))


def mark_disabled(plugins: list[Plugin], names: Iterable[str]) -> None:
    """A name that one of ours has only had since 1.0 means the other plugin, if two share it."""
    off = set(map(plain_key, names))
    for plugin in plugins if off else ():
        plugin.disabled = not off.isdisjoint(map(plain_key, names_of(plugin)))
    theirs = {plain_key(name) for each in plugins if each.disabled and not each.shipped for name in names_of(each)}
    for plugin in plugins if theirs else ():
        if plugin.shipped and plain_key(plugin.name) in theirs - _RESERVED_PLUGINS:
            plugin.disabled = plain_key(names_of(plugin)[-1]) in off


def names_of(plugin: Plugin) -> list[str]:
    """Every name that the settings may disable it by."""
    if plugin.shipped:
        return [plugin.name, f"{plugin.source}:{plugin.name}"]
    return [plugin.name, plugin.source, Path(plugin.source).name]
