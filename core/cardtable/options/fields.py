"""What a pydantic model's fields accept, read as people type it and explained in words.

The settings file, `--set` and the options forms all go through here.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo

from cardtable.errors import did_you_mean
from cardtable.language.phrases import capitalized, listed

_SWITCH_WORDS = {
    **dict.fromkeys(["true", "yes", "on", "y", "1"], True),
    **dict.fromkeys(["false", "no", "off", "n", "0"], False),
}
_KINDS: dict[object, str] = {int: "a whole number", float: "a number", str: "text", bool: "true or false"}


class Choice(NamedTuple):
    value: Any
    label: str


@dataclass(frozen=True)
class Offer:
    """Field metadata for a type that takes more than a form should list: what to list, and what is allowed."""

    choices: tuple[Choice, ...]
    allowed: str


@dataclass(frozen=True)
class Setting:
    """One field of a model, as a form or a settings file presents it."""

    key: str
    title: str
    description: str
    default: Any
    allowed: str  # such as "a whole number from 0 to 6"
    choices: tuple[Choice, ...]  # empty where the value has to be typed
    is_switch: bool


class Fault(NamedTuple):
    key: str  # as it was written; empty if no one key is to blame
    message: str


def plain_key(text: object) -> str:
    """The spelling that keys and words are compared in: lower case, with "-" and spaces as "_"."""
    return "_".join(str(text).lower().replace("-", " ").replace("_", " ").split())


def typed_value(text: str) -> Any:
    """A value as typed on a command line or in a form: TOML, or else a bare word."""
    import tomllib

    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text.strip()


def shown_value(value: Any) -> str:
    """A value as it would be written in the settings file."""
    return json.dumps(value.value if isinstance(value, Enum) else value, ensure_ascii=False, default=str)


@cache
def settings_of(model: type[BaseModel]) -> dict[str, Setting]:
    return {key: _setting(key, field, _description(model, key)) for key, field in model.model_fields.items()}


def _description(model: type[BaseModel], key: str) -> str:
    """A field's own description, or else the one that it had before a subclass changed its default."""
    declared = (base.model_fields.get(key) for base in model.__mro__ if issubclass(base, BaseModel))
    return next((field.description for field in declared if field and field.description), "")


def _setting(key: str, field: FieldInfo, description: str) -> Setting:
    offer = next((item for item in field.metadata if isinstance(item, Offer)), None)
    words = _words(field.annotation)
    low, high = _bounds(field)
    if offer:
        choices = offer.choices
    elif field.annotation is int and low is not None and high is not None and high - low < 10:
        choices = tuple(Choice(number, str(number)) for number in range(int(low), int(high) + 1))
    elif len(_members(field.annotation)) == 1:
        choices = tuple(Choice(word, word_label(word)) for word in words)
    else:
        choices = ()
    span = (f" from {low}" if low is not None else "") + (
        "" if high is None else f" to {high}" if low is not None else f" up to {high}"
    )
    return Setting(
        key=key,
        title=field.title or capitalized(key.replace("_", " ")),
        description=description,
        default=field.get_default(call_default_factory=True),
        allowed=offer.allowed if offer else _allowed(field.annotation, span),
        choices=choices,
        is_switch=field.annotation is bool,
    )


def word_label(word: object) -> str:
    return capitalized(str(word).replace("-", " ").replace("_", " "))


def _bounds(field: FieldInfo) -> tuple[float | None, float | None]:
    limits = {name: getattr(item, name, None) for item in field.metadata for name in ("ge", "gt", "le", "lt")
              if getattr(item, name, None) is not None}  # fmt: skip
    step = 1 if field.annotation is int else 0
    above, below = limits.get("gt"), limits.get("lt")
    return limits.get("ge") if above is None else above + step, limits.get("le") if below is None else below - step


def _members(annotation: Any) -> list[Any]:
    origin = get_origin(annotation)
    if origin is Annotated:
        return _members(get_args(annotation)[0])
    if origin in (Union, UnionType):
        return [member for part in get_args(annotation) for member in _members(part)]
    return [annotation]


