"""Checks and combines the values chosen for a game.

Besides its options these are its score settings, which stand in tables and so have dotted keys: "points.cards_home" for
a term, and "windows.timed" for an option of the scheme "windows".
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from cardtable.errors import CardtableError, did_you_mean
from cardtable.games.points import Worth, points_model
from cardtable.language import N_, _, listed
from cardtable.options.fields import Fault, checked, plain_key, settings_of, shown_value, table_in
from cardtable.options.models import STANDARD, points_table

if TYPE_CHECKING:
    from cardtable.games.game import Game

Values = dict[str, Any]

_MOST_FAULTS_SHOWN = 3
_CONFLICT = N_("{option} = {value} and {term} = {points} set the same thing, and {term} is used. Keep just one.")
_NOT_A_TABLE = N_("{table} is a table, so name a key in it, such as {table}.{key} = {value}.")


def good_options(game: Game, written: Mapping[str, Any], base: Mapping[str, Any] | None = None) -> Values:
    """As `check_options`, but any fault is raised."""
    values, faults = check_options(game, written, base)
    if faults:
        problems = " ".join(fault.message for fault in faults[:_MOST_FAULTS_SHOWN])
        raise CardtableError(_("Bad option for {game}: {problems}", game=_(game.name), problems=problems))
    return values


def check_options(
    game: Game, written: Mapping[str, Any], base: Mapping[str, Any] | None = None
) -> tuple[Values, list[Fault]]:
    """Sort written values, to go on top of `base`, into the good ones (by proper key, as JSON) and the faults."""
    base = {**game._preset_values, **(base or {})}
    options, tables = _split(game, written)
    with game.guarded():
        values, faults = checked(game.options, options, options_in(base))
    if "scoring" in values and (problem := _spell_scheme(game, values)):
        faults.append(Fault(next(key for key in options if plain_key(key) == "scoring"), problem))
    for scheme in game.schemes:
        if (table := plain_key(scheme.name)) in tables and scheme._model:
            with scheme.guarded():
                good, bad = checked(scheme._model, tables.pop(table), table_in(base, table))
            values |= {f"{table}.{key}": value for key, value in good.items()}
            faults += [Fault(f"{table}.{fault.key}", fault.message) for fault in bad]
    for table, entries in tables.items():
        good, bad = _check_points(game, table, entries, base | values)
        values |= good
        faults += bad + _conflicts(game, table, values, base)
    unknown = [fault for fault in faults if _is_unknown(game, fault, written)]
    worths = game._assembled(base | values)._worths if unknown else {}
    advised = {fault: _with_better_advice(game, fault, written[fault.key], worths) for fault in unknown}
    return values, [advised.get(fault, fault) for fault in faults]


def options_in(values: Mapping[str, Any]) -> Values:
    return {key: value for key, value in values.items() if "." not in key}


def layered(game: Game, *layers: Mapping[str, Any]) -> Values:
    """Later layers win, even where one sets a term's points and another an option that does the same."""
    merged = {key: value for layer in layers for key, value in layer.items()}
    if len(options_in(merged)) < len(merged) and sum(map(bool, layers)) > 1:
        last = {key: place for place, layer in enumerate(layers) for key in layer}
        for term, option in options_by_term(game, merged).items():
            if term in last and option in last and last[term] != last[option]:
                del merged[min(term, option, key=last.__getitem__)]
    return merged


def options_by_term(game: Game, values: Mapping[str, Any]) -> dict[str, str]:
    """The options, such as `card_points`, that set what a term is worth, by that term's key."""
    table = points_table(game.options)
    return _options_by_term(game, json.dumps({key: values[key] for key in values if not key.startswith(f"{table}.")}))


@lru_cache(maxsize=64)
def _options_by_term(game: Game, as_json: str) -> dict[str, str]:
    """No author declares this, so it is found by changing each likely option and seeing which term follows."""
    values = json.loads(as_json)
    found: dict[str, str] = {}
    ruleset = game._assembled(values)
    for option, value in (ruleset.options.model_dump(mode="json") | ruleset._scheme_values).items():
        terms = [term for term, worth in ruleset._worths.items() if _is_set_by(worth, value)]
        for other in _neighbours(value) if terms else ():
            if changed := check_options(game, {option: other}, values)[0]:
                worths = game._assembled(values | changed)._worths
                found |= {term: option for term in terms if _is_set_by(worths.get(term), other)}
                break
    return found


def _is_set_by(worth: Worth | None, value: Any) -> bool:
    if type(value) is int:
        return not isinstance(worth, float) and worth in (value, -value, [value])
    return isinstance(value, list) and worth == value


def _neighbours(value: Any) -> list[Any]:
    return [[*value, 1]] if isinstance(value, list) else [value + 1, value - 1]


