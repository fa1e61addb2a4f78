"""Finds the plugins, installed or dropped into a folder, without running any of them."""

import importlib.machinery
import importlib.util
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from importlib.metadata import Distribution, distributions
from pathlib import Path

from cardtable.errors import CardtableError
from cardtable.language import _
from cardtable.options.fields import plain_key
from cardtable.plugins.hooks import GROUP
from cardtable.storage.files import is_same_file
from cardtable.tracebacks import summarize

FILE_MODULE = "cardtable_plugin_"  # how the name of a plugin file's module begins


@dataclass
class Plugin:
    """What became of one plugin. Each of its `problems` is a sentence; whatever else it `provides` still works."""

    name: str  # its entry point's name, or its file's stem
    source: str  # a distribution's name, or a file's path
    disabled: bool = False
    provides: list[str] = field(default_factory=list)  # such as "game pyramid"
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list, init=False)  # sentences on what it leaves to another plugin
    package: str = field(default="", init=False)  # the top-level package or module that holds it

    @property
    def shipped(self) -> bool:
        return self.source == GROUP


@dataclass(frozen=True, eq=False)
class Candidate:
    """A plugin, and how to import it."""

    plugin: Plugin
    module: str
    load: Callable[[], object]
    is_file: bool = False
    is_given: bool = False  # passed to the catalog as a module

    def __post_init__(self) -> None:
        self.plugin.package = self.module.partition(".")[0]

    @property
    def key(self) -> str:
        return f"{self.plugin.name} {self.plugin.source} {self.module}"


def find_plugins(folder: Path | None, modules: Sequence[object] = ()) -> list[Candidate]:
    """In order of precedence: ours, other packages, files, and then `modules`, which replace their installed copies.

    One of `modules` may be the path of a file. That comes straight after ours.
    """
    paths = [each for each in modules if isinstance(each, Path)]
    named = {getattr(each, "__name__", type(each).__name__): each for each in modules if each not in paths}
    given = [Candidate(Plugin(name, name), name, partial(named.__getitem__, name), is_given=True) for name in named]
    installed = sorted(_installed(), key=lambda found: (not found.plugin.shipped, found.plugin.source))
    found = [each for each in (*installed, *(_in_folder(folder) if folder else ())) if each.module not in named]
    for path in paths:
        first = next((each for each in found if is_loaded_from(each, path)), None) or _file(path.absolute())
        found = [first, *(each for each in found if each.module != first.module)]
    return sorted(found, key=lambda each: not each.plugin.shipped) + given


def is_loaded_from(plugin: Candidate, path: Path) -> bool:
    """Told without importing anything."""
    if plugin.is_file:
        return is_same_file(Path(plugin.plugin.source), path)
    if not (place := package_place(plugin.plugin.package)):
        return False
    module = place.joinpath(*plugin.module.split(".")[1:])
    return any(is_same_file(file, path) for file in (module.with_suffix(".py"), module / "__init__.py"))


def package_place(package: str) -> Path | None:
    """The folder of a top-level package, or the file of a module, as an import would find it now."""
    try:
        spec = importlib.util.find_spec(package)
    except (ImportError, ValueError):
        return None
    place = next(iter(spec.submodule_search_locations or [spec.origin or ""])) if spec else None
    return Path(place) if place else None


def _installed() -> Iterator[Candidate]:
    seen = set()
    for distribution in distributions():
        try:
            declares_plugin = f"[{GROUP}]" in (distribution.read_text("entry_points.txt") or "")
            source = _name_of(distribution) if declares_plugin else ""
        except (OSError, ValueError):
            continue
        if not declares_plugin or plain_key(source) in seen:
            continue
        seen.add(plain_key(source))
        try:
            points = distribution.entry_points.select(group=GROUP)
        except Exception as error:
            reason = _("its entry points cannot be read ({reason})", reason=summarize(error))
            yield Candidate(Plugin(source, source), "", partial(_refuse, reason))
        else:
            for point in points:
                yield Candidate(Plugin(point.name, source), point.value.partition(":")[0].strip(), point.load)


def _name_of(distribution: Distribution) -> str:
    # `Distribution.name` would parse the whole README as an e-mail message.
    metadata = distribution.read_text("METADATA") or distribution.read_text("PKG-INFO") or ""
    match = re.search(r"^Name: *(\S+)", metadata, re.MULTILINE)
    return match[1] if match else "an unnamed package"


def _in_folder(folder: Path) -> Iterator[Candidate]:
    try:
        paths = sorted(folder.iterdir(), key=str)
    except OSError:
        return
    for path in paths:
        if path.name.startswith((".", "_")):
            continue
        if path.suffix.lower() == ".py":
            yield _file(path)
        elif any(os.path.exists(path / name) for name in ("pyproject.toml", "__init__.py")):  # noqa: PTH110
            reason = _("only single .py files are read from the plugins folder; install a project with pip")
            yield Candidate(Plugin(path.name, str(path)), "", partial(_refuse, reason))


def _file(path: Path) -> Candidate:
    name = path.parent.name if path.stem == "__init__" else path.stem
    module = FILE_MODULE + re.sub(r"\W", "_", name)
    return Candidate(Plugin(name, str(path)), module, partial(_import_file, module, path), is_file=True)


def _refuse(reason: str) -> object:
    raise CardtableError(reason)


def _import_file(name: str, path: Path) -> object:
    # Compiled afresh: a .pyc would litter the player's folder, and miss an edit made within the same second.
    code = compile(path.read_bytes(), str(path), "exec", dont_inherit=True)
    spec = importlib.machinery.ModuleSpec(name, None, origin=str(path))
    spec.submodule_search_locations = [str(path.parent)] if path.stem == "__init__" else None
    module = importlib.util.module_from_spec(spec)
    module.__file__ = str(path)
    sys.modules[name] = module
    exec(code, vars(module))
    return module