def _words(annotation: Any) -> list[Any]:
    """The fixed values that a type names: those of its Literals and Enums."""
    words: list[Any] = []
    for member in _members(annotation):
        if get_origin(member) is Literal:
            words += get_args(member)
        elif isinstance(member, type) and issubclass(member, Enum):
            words += [each.value for each in member]
    return words


def _allowed(annotation: Any, span: str = "") -> str:
    kinds = []
    for member in _members(annotation):
        if get_origin(member) in (list, tuple):
            kinds.append(f"a list in square brackets, each item {_allowed(get_args(member)[0])}")
        elif member in _KINDS:
            kinds.append(_KINDS[member] + (span if member in (int, float) else ""))
    return listed(kinds + [shown_value(word) for word in _words(annotation)], "or") or "a value of the right kind"


def tidied(annotation: Any, value: Any) -> Any:
    """Undo the harmless ways of writing a value, such as "3", "Yes" and "All_Cards". Pydantic judges the rest."""
    members, words = _members(annotation), _words(annotation)
    if bool in members and isinstance(value, str) and str not in members:
        return _SWITCH_WORDS.get(plain_key(value), value)
    if isinstance(value, bool) and bool not in members and Any not in members:
        for word in words:
            if word is value or (isinstance(word, str) and _SWITCH_WORDS.get(word) is value):
                return word
        # Pydantic would read true as 1.
        raise ValueError("it is not a switch")
    if isinstance(value, str):
        for word in words:
            if plain_key(word) == plain_key(value) and not value.strip().startswith("-"):
                return word
    for member in members:
        if get_origin(member) in (list, tuple) and len(set(get_args(member)) - {...}) == 1:
            return [tidied(get_args(member)[0], item) for item in _items(value)]
    if str in members and len(members) == 1 and isinstance(value, int | float):
        return str(value)
    return value


def _items(value: Any) -> list[Any]:
    if isinstance(value, str):
        return [item.strip().strip("\"'") for item in value.strip("[] ").split(",") if item.strip()]
    return list(value) if isinstance(value, list | tuple) else [value]


def checked(
    model: type[BaseModel], written: Mapping[str, Any], base: Mapping[str, Any] | None = None
) -> tuple[dict[str, Any], list[Fault]]:
    """Sort written values, to go on top of `base`, into the good ones (by proper key, as JSON) and the faults."""
    settings = settings_of(model)
    keys = {plain_key(key): key for key in settings}
    faults, values, spelling = [], {}, {}
    for key, value in written.items():
        if proper := keys.get(plain_key(key)):
            values[proper], spelling[proper] = value, key
        else:
            advice = did_you_mean(plain_key(key), settings) or f" The settings are {listed(settings)}."
            faults.append(Fault(key, f'There is no setting "{key}".{advice}'))
    while values:
        try:
            accepted = model.model_validate({**(base or {}), **values}).model_dump(mode="json")
        except ValidationError as error:
            blamed = _blamed(error, values)
            for key, reason in blamed.items():
                shown = shown_value(values.pop(key))[:60]
                advice = reason or f"Use {settings[key].allowed}."
                faults.append(Fault(spelling[key], f"{key} cannot be {shown}. {advice}"))
        else:
            return {key: accepted[key] for key in values}, faults
    return {}, faults


def _blamed(error: ValidationError, values: Mapping[str, Any]) -> dict[str, str]:
    """The keys at fault, each with the model's own reason where it gave one."""
    blamed = {}
    for detail in error.errors():
        own = detail["type"] in ("value_error", "assertion_error") and "not a switch" not in detail["msg"]
        reason = capitalized(detail["msg"].split(", ", 1)[-1]).rstrip(".") + "." if own else ""
        if detail["loc"] and detail["loc"][0] in values:
            blamed[str(detail["loc"][0])] = reason
    # A check across fields names none, so give up the last one written and try again.
    return blamed or {list(values)[-1]: reason}