def _split(game: Game, written: Mapping[str, Any]) -> tuple[Values, dict[str, Values]]:
    """The options, and the entries of each table, whether it was written whole or by dotted keys."""
    options: Values = {}
    tables: dict[str, Values] = {}
    for key, value in written.items():
        head, dot, inner = key.partition(".")
        if (dot or isinstance(value, Mapping)) and _is_table(game, table := plain_key(head)):
            tables.setdefault(table, {}).update({inner: value} if dot else value)
        else:
            options[key] = value
    return options, tables


def _is_table(game: Game, name: str) -> bool:
    return name == points_table(game.options) or _scheme_model(game, name) is not None


def _scheme_model(game: Game, table: str) -> type[BaseModel] | None:
    return next((scheme._model for scheme in game.schemes if plain_key(scheme.name) == table), None)


def scheme_names(game: Game) -> list[str]:
    return [STANDARD, *(scheme.name for scheme in game.schemes)]


def _spell_scheme(game: Game, values: Values) -> str:
    """Give `scoring` its proper spelling, or remove it and say why."""
    names, wanted = {plain_key(name): name for name in scheme_names(game)}, values.pop("scoring")
    if name := names.get(plain_key(wanted)):
        values["scoring"] = name
        return ""
    problem = _("{key} cannot be {value}.", key="scoring", value=shown_value(wanted)[:60])
    advice = _("Use {allowed}.", allowed=game.settings()["scoring"].allowed)
    return f"{problem} {advice}{did_you_mean(wanted, names.values())}"


def _check_points(game: Game, table: str, entries: Values, values: Values) -> tuple[Values, list[Fault]]:
    written = {f"{table}.{plain_key(key)}": value for key, value in entries.items()}
    worths = game._assembled(values)._worths
    terms = list(table_in(worths, table))
    # A term that only another scheme or other options have is no mistake: it is set for when they are chosen.
    others = _other_worths(game, values)
    while written.keys() - worths.keys() and (more := next(others, None)) is not None:
        worths = more | worths
    good, faults = checked(points_model(worths), {key: value for key, value in written.items() if key in worths})
    for key in written:
        if key not in worths:
            name = key.partition(".")[2][:60]
            known = _("Its terms are {keys}.", keys=listed(terms)) if terms else _("This game keeps no score.")
            advice = did_you_mean(name, table_in(worths, table)) or f" {known}"
            if name in map(plain_key, game.options.model_fields):  # as when a line is added at the end of a section
                advice = " " + _("That is an option of the game, so it goes outside the {table} table.", table=table)
            faults.append(Fault(key, _('The score has no term "{key}".', key=name) + advice))
    return good, faults


def _other_worths(game: Game, values: Values) -> Iterator[dict[str, Worth]]:
    for name in scheme_names(game):
        for options in (values, {}):
            with suppress(CardtableError):
                yield game._assembled(options | {"scoring": name})._worths


def _conflicts(game: Game, table: str, values: Values, base: Values) -> list[Fault]:
    """Remove each option that was changed together with other points for the term that it sets."""
    changed = {key for key, value in values.items() if not key.startswith(f"{table}.") and type(value) in (int, list)}
    if not (changed := {option for option in changed if _is_changed(game, option, values)}):
        return []
    faults, worths = [], game._assembled(base | values)._worths
    for term, option in options_by_term(game, base | values).items():
        if term in values and option in changed and option in values and values[term] != worths[term]:
            shown = {"value": shown_value(values.pop(option)), "points": shown_value(values[term])}
            faults.append(Fault(option, _(_CONFLICT, option=option, term=term, **shown)))
    return faults


def _is_changed(game: Game, option: str, values: Values) -> bool:
    table, _dot, name = option.rpartition(".")
    model = _scheme_model(game, table) if table else game.options
    return model is not None and bool(to_jsonable_python(settings_of(model)[name].default) != values[option])


def _is_unknown(game: Game, fault: Fault, written: Mapping[str, Any]) -> bool:
    head = plain_key(fault.key).partition(".")[0]
    return fault.key in written and head not in map(plain_key, game.options.model_fields)


def _with_better_advice(game: Game, fault: Fault, value: Any, worths: Mapping[str, Worth]) -> Fault:
    """For an unknown option that is a term's key outside its table, or the table itself, misspelt or misused."""
    head, dot, inner = plain_key(fault.key).partition(".")
    table = points_table(game.options)
    if head == table and not dot and worths:
        key, worth = next(iter(table_in(worths, table).items()))
        return Fault(fault.key, _(_NOT_A_TABLE, table=table, key=key, value=shown_value(worth)))
    if _is_table(game, head):
        return fault
    if (term := f"{table}.{inner or head}") in worths:
        advice = _('Did you mean "{word}"?', word=term)
    elif isinstance(value, Mapping):
        advice = _('Did you mean "{word}"?', word=table)
    else:
        return fault
    return Fault(fault.key, _('There is no setting "{key}".', key=fault.key[:60]) + f" {advice}")
