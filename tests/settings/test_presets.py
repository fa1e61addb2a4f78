"""Presets: those of the settings file, and those that plugins declare."""

import json
import tomllib

import pytest

import cardtable as ct
from cardtable.solver import solve
from tests.cli.runner import cardtable, terminal
from tests.core.playing import CATALOG, played, wander
from tests.plugins.authoring import hook, problems, write_game

EASY = """
[presets.easy]
game = "pyramid"
name = "Easy Pyramid"
redeals = "unlimited"
points.cards_left = -2
"""


def rules_of(app, name):
    return {each.setting.key: each.value for each in app.game_settings(app.game(name))}


def give_up_one_and_begin_another(app, name):
    for _ in range(2):
        session = played(app.new_game(app.game(name), 1), "Ah+Qh")
    app.close()
    return session


def test_a_preset_works_in_every_command(home, tmp_path):
    (home / "settings.toml").write_text(EASY + "[games.pyramid]\ngoal = 'pyramid'\n")
    listed = {each["id"]: each for each in cardtable("games", "--json").json}
    assert (listed["easy"]["name"], listed["easy"]["family"]) == ("Easy Pyramid", listed["pyramid"]["family"])
    options = cardtable("rules", "EASY", "--json").json["options"]
    assert (options["redeals"], options["goal"]) == ("unlimited", "all-cards")
    assert cardtable("rules", "easy", "--set", "redeals=1", "--json").json["options"]["redeals"] == 1
    assert cardtable("deal", "easy", 7).out == cardtable("deal", "pyramid", 7).out
    assert cardtable("replay", "easy", "--deal", 1, "--json").json["score"] == -104
    assert "Easy Pyramid" in terminal("Ah+Qh", "new 2", "draw", arguments="play easy --deal 1").out
    assert cardtable("replay", "easy", "--saved", "--json").json["moves"] == ["draw"]
    assert cardtable("replay", "pyramid", "--saved").status == 2
    assert [(each["game"], each["played"]) for each in cardtable("stats", "--json").json] == [("easy", 1)]
    assert cardtable("hint", "easy", "--saved", "--json").json["move"]
    assert cardtable("plugin", "check", "easy", "--deal", 1, "--moves", 1, "--json").json["game"] == "easy"
    assert cardtable("export", "easy", tmp_path / "game.json").status == 0


def test_the_solvers_workers_play_a_presets_rules(home):
    """A hand-written rule makes a worker look the game up for itself."""
    mine = """
        class Draw(ct.Draw):
            "Click the stock."
            def apply(self, position, move):
                return super().apply(position, move)
    """
    write_game(home / "plugins", "mine", mine)
    (home / "settings.toml").write_text("[presets.strict]\ngame = 'mine'\nwrap = false\n")

    out = cardtable("solve", "strict", "--deal", "1-4", "--jobs", 1, "--json").out
    game = ct.Catalog(home / "plugins").game("mine")
    strict, usual = ([solve(game.ruleset(wrap=wrap), deal).moves for deal in range(1, 5)] for wrap in (False, True))
    assert [json.loads(line)["moves"] for line in out.splitlines()] == strict != usual


def test_an_exported_preset_game_opens_with_or_without_the_preset(start, tmp_path):
    app = start(EASY)
    app.export_game(played(app.new_game(app.game("easy"), 1), "Ah+Qh"), tmp_path / "game.json")
    for settings, game_id in [(EASY, "easy"), ("", "pyramid"), ("[presets.easy]\ngame = 'golf'\n", "pyramid")]:
        session = start(settings).import_game(tmp_path / "game.json")
        assert (session.ruleset.game.id, session.options.redeals, session.score) == (game_id, "unlimited", -100)


@pytest.mark.parametrize(
    "later",
    [
        EASY.replace("Easy Pyramid", "Another Name"),
        EASY.replace("easy", "simple").replace("Easy", "Simple").replace("-2", "-3"),
        EASY.replace('"unlimited"', "0").replace("cards_left = -2", "pyramid_cleared = 1"),
        "",
    ],
    ids=["renamed", "all changed", "changed", "deleted"],
)
def test_no_save_or_record_is_lost_with_a_preset(start, later):
    give_up_one_and_begin_another(start(EASY), "easy")
    app = start(later)
    assert [(each.game, each.problem) for each in app.saved_games()] == [("easy", None)]
    assert [game.id for game in app.library.recent()] == ["easy"]
    session = played(app.resume(app.game("easy")), "3c+Ts")
    assert (session.options.redeals, session.score) == ("unlimited", -96)
    assert [(each.game, each.played) for each in app.statistics()] == [("easy", 1)]
    app.close()
    app = start(EASY)
    assert app.resume(app.game("easy")).moves == ["Ah+Qh", "3c+Ts"]
    assert [(each.rules_label, each.played) for each in app.statistics("easy")] == [("Standard rules", 1)]


