"""Writes a new plugin project, with a working game, from the files in `template/`."""

from __future__ import annotations

import re
import shutil
from importlib.util import find_spec
from pathlib import Path
from string import Template

from cardtable.errors import CardtableError
from cardtable.games.game import GAME_ID
from cardtable.options.fields import plain_key
from cardtable.plugins.catalog import Catalog

_TEMPLATES = Path(__file__).with_name("template")
_FILES = {
    "pyproject.toml": "pyproject.toml.template",
    "README.md": "README.md.template",
    "$module/__init__.py": "game.py.template",
    "tests/test_$snake.py": "test_game.py.template",
}
_LONGEST_NAME = 40


def write_project(name: str, parent: Path, catalog: Catalog) -> Path:
    """Write `parent/cardtable-NAME`, whose game has the id `name`. Nothing that exists is touched."""
    _check_name(name, catalog)
    words = re.split("[-_]", name)
    title = " ".join(map(str.capitalize, words))
    names = {
        "id": name,
        "title": title,
        "snake": "_".join(words),
        "module": "_".join(["cardtable", *words]),
        "options": f"{title.replace(' ', '') if name[0].isalpha() else 'Game'}Options",
    }
    folder = parent / f"cardtable-{name}"
    if folder.exists() or folder.is_symlink():
        raise CardtableError(f"{folder} already exists. Choose another name, or move it away.")
    if find_spec(names["module"]) is not None:
        raise CardtableError(f'The name "{name}" is taken: a package called {names["module"]} is installed.')
    try:
        folder.mkdir()
    except OSError as error:
        raise _unwritable(folder, error) from error
    try:
        for target, template in _FILES.items():
            path = folder / Template(target).substitute(names)
            path.parent.mkdir(exist_ok=True)
            path.write_text(Template((_TEMPLATES / template).read_text("utf-8")).substitute(names), "utf-8")
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise _unwritable(folder, error) from error
    return folder


def _check_name(name: str, catalog: Catalog) -> None:
    if len(name) > _LONGEST_NAME:
        raise CardtableError(f"A game's id has at most {_LONGEST_NAME} characters.")
    if not GAME_ID.fullmatch(name):
        example = "-".join(re.findall("[a-z0-9]+", name.lower())) or "my-game"
        raise CardtableError(
            f'"{name}" cannot be a game\'s id. Use lower-case letters, digits and hyphens, such as "{example}".'
        )
    for game in catalog.games.values():
        if plain_key(game.id) == plain_key(name):
            raise CardtableError(f'The id "{game.id}" is already used by {game.name} ({game.source}). Choose another.')


def _unwritable(folder: Path, error: OSError) -> CardtableError:
    return CardtableError(f"{folder} could not be written: {error.strerror or error}.")
