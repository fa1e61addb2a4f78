"""The commands and the terminal under a catalogue that rewrites every message."""

import gettext
import re
from unittest.mock import patch

import pytest

from cardtable.language.messages import use_catalogues
from tests.cli.runner import cardtable, terminal


class Shouting(gettext.NullTranslations):
    def gettext(self, message):
        return re.sub(r"\{.*?\}|[^{]+", lambda part: part[0] if part[0][0] == "{" else part[0].upper(), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


@pytest.fixture(autouse=True)
def shouting():
    with patch("cardtable.language.messages.translation", lambda *arguments, **keywords: Shouting()):
        use_catalogues()
        yield
    use_catalogues()


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("", "LIST THE INSTALLED GAMES."),
        ("", "PRINT THE VERSION."),
        ("play", "A GAME'S ID"),
        ("config check", "PRINT JSON."),
    ],
)
def test_help_is_translated(command, expected):
    assert expected in cardtable(*command.split(), "--help").out


def test_json_keeps_its_keys_and_values():
    assert "Overview" in cardtable("rules", "golf", "--json").json["rules"]
    assert cardtable("replay", "golf", "--deal", 1, "--json").json["status"] == "playing"
    assert {plugin["status"] for plugin in cardtable("plugin", "list", "--json").json} == {"ok"}


def test_a_misspelt_move_gets_one_suggestion():
    out = terminal("redeel", arguments="play pyramid --deal 1").out
    assert re.findall(r'DID YOU MEAN "(\w+)"', out) == ["redeal"]


def test_typed_commands_stay_as_they_are():
    out = terminal("draw", "undo", "rules undo", "table waste", arguments="play klondike --deal 1").out
    for expected in ["MOVE 1, draw.", "BACK TO THE DEAL.", "\nUNDO.\n", "\nWASTE: EMPTY.\n"]:
        assert expected in out