@pytest.mark.parametrize("change", [("Easy", "Simple"), ("-2", "-3")], ids=["same rules", "same name"])
def test_the_save_and_records_follow_a_new_id(start, change):
    give_up_one_and_begin_another(start(EASY), "easy")
    for settings, name in [(EASY.replace("easy", "simple").replace(*change), "simple"), (EASY, "easy")]:
        app = start(settings)
        assert f'is now "{name}"' in app.take_notices()[0]
        assert [(each.game, each.played) for each in app.statistics()] == [(name, 1)]
        assert app.resume(app.game(name)).moves == ["Ah+Qh"]
        app.close()


def test_the_game_on_the_table_follows_a_new_id(start, home):
    app = start(EASY)
    session = played(app.new_game(app.game("easy"), 1), "Ah+Qh")
    (home / "settings.toml").write_text(EASY.replace("easy", "simple"))
    app.reread_settings()
    session.play("3c+Ts")
    assert [(each.game, each.moves) for each in app.saved_games()] == [("simple", 2)]


@pytest.mark.parametrize("in_one_run", [True, False])
def test_a_deleted_preset_keeps_its_latest_name(start, in_one_run):
    app = start(EASY)
    session = played(app.new_game(app.game("easy"), 1), "Ah+Qh")
    if in_one_run:
        app.presets.rename(app.game("easy"), "Gentle")
        assert session.ruleset.game.name == "Gentle"
        app.presets.delete(app.game("easy"))
    else:
        app.close()
        start(EASY.replace("Easy Pyramid", "Gentle")).close()
        app = start("")
    assert [game.name for game in app.library.recent()] == ["Gentle"]


def test_a_preset_that_takes_a_games_id_spoils_no_other_of_that_game(start):
    app = start("[presets.pyramid]\nredeals = 0\n" + EASY)
    [problem] = app.config.problems()
    assert ('"pyramid" is the id of a game' in problem, rules_of(app, "easy")["redeals"]) == (True, "unlimited")


@pytest.mark.parametrize("name", ["Dad's game", "L'altra, più facile (2)", "Easy!", "Tom & Ann's"])
def test_a_name_needs_no_quotes(start, name):
    app = start(EASY.replace('"Easy Pyramid"', f"{name}  # it's mine"))
    assert (app.game("easy").name, app.config.problems()) == (name, [])


def test_a_deleted_presets_game_can_be_dealt_again_from_its_record(start):
    give_up_one_and_begin_another(start(EASY), "easy")
    app = start("")
    [game] = app.records.details(app.statistics()[0]).recent
    assert app.records.deal_again(game).score == -104


def test_a_twin_does_not_inherit_from_a_deleted_preset(start):
    twin = EASY.replace("easy", "twin")
    give_up_one_and_begin_another(start(EASY + twin), "easy")
    assert [each.game for each in start(twin).statistics()] == ["easy"]


def test_a_save_is_kept_while_its_preset_is_for_another_game(start):
    give_up_one_and_begin_another(start(EASY), "easy")
    app = start("[presets.easy]\ngame = 'golf'\n")
    assert app.resume(app.game("easy")) is None
    assert 'has been kept. It is a game of "pyramid"' in app.take_notices()[0]
    wander(app.new_game(app.game("easy"), 1), 1, 1)
    app.close()
    app = start(EASY)
    assert app.resume(app.game("easy")).moves == ["Ah+Qh"]


def test_games_from_before_a_preset_gained_points_keep_their_own_record(start):
    give_up_one_and_begin_another(start(EASY.replace("points.", "# ")), "easy")
    give_up_one_and_begin_another(start(EASY), "easy")
    records = [(each.rules_label, each.played) for each in start().statistics()]
    assert records == [("points.cards_left = usual", 2), ("Standard rules", 1)]


