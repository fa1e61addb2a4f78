"""Imports one plugin and finds its hook implementations. Whatever goes wrong becomes one of its problems."""

import io
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from typing import Any, NamedTuple, TypeVar, cast

import pluggy

from cardtable.errors import CardtableError, closest
from cardtable.language import N_, _, listed
from cardtable.plugins.discovery import Candidate
from cardtable.plugins.hooks import GROUP, HOOKS, new_manager
from cardtable.tracebacks import line_of, summarize_with_line, suspecting

T = TypeVar("T")

running: list[str] = []  # the modules of the plugins that are being imported or called, outermost first
results: dict[object, Any] = {}  # of the imports and calls since the outermost catalog began
imported: dict[str, set[str]] = defaultdict(set)  # by a plugin's package, the modules that its code brought in
lock = threading.RLock()  # held while loading, since threads share the state above and the standard streams
_validator = cache(new_manager)
_UNMARKED = N_("Its function {name} is never called, because it lacks the decorator @cardtable.hookimpl.")


class Implementation(NamedTuple):
    owner: Candidate
    hook: str
    function: Callable[..., Any]
    options: frozenset[str] = frozenset()  # those of wrapper, hookwrapper, tryfirst and trylast that it is marked with
    indexed: bool = False  # its results come from the index, and were found sound when that was written

    @property
    def is_wrapper(self) -> bool:
        return not self.options.isdisjoint({"wrapper", "hookwrapper"})


class _Capture(io.BytesIO):
    def close(self) -> None:
        """Stay readable, whatever the plugin does to its standard output."""


@contextmanager
def contained(owner: Candidate, sentence: str = "{reason}.", code: object = None, **values: object) -> Iterator[None]:
    """Run a plugin's code away from standard input and output, which scripts use. An error becomes `sentence`.

    It names a line of the plugin's: failing any better, that on which `code` is defined.
    """
    printed, stdin, sys.stdin = _Capture(), sys.stdin, io.StringIO()
    running.append(owner.module)
    modules = len(sys.modules)
    try:
        with redirect_stdout(io.TextIOWrapper(printed, "utf-8", "replace", write_through=True)):
            yield
    except BaseException as error:
        if _is_interruption(error):
            raise
        problem = _(sentence, reason=summarize_with_line(error, code), **values)
        owner.plugin.problems.append(problem.removesuffix(".") if problem.endswith("?.") else problem)
    finally:
        running.pop()
        if len(sys.modules) > modules:
            imported[owner.plugin.package].update(list(sys.modules)[modules:])
        sys.stdin = stdin
    if text := " ".join(printed.getvalue().decode(errors="replace").split())[:80]:
        problem = _('It printed "{text}" at start-up. That was hidden; print to standard error instead.', text=text)
        owner.plugin.problems.append(problem)


def _is_interruption(error: BaseException) -> bool:
    """Ctrl-C, or what we raise on a signal to quit, which may come while an indexed plugin is being imported."""
    is_ours = type(error).__module__.partition(".")[0] in ("cardtable", "cardtable_frontends")
    return isinstance(error, KeyboardInterrupt) or (is_ours and not isinstance(error, Exception))


def shared(work: Callable[[], T], key: object) -> T:
    """Catalogs that plugins make while loading reuse results. Otherwise N such plugins would make N! catalogs."""
    if len(running) < 2 or key not in results:
        results[key] = work()
    return cast("T", results[key])


def implementations(owner: Candidate) -> list[Implementation]:
    with contained(owner, N_("It could not be loaded: {reason}.")):
        module = shared(owner.load, owner.key)
        marked = _marked(module)
        owner.plugin.problems += _misdeclared(module, marked)
        options = ("wrapper", "hookwrapper", "tryfirst", "trylast")
        return [
            Implementation(owner, hook, each.function, frozenset(name for name in options if getattr(each, name)))
            for hook, each in marked
        ]
    return []


def _marked(module: object) -> list[tuple[str, pluggy.HookImpl]]:
    """The hook implementations that pluggy finds and accepts, in the order that it would call them."""
    manager = _validator()
    try:
        manager.register(module, "plugin")
        hooks = manager.get_hookcallers(module) or ()
        return [(hook.name, each) for hook in hooks for each in hook.get_hookimpls()[::-1]]
    except pluggy.PluginValidationError as error:
        hook = next((name for name in HOOKS if name in str(error)), GROUP)
        reason = _("{hook} must be a plain function that takes no arguments, or a wrapper that yields", hook=hook)
        with suspecting(getattr(module, hook, None)):
            raise CardtableError(reason) from error
    finally:
        manager.unregister(name="plugin")


def _misdeclared(module: object, marked: list[tuple[str, pluggy.HookImpl]]) -> list[str]:
    functions = {name: getattr(module, name) for name in dir(module) if name.startswith(f"{GROUP}_")}
    used = [each.function for hook, each in marked]
    unmarked = [name for name, function in functions.items() if callable(function) and function not in used]
    required = {hook: each.function for hook, each in marked if not each.optionalhook}
    wrong = required | {name: functions[name] for name in unmarked}
    found = [(_unknown_hook(name), function) for name, function in wrong.items() if name not in HOOKS]
    found += [(_(_UNMARKED, name=name), functions[name]) for name in unmarked if name in HOOKS]
    problems = [f"{problem} {line_of(function)}".rstrip() for problem, function in found]
    if not marked and not problems:
        problems.append(_("It has no hooks. Mark a function such as cardtable_games with @cardtable.hookimpl."))
    return problems


def _unknown_hook(name: str) -> str:
    # Compared without their common prefix, which would make any two names look alike.
    stems = {hook.removeprefix(f"{GROUP}_"): hook for hook in HOOKS}
    stem = closest(name.lower().rpartition(f"{GROUP}_")[2], stems)
    if hook := stems[stem] if stem else GROUP not in name and closest(name, HOOKS):
        return _('There is no hook "{name}". Did you mean "{hook}"?', name=name, hook=hook)
    return _('There is no hook "{name}". The hooks are {hooks}.', name=name, hooks=listed(HOOKS))
