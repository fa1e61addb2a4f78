"""Our front ends have no privileges: they name no game, and use only what a third party's may use."""

import ast
import re
from importlib import import_module
from pathlib import Path

import pytest

import cardtable as ct
from cardtable import Catalog
from tests.core.test_public_api import exports

ROOT = Path(__file__).parents[1]
PUBLIC_MODULES = {"cardtable", "cardtable.decks", "cardtable.frontend", "cardtable.solver", "cardtable.testing"}
TUPLE_METHODS = {"_asdict", "_replace"}


def test_no_front_end_names_a_game():
    names = [name for game in Catalog().games.values() for name in (game.id, game.name)]
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, names))})\b", re.IGNORECASE)
    everyday_words = {"clock", "cover", "fan", "gaps", "peek", "triangle", "wall"}
    sources = list((ROOT / "frontends").rglob("*.py"))
    # "pyramid" is also the name of a shape, but never as a string or with a capital.
    found = {
        (path.name, match[0])
        for path in sources
        for match in pattern.finditer(path.read_text(encoding="utf-8"))
        if match[0] != "pyramid" or match.string[match.start() - 1] in "\"'"
    }
    assert len(sources) > 50
    assert {each for each in found if each[1].lower() not in everyday_words} == set()


def private_imports(tree):
    modules = {}  # by their names in this file
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            modules |= {alias.asname or alias.name: f"{node.module}.{alias.name}" for alias in node.names}
    used = set(modules.values()) | {
        f"{modules[owner]}.{node.attr}"
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and modules.get(owner := ast.unparse(node.value)) in PUBLIC_MODULES
    }
    public = {f"{module}.{name}" for module in PUBLIC_MODULES for name in exports(import_module(module))}
    return {name for name in used - public - PUBLIC_MODULES if name.partition(".")[0] == "cardtable"}


@pytest.fixture
def private_members():
    """The members of public classes that are not promised, by the usual name of a variable that holds one."""
    with ct.App() as app:
        session = app.new_game(app.game("golf"), 1)
    ruleset, move = session.ruleset, session.legal[0]
    samples = {
        "actions": app.actions,
        "app": app,
        "box": ct.Box(0, 0, 1, 1),
        "card": session.deal.cards[0],
        "catalog": app.catalog,
        "config": app.config,
        "controller": ct.Controller(session),
        "game": ruleset.game,
        "geometry": ct.Geometry(ruleset.piles, ct.Box(0, 0, 800, 600)),
        "move": move,
        "pile": move.source,
        "plugin": app.catalog.plugins[0],
        "position": session.position,
        "rule": move.rule,
        "ruleset": ruleset,
        "session": session,
        "step": session.steps[0],
        "view": session.view,
    }
    pinned = (ROOT / "tests/core/public_api.txt").read_text("utf-8")
    manual = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ["api.md", "parts.md", "front-ends.md"])

    def public(sample):
        classes = "|".join(kind.__name__ for kind in type(sample).__mro__)
        listing = "".join(re.findall(rf"^cardtable[\w.]*\.(?:{classes})\b.*\n((?: .*\n)*)", pinned, re.MULTILINE))
        # What is set in __init__ cannot be pinned, so the manual is asked.
        fields = {name for name in getattr(sample, "__dict__", ()) if re.search(rf"[`.]{name}\b", manual)}
        return fields | set(re.findall(r"^ +\.(\w+)", listing, re.MULTILINE)) | constructor_arguments(listing)

    return {name: set(dir(sample)) - set(dir(())) - public(sample) - TUPLE_METHODS for name, sample in samples.items()}


def constructor_arguments(listing):
    return set(re.findall(r"\w+", "".join(re.findall(r"^ +\(.*", listing, re.MULTILINE))))


def private_attributes(tree, private_members):
    return {
        f"{owner}.{node.attr}"
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute)
        and node.attr in private_members.get(owner := ast.unparse(node.value).rpartition(".")[2].lstrip("_"), ())
    }


def actions_of_its_own(tree):
    """Only `app.actions` asks the solver for deals and advice, or marks a game as assisted."""
    return {
        ast.unparse(node)
        for node in ast.walk(tree)
        if (isinstance(node, ast.Attribute) and node.attr == "assisted" and isinstance(node.ctx, ast.Store))
        or (isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Advisor"))
    }


def breaches(source, private_members):
    tree = ast.parse(source)
    return private_imports(tree) | private_attributes(tree, private_members) | actions_of_its_own(tree)


@pytest.mark.parametrize("front_end", ["cli", "desktop", "text", "windowed"])
def test_a_front_end_uses_only_public_names(front_end, private_members):
    sources = list((ROOT / "frontends/cardtable_frontends" / front_end).rglob("*.py"))
    assert sources
    assert {
        (path.name, each) for path in sources for each in breaches(path.read_text("utf-8"), private_members)
    } == set()


@pytest.mark.parametrize(
    "source",
    [
        "import cardtable.errors",
        "from cardtable.errors import CardtableError",
        "from cardtable import errors",
        "from cardtable.decks import sheet",
        "from cardtable import solver; solver.advice",
        "import cardtable as ct; ct.storage",
        "self._app.file_settings",
        "table.session._steps",
        "game.guarded()",
        "session.assisted |= True",
        "from cardtable.solver import Advisor; Advisor()",
    ],
)
def test_a_breach_is_noticed(source, private_members):
    assert len(breaches(source, private_members)) == 1
