"""Finding a game among many."""

import json
import sys

import pytest

from cardtable import App
from cardtable.frontend import Filter, WinRate
from tests.plugins.authoring import hook, install_game, write_game
from tools import measure_win_rates

OTHER_NAMES = hook("games", '''
    return [
        ct.Game("ete", "Été d'Or", setup, options=Mine, aliases=["Golden Summer", "Zzyzx"], family="Seasons"),
        ct.Game("zzyzx-road", "Zzyzx Road", setup, options=Mine, summary="Quokkas all the way."),
    ]
''')  # fmt: skip


@pytest.fixture
def app(home):
    write_game(home / "plugins", "ete", OTHER_NAMES)
    with App() as app:
        yield app


def found(app, *query, **filters):
    return [game.id for game in app.library.find(Filter(*query, **filters))]


def test_the_featured_games_lead_and_the_starters_follow_in_their_order(app):
    assert found(app)[:5] == ["piramide", "pyramid", "klondike", "freecell", "spider"]
    assert "spider-1-suit" not in found(app)
    assert [game.id for game in app.library.added()] == ["zzyzx-road", "ete"]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("pyramid", "pyramid"),
        ("Free Cell", "freecell"),
        ("bakers  game", "bakers-game"),
        ("spider with one suit", "spider-1-suit"),
        ("ete dor", "ete"),
        ("summer golden", "ete"),
        ("zzyzx", "ete"),
        ("zzyz", "zzyzx-road"),
        ("quokka", "zzyzx-road"),
        ("klondike solitaire", "klondike"),
        ("klondyke", "klondike"),
    ],
)
def test_search_finds_names_as_people_type_them(app, query, first):
    assert found(app, query)[0] == first


@pytest.mark.parametrize("query", ["qqqqq", "(", "%", "中"])
def test_search_may_find_nothing(app, query):
    assert found(app, query) == []


def test_search_says_which_other_name_matched(app):
    game = app.game("ete")
    assert [app.library.alias_for(game, query) for query in ("summ", "ete", "")] == ["Golden Summer", "", ""]


def test_filters_combine(app):
    assert found(app, family="Seasons") == ["ete"]
    assert found(app, family="Seasons", packs=2) == []
    two_packs = found(app, "spider", packs=2)
    assert ("spider-1-suit" in two_packs, "simple-simon" in two_packs) == (True, False)


def test_favourites_last_and_outlive_a_plugin(app, home):
    for name in ("golf", "ete", "yukon"):
        app.library.set_favourite(app.game(name), True)
    app.library.set_favourite(app.game("golf"), False)
    (home / "plugins/ete.py").unlink()
    with App() as later:
        assert [game.id for game in later.library.favourites()] == ["yukon"]


@pytest.mark.parametrize(
    ("counts", "brief"),
    [
        ((82, 18, 0), "82%"),
        ((80, 16, 4), "83%"),
        ((55, 20, 25), "55\N{EN DASH}80%"),
        ((30, 0, 70), ""),
        ((0, 0, 9), ""),
        ((200, 0, 0), "about 100%"),
        ((0, 200, 0), "about 0%"),
    ],
)
def test_a_figure_claims_no_more_than_the_solver_decided(counts, brief):
    assert WinRate(*counts).brief == brief


def test_every_shipped_game_that_can_be_won_has_been_measured(app):
    shipped = [game for game in app.catalog.games.values() if game.source == "cardtable"]
    unmeasured = [game.id for game in shipped if not app.library.win_rate(game) and game.ruleset().can_be_won]
    assert unmeasured == [], "run python -m tools.measure_win_rates --missing"


@pytest.fixture
def rates_file(tmp_path, monkeypatch):
    """Of an installed package that provides the game "mine"."""
    install_game(tmp_path, "mine")
    (tmp_path / "installed_mine").mkdir()
    (tmp_path / "installed_mine.py").rename(tmp_path / "installed_mine/__init__.py")
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path / "installed_mine/win_rates.json"
    sys.modules.pop("installed_mine", None)


def entry(winnable, unwinnable, unknown, version=1):
    return json.dumps({"mine": {"version": version, **WinRate(winnable, unwinnable, unknown)._asdict()}})


@pytest.mark.parametrize(
    ("content", "bands"),
    [
        (entry(95, 5, 0), ["90+", "50+"]),
        (entry(60, 0, 40), ["50+"]),
        (entry(5, 95, 0), ["under-50", "under-10"]),
        (entry(40, 40, 20), ["unknown"]),
        (entry(95, 5, 0, version=2), ["unknown"]),
        (entry(0, 0, 0), ["unknown"]),
        (entry("9", 1, None), ["unknown"]),
        ("[1", ["unknown"]),
        ("[1]", ["unknown"]),
    ],
)
def test_a_game_is_in_a_band_only_if_its_packages_figures_show_it(rates_file, content, bands):
    rates_file.write_text(content)
    with App() as app:
        assert [band for band, _label in app.library.win_rate_bands() if "mine" in found(app, win_rate=band)] == bands


def test_the_tool_writes_the_figures_that_the_launcher_reads(rates_file, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["measure", "mine", "--deals", "1"])
    measure_win_rates.main()
    with App() as app:
        assert sum(app.library.win_rate(app.game("mine"))) == 1
    capsys.readouterr()
    sys.argv.append("--missing")
    measure_win_rates.main()
    assert capsys.readouterr().out == ""
