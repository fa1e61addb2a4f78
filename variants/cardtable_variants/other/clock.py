"""Clock."""

import cardtable as ct

SUMMARY = "No choices at all: you win if the fourth king comes last."
HELP = """
Thirteen piles of four lie face down: one for each hour, with the jack for eleven and the queen for twelve, and the
kings' pile in the middle. The first card from the middle is in your hand.
"""


class Strike(ct.Rule):
    """Put the card in your hand on the pile for its rank, and take a face-down card from that pile in its place."""

    gesture = "tap"

    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        own_pile = self.targets[move.card(position).rank - 1]
        return None if move.target == own_pile else ct.gettext("A card goes to the pile for its own rank.")

    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        hour = move.piles[1]
        cards, hidden = position.cards(hour), position.face_down(hour)
        taken = cards[:hidden][-1:]
        kept = cards[: hidden - len(taken)] + cards[hidden:] + position.cards(move.source)
        return position.with_cards({hour: kept, move.source: taken}).with_face_down(hour, hidden - 1)


class AllTurned(ct.Goal):
    """Win by placing every card before the fourth king ends the game."""

    def reached(self, position: ct.Position) -> bool:
        return not position.total(self.ruleset.piles_of("waste")) and not any(position.buried)


def setup(table: ct.Table, options: ct.Options) -> ct.Rules:
    dial = [*table.ring(12, (0, 0), (4.35, 2.15)), (0, -0.56)]
    places = zip(dial, ["A", *map(str, range(2, 11)), *"JQK"], strict=True)
    hours = [table.pile("tableau", place, noun="pile", caption=rank, fan="right", room=1.75) for place, rank in places]
    hand, sizes = table.waste((0.33, 0.56), noun="hand"), [4] * 12 + [3]
    table.deal(hours, sizes, face_down=sizes)
    table.deal(hand)
    return ct.Rules([Strike(hand, hours)], goal=AllTurned(), scoring=[ct.PerMove("Cards placed", 1)])


GAME = ct.Game(
    "clock",
    "Clock",
    setup,
    family="Other",
    summary=SUMMARY,
    help=HELP,
    aliases=["Clock Patience", "Sundial", "Travellers"],
)


@ct.hookimpl
def cardtable_games() -> list[ct.Game]:
    return [GAME]
