"""The manual's examples, run in the order in which a reader meets them."""

import re
import shlex

import pytest

from cardtable.app.application import App
from cardtable.options.fields import settings_of, shown_value
from cardtable.options.models import Options
from cardtable.settings.preferences import Preferences
from tests.cli.runner import ROOT, cardtable, terminal


def page(name: str) -> str:
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["settings.md", "command-line.md", "storage.md"])
def test_examples(name, home):
    blocks = re.findall(r"```(\w+)\n(.*?)```", page(name), re.DOTALL)
    assert blocks
    for (language, text), (_, following) in zip(blocks, [*blocks[1:], ("", "")], strict=True):
        if language == "toml":
            (home / "settings.toml").write_text(text)
            assert cardtable("config", "check").status == following.startswith("$ cardtable config check")
        elif language == "json":
            (home / "example.json").write_text(text)
            assert App().import_game(home / "example.json").moves
        else:
            for example in text.split("$ cardtable ")[1:]:
                run_example(*example.splitlines())


def run_example(command: str, *lines: str) -> None:
    typed = "".join(f"{line[2:]}\n" for line in lines if line.startswith("> "))
    expected = "".join(f"{line}\n" for line in lines if not line.startswith("> "))
    outcome = cardtable(*shlex.split(command), stdin=typed)
    pattern = ".*".join(map(re.escape, expected.split("...")))
    assert re.fullmatch(pattern, outcome.out + outcome.err, re.DOTALL), outcome


def test_every_setting_is_documented_with_its_default():
    for key, setting in {**settings_of(Preferences), **settings_of(Options)}.items():
        assert f"| `{key}` | `{shown_value(setting.default)}` |" in page("settings.md")


def test_every_command_is_documented():
    for command in re.findall(r"^  (\w+)  ", cardtable("--help").out, re.MULTILINE):
        assert f"`cardtable {command}" in page("command-line.md")
    for command in re.findall(r"^([a-z]+)[ A-Z]*: ", terminal("help", "golf", "help").out, re.MULTILINE):
        assert f"`{command}" in page("command-line.md")
