"""Whatever a released version did for a player or a plugin, today's does too. See record.py for the recordings."""

import json
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from itertools import groupby
from pathlib import Path

import pytest

import cardtable as ct
from tests.released import observing

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/plays.jsonl"))


def plays_of(release):
    return map(json.loads, (release / "plays.jsonl").read_text("utf-8").splitlines())


PLAYS = [
    pytest.param(release, list(plays), id=f"{release.name}-{game}")
    for release in RELEASES
    for game, plays in groupby(plays_of(release), lambda play: play["game"])
]


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request, home):
    observing.furnish(home, request.param)
    return request.param


@cache
def catalog_of(release):
    return ct.Catalog(release / "plugins")


def recorded(release, name):
    return json.loads((release / name).read_text("utf-8"))


def narrowed(found, wanted):
    """`found` without the keys that were added since `wanted` was recorded, such as new options."""
    if isinstance(found, dict) and isinstance(wanted, dict):
        return {key: narrowed(value, wanted[key]) for key, value in found.items() if key in wanted}
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted):
        return list(map(narrowed, found, wanted))
    return found


def test_the_recordings_are_found():
    assert "1.0" in [release.name for release in RELEASES]
    assert len(PLAYS) >= 23


@pytest.mark.parametrize(("folder", "plays"), PLAYS)
def test_a_game_plays_the_same(folder, plays):
    make = observing.step_with_autoplay if folder.name == "1.0" else observing.step
    for play in plays:
        session = observing.dealt(catalog_of(folder).game(play["game"]).ruleset(**play["options"]), play["deal"])
        assert (str(session.deal), observing.state(session)) == (play["cards"], play["start"])
        for step in play["steps"]:
            assert make(session, step.partition(";")[0].split()) == step
        assert list(map(list, session.breakdown)) == play["breakdown"]


def test_its_plugins_load_without_a_problem(release):
    files = [plugin for plugin in catalog_of(release).plugins if plugin.source.endswith(".py")]
    assert {plugin.name: plugin.problems for plugin in files} == {
        path.stem: [] for path in release.glob("plugins/*.py")
    }


def test_its_store_opens(release, home):
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection:
        connection.executescript((release / "store.sql").read_text("utf-8"))
    wanted = recorded(release, "store.json")
    with ct.App() as app:
        assert narrowed(observing.stored(app), wanted) == wanted
        assert app.take_notices() == []


def test_its_exports_open_and_are_written_the_same(release, tmp_path):
    with ct.App() as app:
        for name, wanted in recorded(release, "exports.json").items():
            session = app.import_game(release / "exports" / name)
            assert narrowed(observing.saved(session), wanted) == wanted
            app.export_game(session, tmp_path / name)
            old = recorded(release / "exports", name)
            assert narrowed(recorded(tmp_path, name), old) == old


def test_its_settings_mean_the_same(release, home):
    shutil.copy(release / "settings.toml", home)
    wanted = recorded(release, "settings.json")
    with ct.App() as app:
        assert narrowed(observing.settings(app, wanted.keys() - {"app"}), wanted) == wanted
        assert app.take_notices() == []


def test_its_daily_deals_are_the_same(release):
    wanted = recorded(release, "daily.json")
    assert {game_id: observing.daily_deals(game_id, dates) for game_id, dates in wanted.items()} == wanted


def api_entries(path):
    """Each line, with the name that it stands under."""
    entries, owner = set(), ""
    for line in path.read_text("utf-8").splitlines():
        owner = owner if line.startswith(" ") else line
        entries.add((owner, line))
    return entries


def test_the_public_api_only_gains(release):
    today = Path(__file__).parents[1] / "core" / "public_api.txt"
    assert api_entries(release / "public_api.txt") - api_entries(today) == set()
