"""Runs the code in the tutorial and the reference."""

import re
import shlex
import shutil
import sys
import tomllib
from pathlib import Path
from types import ModuleType

import pytest

from cardtable.testing import CHECKS
from tests.plugins.conftest import Run

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = [path.read_text("utf-8") for path in (DOCS / "examples").rglob("*") if path.suffix in (".py", ".toml")]
WITH_PYTHON = ["api.md", "decks.md", "front-ends.md", "parts.md", "translating.md", "writing-plugins.md"]


def blocks(page: str, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", (DOCS / page).read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture
def examples_installed(folder: Path) -> None:
    for name in ("pyramid_pips.py", "menu_frontend.py"):
        shutil.copy(DOCS / "examples" / name, folder)


@pytest.mark.parametrize("page", WITH_PYTHON)
def test_the_python_runs_and_its_tests_pass(page: str, monkeypatch: pytest.MonkeyPatch) -> None:
    module = ModuleType("page")
    monkeypatch.setitem(sys.modules, "page", module)
    assert blocks(page, "python")
    for block in blocks(page, "python"):
        exec(block, vars(module))
    for name, test in list(vars(module).items()):
        if name.startswith("test_"):
            test()


def test_the_tutorial_quotes_the_examples_exactly() -> None:
    for block in blocks("writing-plugins.md", "python"):
        assert "def test_" in block or any(block in example for example in EXAMPLES), block


@pytest.mark.usefixtures("examples_installed")
def test_the_tutorials_commands_work(run: Run, folder: Path) -> None:
    for line in "".join(blocks("writing-plugins.md", "sh")).splitlines():
        program, *arguments = shlex.split(line)
        if program == "pip":  # really installing is left to the test of a clean environment
            shutil.copy(next(Path(arguments[-1]).glob("*/__init__.py")), folder / "my-game.py")
            continue
        if arguments[0] == "play" and "--frontend" not in arguments:
            arguments += ["--frontend", "text"]
        assert run(*arguments)[0] == 0, line


@pytest.mark.usefixtures("examples_installed")
def test_the_tutorials_toml_is_right(run: Run, home: Path) -> None:
    for block in blocks("writing-plugins.md", "toml"):
        if "project" in tomllib.loads(block):
            assert any(block in example for example in EXAMPLES)
        else:
            (home / "settings.toml").write_text(block, "utf-8")
            assert run("config", "check")[0] == 0, block


def test_the_reference_lists_the_checks() -> None:
    text = (DOCS / "api.md").read_text("utf-8")
    assert all(f"| `{name}` | {meaning} |" in text for name, meaning in CHECKS.items())
