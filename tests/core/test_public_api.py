"""The public API is a promise. After a deliberate change, run this file as a script to rewrite public_api.txt."""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any

import pytest
from pydantic import BaseModel

import cardtable
import cardtable.decks
import cardtable.frontend
import cardtable.solver
import cardtable.testing

PINNED = Path(__file__).with_name("public_api.txt")
REFERENCE = Path(__file__).parents[2] / "docs" / "api.md"
PAGES = ("api.md", "parts.md", "front-ends.md", "solver.md", "advice.md", "decks.md")
MODULES = cardtable, cardtable.testing, cardtable.solver, cardtable.frontend, cardtable.decks
# These have members that only the core uses.
PUBLIC_AS_FAR_AS_DOCUMENTED = ("App", "Box", "Controller", "Geometry")
INTERNAL = {"fail", "finish", "guarded", "hides_while_covered", "namesakes", "shipped"}


def exports(module):
    """Its `__all__`, or else every name that it imports, as a module that only re-exports does."""
    own = (name for name, value in vars(module).items() if not name.startswith("__") and not inspect.ismodule(value))
    return sorted(getattr(module, "__all__", own))


def signature(function: Any) -> str:
    """Without annotations, which print differently from one Python to the next."""
    parameters = inspect.signature(function).parameters.values()
    bare = [each.replace(annotation=each.empty) for each in parameters if not re.match("_|self$|cls$", each.name)]
    return re.sub(r"<[^>]*>", "...", str(inspect.Signature(bare)))


def reference() -> str:
    return "".join(REFERENCE.with_name(page).read_text("utf-8") for page in PAGES)


def front_end_reference() -> str:
    return REFERENCE.with_name("front-ends.md").read_text("utf-8")


def documented_members(kind: type) -> set[str]:
    """The names in the tables that the class heads, and in the paragraphs that begin with it."""
    blocks = [block for block in front_end_reference().split("\n\n") if re.match(rf"(\| )?`{kind.__name__}\b", block)]
    return set(re.findall(r"`(\w+)[`(]", "\n".join(blocks)))


def members(kind: type) -> Iterator[str]:
    if issubclass(kind, BaseModel):
        yield from (f".{name} = {field.default!r}" for name, field in kind.model_fields.items())
        return
    own = [base for base in reversed(kind.__mro__) if base.__module__.startswith("cardtable")]
    if is_dataclass(kind) or issubclass(kind, tuple) or any("__init__" in vars(base) for base in own):
        yield signature(kind.__new__ if issubclass(kind, tuple) else kind.__init__)
    # What it inherits from another public class is pinned there.
    declaring = [base for base in own if base is kind or base.__name__ not in cardtable.__all__]
    names = {name for base in declaring for name in (*vars(base), *inspect.get_annotations(base))}
    names -= {each.name for each in fields(kind)} if is_dataclass(kind) else set(getattr(kind, "_fields", ()))
    internal = INTERNAL - {"guarded"} if kind is cardtable.Session else INTERNAL
    for name in sorted(name for name in names - internal if not name.startswith("_")):
        if kind.__name__ in PUBLIC_AS_FAR_AS_DOCUMENTED and name not in documented_members(kind):
            continue
        member = getattr(kind, name, None)
        yield f".{name}{signature(member) if callable(member) and inspect.isroutine(member) else ''}"


def described(module: ModuleType) -> Iterator[str]:
    for name in exports(module):
        value, path = getattr(module, name), f"{module.__name__}.{name}"
        if inspect.isclass(value):
            bases = [base.__name__ for base in value.__mro__[1:] if base.__name__ in cardtable.__all__]
            yield f"{path}: {bases[0]}" if bases else path
            yield from (f"    {member}" for member in members(value))
        else:
            yield path + (signature(value) if inspect.isfunction(value) else "")


