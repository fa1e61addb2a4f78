"""A timed score for every game, and a preset that uses it."""

from pydantic import BaseModel, Field

import cardtable as ct


class HurryOptions(BaseModel):
    seconds: int = Field(3, ge=1, description="How long you may think over a move.")


class QuickMoves(ct.Term):
    """1 point for each move that is made in time."""

    label = "Quick moves"

    def __init__(self, seconds: int) -> None:
        self.seconds = seconds

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        previous = tally.memo if isinstance(tally.memo, float) else 0.0
        return ct.Tally(tally.points + (turn.seconds - previous <= self.seconds), turn.seconds)


def hurry(ruleset: ct.Ruleset, options: HurryOptions) -> list[ct.Term]:
    return [*ruleset.terms, QuickMoves(options.seconds)]


@ct.hookimpl
def cardtable_scoring_schemes() -> list[ct.Scheme]:
    return [ct.Scheme("hurry", "*", hurry, options=HurryOptions)]


@ct.hookimpl
def cardtable_presets() -> list[ct.Preset]:
    return [ct.Preset("hurried-golf", "Hurried Golf", "golf", {"scoring": "hurry", "hurry": {"seconds": 2}})]