def test_saving_a_preset_writes_it_and_leaves_the_game_and_the_rest_of_the_file(start, home):
    before = "# Mine\n[app]\nsave_preferences_on_exit = false\n[games.klondike]\nautoplay = true\n"
    app = start(before)
    preset = app.presets.save(app.game("klondike"), ' Città  "{0}" %s ', {"draw": 1, "points.taken_back": 0})
    text = (home / "settings.toml").read_text("utf-8")
    declared = {"game": "klondike", "name": 'Città "{0}" %s', "autoplay": True, "draw": 1, "points": {"taken_back": 0}}
    assert (text[: len(before)], tomllib.loads(text)["presets"]) == (before, {preset.id: declared})
    for each in (app, start()):
        assert [rules_of(each, name)["draw"] for name in ("citta-0-s", "klondike")] == [1, 3]
    assert 'Città "{0}" %s' in terminal("rules", arguments=f"play {preset.id}").out


def test_a_preset_saved_from_another_names_the_game_itself(start):
    app = start()
    preset = app.presets.save(app.game("klondike-vegas"), "接龙", {"draw": 1})
    assert (preset.id, preset.preset_of.id, rules_of(start(), preset.id)["scoring"]) == (
        "my-klondike",
        "klondike",
        "vegas",
    )


def test_a_new_preset_takes_no_name_or_id_that_is_in_use(start):
    app = start(EASY + "[games.absent]\nredeals = 0\n")
    game = app.game("pyramid")
    for name in ["easy pyramid", "Golf", "", "x" * 61, "a\x1b[0m"]:
        with pytest.raises(ct.CardtableError):
            app.presets.save(game, name)
    assert [app.presets.save(game, name).id for name in ("Easy", "Golf!", "Absent")] == ["easy-2", "golf-2", "absent-2"]


def test_menu_changes_renaming_and_deleting_edit_the_declaration(start, home):
    app = start(EASY + "[games.golf]\nwrap = true\n")
    game = app.game("easy")
    app.set_options(game, {"redeals": 1, "points.cards_left": -3})
    app.presets.rename(game, "Hard Pyramid")
    declared = {"game": "pyramid", "name": "Hard Pyramid", "redeals": 1, "points": {"cards_left": -3}}
    assert tomllib.loads((home / "settings.toml").read_text())["presets"] == {"easy": declared}
    assert (app.game("easy").name, app.new_game(game).score) == ("Hard Pyramid", -156)
    app.presets.delete(game)
    app.close()
    text = (home / "settings.toml").read_text()
    assert (tomllib.loads(text), "easy" in app.catalog.games) == ({"games": {"golf": {"wrap": True}}}, False)
    assert '# name = "Hard Pyramid"' in text
    with pytest.raises(ct.CardtableError, match="not one of your presets"):
        app.presets.delete(app.game("klondike-vegas"))


def test_an_edit_to_the_file_reaches_a_running_game(start, home):
    app = start(EASY)
    session = app.new_game(app.game("easy"))
    (home / "settings.toml").write_text(
        EASY.replace('"unlimited"', "1") + "tutor = true\n[presets.new]\ngame = 'golf'\n"
    )
    assert app.reread_settings()
    assert (session.options.tutor, app.restart(session).options.redeals, app.game("new").name) == (True, 1, "New")


def test_what_show_prints_is_a_file_that_means_the_same(start, few_games):
    app = start(few_games + EASY + "[games.klondike-windows]\nwindows.timed = false\n[games.golf]\ncard_points = 3\n")
    again = start(app.config.as_toml())
    assert (again.config.in_force(), again.config.problems()) == (app.config.in_force(), [])
    assert again.config.in_force()["presets"]["easy"]["points"] == {"cards_left": -2}