def arguments(line: str) -> tuple[list[str], set[str]]:
    """Those that may be given by position, and the others, each with its default."""
    parsed = ast.parse(f"def f{line[line.index('(') :]}: pass").body[0].args
    names = [each.arg for each in (*parsed.posonlyargs, *parsed.args)]
    defaults = [None] * (len(names) - len(parsed.defaults)) + parsed.defaults
    pairs = [*zip(names, defaults, strict=True)]
    pairs += zip((each.arg for each in parsed.kwonlyargs), parsed.kw_defaults, strict=True)
    shown = [f"{name}={ast.unparse(default)}" if default else name for name, default in pairs]
    starred = {f"{stars}{each.arg}=" for stars, each in [("*", parsed.vararg), ("**", parsed.kwarg)] if each}
    return shown[: len(names)], {*shown[len(names) :], *starred}


def extends(new: str, old: str) -> bool:
    """Whether a signature only adds optional arguments to an earlier one, so that every old call still works."""
    if new == old or "(" not in new or not old.startswith(new[: new.index("(") + 1]):
        return False
    (positional, named), (old_positional, old_named) = arguments(new), arguments(old)
    added = [*positional[len(old_positional) :], *(named - old_named)]
    kept = positional[: len(old_positional)] == old_positional and old_named <= named
    return kept and all("=" in each for each in added)


def under_names(lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each line, after the class that it is a member of, if any."""
    owner = ""
    for line in lines:
        yield (owner if line.startswith(" ") else ""), line
        owner = owner if line.startswith(" ") else line


def public_api() -> list[str]:
    """A signature that has gained optional arguments is listed as it was released, too."""
    files = sorted(PINNED.parents[1].glob("released/*/public_api.txt"))
    released = dict.fromkeys(each for file in files for each in under_names(file.read_text("utf-8").splitlines()))
    lines = []
    for owner, line in under_names([line for module in MODULES for line in described(module)]):
        # A NamedTuple that gains a field can no longer be unpacked as before.
        is_tuple = line.startswith("    (") and issubclass(resolve_name(owner.partition(":")[0]), tuple)
        lines += [old for name, old in released if name == owner and not is_tuple and extends(line, old)] + [line]
    return lines


def test_only_optional_arguments_extend_a_signature() -> None:
    old = ".f(a, b=1, *, c=2)"
    assert extends(".f(a, b=1, d=3, *, e=4, c=2)", old)
    changed = [".f(a, d=3, b=1, *, c=2)", ".f(a, b=1, *, c=2, e)", ".f(a, b=5, *, c=2)", ".f(a, b=1)"]
    assert [new for new in changed if extends(new, old)] == []


def test_names_and_signatures_are_as_pinned() -> None:
    assert public_api() == PINNED.read_text("utf-8").splitlines()


@pytest.mark.parametrize("module", [cardtable, cardtable.testing])
def test_nothing_is_exported_by_accident(module: ModuleType) -> None:
    visible = {name for name, value in vars(module).items() if name[0] != "_" and not inspect.ismodule(value)}
    assert visible <= set(module.__all__)
    assert not hasattr(module, "NoSuchName")


@pytest.mark.parametrize("module", MODULES)
def test_the_reference_names_every_export(module: ModuleType) -> None:
    text = reference()
    assert [name for name in exports(module) if not re.search(rf"`@?{name}\b", text)] == []


def test_the_reference_names_every_member() -> None:
    text = reference()
    lines = [line for module in MODULES for line in described(module)]
    names = {found[1] for line in lines if (found := re.match(r" +\.(\w+)", line))}
    assert [name for name in sorted(names) if not re.search(rf"[`.]{name}\b", text)] == []


def test_documented_attributes_exist() -> None:
    with cardtable.App() as app:
        session = app.new_game(app.catalog.game("golf"), 1)
    geometry = cardtable.Geometry(session.ruleset.piles, cardtable.Box(0, 0, 800, 600))
    for value, names in [
        (app, "actions catalog config folders library preferences presets records"),
        (app.catalog, "games frontends deck_folders plugins"),
        (session, "ruleset deal options listeners clock assisted solution_shown difficulty stuck_at"),
        (session.ruleset, "game options pack top_rank piles rules effects goal terms"),
        (geometry, "card_width card_height"),
    ]:
        assert [name for name in names.split() if not hasattr(value, name)] == []


if __name__ == "__main__":
    PINNED.write_text("\n".join(public_api()) + "\n", "utf-8")
