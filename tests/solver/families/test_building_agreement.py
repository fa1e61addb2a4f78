"""The building search against a plain exhaustive one, on small games put together at random from the same parts."""

import random
from collections import Counter
from collections.abc import Callable

import pytest

import cardtable as ct
from cardtable.solver.families.building import search_for
from cardtable.solver.families.outline import Outline
from cardtable.solver.search.budget import Budget, OutOfBudget


def building(follows):
    return type("OwnBuild", (ct.Build,), {"follows": lambda self, card, base: follows(card, base)})


FOLLOWS = [
    building(lambda card, base: card.rank == base.rank + 1 and card.red != base.red),
    building(lambda card, base: abs(card.rank - base.rank) == 1 and card.suit == base.suit),
    building(lambda card, base: card.rank == base.rank - 1 and card.suit != base.suit),
    building(lambda card, base: card.rank == base.rank),
    building(lambda card, base: card.rank in (base.rank - 1, base.rank - 2) and card.red),
]
# Traits that switch particular prunings on. A list is drawn from at random, as is whatever a style leaves out.
STYLES: dict[str, dict[str, object]] = {
    "anything": {},
    "klondike": {"collect": False, "stock": "waste", "lift": "run", "cells": 0, "limited": False, "wrap": False},
    "free talon": {
        "collect": False, "stock": "waste", "lift": "run", "cells": 0, "limited": False, "wrap": False, "count": 1,
        "redeals": "unlimited",
    },
    "errands": {
        "collect": False, "stock": "waste", "lift": "run", "cells": 0, "limited": False, "wrap": False, "base": "ace",
        "spaces": "king", "spaces from": None, "by": "alternate colour", "pack": ("cdhs", 5), "reserve": 0,
    },
    "canfield": {"collect": False, "stock": "waste", "wrap": True, "reserve": 3, "refill": True, "cells": 0},
    "yukon": {"collect": False, "stock": None, "lift": "any", "cells": 0, "spaces": "king"},
    "freecell": {"collect": False, "stock": None, "limited": True, "reserve": 0},
    "one host": {
        "collect": False, "stock": None, "by": "suit", "lift": "run", "cells": [1, 1, 2], "reserve": 0, "base": "ace",
        "wrap": False, "takes back": False, "spaces from": None, "pack": [("sh", 8), ("shd", 6), ("cdhs", 5)],
    },
    "thieves": {"collect": False, "stock": "waste", "by": "suit", "cells": 0, "redeals": 0, "count": 1, "reserve": 0},
    "castle": {"collect": False, "stock": None, "lift": "one", "cells": 0, "reserve": 0, "spaces": "any"},
    "spider": {"collect": True, "stock": "columns", "by": "any suit", "lift": "suit run", "cells": 0, "reserve": 0},
    "scorpion": {"collect": True, "by": "suit", "lift": "any", "spaces": "king", "cells": 0, "reserve": 0},
    "own follows": {"build": FOLLOWS},
    "own follows, kings": {"build": FOLLOWS, "spaces": ["king", "none"], "cells": 0, "refill": False},
}  # fmt: skip
PACKS = [
    ("cdhs", 3), ("cdhs", 4), ("cdhs", 4), ("cdhs", 5), ("sh", 6), ("sh", 8), ("shd", 5), ("shhs", 4), ("ss", 6),
    ("ssh", 4), ("cdhscdhs", 2),
]  # fmt: skip


