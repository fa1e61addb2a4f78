"""Moves made on the player's behalf: safe cards to the foundations, and the end of a game that is as good as won."""

from __future__ import annotations

from cardtable.games.ruleset import Ruleset
from cardtable.model.cards import Card
from cardtable.model.moves import Move, allowed_moves
from cardtable.model.position import Position
from cardtable.rules.building import Build, Park, Refill
from cardtable.rules.foundations import Found
from cardtable.rules.stock import Draw, Redeal


def _founding(ruleset: Ruleset, position: Position) -> list[Move]:
    """The legal moves to a foundation, lowest card first."""
    if ruleset.goal.reached(position):
        return []
    moves = [move for rule in ruleset.rules if isinstance(rule, Found) for move in allowed_moves(rule, position)]
    homeward = [move for move in moves if move.source not in move.rule.targets]
    return sorted(homeward, key=lambda move: len(position.piles[move.target or move.source]))


def can_autoplay(ruleset: Ruleset) -> bool:
    kinds = {type(part) for part in (*ruleset.rules, *ruleset.effects)}
    return Found in kinds and kinds <= {Build, Park, Found, Draw, Redeal, Refill}


def safe_move(ruleset: Ruleset, position: Position) -> Move | None:
    """A move to a foundation of a card that nothing still in play could need."""
    if not can_autoplay(ruleset):
        return None
    # Taking a card out of a waste drawn in threes changes which cards come up on the next pass.
    grouped = {pile for rule in ruleset.rules if isinstance(rule, Draw) and rule.count > 1 for pile in rule.targets}
    for move in _founding(ruleset, position):
        if move.source not in grouped and not _still_needed(ruleset, position, move):
            return move
    return None


def _still_needed(ruleset: Ruleset, position: Position, move: Move) -> bool:
    assert isinstance(move.rule, Found)
    card, base = move.card(position), move.rule.base_rank(position)
    home = {each for pile in move.rule.targets for each in position.piles[pile]}

    builds = [rule for rule in ruleset.rules if isinstance(rule, Build)]
    may_return = any(pile in rule.sources for rule in builds for pile in move.rule.targets)

    def needed(holder: Card) -> bool:
        # A card of the base rank goes straight home, so it never needs one to lie on.
        riders = [each for each in ruleset.pack if each.rank != base and any(b.follows(each, holder) for b in builds)]
        # A card that is home counts too if it might be brought back to hold another.
        return any(rider not in home or (may_return and needed(rider)) for rider in riders)

    if card.rank == base:
        return False
    # With two packs, its twin may need the place more, until there is one for each.
    below = (card.rank - 2) % ruleset.top_rank + 1
    contested = any(each not in home for each in ruleset.pack if (each.rank, each.suit) == (below, card.suit))
    return contested or needed(card)


def finishing_moves(ruleset: Ruleset, position: Position) -> list[Move]:
    """The rest of the game, if all that is left is to turn the stock and put cards on the foundations."""
    if any(position.face_down(pile) for pile in ruleset.piles if pile.role != "stock") or not _in_order(
        ruleset, position
    ):
        return []
    turning = [rule for rule in ruleset.rules if isinstance(rule, Draw | Redeal) and rule.targets[0].role == "waste"]
    moves, seen = [], set()
    while not ruleset.goal.reached(position):
        choices = _founding(ruleset, position) or [move for rule in turning for move in allowed_moves(rule, position)]
        if not choices or position.piles in seen:
            return []
        seen.add(position.piles)
        moves.append(choices[0])
        position = ruleset.after(position, choices[0])
    return moves


def _in_order(ruleset: Ruleset, position: Position) -> bool:
    """Whether the game has foundations, and no column has a card lying on one that must go home before it."""
    found = next((rule for rule in ruleset.rules if isinstance(rule, Found)), None)
    if found is None:
        return False
    base = found.base_rank(position)
    for pile in ruleset.piles_of("tableau"):
        last_height: dict[str, int] = {}
        for card in position.piles[pile]:
            height = (card.rank - base) % ruleset.top_rank
            if height > last_height.get(card.suit, height):
                return False
            last_height[card.suit] = height
    return True
