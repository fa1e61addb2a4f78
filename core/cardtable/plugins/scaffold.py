"""Writes a new plugin, as a project or a single file, with a working game, from the files in `template/`."""

import re
import shutil
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from string import Template

from cardtable.errors import CardtableError
from cardtable.games.game import GAME_ID
from cardtable.language import N_, _
from cardtable.options.fields import plain_key
from cardtable.plugins.catalog import Catalog
from cardtable.storage.files import write_atomically, writing

_TEMPLATES = Path(__file__).with_name("template")
_GAME = "game.py.template"
_FILES = {
    "pyproject.toml": "pyproject.toml.template",
    "README.md": "README.md.template",
    "$module/__init__.py": _GAME,
    "tests/test_$snake.py": "test_game.py.template",
}
_LONGEST_NAME = 40


def write_project(name: str, parent: Path, catalog: Catalog) -> Path:
    """Write `parent/cardtable-NAME`, whose game has the id `name`. Nothing that exists is touched."""
    _check_name(name, catalog)
    folder, names = parent / f"cardtable-{name}", _names(name)
    _check_free(folder)
    if find_spec(names["module"]) is not None:
        message = N_('The name "{name}" is taken: a package called {module} is installed.')
        raise CardtableError(_(message, name=name, module=names["module"]))
    with writing(folder), ExitStack() as on_failure:
        folder.mkdir()
        on_failure.callback(shutil.rmtree, folder, ignore_errors=True)
        for target, template in _FILES.items():
            path = folder / Template(target).substitute(names)
            path.parent.mkdir(exist_ok=True)
            path.write_text(_filled(template, names), "utf-8")
        on_failure.pop_all()
    return folder


def write_file(name: str, folder: Path, catalog: Catalog) -> Path:
    """Write the same game alone, as `folder/NAME.py`."""
    _check_name(name, catalog)
    file = folder / f"{name}.py"
    _check_free(file)
    write_atomically(file, _filled(_GAME, _names(name)).encode(), make_folder=True)
    return file


def _names(name: str) -> dict[str, str]:
    words = re.split("[-_]", name)
    title = " ".join(map(str.capitalize, words))
    return {
        "id": name,
        "title": title,
        "snake": "_".join(words),
        "module": "_".join(["cardtable", *words]),
        "options": f"{title.replace(' ', '') if name[0].isalpha() else 'Game'}Options",
    }


def _filled(template: str, names: dict[str, str]) -> str:
    return Template((_TEMPLATES / template).read_text("utf-8")).substitute(names)


def _check_free(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise CardtableError(_("{folder} already exists. Choose another name, or move it away.", folder=path))


def _check_name(name: str, catalog: Catalog) -> None:
    if len(name) > _LONGEST_NAME:
        raise CardtableError(_("A game's id has at most {limit} characters.", limit=_LONGEST_NAME))
    if not GAME_ID.fullmatch(name):
        example = "-".join(re.findall("[a-z0-9]+", name.lower())) or "my-game"
        message = N_(
            '"{name}" cannot be a game\'s id. Use lower-case letters, digits and hyphens, such as "{example}".'
        )
        raise CardtableError(_(message, name=name, example=example))
    for game in catalog.games.values():
        if plain_key(game.id) == plain_key(name):
            message = N_('The id "{id}" is already used by {name} ({source}). Choose another.')
            raise CardtableError(_(message, id=game.id, name=_(game.name), source=game.source))
