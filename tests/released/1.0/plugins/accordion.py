"""Accordion: a game whose rule, effect, goal and score are all written by hand."""

from pydantic import Field

import cardtable as ct

SUMMARY = "Squeeze a line of 52 cards into a single pile."
HELP = "All 52 cards lie face up in one long line, which reads like text: left to right, then the next row."


class AccordionOptions(ct.Options):
    piles_left: int = Field(1, ge=1, le=5, description="The game is won once this few piles are left.")


class Leap(ct.Rule):
    """Move a pile onto the one just before it, or three before it, if their top cards match in suit or in rank."""

    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        card, top = move.card(position), move.onto(position)
        if move.target is None or top is None or move.source - move.target not in (1, 3):
            return "A pile moves back by one place or by three."
        if card.suit != top.suit and card.rank != top.rank:
            return f"The {card.name} matches the {top.name} in neither suit nor rank."
        return None

    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        assert move.target is not None
        return position.moved(move.source, len(position.cards(move.source)), move.target)


class CloseUp(ct.Effect):
    """The line closes up after every move."""

    def apply(self, position: ct.Position) -> ct.Position:
        line = self.ruleset.piles
        kept = (cards for cards in map(position.cards, line) if cards)
        return position.with_cards({place: next(kept, ()) for place in line})


def piles_in(position: ct.Position) -> int:
    return sum(1 for cards in position.piles if cards)


class Squeezed(ct.Goal):
    def __init__(self, most: int) -> None:
        self.most = most

    def reached(self, position: ct.Position) -> bool:
        return piles_in(position) <= self.most

    def describe(self) -> str:
        return f"Win by squeezing the line into {'one pile' if self.most == 1 else f'{self.most} piles'}."


class PilesGone(ct.Term):
    """1 point for each pile fewer than at the start."""

    label = "Piles gone"

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        return ct.Tally(len(self.ruleset.pack) - piles_in(turn.after))


def setup(table: ct.Table, options: AccordionOptions) -> ct.Rules:
    line = table.grid(52, across=11)
    table.deal(line)
    return ct.Rules([Leap(line, line), CloseUp()], goal=Squeezed(options.piles_left), scoring=[PilesGone()])


ACCORDION = ct.Game("accordion", "Accordion", setup, options=AccordionOptions, summary=SUMMARY, help=HELP)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [ACCORDION]