@pytest.mark.parametrize(
    ("text", "line", "problem", "is_offered"),
    [
        ("[presets.mine]\ngame = 'golf'\nwrapp = true", 3, 'no setting "wrapp". Did you mean "wrap"?', True),
        ("[presets.mine]\ngame = 'golf'\nwrap = 7", 3, "wrap cannot be 7. Use true or false.", True),
        ("[presets.mine]\ngame = 'golf'\nname = [1]", 3, "A preset's name is one line of text", True),
        ("[presets.mine]\ngame = 'golf'\n[presets.mine.points]\nstock_bonu = 1", 4, '"stock_bonus"?', True),
        ("[presets.mine]\ngame = 'golf'\ncard_points = 2\npoints.cards_played = 3", 3, "set the same thing", True),
        ("[presets.mine]\ngame = 'klondyke'", 2, 'no game "klondyke". Did you mean "klondike"?', False),
        ("[presets.mine]\ngame = 'easy'", 2, "cannot be based on another of your presets", False),
        ("[presets.mine]\ngame = 'mine'", 2, 'There is no game "mine".', False),
        ("[presets.mine]\ngame =", 2, "game has no value.", False),
        ("[presets.my-golf]\nwrap = true", 1, 'Add a line such as game = "golf".', False),
        ("[presets.mine]", 1, "does not say which game it is for.", False),
        ("[presets.golf]\ngame = 'golf'", 1, "or write [games.golf] to change that game.", False),
        ("[presets.'../Mine!']\ngame = 'golf'", 1, "Write [presets.mine].", False),
        ("[preset.mine]\ngame = 'golf'", 1, "Write [presets.mine].", False),
        ("[games.mine]\ngame = 'golf'", 1, "To make a preset, write [presets.mine].", False),
        ("[presets]\ngame = 'golf'", 2, "must come under a heading with the preset's id", False),
    ],
)
def test_a_mistake_is_placed_and_explained_and_all_else_applies(start, text, line, problem, is_offered):
    app = start(text + EASY)
    [found] = app.config.problems()
    assert f"line {line}: " in found
    assert problem in found
    assert ("mine" in app.catalog.games, app.game("golf").preset_of) == (is_offered, None)
    assert rules_of(app, "easy")["redeals"] == "unlimited"


def test_among_many_presets_a_mistake_is_told_at_every_launch_and_after_an_edit(start, home):
    others = "".join(f"[presets.p{number}]\ngame = 'golf'\nredeals = {number}\n" for number in range(20))
    assert start(f"[presets.first]\ngame = 'golf'\nwrap = true\n{others}").take_notices() == []
    for _launch in range(2):
        app = start(f"[presets.first]\ngame = 'golf'\nwrap = 7\n{others}")
        [notice] = app.take_notices()
        assert "line 3: wrap cannot be 7." in notice
    (home / "settings.toml").write_text(f"[presets.first]\ngame = 'golf'\nwrapp = 1\n{others}")
    app.reread_settings()
    assert 'line 3: There is no setting "wrapp"' in app.take_notices()[0]


@pytest.mark.parametrize(("mistake", "told"), [("game = 'golff'", 60), ("game = 'golf'\nwrapp = 1", 51)])
def test_a_sound_preset_applies_after_more_faulty_ones_than_are_explained(start, mistake, told):
    faulty = "".join(f"[presets.p{number}]\n{mistake}\n" for number in range(60))
    app = start(f"{faulty}[presets.last]\ngame = 'Golf'\nwrap = true\n")
    problems = app.config.problems()
    assert (len(problems), sum("Did you mean" in each for each in problems)) == (told, 50)
    assert app.ruleset(app.game("last")).options.wrap


def test_a_players_preset_or_a_plugins_game_keeps_an_id_that_ships_as_a_preset(start, home):
    write_game(home / "plugins", "spider-1-suit")
    app = start("[presets.klondike-draw-1]\ngame = 'klondike-draw-1'\nredeals = 1\n")
    assert (app.game("spider-1-suit").name, app.game("spider-1-suit").preset_of) == ("Mine", None)
    rules = rules_of(app, "klondike-draw-1")
    assert (rules["draw"], rules["redeals"], app.config.problems()) == (1, 1, [])


def test_a_plugin_declares_presets_and_a_bad_one_is_explained(start, home):
    declared = """return [
        ct.Preset("good", "Good", "Golf", {"wrap": "yes", "points": {"cards_played": 2}}),
        ct.Preset("bad-value", "Bad", "golf", {"wrap": 7}),
        ct.Preset("bad-game", "Bad", "golff"),
        ct.Preset("golf", "Bad", "golf"),
    ]"""
    write_game(home / "plugins", "mine", hook("presets", declared))
    app = start("[games.good]\nstock_bonus = 4\n")
    assert [game.id for game in app.catalog.presets_of(app.game("golf")) if game.source != "cardtable"] == ["good"]
    rules = rules_of(app, "good")
    assert (rules["wrap"], rules["points.cards_played"], rules["stock_bonus"]) == (True, 2, 4)
    for words in ["wrap cannot be 7", 'Did you mean "golf"?', '"golf" needs another id']:
        assert words in problems(app.catalog, "mine")


def test_every_shipped_preset_is_valid():
    presets = [game for game in CATALOG.games.values() if game.preset_of]
    assert {"klondike-draw-1", "spider-1-suit", "spider-2-suits"} <= {game.id for game in presets}
    for game in presets:
        assert game._parent.ruleset(**game._written).options == game.ruleset().options
