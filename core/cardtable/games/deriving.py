"""Making one game's parts and options from another's."""

import inspect
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from pydantic import Field

from cardtable.errors import did_you_mean
from cardtable.model import Part
from cardtable.options.models import Options

# For each class of part: other arguments, another class that takes the same arguments, or None to leave it out.
Changes: TypeAlias = Mapping[type[Part], Mapping[str, Any] | type[Part] | None]


def remade(parts: Sequence[Part], changes: Changes) -> list[Part]:
    """A part that was given a changed one, as a redeal is given its draw, is made again too, or left out with it."""
    for kind in changes:
        if not any(_is_of(part, kind) for part in parts):
            raise ValueError(f"the game has no {kind.__name__} to change")
    made: dict[int, Part | None] = {}

    def new(part: Part) -> Part | None:
        if id(part) not in made:
            args, kwargs = part._arguments
            given = {id(each): new(each) for each in (*args, *kwargs.values()) if isinstance(each, Part)}
            change = next((change for kind, change in changes.items() if _is_of(part, kind)), {})
            if change is None or None in given.values():
                made[id(part)] = None
            else:
                is_same = not change and all(id(each) == old for old, each in given.items())
                made[id(part)] = part if is_same else _remade(part, change, given)
        return made[id(part)]

    return [part for part in map(new, parts) if part is not None]


def _is_of(part: Part, kind: type[Part]) -> bool:
    """An author's subclass counts. A built-in part does not count as another that it is made from, as `Fill` is."""
    built_in = [each for each in type(part).__mro__ if each.__module__.startswith("cardtable.rules.")]
    return isinstance(part, kind) and kind not in built_in[1:]


def _remade(part: Part, change: Mapping[str, Any] | type[Part], given: Mapping[int, Part | None]) -> Part:
    args, kwargs = part._arguments
    if any(isinstance(each, Iterator) for each in (*args, *kwargs.values())):
        raise TypeError(f"{type(part).__name__} was given a generator, which is used up, so it cannot be made again")
    kind, others = (change, {}) if isinstance(change, type) else (type(part), dict(change))
    positional = [given.get(id(each), each) for each in args]
    parameters = inspect.signature(type(part).__init__).parameters.values()
    names = [each.name for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    for index, name in enumerate(names[1 : len(args) + 1]):
        positional[index] = others.pop(name, positional[index])
    fresh = kind(*positional, **{name: given.get(id(each), each) for name, each in kwargs.items()} | others)
    fresh._condition, fresh._phase = part._condition, part._phase
    return fresh


def with_defaults(options: type[Options], defaults: Mapping[str, Any]) -> type[Options]:
    """A subclass in which these options have other defaults, and keep their types and descriptions."""
    namespace: dict[str, Any] = {"__annotations__": {}, "__module__": options.__module__}
    for key, default in defaults.items():
        if key not in options.model_fields:
            raise ValueError(f'the game has no option "{key}".{did_you_mean(key, options.model_fields)}')
        field = options.model_fields[key]
        namespace["__annotations__"][key] = field.rebuild_annotation()
        namespace[key] = Field(default, title=field.title, description=field.description)
    return type(options.__name__, (options,), namespace) if defaults else options
