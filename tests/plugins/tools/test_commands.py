"""`cardtable plugin`, and the other commands in the company of broken plugins."""

import json
import os
import shlex
import time
from pathlib import Path

import pytest

from tests.core.playing import CATALOG
from tests.plugins.authoring import FAILS_IN_PLAY, install_game, scheme, write_game
from tests.plugins.conftest import Run

BRIEFLY = ("--deal", "1", "--moves", "2")


def test_list_gives_each_plugins_state_and_reason(run: Run, folder: Path, home: Path) -> None:
    for name, code in {"good": "", "off": "", "bad": "import no_such_module", "noisy": "print('hi')"}.items():
        write_game(folder, name, code)
    (home / "settings.toml").write_text('[app]\ndisabled_plugins = ["off"]\n')
    listed = {plugin["name"]: plugin for plugin in json.loads(run("plugin", "list", "--json")[1])}
    assert [listed[name]["status"] for name in ("good", "off", "bad", "noisy")] == [
        "ok",
        "disabled",
        "broken",
        "faulty",
    ]
    assert listed["klondike"]["provides"][:2] == ["game klondike", "scoring vegas for klondike"]
    status, out, _ = run("plugin", "list")
    assert status == 0
    assert "bad: It could not be loaded: ModuleNotFoundError" in out
    assert {"good", "noisy", "golf"} < {game["id"] for game in json.loads(run("games", "--json")[1])}
    status, _, err = run("replay", "bad", "--deal", "1")
    assert (status, "no_such_module" in err) == (2, True)


def test_a_save_outlives_a_failure_in_play_and_a_broken_plugin(run: Run, folder: Path) -> None:
    os.utime(write_game(folder, "shaky", FAILS_IN_PLAY), (time.time() - 60,) * 2)
    assert "third draw" in "".join(run("play", "shaky", "--deal", "1", "--frontend", "text", typed="draw\n" * 3)[1:])
    assert "third draw" in run("plugin", "list")[1]
    write_game(folder, "shaky", "sys.exit()")
    assert run("play", "shaky", "--frontend", "text")[0] == 2
    write_game(folder, "shaky")
    assert json.loads(run("replay", "shaky", "--saved", "--json")[1])["moves"] == ["draw", "draw"]


def test_new_in_the_portable_zip_writes_a_file_that_needs_no_pip(run: Run, folder: Path, monkeypatch) -> None:
    with monkeypatch.context() as portable:
        portable.setattr("sys.frozen", True, raising=False)
        portable.setattr("sys.argv", ["My Games/cardtable-cli"])
        status, out, _ = run("plugin", "new", "my-game")
        assert (status, "pip install" in out, str(folder / "my-game.py") in out) == (0, False, True)
        (folder / "draft.py").write_text("# mine")
        assert (run("plugin", "new", "draft")[0], (folder / "draft.py").read_text()) == (2, "# mine")
    program, *check = shlex.split(out.splitlines()[-1])
    assert program == "My Games/cardtable-cli"
    assert run(*check, *BRIEFLY)[1].startswith("my-game passed")


def test_check_passes_a_sound_game(run: Run) -> None:
    status, out, _ = run("plugin", "check", "golf", "--deal", "1-2", "--moves", "8", "--set", "wrap=true")
    assert (status, out.startswith("golf passed all")) == (0, True)


def test_check_takes_several_games_and_files(run: Run, tmp_path: Path, folder: Path) -> None:
    write_game(folder, "mine", "import no_such_module", name="older")
    write_game(tmp_path, "mine", scheme("gift", '["golf"]'), name="draft")
    write_game(tmp_path, "bad", "def setup(table, options): ...")
    status, out, _ = run("plugin", "check", "yukon", "draft.py", "./bad.py", *BRIEFLY, "--json")
    results = [(each["game"], each["plugin"], each["passed"]) for each in json.loads(out)]
    assert results == [("yukon", "yukon", True), ("mine", "draft", True), ("golf", "draft", True), (None, "bad", False)]
    assert status == 1


