"""The rules of Wall: which piles can be attacked, and what it takes to remove each."""

from collections.abc import Iterable, Sequence

import cardtable as ct

_FIRST_WALL_ROW = 3


def strength(position: ct.Position, piles: Iterable[ct.Pile]) -> int:
    return sum(card.rank for pile in piles for card in position.cards(pile))


class Attack(ct.Rule):
    """Click a card of the wall, a post or the throne to attack it with the attack pile or, if that is empty, with all
    three wastes. If their ranks add up to more than its strength, both sides are removed, and you score that
    strength. A wall card's strength is its rank plus those of the cards that it overlaps; at the edge, the card
    straight above counts too. That of a post or the throne is the sum of its cards. You can reach the wall's
    lowest row, whatever lies beside or just above a gap, and the throne once the three high posts are gone. A face-down
    post may be attacked with any force: it turns up, and the attackers are used up even if they fail.
    """

    gesture = "pile"
    word = "attack"

    def __init__(
        self, rows: Sequence[Sequence[ct.Pile]], chosen: ct.Pile, wastes: Sequence[ct.Pile], to: ct.Pile
    ) -> None:
        """`rows` run from the throne down: the high posts, the low posts, then those of the wall."""
        super().__init__(rows)
        self.rows, self.chosen, self.wastes, self.to = rows, chosen, wastes, to
        self.ways_in: dict[ct.Pile, list[ct.Pile]] = {}  # a gap in any of these brings the pile within reach
        self.support = {pile: [pile] for pile in self.sources}  # the piles whose cards make up its strength
        for depth, row in enumerate(rows):
            below = rows[depth + 1 : depth + 2]  # the next row, if there is one
            above = rows[_FIRST_WALL_ROW:depth][::-1]  # rows of the wall only, nearest first
            for index, pile in enumerate(row):
                beside = [*row[:index][-1:], *row[index + 1 :][:1]]
                beneath = pile.covered_by or [each for other in below for each in _nearest(pile, other, 2)]
                self.ways_in[pile] = [*beside, *beneath]
                corners = [each for other in above[:1] for each in other if abs(each.at[0] - pile.at[0]) < 1]
                straight_up = [each for other in above[1:2] for each in _nearest(pile, other, 1)]
                self.support[pile] += corners + (straight_up if len(corners) == 1 else [])

    def attackers(self, position: ct.Position) -> Sequence[ct.Pile]:
        return [self.chosen] if position.cards(self.chosen) else self.wastes

    def is_within_reach(self, position: ct.Position, pile: ct.Pile) -> bool:
        if pile in self.rows[0]:
            return not position.total(self.rows[1])
        return pile in self.rows[-1] or not all(map(position.cards, self.ways_in[pile]))

    def refusal(self, position: ct.Position, move: ct.Move) -> str | None:
        if not position.cards(move.source):
            return ct.gettext("There is nothing there to attack.")
        if not self.is_within_reach(position, move.source):
            return ct.gettext("That is still out of reach.")
        force = strength(position, self.attackers(position))
        if not force:
            return ct.gettext("Draw some cards to attack with.")
        if not position.face_down(move.source) and force <= (needed := strength(position, self.support[move.source])):
            return ct.gettext("That takes more than {needed}, and the attack has {force}.", needed=needed, force=force)
        return None

    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        attackers = self.attackers(position)
        wins = strength(position, attackers) > strength(position, self.support[move.source])
        position = position.with_face_down(move.source, 0)
        for pile in [*attackers, move.source] if wins else attackers:
            position = position.moved(pile, len(position.cards(pile)), self.to)
        return position

    def appeal(self, position: ct.Position, move: ct.Move) -> int:
        return 20 - next(depth for depth, row in enumerate(self.rows) if move.source in row)


def _nearest(pile: ct.Pile, row: Sequence[ct.Pile], count: int) -> list[ct.Pile]:
    return sorted(row, key=lambda other: abs(other.at[0] - pile.at[0]))[:count]


class CanFightOn(ct.Condition):
    def __init__(self, attack: Attack, stock: ct.Pile) -> None:
        self.attack, self.stock = attack, stock

    @property
    def words(self) -> str:
        return ct.gettext("the stock has cards left, or those drawn could still attack")

    def holds(self, position: ct.Position) -> bool:
        attack = self.attack
        force = strength(position, [attack.chosen, *attack.wastes])
        return bool(position.cards(self.stock)) or any(
            position.face_down(pile) or force > strength(position, attack.support[pile])
            for pile in attack.sources
            if position.cards(pile) and attack.is_within_reach(position, pile)
        )


class Reinforce(ct.Draw):
    """Click the stock to throw away any cards that have not attacked, and deal three more."""

    def __init__(self, stock: ct.Pile, attack: Attack, to: ct.Pile) -> None:
        super().__init__(stock, attack.wastes)
        self.unused, self.to = [*attack.wastes, attack.chosen], to

    def apply(self, position: ct.Position, move: ct.Move) -> ct.Position:
        for pile in self.unused:
            position = position.moved(pile, len(position.cards(pile)), self.to)
        return super().apply(position, move)


class Relieve(Reinforce):
    """Click the stock to put any cards that have not attacked on the heap, and deal three more."""


class Conquests(ct.Term):
    """The strength of everything that you have removed by attack."""

    label = "Conquests"

    def after(self, tally: ct.Tally, turn: ct.Turn) -> ct.Tally:
        rule, pile = turn.move.rule, turn.move.source
        if isinstance(rule, Attack) and not turn.after.cards(pile):
            return ct.Tally(tally.points + strength(turn.before, rule.support[pile]))
        return tally
