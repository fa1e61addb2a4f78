"""Why cards cannot be played: the reasons common to all games, ahead of each rule's own."""

from cardtable.language.phrases import capitalized
from cardtable.model.moves import Move, candidates
from cardtable.model.piles import Pile
from cardtable.model.position import Position


def unavailable(position: Position, pile: Pile, size: int) -> str | None:
    """Why the top `size` cards of a pile cannot be taken hold of, whatever the rule."""
    cards = position.piles[pile]
    if not cards:
        if pile.noun.endswith("card"):
            return f"There is no {pile.noun}."
        return f"{capitalized(pile.label)} is empty." if pile.slot else "There is no card there."
    if not 1 <= size <= len(cards):
        return f"{capitalized(pile.label)} does not hold {size} cards."
    if size > len(position.face_up(pile)):
        return "A face-down card cannot be played."
    if position.is_covered(pile):
        return f"The {cards[-size].name} is still covered. Only uncovered cards can be played."
    return None


def refusal(position: Position, move: Move) -> str | None:
    rule, source, size, target = move
    if move in candidates(rule, position, among=(source, target)):
        return rule.refusal(position, move)
    if rule.gesture == "pile":
        return "That is not a move in this game."
    if rule.gesture == "pair" and target is not None:
        if size > 1:
            return rule.too_many
        if position.piles[source] and position.piles[target] and _overlap(source, target):
            return "A card never pairs with one that covers it."
        if reason := unavailable(position, target, 1):
            return reason
    if reason := unavailable(position, source, size):
        return reason
    if source in rule.sources and size > rule.most_cards(position, source):
        return rule._too_many_from(source)
    if target is not None and position.is_covered(target):
        return "That place is still covered."
    return no_such_route(source, target)


def no_such_route(source: Pile, target: Pile | None) -> str:
    if source.role == "discard":
        return "A card that has been removed is out of play."
    if target is None:
        return f"Cards cannot be played from {source.label}."
    if target == source:
        return "A card cannot be played on its own pile."
    if source.noun == target.noun:
        if source.ordinal is None:
            return f"Cards cannot be moved from place to place in {source.label}."
        return f"Cards cannot go from one {source.noun} to another."
    return f"Cards cannot go from {source.label} to {target.label}."


def _overlap(first: Pile, second: Pile) -> bool:
    return first in second.covered_by or second in first.covered_by
