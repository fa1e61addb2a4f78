"""`[games.ID.points]`: what each term of a score is worth."""

import json
import shutil
import tomllib
from contextlib import suppress
from itertools import product
from random import Random

import pytest

import cardtable as ct
from tests.cli.runner import ROOT, cardtable, terminal
from tests.core.playing import played, wander
from tests.plugins.authoring import write_game

RELEASED_PLUGINS = ROOT / "tests/released/1.0/plugins"


def points_of(app, game):
    """By key within the table."""
    found = {each.setting.key: each.value for each in app.game_settings(game)}
    return {key.removeprefix("points."): value for key, value in found.items() if key.startswith("points.")}


def raised(value):
    return list(map(raised, value)) if isinstance(value, list) else 2 * value + 7


def staged_turns(ruleset):
    """Late wins with every card on one pile, by a move between any two. Real play reaches few of these in a test."""
    start = ruleset.start(ruleset.deal(1))
    kinds = {(pile.role, pile.noun): pile for pile in ruleset.piles}.values()
    for gathered, source, target, redeals in product(kinds, kinds, kinds, (0, 9)):
        piles = tuple(ruleset.pack if pile == gathered else () for pile in ruleset.piles)
        after = start._replace(piles=piles, buried=(0,) * len(piles), redeals=redeals)
        yield ct.Turn(start, ct.Move(ruleset.rules[0], source, 1, target), after, True, 1000).at(100)


def tallies_in_play(usual, changed):
    """Pairs of tallies under two rulesets: along some real play, and then after staged turns."""
    sessions, chance = [ct.Session(usual, 1), ct.Session(changed, 1)], Random(1)
    yield [each.steps[-1].tallies for each in sessions]
    for turns in zip(staged_turns(usual), staged_turns(changed), strict=True):
        with suppress(ct.PluginError):  # A hand-written term need not make sense of these positions.
            yield [
                each.ruleset.tallies_after(each.steps[0].tallies, turn)
                for each, turn in zip(sessions, turns, strict=True)
            ]
    while sessions[0].legal and len(sessions[0].moves) < 300:
        move = sessions[0].text(chance.choice(sessions[0].legal))
        yield [played(each, move).steps[-1].tallies for each in sessions]


def test_each_term_of_every_shipped_game_can_be_changed_through_the_file(start):
    app = start()
    games = list(app.catalog.games.values())
    points = {game.id: points_of(app, game) for game in games}
    lines = (f"games.{name}.points.{key} = {raised(value)}" for name in points for key, value in points[name].items())
    tinkered = start("\n".join(lines))
    assert tinkered.config.problems() == []
    unmoved = []
    for game in games:
        waiting = dict(enumerate(points[game.id]))
        for usual, changed in tallies_in_play(app.ruleset(game), tinkered.ruleset(tinkered.game(game.id))):
            waiting = {index: key for index, key in waiting.items() if usual[index].points == changed[index].points}
            if not waiting:
                break
        unmoved += [f"{game.id}: {key}" for key in waiting.values()]
    assert unmoved == []
    assert sum(map(len, points.values())) > len(games)


def test_the_score_and_its_help_follow_the_points(home):
    (home / "settings.toml").write_text("[Games.Klondike.Points]\nCards-Home = 15\n")
    assert cardtable("replay", "klondike", "--deal", 1, "--moves", "Ah-f1", "--json").json["score"] == 15 + 5
    rules = cardtable("rules", "klondike", "--json").json
    assert rules["points"] == {
        "cards_home": 15, "cards_turned_up": 5, "played_from_the_waste": 5, "taken_back": -5, "redeals": -20,
    }  # fmt: skip
    assert "15 points for each card on the foundations." in rules["rules"]["Score"]
    assert "[games.klondike.points]\n  cards_home = 15" in cardtable("rules", "klondike").out


@pytest.mark.parametrize("setting", ["points.cards_home=2", "points={cards_home=2}", "Points.Cards-Home='2'"])
def test_set_outranks_the_file(home, setting):
    (home / "settings.toml").write_text("[games.klondike]\npoints = {cards_home = 15, cards_turned_up = 100}\n")
    assert (
        cardtable("replay", "klondike", "--deal", 1, "--moves", "Ah-f1", "--set", setting, "--json").json["score"]
        == 102
    )


