"""The launcher, the daily calendar, the statistics and the win panel, by mouse and by keyboard."""

from datetime import date, timedelta

from cardtable import App
from cardtable.frontend import _
from cardtable.solver import solve
from cardtable_frontends.desktop.graphics import fonts
from tests.cli.runner import playthrough


def listed(driver):
    driver.frame()
    return [region_id.partition(" ")[2] for region_id in driver.ui.regions if region_id.startswith("play ")]


def test_no_game_is_dealt_for_the_first_frame_or_while_it_is_out_of_view(window, monkeypatch):
    driver, dealt, ruleset = window("golf", 1), [], App.ruleset
    monkeypatch.setattr(App, "ruleset", lambda app, game: dealt.append(game.id) or ruleset(app, game))
    driver.keys("Ctrl+G")
    driver.shell.frame()
    assert (dealt, "Piramide" in driver.ui.canvas.texts) == ([], True)
    driver.ready()
    assert dealt == listed(driver)[:6]


def test_favourites_presets_and_rules_are_reached_from_a_tile(window):
    driver = window()
    driver.click("star klondike", "favourite klondike")
    assert driver.session.ruleset.game.id == "klondike"
    driver.keys("Ctrl+G")
    driver.click("favourite-star klondike", "play spider")
    assert driver.app.library.favourites() == []
    driver.keys("Ctrl+G")
    driver.click("preset spider-1-suit")
    assert (driver.session.ruleset.game.id, driver.session.options.suits) == ("spider-1-suit", 1)
    driver.keys("Ctrl+G")
    driver.click("rules spider")
    assert "Moving cards" in driver.says()
    driver.keys("Enter")
    assert driver.session.ruleset.game.id == "spider"


def test_the_list_filters_and_picks_a_random_game_among_those_shown(window):
    driver = window()
    driver.click("view list", "filter packs", "choice 2")
    two_packs = listed(driver)
    assert ("spider" in two_packs, "golf" in two_packs, driver.app.preferences.launcher) == (True, False, "list")
    driver.click("random")
    assert driver.session.ruleset.game.id in two_packs
    driver.keys("Ctrl+G")
    assert listed(driver) == two_packs
    driver.click("clear")
    assert listed(driver)[:2] == ["piramide", "pyramid"]
    driver.click("presets klondike", "choice klondike-vegas")
    assert driver.session.ruleset.game.id == "klondike-vegas"


def test_presets_written_while_the_launcher_is_open_get_tiles_and_chips(window, home):
    driver = window()
    with (home / "settings.toml").open("a", encoding="utf-8") as file:
        file.writelines(f'[presets.mine-{n}]\ngame = "piramide"\nname = "Mine {{{n}}}"\n' for n in range(12))
    driver.until(lambda: "mine-11" in listed(driver))
    driver.click("presets piramide", "choice mine-11")
    assert driver.session.ruleset.game.name == "Mine {11}"


def test_a_past_day_is_played_from_the_calendar_and_counts_for_the_streak(window):
    driver, yesterday = window(), date.today() - timedelta(days=1)
    driver.click("daily", *["earlier"] * (date.today().day == 1), f"day {yesterday}")
    driver.until(lambda: driver.table).ready()
    assert "Daily" in driver.says()
    for move in solve(driver.session.ruleset, driver.session.deal).moves:
        driver.play(move)
    driver.until(lambda: "solver's line" in driver.says())
    assert "Daily deal won." in driver.says()
    driver.click("calendar")
    assert "1 day in a row" in driver.says()
    assert f"day {date.today() + timedelta(days=1)}" not in driver.ui.regions
    driver.keys("Esc", "Ctrl+G")
    assert "Daily  ·  1 day" in driver.says()


def test_statistics_say_where_other_games_went_and_why_a_helped_win_sets_no_best(window):
    driver = window("piramide", playthrough("piramide", "won")[0], redeals=1)
    driver.keys("D")
    driver.choose("game", "redeals", "redeals 2")
    driver.click("again")
    driver.session.assisted = True
    for move in playthrough("piramide", "won")[1]:
        driver.session.play(move)
    driver.choose("game", "deals", "deals winnable")
    assert "applies from the next deal" in driver.says()
    driver.keys("F4")
    assert "1 game with other rules or deals is under All games." in driver.says()
    assert "Best time \N{EN DASH} without help" in driver.says()


def test_f1_after_a_search_gives_the_rules_of_the_first_game_found(window):
    driver = window()
    driver.type("golf")
    driver.keys("F1")
    assert driver.layers.top.title == "Golf"


def test_a_narrow_list_shows_whole_summaries(window, monkeypatch):
    driver = window(settings='window = "800x600"\nlauncher = "list"\nlanguage = "it"')
    drawn, draw = [], fonts.drawn
    monkeypatch.setattr(fonts, "drawn", lambda text, *style: drawn.append(text) or draw(text, *style))
    driver.frame()
    assert {_(driver.app.game(game).summary) for game in listed(driver)[:5]} <= set(drawn)


def test_statistics_deal_a_game_again_and_ask_before_a_reset(window):
    cards, moves = playthrough("pyramid", "won")
    driver = window("pyramid", cards, card_penalty=2)
    for move in moves:
        driver.session.play(move)
    driver.keys("Ctrl+N", "D", "F4")
    assert "Card penalty: 2" in driver.says()
    driver.click("again 0")
    assert "Your last game is kept until you move." in driver.ready().says()
    assert (str(driver.session.deal), driver.session.moves) == (cards, [])
    driver.keys("F4")
    driver.click("all records", "record 0", "reset")
    driver.keys("Enter")
    assert len(driver.app.statistics()) == 1
    driver.click("reset", "confirm reset")
    assert (driver.app.statistics(), "No game has been finished" in driver.says()) == ([], True)
