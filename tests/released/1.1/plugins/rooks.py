"""Rooks: a built-in rule made stricter, and a hand-written click on the stock."""

from pydantic import Field

import cardtable as ct

SUMMARY = "Remove pairs that share a row or a column, then close up the square."
HELP = "Twenty-five cards lie face up in a square of five by five. The other 27 are the stock."
SIDE = 5


class RooksOptions(ct.Options):
    card_points: int = Field(1, ge=0, description="Points for each card removed.")


class InLine(ct.Pair):
    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        (row, column), (other_row, other_column) = (
            divmod(self.sources.index(pile), SIDE) for pile in (move.source, move.target)
        )
        if row != other_row and column != other_column:
            return "The two cards of a pair must lie in one row or one column."
        return super().refusal(position, move)

    def describe(self) -> str:
        return "Click two cards of the same rank in one row or one column to remove them."


class CloseUp(ct.Rule):
    """Click the stock to close up the gaps, leftward and upward, and fill the square again from the stock."""

    gesture = "pile"
    word = "deal"

    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        return "There is no gap to close." if self.apply(position, move) == position else None

    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        kept = (cards for cards in map(position.cards, self.targets) if cards)
        position = position.with_cards({place: next(kept, ()) for place in self.targets})
        for place in self.targets:
            if not position.cards(place):
                position = position.moved(move.source, 1, place)
        return position


def setup(table: ct.Table, options: RooksOptions) -> ct.Rules:
    square = table.grid(SIDE * SIDE, across=SIDE, at=(1.5, 0))
    stock = table.stock((0, 0))
    removed = table.pile("discard", (SIDE + 2, 0))
    table.deal(square)
    return ct.Rules(
        [InLine(square, to=removed, total=None), CloseUp(stock, square)],
        goal=ct.Gather(removed),
        scoring=[ct.CardsIn("Cards removed", removed, options.card_points)],
        tutor=("pair can be removed", "pairs can be removed"),
    )


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [ct.Game("rooks", "Rooks", setup, options=RooksOptions, family="Pairs", summary=SUMMARY, help=HELP)]
