"""Commands that ask the solver about deals and positions."""

import sys
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated

import typer

from cardtable import Deal, Ruleset, solver
from cardtable.frontend import N_, _, ngettext
from cardtable_frontends.cli import arguments
from cardtable_frontends.cli.arguments import AsJson, CardsFile, DealNumber, DealRange, GameId, Settings
from cardtable_frontends.cli.game_commands import Moves, Saved, replayed
from cardtable_frontends.cli.launch import opened_app
from cardtable_frontends.cli.output import answer
from cardtable_frontends.text.narration import hint_in_words

_Timeout = Annotated[float, typer.Option("--timeout", metavar="S", help=N_("CPU seconds allowed for each deal."))]
_Jobs = Annotated[
    int | None,
    typer.Option("--jobs", metavar="J", help=N_("How many deals to work on at once. By default, one a core.")),
]
_Fair = Annotated[
    bool | None,
    typer.Option(
        "--fair/--perfect",
        help=N_('Use only what the player has seen, or look at hidden cards. By default, as the "hints" setting says.'),
        show_default=False,
    ),
]
_ENDINGS = {"won": N_("won"), "lost": N_("lost"), "playing": N_("out of useful moves")}
_GRADES = {
    "easy": N_("easy"),
    "medium": N_("medium"),
    "hard": N_("hard"),
    "unwinnable": N_("unwinnable"),
    "unknown": N_("unknown"),
}

commands = typer.Typer()


@commands.command("survey", help=N_("Find what share of deals can be won with perfect play."))
@commands.command("solve", help=N_("Say whether each deal can be won, and how. The solver sees face-down cards."))
def solve_or_survey(
    context: typer.Context,
    name: GameId,
    deal: DealRange = None,
    cards: CardsFile = None,
    settings: Settings = None,
    timeout: _Timeout = solver.DEFAULT_TIMEOUT,
    jobs: _Jobs = None,
    as_json: AsJson = False,
) -> None:
    ruleset, deals = _chosen_deals(name, deal, cards, settings)
    (_solve if context.command.name == "solve" else _survey)(ruleset, deals, timeout, jobs, as_json)


def _chosen_deals(
    name: str, deal: str | None, cards: str | None, settings: Settings
) -> tuple[Ruleset, Sequence[Deal | int]]:
    with opened_app() as app:
        arguments.exactly_one(deal=deal, cards=cards)
        ruleset = app.ruleset(arguments.chosen_game(app, name, settings))
    return ruleset, arguments.deal_numbers(deal or "") if cards is None else arguments.read_deals(ruleset, cards)


def _deal_label(deals: Sequence[Deal | int], index: int) -> str:
    if isinstance(deals[index], int):
        return _("Deal {number}", number=deals[index])
    return _("Deal {number} of {total}", number=index + 1, total=len(deals))


def _solve(ruleset: Ruleset, deals: Sequence[Deal | int], timeout: float, jobs: int | None, as_json: bool) -> None:
    with closing(solver.solutions(ruleset, deals, timeout, jobs)) as solved:
        for index, (verdict, moves, seconds) in enumerate(solved):
            label = _deal_label(deals, index)
            won = ngettext("winnable in {count} move", "winnable in {count} moves", len(moves))
            outcome = {"winnable": won, "unwinnable": _("unwinnable"), "unknown": _("unknown")}[verdict]
            line = _("{deal}: {verdict} ({seconds:.3f} s)", deal=label, verdict=outcome, seconds=seconds)
            solution = {"verdict": verdict, "moves": moves, "seconds": round(seconds, 6)}
            answer(as_json, solution, [f"{line}: {' '.join(moves)}" if moves else line])


def _survey(ruleset: Ruleset, deals: Sequence[Deal | int], timeout: float, jobs: int | None, as_json: bool) -> None:
    from rich import console, markup, progress

    columns = *progress.Progress.get_default_columns(), progress.MofNCompleteColumn()
    watcher = console.Console(stderr=True, quiet=not sys.stderr.isatty())
    with progress.Progress(*columns, console=watcher, transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(markup.escape(_(ruleset.game.name)), total=len(deals))
        result = solver.survey(ruleset, deals, timeout, jobs, lambda solution: bar.advance(task))._asdict()
    tally = ngettext(
        "{game}, {count} deal: {winnable} winnable, {unwinnable} unwinnable, {unknown} unknown.",
        "{game}, {count} deals: {winnable} winnable, {unwinnable} unwinnable, {unknown} unknown.",
        len(deals),
        game=_(ruleset.game.name),
        **result,
    )
    lines = [tally, _("Between {low:.1%} and {high:.1%} of all deals can be won (95% confidence).", **result)]
    if result["unknown"]:
        lines.append(_("The interval allows for the unknowns going either way; a longer --timeout may narrow it."))
    answer(as_json, result, lines)


@commands.command(help=N_("Suggest a move. Nothing is stored."))
def hint(
    name: GameId,
    deal: DealNumber = None,
    cards: CardsFile = None,
    saved: Saved = False,
    moves: Moves = None,
    settings: Settings = None,
    fair: _Fair = None,
    as_json: AsJson = False,
) -> None:
    with opened_app() as app:
        session = replayed(app, name, deal, cards, saved, moves, settings)
        ask = {None: app.actions.hint, True: app.actions.fair_hint, False: app.actions.perfect_hint}[fair]
        found = ask(session).result()
        with session.guarded():
            move = found.move and session.text(found.move)
        answer(as_json, {"move": move, "sure": found.sure}, [hint_in_words(session, found)])


@commands.command(help=N_("Play each deal by fair hints, with no undo."))
def simulate(
    name: GameId,
    deal: DealRange = None,
    cards: CardsFile = None,
    settings: Settings = None,
    jobs: _Jobs = None,
    as_json: AsJson = False,
) -> None:
    ruleset, deals = _chosen_deals(name, deal, cards, settings)
    with closing(solver.simulations(ruleset, deals, jobs)) as played:
        for index, game in enumerate(played):
            line = ngettext(
                "{deal}: {ending} after {count} move, with a score of {score}",
                "{deal}: {ending} after {count} moves, with a score of {score}",
                len(game.moves),
                deal=_deal_label(deals, index),
                ending=_(_ENDINGS.get(game.status, N_("over"))),
                score=game.score,
            )
            answer(as_json, game._asdict(), [line])


@commands.command(help=N_("Say whether each deal is easy, medium or hard, beside the game's other winnable deals."))
def grade(
    name: GameId,
    deal: DealRange = None,
    cards: CardsFile = None,
    settings: Settings = None,
    jobs: _Jobs = None,
    as_json: AsJson = False,
) -> None:
    ruleset, deals = _chosen_deals(name, deal, cards, settings)
    with closing(solver.grades(ruleset, deals, jobs)) as graded:
        for index, each in enumerate(graded):
            word = _(_GRADES[each.difficulty or each.verdict])
            answer(as_json, each._asdict(), [_("{deal}: {grade}", deal=_deal_label(deals, index), grade=word)])
