"""Royal Marriage: a game with a rule, an effect, a goal and a score of its own."""

from collections.abc import Iterator

from pydantic import Field

import cardtable as ct

SUMMARY = "Clear away every card between the queen of hearts and her king."
HELP = "All 52 cards lie in one line, which reads like text. The queen of hearts starts it, and her king ends it."


class MarriageOptions(ct.Options):
    guests: int = Field(0, ge=0, le=5, description="How many cards may be left between the couple.")


class Between(ct.Rule):
    """Click two cards of one suit or one rank to remove the card, or the two cards, between them."""

    gesture = "pair"

    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        card, other = move.card(position), move.onto(position)
        if move.target is None or other is None or move.target - move.source not in (2, 3):
            return "There must be one or two cards between them."
        if card.suit != other.suit and card.rank != other.rank:
            return f"The {card.name} matches the {other.name} in neither suit nor rank."
        return None

    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        for place in self.sources[move.source + 1 : move.target]:
            position = position.moved(place, 1, self.targets[0])
        return position

    def moves_to_try(self, position: ct.Position) -> Iterator[ct.Move]:
        line = [place for place in self.sources if position.cards(place)]
        for gap in (2, 3):
            yield from (ct.Move(self, first, 1, second) for first, second in zip(line, line[gap:], strict=False))


class CloseUp(ct.Effect):
    """The line closes up after every move."""

    def apply(self, position: ct.Position) -> ct.Position:
        line = self.ruleset.piles_of("tableau")
        kept = (cards for cards in map(position.cards, line) if cards)
        return position.with_cards({place: next(kept, ()) for place in line})


class Married(ct.Goal):
    def __init__(self, guests: int) -> None:
        self.guests = guests

    def reached(self, position: ct.Position) -> bool:
        return position.total(self.ruleset.piles_of("tableau")) <= 2 + self.guests

    def describe(self) -> str:
        return f"Win by shortening the line to {2 + self.guests} cards."


class Removed(ct.Term):
    """1 point for removing a card, and 3 for removing two at once."""

    label = "Cards removed"

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        return ct.Tally(tally.points + (3 if turn.move.target == turn.move.source + 3 else 1))


def setup(table: ct.Table, options: MarriageOptions) -> ct.Rules:
    line = table.grid(52, across=11)
    removed = table.pile("discard", (10, 4.4))
    table.place("Qh Kh", [line[0], line[-1]])
    table.deal(line[1:-1])
    return ct.Rules([Between(line, removed), CloseUp()], goal=Married(options.guests), scoring=[Removed()])


GAME = ct.Game("royal-marriage", "Royal Marriage", setup, options=MarriageOptions, summary=SUMMARY, help=HELP)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
