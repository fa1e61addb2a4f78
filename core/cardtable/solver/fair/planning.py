"""Fair hints: the moves to make from now until the player learns something new.

Every search here is given a sampled position, never the true one, and counts nodes, never seconds. So a plan depends on
nothing but what the player knows.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cardtable.model import Move, Position, allowed_moves, described
from cardtable.model.dealing import watching_shuffles
from cardtable.model.descriptions import Dealing, Redealing
from cardtable.play import assists
from cardtable.solver.fair.dead_ends import way_forward
from cardtable.solver.fair.exploring import Explorer, Option
from cardtable.solver.fair.knowledge import Knowledge
from cardtable.solver.inference.stand_ins import likeness_of
from cardtable.solver.polishing import polished
from cardtable.solver.search import lines
from cardtable.solver.search.budget import Budget, OutOfBudget
from cardtable.solver.search.traits import traits_of
from cardtable.solver.solving import best_line, decide

_NODES_TO_SOLVE = 120_000  # when no card is unseen
_POSITIONS_EXPLORED = 1_100
_MOVES_TO_GET_ON = 6_000
_OPTIONS_COMPARED, _SAMPLES = 4, 16
_NODES_PER_SAMPLE, _NODES_TO_SET_UP = 3_000, 300
_NODES_TO_DIFFER, _NODES_TO_COMPARE = 12_000, 50_000  # sampling stops at the first unless it has told the options apart


class Plan(NamedTuple):
    line: Sequence[Move] = ()  # empty if nothing useful was found
    sure: bool = False  # whether it wins however the unseen cards lie
    looks: bool = False  # whether it only goes through the stock to see it
    stuck: bool = False


def plan(known: Knowledge, budget: Budget) -> Plan:
    if look := _free_look(known):
        safe = assists.safe_move(known.ruleset, known.sample(0))
        return Plan([safe]) if safe else Plan([look], looks=True)
    explorer = Explorer(known)
    if known.is_complete and known.ruleset.can_be_won and (found := _by_solving(known, explorer, budget)):
        return found
    if options := explorer.options(budget, _POSITIONS_EXPLORED):
        return Plan(options[0].line, sure=True) if options[0].wins else Plan(_least_risky(known, options, budget).line)
    with suppress(OutOfBudget):
        line = way_forward(known._replace(position=known.sample(0)), budget.part(most_nodes=_MOVES_TO_GET_ON))
        return Plan(line or (), stuck=line is None)
    return Plan(explorer.tidiest)


def recalled_plan(history: Sequence[Knowledge], budget: Budget) -> Plan:
    """For a caller that has kept no plan: the rest of an earlier one if the game is still on it, or else a new one."""
    now = history[-1]
    recent = [known for known in history if known.unseen == now.unseen]
    then = recent[anchor([known.position for known in recent])]
    earlier = plan(then, budget)
    along = lines.positions_along(now.ruleset, then.position, earlier.line[:-1])
    looks = list(map(lines.appearance, along))
    if then.position == now.position or (earlier.line and lines.appearance(now.position) in looks):
        return earlier._replace(line=earlier.line[looks.index(lines.appearance(now.position)) :])
    return plan(now, budget)


def anchor(positions: Sequence[Position]) -> int:
    """The index at which a position was first met more often than any before it: 0, unless play has gone in circles.

    Hints that are asked for one at a time cannot loop if they keep to the line that starts there.
    """
    visits: Counter[object] = Counter()
    counts = []
    for position in map(lines.appearance, positions):
        visits[position] += 1
        counts.append(visits[position])
    return counts.index(max(counts))


def _free_look(known: Knowledge) -> Move | None:
    """A draw, if it shows new cards and can be made again as often as the player likes."""
    ruleset, position = known.ruleset, known.sample(0)
    endless = [each.draw.stock for _, each in described(ruleset.rules, Redealing) if each.limit == "unlimited"]
    draws = [rule for rule, each in described(ruleset.rules, Dealing) if each.stock in endless]
    moves = (move for rule in draws if rule.targets[0].role == "waste" for move in allowed_moves(rule, position))
    return next((move for move in moves if known.revealed(ruleset.after(position, move))), None)


def _by_solving(known: Knowledge, explorer: Explorer, budget: Budget) -> Plan | None:
    ruleset, position, share = known.ruleset, known.sample(0), budget.part(most_nodes=_NODES_TO_SOLVE)
    with watching_shuffles(salt=1) as shuffles:
        verdict, line, _ = decide(ruleset, position, share)
        if verdict == "winnable":
            line = lines.shortened(ruleset, position, polished(ruleset, position, line, share))
        elif verdict == "unknown":
            line = best_line(ruleset, position, share)
        shuffles.clear()
        end = lines.positions_along(ruleset, position, line)[-1]
    if shuffles or not (verdict == "winnable" or known.is_progress(end) or explorer.is_tidier(end)):
        return None
    return Plan(line, sure=verdict == "winnable")


def _least_risky(known: Knowledge, options: list[Option], budget: Budget) -> Option:
    """Of the options that look best, the one after which the solver proves the fewest samples lost."""
    rivals, budget = _varied(options)[:_OPTIONS_COMPARED], budget.part()
    losses, unknowns = [0] * len(rivals), 0
    # Where cards are built or heaped, the solver is too slow for the little that it adds to the evaluation.
    helps = known.ruleset.can_be_won and traits_of(likeness_of(known.ruleset)).isdisjoint(["builds", "heaps"])
    for sample in range(_SAMPLES if helps and len(rivals) > 1 else 0):
        if budget.spent > (_NODES_TO_COMPARE if len(set(losses)) > 1 else _NODES_TO_DIFFER):
            break
        position = known.sample(sample)
        with watching_shuffles(salt=sample + 1):
            for index, option in enumerate(rivals):
                line = lines.while_legal(known.ruleset, position, option.line)
                after = lines.positions_along(known.ruleset, position, line)[-1]
                verdict = decide(known.ruleset, after, budget.part(most_nodes=_NODES_PER_SAMPLE)).verdict
                losses[index] += verdict == "unwinnable"
                unknowns += verdict == "unknown"
                if unknowns > sample + 1:  # the solver is too slow here to tell them apart
                    return rivals[0]
                budget.spend(_NODES_TO_SET_UP)
    return rivals[losses.index(min(losses))]


def _varied(options: list[Option]) -> list[Option]:
    """The best way to show each card, and then the second best, and so on."""
    ways: Counter[object] = Counter()
    ranks: list[tuple[int, int]] = []
    for option in options:
        ways[option.reveals] += 1
        ranks.append((ways[option.reveals], len(ranks)))
    return [options[index] for _, index in sorted(ranks)]
