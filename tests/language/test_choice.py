"""Which language is spoken, and what never changes with it."""

import ctypes
import plistlib
from types import SimpleNamespace

import pytest

import cardtable as ct
from cardtable.frontend import help_topics
from cardtable.language.system import system_languages
from tests.cli.runner import cardtable, terminal


@pytest.fixture
def no_variables(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def choose(home, language, more=""):
    (home / "settings.toml").write_text(f'[app]\nlanguage = "{language}"\n{more}')


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "it_IT.UTF-8"}, ["it_IT.UTF-8"]),
        ({"LANG": "it_IT.UTF-8", "LC_ALL": "C"}, ["C"]),
        ({"LANG": "de_DE", "LANGUAGE": "de:it"}, ["de", "it"]),
        ({"LANGUAGE": "en_GB:it"}, ["en_GB"]),
    ],
)
def test_the_systems_variables_are_read_in_gettexts_order(variables, expected, no_variables, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert system_languages() == expected


def test_windows_is_asked_for_its_display_language(no_variables, monkeypatch):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0410)
    with monkeypatch.context() as windows:
        windows.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
        windows.setattr("sys.platform", "win32")
        assert system_languages() == ["it_IT"]


def test_macos_is_asked_for_its_preferred_languages(no_variables, monkeypatch, tmp_path):
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    with monkeypatch.context() as mac:
        mac.setattr("pathlib.Path.home", lambda: tmp_path)
        mac.setattr("sys.platform", "darwin")
        assert system_languages() == ["en"]
        file.write_bytes(plistlib.dumps({"AppleLanguages": ["it-CH", "en-GB", "de"]}, fmt=plistlib.FMT_BINARY))
        assert system_languages() == ["it_CH", "en_GB"]


@pytest.mark.parametrize("spelling", ["it", "IT", "it_IT.UTF-8", "it-CH", "Italiano"])
def test_the_settings_choose_the_language(spelling, home):
    choose(home, spelling)
    assert cardtable("replay", "golf", "--deal", 1).out.startswith("Stato: in corso")


@pytest.mark.parametrize("command", ["solve golf", "plugin check", "plugin preview golf --out x", "shortcut --remove"])
def test_a_commands_first_words_are_in_the_chosen_language(command, home, monkeypatch):
    monkeypatch.setattr("cardtable_frontends.windowed.shortcut.shortcut_for", lambda _: SimpleNamespace(remove=bool))
    english = cardtable(*command.split())
    choose(home, "it")
    assert cardtable(*command.split()) != english


def test_the_settings_overrule_the_system(home, monkeypatch):
    with monkeypatch.context() as italian:
        italian.setenv("LANGUAGE", "it_IT")
        choose(home, "en")
        assert "Status: playing" in cardtable("replay", "golf", "--deal", 1).out
        choose(home, "system")
        assert "Stato: in corso" in cardtable("replay", "golf", "--deal", 1).out
        choose(home, "en")
        ct.App().close()


def test_a_game_in_progress_follows_a_change_of_language(home):
    choose(home, "en")
    with ct.App() as app:
        ruleset = app.ruleset(app.game("klondike"))
        english = help_topics(ruleset)
        choose(home, "italiano")
        app.reread_settings()
        assert english != help_topics(ruleset) == help_topics(app.ruleset(ruleset.game))


@pytest.mark.parametrize("arguments", ["", "play golf --deal 1"])
def test_the_terminals_help_follows_a_change_of_language(home, arguments):
    choose(home, "it")
    assert "list these commands" in terminal("set language en", "help", arguments=arguments).out


def test_an_unknown_language_gets_its_line_cause_and_suggestion(home):
    choose(home, "italain")
    assert 'line 2: language cannot be "italain". Did you mean "italiano"? Use' in cardtable("config", "check").out


def test_the_files_own_problems_and_the_help_are_in_its_language(home):
    choose(home, "it", "audio = 3\n")
    assert "riga 3: audio non può essere 3. Usa true o false." in cardtable("config", "check").out
    assert cardtable("play", "--help").out.startswith("Uso: cardtable play")
    assert cardtable("play").err.startswith("Manca l'argomento")


def test_workers_speak_it(home):
    choose(home, "it")
    assert "Questa partita si può vincere" in terminal("verdict", arguments="play freecell --deal 1").out


@pytest.mark.parametrize("command", ["games", "rules klondike", "replay golf --deal 1", "stats"])
def test_json_is_the_same_in_every_language(command, home):
    english = cardtable(*command.split(), "--json").json
    choose(home, "it")
    assert cardtable(*command.split(), "--json").json == english
