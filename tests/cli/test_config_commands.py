import tomllib

from tests.cli.runner import cardtable


def test_path_is_in_the_home_folder(home):
    assert cardtable("config", "path").out == f"{home / 'settings.toml'}\n"


def test_init_writes_the_defaults_with_comments(home):
    defaults = cardtable("config", "show", "--json").json
    assert cardtable("config", "init").status == 0
    text = (home / "settings.toml").read_text()
    assert tomllib.loads(text) == defaults
    assert "# How many times you may go through the cards again." in text
    assert cardtable("config", "check").status == 0


def test_init_never_overwrites(home):
    (home / "settings.toml").write_text("broken")
    assert "already exists" in cardtable("config", "init").out
    assert (home / "settings.toml").read_text() == "broken"


def test_check_lists_every_problem(home):
    (home / "settings.toml").write_text("[app]\n" + "".join(f"wrong{number} = 1\n" for number in range(30)))
    outcome = cardtable("config", "check")
    assert (outcome.status, len(outcome.out.splitlines())) == (1, 30)
    assert "20 more problems" in cardtable("games").err


def test_a_deck_is_named_in_any_letter_case_and_a_missing_one_is_mentioned(home):
    (home / "settings.toml").write_text('[app]\ndeck = "Four_Colour"\n')
    assert cardtable("config", "show", "--json").json["app"]["deck"] == "four-colour"
    (home / "settings.toml").write_text('[app]\ndeck = "tarot"\n')
    assert '"tarot" is not installed' in cardtable("config", "check").err


def test_show_is_shaped_like_the_file_and_warns_beside_it(home):
    (home / "settings.toml").write_text('[App]\nAudio = "off"\n[games.pyramid]\nredeals = -1\ntutor = yes\n')
    outcome = cardtable("config", "show", "--json")
    assert outcome.json["app"]["audio"] is False
    assert outcome.json["games"]["pyramid"].items() >= {"redeals": 3, "tutor": True}.items()
    assert "line 4" in outcome.err
    assert tomllib.loads(cardtable("config", "show").out) == outcome.json


def test_check_mentions_a_disabled_plugin_that_does_not_exist(home):
    (home / "settings.toml").write_text('[app]\ndisabled_plugins = ["golff", "King Tut"]\n')
    outcome = cardtable("config", "check")
    assert (outcome.status, outcome.err) == (0, 'There is no plugin "golff" to disable. Did you mean "golf"?\n')
