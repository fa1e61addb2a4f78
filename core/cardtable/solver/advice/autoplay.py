"""Rewrites a winning line to include the moves that autoplay would make, so that a player is never thrown off it."""

from collections.abc import Sequence

from cardtable.games.ruleset import Ruleset
from cardtable.model import Card, Move, Pile, Position, allowed_moves
from cardtable.play import assists
from cardtable.solver.search import lines
from cardtable.solver.search.budget import Budget
from cardtable.solver.solving import decide

_MOST_FRESH_SEARCHES = 12


def following(ruleset: Ruleset, position: Position, move: Move) -> tuple[list[Move], Position]:
    """What autoplay does in the position that `move` has led to, and where that ends."""
    moves: list[Move] = []
    while move.source.role != "foundation" and (safe := assists.safe_move(ruleset, position)):
        moves.append(safe)
        position = ruleset.after(position, safe)
    return moves, position


def in_step(ruleset: Ruleset, start: Position, line: list[Move], budget: Budget) -> list[Move]:
    """The line as it goes with autoplay on; or unchanged, if no such line is found."""
    if not any(assists.safe_move(ruleset, position) for position in lines.positions_along(ruleset, start, line)):
        return line
    player, plan = _Player(ruleset, start), line
    for _ in range(_MOST_FRESH_SEARCHES):
        player.imitate(plan)
        if ruleset.goal.reached(player.position):
            return player.made
        verdict, plan, _ = decide(ruleset, player.position, budget)
        if verdict != "winnable":
            break
    return line


class _Player:
    """Makes a plan's moves card by card, on a table from which autoplay has taken some cards early."""

    def __init__(self, ruleset: Ruleset, position: Position) -> None:
        self.ruleset, self.position = ruleset, position
        self.made: list[Move] = []

    def imitate(self, plan: Sequence[Move]) -> None:
        for before, move in zip(lines.positions_along(self.ruleset, self.position, plan), plan, strict=False):
            position, made = self.position, len(self.made)
            if move.rule.gesture != "pile":
                went_on = self._bring(move.card(before), move, move.onto(before))
            else:
                # A waste is turned only when a card in it is wanted, since it may hold fewer than planned.
                went_on = _turns_waste(move) or self._try(move)
            if not went_on:
                self.position, self.made = position, self.made[:made]
                return

    def _bring(self, card: Card, planned: Move, base: Card | None) -> bool:
        for _ in range(2 * len(self.ruleset.pack)):
            source = self._holder(card)
            if source.role == "foundation" and planned.source.role != "foundation":
                return True
            cards = self.position.piles[source]
            targets = sorted(planned.rule.targets, key=lambda pile: pile != planned.target)
            size = len(cards) - cards.index(card)
            if any(
                self._try(Move(planned.rule, source, size, target))
                for target in targets
                if self.position.top(target) == base
            ):
                return True
            if source.role not in ("stock", "waste") or not self._turn():
                break
        return False

    def _turn(self) -> bool:
        rules = (rule for rule in self.ruleset.rules if rule.gesture == "pile")
        return any(_turns_waste(m) and self._try(m) for rule in rules for m in allowed_moves(rule, self.position))

    def _try(self, move: Move) -> bool:
        if self.ruleset.refusal(self.position, move) is not None:
            return False
        automatic, self.position = following(self.ruleset, self.ruleset.after(self.position, move), move)
        self.made += [move, *automatic]
        return True

    def _holder(self, card: Card) -> Pile:
        return next(pile for pile in self.ruleset.piles if card in self.position.piles[pile])


def _turns_waste(move: Move) -> bool:
    return all(pile.role == "waste" for pile in move.rule.targets)