def test_a_released_plugins_hand_written_term_is_multiplied(start, home):
    (home / "plugins").mkdir()
    shutil.copy(RELEASED_PLUGINS / "pyramid_pips.py", home / "plugins")
    app = start('[games.pyramid]\nscoring = "pips"\n[games.pyramid.points]\npips = 2.5\n')
    session = played(app.new_game(app.game("pyramid"), 1), "Ah+Qh 3c+Ts")
    assert session.breakdown[0] == ("Pips", 65)
    assert "This is multiplied by 2.5." in session.help["Score"][0]
    session.undo()
    assert session.score == round(13 * 2.5)


def game_scored_by(*terms):
    def setup(table, options):
        stock, waste = table.stock((0, 0)), table.waste((1, 0))
        return ct.Rules([ct.Draw(stock, waste)], goal=ct.Clear(stock), scoring=terms)

    return ct.Game("mine", "Mine", setup)


def test_keys_come_from_labels_and_a_shared_term_is_left_as_it_was():
    class Doubled(ct.Stake):
        def start(self, position):
            return ct.Tally(2 * self.points)

    game = game_scored_by(ct.Stake("King's ransom!", 1), ct.Stake("Kings ransom", 10), Doubled("?", 100))
    changed = game.ruleset(points={"kings_ransom": 2, "kings_ransom_2": 30, "points": 4})
    assert [points for _label, points in ct.Session(changed, 1).breakdown] == [2, 30, 4 * 200]
    assert ct.Session(game.ruleset(), 1).score == 211


def test_keys_do_not_depend_on_the_language(start, pseudo_locale):
    app = start("[games.klondike.points]\ncards_home = 15\n")
    assert (points_of(app, app.game("klondike"))["cards_home"], app.config.problems()) == (15, [])


def test_a_plugins_own_option_called_points_keeps_its_meaning(start, home):
    own = """
        class Mine(ct.Options):
            points: int = 1

        def setup(table, options):
            stock, waste = table.stock((0, 0)), table.waste((1, 0))
            terms = [ct.Stake("Gift", 10 * options.points), ct.Stake("Tip", 0)]
            return ct.Rules([ct.Draw(stock, waste)], goal=ct.Clear(stock), scoring=terms)
    """
    write_game(home / "plugins", "mine", own)
    app = start("[games.mine]\npoints = 3\n[games.mine.term_points]\ntip = 4\n")
    assert (app.new_game(app.game("mine")).score, app.config.problems()) == (34, [])


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("points.taken_bak = 1", 'The score has no term "taken_bak". Did you mean "taken_back"?'),
        ("points.zzz = 1", "Its terms are cards_home, cards_turned_up, played_from_the_waste, taken_back and redeals."),
        ("points.redeals = lots", 'points.redeals cannot be "lots". Use a whole number, with a minus sign'),
        ("points.redeals = 1.5", "points.redeals cannot be 1.5."),
        ("points.redeals = true", "points.redeals cannot be true."),
        ("points.redeals = 1,000", "1,000 could be misread."),
        ("points.redeals = 99999999999", "Use a number between -1,000,000,000 and 1,000,000,000."),
        ("points.draw = 1", "That is an option of the game, so it goes outside the points table."),
        ("points.redeals = [1", "Cannot read the value of points.redeals"),
        ("points.redeals.deeper = 1", "points.redeals cannot be"),
        ("taken_back = 1", 'Did you mean "points.taken_back"?'),
        ("score.taken_back = 1", 'Did you mean "points"?'),
        ("windows.timd = false", 'Did you mean "timed"?'),
    ],
)
def test_a_mistake_is_placed_and_explained_and_all_else_applies(start, line, problem):
    app = start(f"[games.klondike]\ndraw = 1\n{line}\n[games.klondike.points]\ncards_home = 15\n")
    [found] = app.config.problems()
    assert "line 3: " in found
    assert problem in found
    game = app.game("klondike")
    assert (app.options(game).draw, points_of(app, game)["cards_home"]) == (1, 15)


def test_points_given_as_one_value_are_reported(start):
    [problem] = start("[games.klondike]\npoints = 5\n").config.problems()
    assert "points is a table, so name a key in it, such as points.cards_home = 10." in problem
    [problem] = start("[games.klondike]\npoints = 5\n[games.klondike.points]\nredeals = 0\n").config.problems()
    assert "line 4: points.redeals is also set on line 2." in problem


