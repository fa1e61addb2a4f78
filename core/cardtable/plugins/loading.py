"""Runs one plugin's code, and turns each way in which that can go wrong into a sentence."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path

import pluggy

from cardtable.errors import CardtableError, did_you_mean, summarize
from cardtable.games.game import Game, Scheme
from cardtable.language.phrases import listed
from cardtable.plugins.discovery import Plugin
from cardtable.plugins.hooks import GROUP, Frontend, Hooks

Offering = Game | Scheme | Path | Frontend

_RESULT_TYPES: dict[str, type[Offering]] = {
    "cardtable_games": Game,
    "cardtable_scoring_schemes": Scheme,
    "cardtable_deck_sources": Path,
    "cardtable_frontends": Frontend,
}


@contextmanager
def noting_failure(plugin: Plugin, lead: str = "") -> Iterator[None]:
    """Swallow whatever the plugin's code raises, and note it after `lead` as one of its problems."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        plugin.problems.append(f"{lead}{summarize(error)}.")


class _Capture(io.BytesIO):
    def close(self) -> None:
        """Stay readable, whatever the plugin does to its standard output."""


@contextmanager
def muted(plugin: Plugin) -> Iterator[None]:
    """Keep the plugin off standard output and input, which carry JSON and moves for scripts."""
    printed, stdin = _Capture(), sys.stdin
    sys.stdin = io.StringIO()
    try:
        with redirect_stdout(io.TextIOWrapper(printed, "utf-8", "replace", write_through=True)):
            yield
    finally:
        sys.stdin = stdin
    if words := printed.getvalue().decode(errors="replace").split():
        text = " ".join(words)[:80]
        plugin.problems.append(f'It printed "{text}" at start-up. That was hidden; print to standard error instead.')


def offerings(plugin: Plugin, load: Callable[[], object]) -> list[Offering]:
    """Import the plugin and call each of its hooks by itself, so that one that fails loses no other's results."""
    found: list[Offering] = []
    with noting_failure(plugin, "It could not be loaded: "), _registered_alone(module := load()) as callers:
        plugin.problems += _misdeclared(module, callers)
        for hook, kind in _RESULT_TYPES.items():
            if hook in callers:
                with noting_failure(plugin, f"Its hook {hook} failed: "):
                    found += _items(callers[hook](), kind)
    return found


@contextmanager
def _registered_alone(module: object) -> Iterator[dict[str, pluggy.HookCaller]]:
    """One plugin at a time, because in a call to several, pluggy lets one's error discard every result."""
    manager = _manager()
    try:
        try:
            manager.register(module, "plugin")
        except pluggy.PluginValidationError as error:
            hook = next((name for name in _RESULT_TYPES if name in str(error)), "a hook")
            raise CardtableError(f"{hook} must be a plain function that takes no arguments") from error
        yield {caller.name: caller for caller in manager.get_hookcallers(module) or ()}
    finally:
        manager.unregister(name="plugin")


@cache
def _manager() -> pluggy.PluginManager:
    manager = pluggy.PluginManager(GROUP)
    manager.add_hookspecs(Hooks)
    return manager


def _misdeclared(module: object, callers: dict[str, pluggy.HookCaller]) -> list[str]:
    marked = [impl for caller in callers.values() for impl in caller.get_hookimpls()]
    required = [name for name, caller in callers.items() if not all(i.optionalhook for i in caller.get_hookimpls())]
    unmarked = [
        name
        for name in dir(module)
        if name.startswith(f"{GROUP}_")
        and callable(function := getattr(module, name))
        and all(impl.function != function for impl in marked)
    ]
    problems = [
        f'There is no hook "{name}".' + (_nearest_hook(name) or f" The hooks are {listed(_RESULT_TYPES)}.")
        for name in dict.fromkeys(required + unmarked)
        if name not in _RESULT_TYPES
    ]
    problems += [
        f"Its function {name} is never called, because it lacks the decorator @cardtable.hookimpl."
        for name in unmarked
        if name in _RESULT_TYPES
    ]
    if not callers and not problems:
        problems.append("It has no hooks. Mark a function such as cardtable_games with @cardtable.hookimpl.")
    return problems


def _nearest_hook(name: str) -> str:
    # Without their common prefix, which would make any two names look alike.
    stems = [hook.removeprefix(f"{GROUP}_") for hook in _RESULT_TYPES]
    stem = name.lower().rpartition(f"{GROUP}_")[2]
    return did_you_mean(stem, stems).replace('"', f'"{GROUP}_', 1) or (
        "" if GROUP in name else did_you_mean(name, _RESULT_TYPES)
    )


def _items(results: list[object], kind: type[Offering]) -> list[Offering]:
    wanted = f"a list of {kind.__name__} objects"
    if not results:
        raise CardtableError(f"it returned nothing instead of {wanted}")
    items: list[Offering] = []
    for result in results:
        for item in result if isinstance(result, Iterable) and not isinstance(result, str) else [result]:
            if kind is Path and isinstance(item, str | os.PathLike):
                item = Path(item)
            if not isinstance(item, kind):
                raise CardtableError(f"it must return {wanted}, but it gave {repr(item)[:60]}")
            items.append(item)
    return items