def random_setup(rng: random.Random, style: dict[str, object]) -> Callable[[ct.Table, object], ct.Rules]:
    def pick(trait, *choices):
        chosen = style.get(trait, list(choices))
        return rng.choice(chosen) if isinstance(chosen, list) else chosen

    def setup(table, options):
        suits, ranks = pick("pack", *PACKS)
        table.use_pack(suits=suits, ranks=ranks)
        collect, stock_goes_to = pick("collect", False, False, True), pick("stock", None, "waste", "waste", "columns")
        foundations = table.foundations(len(suits), (0, 0))
        columns = table.columns(pick("columns", 2, 3, 3, 4, 4), (0, 1))
        cells = table.cells(pick("cells", 0, 0, 1, 2), (0, 2))
        reserve_size = pick("reserve", 0, 0, 0, 2)
        reserves = [table.pile("reserve", (0, 3))] if reserve_size else []
        table.deal(reserves, reserve_size, face_down=max(reserve_size - 1, 0))
        base = "ace" if collect else pick("base", "ace", "ace", "dealt")
        table.deal(foundations[: base == "dealt"])
        left = len(suits) * ranks - reserve_size - (base == "dealt") - (rng.randint(2, 7) if stock_goes_to else 0)
        sizes = Counter(rng.randrange(len(columns)) for _ in range(left))
        counts = [sizes[index] for index in range(len(columns))]
        hide = rng.choice([0, 2, 99])
        table.deal(columns, counts, face_down=[min(max(count - 1, 0), hide) for count in counts])

        sources, parts, onto_empty = [*columns, *cells, *reserves], [], True
        if stock_goes_to == "waste":
            waste = table.waste((0, 4))
            sources.append(waste)
            draw = ct.Draw(table.stock((1, 4)), waste, count=pick("count", 1, 2, 3))
            parts += [draw, ct.Redeal(draw, pick("redeals", 0, 1, 2, "unlimited", "unlimited"))]
        elif stock_goes_to == "columns":
            targets = columns[: rng.choice([2, 9])]
            count, onto_empty = rng.choice([1, 1, 2]), rng.random() < 0.5
            parts.append(ct.Draw(table.stock((1, 4)), targets, count=count, onto_empty=onto_empty))
        takes_back = not collect and base == "ace" and pick("takes back", False, True) and onto_empty
        build = pick("build", ct.Build)(
            [sources, foundations if takes_back else []],
            columns,
            by=pick("by", "alternate colour", "alternate colour", "suit", "colour", "any suit"),
            lift=pick("lift", "one", "run", "run", "suit run", "any"),
            spaces=pick("spaces", "any", "any", "king", "king", "none"),
            spaces_from=pick("spaces from", None, None, None, columns, sources[len(columns) :]),
            cells=cells if pick("limited", False, True) else None,
            wrap=pick("wrap", False, False, False, True),
        )
        parts += [build, ct.Collect(columns, foundations) if collect else ct.Found(sources, foundations, base=base)]
        refills = reserves and not collect and stock_goes_to != "columns" and pick("refill", False, True)
        if refills:
            parts.append(ct.Refill(columns, source=reserves[0]))
        if cells:
            parts.append(ct.Park(sources if refills or rng.random() < 0.5 else columns, cells))
        return ct.Rules(parts, goal=ct.Gather(foundations))

    return setup


def plainly_winnable(ruleset: ct.Ruleset, start: ct.Position, most: int) -> bool | None:
    """Tries every legal move everywhere. None if that takes more than `most` positions."""
    counts_redeals = any(rule.redeals_left(start) not in (None, "unlimited") for rule in ruleset.rules)
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if ruleset.goal.reached(position):
            return True
        if len(seen) > most:
            return None
        for move in sorted(ruleset.legal(position), key=lambda move: move.rule.appeal(position, move)):
            after = ruleset.after(position, move)
            after = after if counts_redeals else after._replace(redeals=0)
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


def compare(style: str, seed: int, most: int) -> bool | None:
    """Checks one position of one random game, and returns the plain search's verdict."""
    rng = random.Random(f"{style} {seed}")
    ruleset = ct.Game("small", "Small", random_setup(rng, STYLES[style])).ruleset()
    position = ruleset.start(ruleset.deal(seed + 1))
    for _ in range(rng.choice([0, 0, 3, 8, 20])):
        if moves := ruleset.legal(position):
            position = ruleset.after(position, rng.choice(moves))
    search = search_for(Outline(ruleset))
    assert search is not None, seed
    try:
        line = search(position, Budget(nodes=most * 40))
    except OutOfBudget:
        return None
    if line is None:
        verdict = plainly_winnable(ruleset, position, most)
        assert not verdict, seed
        return verdict
    # A line that replays is its own proof.
    for move in line:
        assert move in ruleset.legal(position), seed
        position = ruleset.after(position, move)
    assert ruleset.goal.reached(position), seed
    return True


@pytest.mark.parametrize("style", STYLES)
def test_wins_replay_and_no_win_is_missed(style, monkeypatch):
    # Small games would end before the search turns to its costly test.
    monkeypatch.setattr("cardtable.solver.search.best_first._EASY_POSITIONS", 0)
    verdicts = Counter(compare(style, seed, most=500) for seed in range(80))
    assert verdicts[None] <= 16, "too few cases were decided for the comparison to mean much"
    assert min(verdicts[True], verdicts[False]) >= 10
