"""Commands that ask the solver about deals."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from cardtable import Deal, Ruleset
from cardtable.language.phrases import counted
from cardtable.solver.search.budget import DEFAULT_TIMEOUT
from cardtable_frontends.cli.arguments import (
    CardsOption,
    DealRangeOption,
    GameArgument,
    JsonOption,
    SetOption,
    chosen_game,
    deal_numbers,
    exactly_one,
    opened_app,
    print_json,
    read_deals,
    say,
)

_TimeoutOption = Annotated[float, typer.Option("--timeout", metavar="S", help="CPU seconds allowed for each deal.")]
_JobsOption = Annotated[
    int | None, typer.Option("--jobs", metavar="J", help="How many deals to solve at once. By default, one a core.")
]


def solve(
    name: GameArgument,
    deal: DealRangeOption = None,
    cards: CardsOption = None,
    settings: SetOption = None,
    timeout: _TimeoutOption = DEFAULT_TIMEOUT,
    jobs: _JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say whether each deal can be won, and how. The solver sees face-down cards."""
    from cardtable.solver.surveying import solutions

    ruleset, deals = _chosen(name, deal, cards, settings)
    with closing(solutions(ruleset, deals, timeout, jobs)) as solved:
        for index, (verdict, moves, seconds) in enumerate(solved):
            if as_json:
                print_json({"verdict": verdict, "moves": moves, "seconds": round(seconds, 6)})
                continue
            label = f"Deal {deals[index]}" if cards is None else f"Deal {index + 1} of {len(deals)}"
            line = f" in {counted(len(moves), 'move')}" if verdict == "winnable" else ""
            say(f"{label}: {verdict}{line} ({seconds:.3f} s){': ' * bool(moves)}{' '.join(moves)}")


def survey(
    name: GameArgument,
    deal: DealRangeOption = None,
    cards: CardsOption = None,
    settings: SetOption = None,
    timeout: _TimeoutOption = DEFAULT_TIMEOUT,
    jobs: _JobsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find what share of deals can be won with perfect play."""
    from cardtable import solver

    ruleset, deals = _chosen(name, deal, cards, settings)
    with _progress_bar(ruleset.game.name, len(deals)) as advance:
        result = solver.survey(ruleset, deals, timeout, jobs, lambda _: advance())
    if as_json:
        print_json(result._asdict())
        return
    say(
        f"{ruleset.game.name}, {counted(len(deals), 'deal')}: {result.winnable} winnable, "
        f"{result.unwinnable} unwinnable, {result.unknown} unknown.",
        f"Between {result.low:.1%} and {result.high:.1%} of all deals can be won (95% confidence).",
    )
    if result.unknown:
        say("The interval allows for the unknowns going either way; a longer --timeout may narrow it.")


def _chosen(
    name: str, deal: str | None, cards: str | None, settings: list[str] | None
) -> tuple[Ruleset, Sequence[Deal | int]]:
    exactly_one(deal=deal, cards=cards)
    with opened_app() as app:
        ruleset = app.ruleset(chosen_game(app, name, settings))
    return ruleset, deal_numbers(deal or "") if cards is None else read_deals(ruleset, cards)


@contextmanager
def _progress_bar(title: str, total: int) -> Iterator[Callable[[], None]]:
    """On standard error, and only if a person is watching it."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as progress:
        task = progress.add_task(escape(title), total=total)
        yield lambda: progress.advance(task)