def test_check_knows_an_installed_plugin_by_its_file(run: Run, site: Path) -> None:
    install_game(site, "mine")
    status, out, _ = run("plugin", "check", str(site / "installed_mine.py"), *BRIEFLY, "--json")
    assert (status, json.loads(out)["game"], json.loads(out)["plugin"]) == (0, "mine", "mine")


def test_check_takes_the_package_of_a_project_that_is_not_installed(run: Run, tmp_path: Path) -> None:
    write_game(tmp_path / "pack", "mine", name="rules")
    (tmp_path / "pack" / "__init__.py").write_text("from .rules import cardtable_games")
    assert run("plugin", "check", "pack/__init__.py", *BRIEFLY)[1].startswith("mine passed")


def test_check_all_goes_on_past_a_failure(run: Run, folder: Path, home: Path) -> None:
    write_game(folder, "bad", "import no_such_module")
    write_game(folder, "good")
    off = [each.name for each in CATALOG.plugins if each.name != "yukon"]
    (home / "settings.toml").write_text(f"[app]\ndisabled_plugins = {json.dumps(off)}\n")
    status, out, _ = run("plugin", "check", "--all", *BRIEFLY)
    assert (status, "no_such_module" in out, out.splitlines()[-1]) == (1, True, "2 of 3 passed. Failed: bad.")


def test_check_fails_with_a_command_that_shows_the_failure(run: Run, folder: Path) -> None:
    write_game(folder, "shaky", FAILS_IN_PLAY)
    status, out, _ = run("plugin", "check", "shaky", "--json", "--set", "wrap=false", "--deal", "1", "--moves", "12")
    [failure] = json.loads(out)["failures"]
    assert (status, failure["check"], failure["options"]) == (1, "runs", {"wrap": False})
    assert "third draw" in run(*shlex.split(failure["command"])[1:])[2]


@pytest.mark.parametrize(("code", "reason"), [("import no_such_module", "no_such_module"), ("print('hi')", "printed")])
def test_check_fails_a_plugin_with_a_problem(run: Run, folder: Path, code: str, reason: str) -> None:
    write_game(folder, "mine", code)
    status, out, err = run("plugin", "check", "mine", "--deal", "1", "--moves", "2")
    assert (status, reason in out + err) == (1, True)


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["golf", "--all"],
        ["absent.py"],
        ["golf", "glof"],
        ["glof"],
        ["golf", "--set", "wrap=7"],
        ["golf", "--moves", "-1"],
    ],
)
def test_check_refuses_bad_input(run: Run, arguments: list[str]) -> None:
    assert run("plugin", "check", *arguments)[0] == 2


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("My Game", 'such as "my-game"'),
        ("../up", "cannot be a game's id"),
        ("king_tut", "already used by King Tut"),
        ("variants", "cardtable_variants is installed"),
        ("x" * 300, "at most"),
    ],
)
def test_new_refuses_a_name_that_cannot_work(run: Run, tmp_path: Path, name: str, reason: str) -> None:
    status, _, err = run("plugin", "new", name)
    assert (status, reason in err, list(tmp_path.iterdir())) == (2, True, [])


def test_new_never_overwrites(run: Run, tmp_path: Path) -> None:
    assert run("plugin", "new", "mine")[0] == 0
    (readme := tmp_path / "cardtable-mine" / "README.md").write_text("edited")
    status, _, err = run("plugin", "new", "mine")
    assert (status, "already exists" in err, readme.read_text()) == (2, True, "edited")


def test_the_new_games_file_also_works_alone_in_the_plugins_folder(run: Run, tmp_path: Path, folder: Path) -> None:
    run("plugin", "new", "4-winds")
    (tmp_path / "cardtable-4-winds" / "cardtable_4_winds" / "__init__.py").rename(folder / "winds.py")
    assert run("plugin", "check", "4-winds", "--deal", "1", "--moves", "8")[0] == 0


def test_checking_a_plugin_by_its_own_name_says_what_it_provides(run: Run, folder: Path) -> None:
    write_game(folder, "mine", name="my_games")
    status, _, err = run("plugin", "check", "my_games")
    assert (status, "provides game mine" in err) == (2, True)
