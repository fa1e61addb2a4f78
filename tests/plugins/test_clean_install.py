"""Builds Cardtable, the scaffold and Royal Marriage as wheels, installs them in a new environment, and plays them."""

import json
import os
import re
import shutil
import subprocess
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


class Environment:
    """A new environment, lent the files of our dependencies so that it needs no network."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        builder = venv.EnvBuilder(symlinks=os.name != "nt")
        builder.create(folder / "venv")
        self.python = builder.ensure_directories(folder / "venv").env_exe
        self.site = Path(self.run("-c", "import sysconfig; print(sysconfig.get_path('purelib'))").strip())
        # A folder named in a .pth file has its own .pth files ignored, so an editable Cardtable stays out of reach.
        lent = {str(distribution(name).locate_file("")) for name in ("pydantic", "pytest")}
        (self.site / "lent.pth").write_text("\n".join(lent), "utf-8")

    def run(self, *arguments: str, typed: str = "") -> str:
        environ = {
            key: value
            for key, value in os.environ.items()
            if not re.match("PYTHONPATH|PYTHONDONTWRITEBYTECODE|PYTEST_", key)
        }
        done = subprocess.run(
            [self.python, *arguments],
            cwd=self.folder,
            env={**environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
            input=typed,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def cardtable(self, *arguments: str, typed: str = "") -> str:
        return self.run("-m", "cardtable_frontends", *arguments, typed=typed)

    def install(self, project: Path) -> None:
        """Unpacking is all that an installer does with a wheel of pure Python, bar its scripts."""
        [wheel] = WheelBuilder(str(project)).build(directory=str(self.folder / "wheels"), versions=["standard"])
        with zipfile.ZipFile(wheel) as archive:
            paths = {str(path) for name in archive.namelist() for path in (Path(name), *Path(name).parents)}
            assert len(set(map(str.lower, paths))) == len(paths), "Windows and macOS would take two names for one"
            archive.extractall(self.site)


def files_in(folder: Path) -> set[Path]:
    found = (each.relative_to(folder) for each in folder.rglob("[!.]*") if each.is_file())
    return {each for each in found if "__pycache__" not in each.parts}


def test_the_scaffold_and_royal_marriage_install_and_play(tmp_path: Path) -> None:
    clean = Environment(tmp_path)
    clean.install(ROOT)
    assert clean.run("-c", "import importlib.util as u; print(u.find_spec('cardtable').origin)").startswith(
        str(clean.site)
    )

    for package in ("core/cardtable", "variants/cardtable_variants", "frontends/cardtable_frontends"):
        packed = files_in(clean.site / Path(package).name)
        assert {each for each in packed if each.parts[0] != "shipped-decks"} == files_in(ROOT / package)
    shipped = clean.run("-c", "from cardtable.decks import *; print(*(deck.name for deck in find_decks([SHIPPED])))")
    assert shipped.split() == ["classic", "four-colour", "large-index"]

    clean.cardtable("plugin", "new", "my-game")
    shutil.copytree(ROOT / "docs" / "examples" / "cardtable-royal-marriage", tmp_path / "cardtable-royal-marriage")
    clean.install(tmp_path / "cardtable-my-game")
    clean.install(tmp_path / "cardtable-royal-marriage")
    sources = {game["id"]: game["source"] for game in json.loads(clean.cardtable("games", "--json"))}
    assert (sources["my-game"], sources["royal-marriage"]) == ("cardtable-my-game", "cardtable-royal-marriage")

    clean.cardtable("play", "my-game", "--deal", "1", "--frontend", "text", typed="draw\ndraw\n")
    assert json.loads(clean.cardtable("replay", "my-game", "--saved", "--json"))["moves"] == ["draw", "draw"]
    assert json.loads(clean.cardtable("replay", "royal-marriage", "--deal", "1", "--json"))["legal"]
    assert "5 passed" in clean.run("-m", "pytest", "-q", "--rootdir=.", "cardtable-my-game", "cardtable-royal-marriage")
