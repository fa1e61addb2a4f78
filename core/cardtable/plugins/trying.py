"""Tries what another's plugin declares, so that nothing which cannot even start is offered."""

from dataclasses import replace
from inspect import isfunction

from cardtable.errors import CardtableError, PluginError, did_you_mean
from cardtable.games.game import Game, Scheme
from cardtable.games.ruleset import Ruleset
from cardtable.language import N_, _, catalogue_in
from cardtable.play.session import Session
from cardtable.plugins.calling import Contribution
from cardtable.plugins.indexing.lazy import altered
from cardtable.tracebacks import line_of, suspecting

_OVERRIDABLE = (
    "after", "appeal", "apply", "base_rank", "describe", "follows", "matches", "most_cards", "moves_to_try",
    "neighbours", "reached", "redeals_left", "refusal", "start",
)  # fmt: skip


def try_out(game: Game, scheme: Scheme | None = None) -> None:
    """Deal once."""
    game = replace(game, schemes=[altered(scheme, _report=None)], _report=None) if scheme else game
    with game.guarded(), suspecting(game.options):
        game.settings()
        ruleset = game.ruleset(scoring=scheme.name) if scheme else game.ruleset()
        # This is how a saved game gets its options back.
        game.options.model_validate(ruleset.options.model_dump(mode="json"))
    try:
        Session(ruleset, 1)
    except PluginError as error:
        if isinstance(error.__cause__, NotImplementedError) and (fault := misspelt_method(ruleset)):
            raise PluginError(f"{error} {fault}") from error.__cause__
        raise


def misspelt_method(ruleset: Ruleset) -> str | None:
    """A sentence on the first method that looks meant to override one of ours, and does not."""
    for part in (*ruleset.rules, *ruleset.effects, ruleset.goal, *ruleset.terms):
        kind = type(part)
        inherited = [name for name in _OVERRIDABLE if callable(getattr(kind, name, None)) and name not in vars(kind)]
        methods = {name: value for name, value in vars(kind).items() if isfunction(value)}
        used = {name for method in methods.values() for name in method.__code__.co_names}
        for name in sorted(methods.keys() - used):
            is_new = not name.startswith("_") and not any(hasattr(base, name) for base in kind.__bases__)
            if is_new and (advice := did_you_mean(name, inherited, likeness=0.85)):
                message = N_('{part} defines "{name}" {line}, which Cardtable never uses.')
                return _(message, part=kind.__name__, name=name, line=line_of(methods[name])) + advice
    return None


def check_decks(contribution: Contribution) -> None:
    if not contribution.item.is_dir():
        raise CardtableError(_("Its deck source {folder} is not a folder.", folder=contribution.item))


def check_translations(contribution: Contribution) -> None:
    if not (folder := contribution.item).is_dir():
        raise CardtableError(_("Its source of translations {folder} is not a folder.", folder=folder))
    try:
        catalogue = catalogue_in(folder)
        for count in range(200):  # A bad Plural-Forms rule fails only when it is used.
            catalogue.ngettext("", "", count)
    except Exception as error:
        raise CardtableError(_("Its translations in {folder} are damaged.", folder=folder)) from error