@pytest.mark.parametrize(
    ("game", "option", "term", "worth"),
    [
        ("piramide", "card_points = 5", "cards_discarded", 7),
        ("pyramid", "card_penalty = 2", "cards_left", -3),
        ("pyramid", "clear_bonus = [9, 8]", "pyramid_cleared", [7]),
        ("tripeaks", "clear_bonus = 9", "peaks_cleared", [7]),
    ],
)
def test_a_conflict_with_an_option_is_reported_and_the_points_apply(start, game, option, term, worth):
    app = start(f"[games.{game}]\n{option}\n[games.{game}.points]\n{term} = {worth}\n")
    [problem] = app.config.problems()
    assert f"line 2: {option} and points.{term} = {worth} set the same thing" in problem
    assert points_of(app, app.game(game))[term] == worth


def test_there_is_no_conflict_where_they_agree_or_do_different_things(start):
    settings = """
        games.pyramid = {card_penalty = 2, points = {cards_left = -2, pyramid_cleared = [1]}}
        games.piramide = {card_points = 1, stock_bonus = 7, points = {cards_discarded = 7}}
        games.klondike = {draw = 1, points = {redeals = -50}}
    """
    assert start(settings).config.problems() == []


def test_the_later_of_a_term_and_its_option_wins_and_the_file_is_left_without_a_conflict(start):
    app = start("[games.piramide.points]\ncards_discarded = 7\n")
    game = app.game("piramide")
    app.override_options(game, {"card_points": 3})
    assert points_of(app, game)["cards_discarded"] == 3
    for change, worth in [({"card_points": 4}, 4), ({"points.cards_discarded": 9}, 9)]:
        app.set_options(game, change)
        again = start()
        assert (
            points_of(app, game)["cards_discarded"] == points_of(again, again.game(game.id))["cards_discarded"] == worth
        )
        assert again.config.problems() == []


def test_points_for_another_scheme_wait_for_it_with_a_warning(start):
    app = start("[games.klondike.points]\nstake = -100\n")
    game = app.game("klondike")
    assert (app.config.problems(), app.new_game(game).score) == ([], 0)
    assert app.config.warnings() == ["points.stake does nothing in klondike under its present scoring and options."]
    app.set_options(game, {"scoring": "vegas"})
    assert (app.new_game(game).score, app.config.warnings()) == (-100, [])


def test_going_back_to_the_usual_points_takes_them_out_of_the_file(start, home):
    app = start("[games.klondike.points]\ncards_home = 15\n")
    game = app.game("klondike")
    app.set_options(game, {"points.cards_home": 10})
    assert tomllib.loads((home / "settings.toml").read_text()) == {"games": {"klondike": {"points": {}}}}
    app.set_options(game, {"scoring": "vegas"})
    assert points_of(app, game)["cards_home"] == 5


def test_a_game_keeps_its_points_and_has_a_record_of_its_own(start, tmp_path):
    app = start("[games.spider.points]\nstart = 9000\n")
    session = wander(app.new_game(app.game("spider"), 1), 1, 3)
    app.export_game(session, tmp_path / "game.json")
    assert json.loads((tmp_path / "game.json").read_text())["options"]["points.start"] == 9000
    app.close()
    app = start("")
    game = app.game("spider")
    resumed = app.resume(game)
    assert resumed.score == 8997
    assert [each.title for each in app.actions.kept_rules(resumed)] == ["Start"]
    for _ in range(2):
        wander(app.new_game(game, 2), 1, 1)
    assert sorted(record.rules_label for record in app.statistics()) == ["Standard rules", "points.start = 9000"]
    assert app.import_game(tmp_path / "game.json").score == 8997


def test_init_lists_the_terms_without_fixing_them(start, home, few_games):
    app = start(few_games)
    (home / "settings.toml").unlink()
    assert app.config.create()
    text = (home / "settings.toml").read_text("utf-8")
    assert "# cards_home = 10\n" in text.partition("[games.klondike.points]")[2].partition("\n[")[0]
    edited = text.replace("# moves = -1\n", "moves = -3\n")
    app = start(edited)
    assert (points_of(app, app.game("spider"))["moves"], app.config.problems()) == (-3, [])


def test_the_terminal_lists_and_sets_points():
    out = terminal("options", "set points.moves -3", "restart", "draw", arguments="play spider --deal 1").out
    assert "points.moves is -1. Minus 1 point for each move." in out
    assert "points.moves is now -3, from the next deal." in out
    assert "Score: 497." in out
