"""Presets that are no longer declared, because they were deleted or given another id."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from cardtable.errors import CardtableError
from cardtable.games.game import Game
from cardtable.games.presets import Preset, preset_game
from cardtable.settings import presets
from cardtable.storage import saves
from cardtable.storage.facts import Facts
from cardtable.storage.statistics import changed_options
from cardtable.storage.store import Row, Store

SOURCE = "saved game"
_SIBLINGS = "siblings"  # the kind of fact that lists the player's other presets of the same game
_NAME = "name"  # and the kind that holds its latest name, which its save lacks until the next move


class FormerPresets:
    """Each is rebuilt from its last save, which names its game and its options."""

    def __init__(self, store: Store, facts: Facts) -> None:
        self._store, self._facts = store, facts
        self._rebuilt: dict[str, Game] = {}  # so that each stays the same object

    def among(self, rows: Iterable[Row], installed: Mapping[str, Game]) -> dict[str, Game]:
        """By id. The latest of each game's rows must come first."""
        found: dict[str, Game] = {}
        for row in rows:
            if row.game not in installed and (game := self._rebuilt.get(row.game) or self._from_save(row, installed)):
                found[row.game] = self._rebuilt[row.game] = game
        return found

    def _from_save(self, row: Row, installed: Mapping[str, Game]) -> Game | None:
        with suppress(CardtableError, ValueError):
            save = saves.parsed(row.body)
            if save.preset and (base := installed.get(save.game)):
                name = str(self._facts.get(_NAME, row.game) or save.preset_name or row.game)
                return preset_game(Preset(row.game, name, base.id, save.options), base, SOURCE)
        return None

    def note_played(self, played: Game, installed: Mapping[str, Game]) -> None:
        """A preset that is declared beside this one cannot later be this one under another id."""
        if played.source == presets.SOURCE:
            of_its_game = {each.id for each in _own(installed) if each.preset_of is played.preset_of}
            self._facts.put(_SIBLINGS, played.id, sorted(of_its_game - {played.id}))
            self._facts.put(_NAME, played.id, played.name)

    def note_declared(self, installed: Mapping[str, Game]) -> None:
        """Keep up with the names of those that have been played."""
        own = _own(installed)
        names = self._facts.all(_NAME) if own else {}
        for preset in own:
            self._rebuilt.pop(preset.id, None)
            if names.get(preset.id, preset.name) != preset.name:
                self._facts.put(_NAME, preset.id, preset.name)

    def renamed(self, installed: Mapping[str, Game]) -> Iterator[tuple[str, Game]]:
        """Each old id with the one new, unplayed preset that has its game and either its name or its rules."""
        own = _own(installed)
        rows = [row for _slot, row in self._store.rows()] if own else []
        played = {row.game for row in rows}
        for old in self.among(rows, installed).values():
            if not isinstance(siblings := self._facts.get(_SIBLINGS, old.id), list):
                continue
            new = [each for each in own if each.preset_of is old.preset_of and each.id not in {*played, *siblings}]
            heirs = [each for each in new if each.name == old.name] or [each for each in new if _plays_as(each, old)]
            if len(heirs) == 1:
                played.add(heirs[0].id)
                yield old.id, heirs[0]


def _own(games: Mapping[str, Game]) -> list[Game]:
    return [game for game in games.values() if game.source == presets.SOURCE]


def _plays_as(preset: Game, former: Game) -> bool:
    with suppress(CardtableError):
        return not changed_options(former._written or {}, preset)
    return False
